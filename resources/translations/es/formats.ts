<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>Cuántas fichas seguidas hacen línea</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>De 2 a 8</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>Las fichas caen</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>Las fichas caen por su columna</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>Hacer línea pierde</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>Hacer línea pierde</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>Las líneas más largas no cuentan</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>Una línea más larga que k no cuenta</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>X no puede hacer seis, dos cuatros ni dos treses abiertos</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Estilo libre</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Exactamente cinco</translation>
    </message>
</context>
</TS>
