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
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>Ya existe. Indica un archivo nuevo.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Indica un archivo en una carpeta que exista.</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>Sus archivos se borraron o se movieron, así que la base de datos se ha guardado de nuevo.</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <translation>Mesas eliminadas por su antigüedad: %1.</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>Copia la base de datos a un archivo nuevo y termina, aunque esté en uso</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>Rechaza pistas, análisis, estudio y problemas, como en un torneo</translation>
    </message>
</context>
</TS>
