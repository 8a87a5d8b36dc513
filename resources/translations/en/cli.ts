<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>Best play ends the game in %n move, counting both sides.</numerusform>
            <numerusform>Best play ends the game in %n moves, counting both sides.</numerusform>
        </translation>
    </message>
</context>
</TS>
