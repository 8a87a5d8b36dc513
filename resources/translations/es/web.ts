<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <translation>El servidor de %1 no está en marcha.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <translation>El servidor de %1 cerró la conexión sin responder.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <translation>El servidor de %1 envió una respuesta que no es HTTP.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <translation>El servidor de %1 dio una respuesta que no se puede transmitir.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <translation>El servidor de %1 no respondió a tiempo.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>Esa página no existe</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>Prueba con una de estas:</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>Esta página lo vuelve a intentar cada pocos segundos.</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>Vuelve atrás y recarga para ver si tu petición surtió efecto.</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>Ahora no se puede acceder a este juego</translation>
    </message>
</context>
</TS>
