<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <translation>
            <numerusform>%1 wins in %n move, whatever the reply.</numerusform>
            <numerusform>%1 wins within %n moves, whatever the reply.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>File</name>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n variation had an illegal move, and stops before it.</numerusform>
            <numerusform>%n variations had an illegal move, and stop before it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <translation>
            <numerusform>Right. %1 answers %2. You have %n move left.</numerusform>
            <numerusform>Right. %1 answers %2. You have %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <translation>
            <numerusform>%1 has used %n hint.</numerusform>
            <numerusform>%1 has used %n hints.</numerusform>
        </translation>
    </message>
</context>
</TS>
