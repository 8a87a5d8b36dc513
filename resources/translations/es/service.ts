<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Page</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>Jugadores y marcador</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>victorias:</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Tu nombre (opcional)</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>Dejar mi asiento</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>Jugar mi propia partida</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>Volver a la partida sin terminar</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Desactivar las pistas</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>Envía este enlace a quien quieras invitar:</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>Enlace a esta mesa</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Se ha perdido la conexión. Reintentando…</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>Toca otra vez para jugar ahí.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>Con teclado, usa las flechas e Intro, o escribe la jugada sin más.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Juego a medida</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>Cualquier tablero, hasta 8 jugadores</translation>
    </message>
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
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>Las fichas caen</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>Hacer línea pierde</translation>
    </message>
    <message>
        <source>A longer line does not count</source>
        <translation>Una línea más larga no cuenta</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <translation>Liberar el asiento de %1 (%2)</translation>
    </message>
    <message>
        <source>Join as %1</source>
        <translation>Unirme como %1</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>El anfitrión ha cambiado los asientos, así que ahora estás mirando.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Todos los asientos están ocupados, así que estás mirando.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver al juego</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Poner el marcador a cero</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>Envía tu token como «Authorization: Bearer TOKEN».</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <translation>El cuerpo no es JSON: %1, en el byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>El cuerpo debe ser un objeto JSON.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>No hay nada en esta dirección.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <translation>Esta dirección solo admite %1.</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>La página solo admite formularios codificados como URL.</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>El formulario no trae ni una jugada ni una acción conocida.</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>Eso venía de otro sitio, así que se ha ignorado.</translation>
    </message>
</context>
</TS>
