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
