<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>se esperaba una dirección IP o localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>se esperaba un número de 0 a 65535</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>se esperaba un nombre como juegos.example.org</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>Dirección en la que escuchar; 0.0.0.0 para todas las interfaces</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>Puerto en el que escuchar; 0 elige uno libre</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>Otro nombre que pueden usar los navegadores; se puede repetir</translation>
    </message>
</context>
</TS>
