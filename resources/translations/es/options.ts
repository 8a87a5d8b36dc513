<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Muestra esta ayuda</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Muestra la versión</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <translation>No se esperaba «%1». Prueba con --help.</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>Dónde se guardan las partidas; por defecto, la carpeta de datos del sistema</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>El tablero, como 7x6 o 15; cada lado de 1 a 26</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>Escribe el tamaño como 7x6, o como 15.</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>Quién juega cada ficha, como human,hard. Niveles:
random, easy, medium, hard y best.
En una ventana compartida, open espera a un invitado</translation>
    </message>
    <message>
        <source>This game has %1 players, and each needs one seat.</source>
        <translation>Este juego tiene %1 jugadores, y cada uno necesita un asiento.</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <translation>%1 necesita un valor, dado una sola vez. Prueba con --help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <translation>%1 no admite ese valor. Prueba con --help.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <translation>%1 tiene sus propias reglas (%2), y las opciones no pueden cambiarlas.</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>Indica la ruta de una carpeta.</translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>Jugadas que hacer primero, como &quot;b2 a1&quot; o 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>Una posición de partida, como XO./.X./...</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>Quién juega primero; si no, lo dice el número de fichas</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <translation>%1 tiene su propio comienzo, y las opciones no pueden cambiarlo.</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic, four, gomoku, party o renju; las demás opciones prevalecen</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>Minutos por jugador y segundos añadidos por jugada, como 5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>Un jugador coloca tres fichas y el otro elige bando</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>Escríbelo como 5+3.</translation>
    </message>
</context>
</TS>
