<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>RecordWords</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <translation>
            <numerusform>%1: %2, %n win</numerusform>
            <numerusform>%1: %2, %n wins</numerusform>
        </translation>
    </message>
</context>
</TS>
