<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored</source>
        <translation>Cuántas mesas se pueden guardar</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change</source>
        <translation>Cuánto se conserva una mesa tras su último cambio</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>Sirve la página y la API REST de Gato, y guarda cada mesa en una base de datos.</translation>
    </message>
</context>
</TS>
