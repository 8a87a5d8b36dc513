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
    <message>
        <source>One browser can be at %1 tables. Leave or close one under “My games” first.</source>
        <translation>Un navegador puede estar en %1 mesas. Antes deja o cierra una en «Mis partidas».</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>Ganó %1.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Sin terminar.</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>Hace menos de un día</translation>
    </message>
    <message>
        <source>Games are kept on the host’s computer, until the host deletes them.</source>
        <translation>Las partidas se guardan en el equipo del anfitrión hasta que este las borre.</translation>
    </message>
    <message numerus="yes">
        <source>A table and its latest %1 games are kept for %n day(s) after it last changed; for one day, if nobody has played or been invited. This browser can be at %2 tables, and finds them by its cookie.</source>
        <translation>
            <numerusform>Una mesa y sus últimas %1 partidas se guardan %n día desde su último cambio. Este navegador puede estar en %2 mesas, y las encuentra por su cookie.</numerusform>
            <numerusform>Una mesa y sus últimas %1 partidas se guardan %n días desde su último cambio; un día, si nadie ha jugado ni ha sido invitado. Este navegador puede estar en %2 mesas, y las encuentra por su cookie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>¿Dejar esta mesa? Otra persona podrá ocupar tu asiento.</translation>
    </message>
    <message>
        <source>Close this table? Its link, its score and its past games go with it, for everyone.</source>
        <translation>¿Cerrar esta mesa? Su enlace, su marcador y sus partidas anteriores desaparecen para todos.</translation>
    </message>
    <message>
        <source>Delete this game, for everyone? The score stays.</source>
        <translation>¿Borrar esta partida para todos? El marcador se conserva.</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>«Hacer línea pierde» es solo para dos jugadores.</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>«En línea» debe ir de 2 al lado más largo del tablero.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Link and QR code</source>
        <translation>Enlace y código QR</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>Esta mesa tendrá su enlace con la primera jugada, o con una partida nueva.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Nadie ha jugado todavía.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>Aquí solo tienen nombre quienes juegan.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>Empezar con estas personas</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>Empezar en una mesa nueva</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>¿Con las personas de esta mesa, o en una mesa nueva con su propio enlace?</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Lo habitual</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Buscando una pista…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>Tu jugada está en camino. Deja abierta esta página y se reenviará hasta que llegue.</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>No llegó respuesta, así que puede que no se haya hecho.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>Todavía no estás en ninguna mesa.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>No hay partidas anteriores.</translation>
    </message>
    <message>
        <source>All games at this table</source>
        <translation>Todas las partidas de esta mesa</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>Partidas más antiguas</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Dejar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Te esperan</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>Gato necesita una cookie para saber cuál es tu asiento. Permite las cookies de este sitio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>Si uno era tuyo, pide al anfitrión que lo libere.</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <translation>Solo puedes mirar hasta que pulses «%1».</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>Ese invitado ya se había ido, así que no se hizo nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>Te esperan en %n partida</numerusform>
            <numerusform>Te esperan en %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>this device</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>presente</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <translation>Dejar que %1 vuelva a unirse</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>Esa mesa no existe. Su anfitrión la cerró, o caducó tras %n día sin jugarse. Pide un enlace nuevo, o empieza tu propia partida.</numerusform>
            <numerusform>Esa mesa no existe. Su anfitrión la cerró, o caducó tras %n días sin jugarse. Pide un enlace nuevo, o empieza tu propia partida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Hace %n día</numerusform>
            <numerusform>Hace %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>Se ha perdido la conexión, o el anfitrión dejó de compartir. Reintentando…</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analizar esta partida</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>Estudiar esta posición</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Desenlaces</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>Pensar más</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Comienzo de la partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Última jugada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Quién iba ganando</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>Números de jugada</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>Borrar la variante</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Montar una posición</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>O un tablero vacío:</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Pegar una partida</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>Jugadas, un diagrama, un enlace o SGF</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>Copiar el enlace o las jugadas</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>Enlace a este estudio</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>Copiar jugadas</translation>
    </message>
    <message>
        <source>The link holds the whole study, with its variations and comments. Nothing else keeps it.</source>
        <translation>El enlace lleva todo el estudio, con sus variantes y comentarios. No se guarda en ningún otro sitio.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Volver a la mesa</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>Sus variantes y comentarios no caben en esta página. La ventana de Gato sí los abre.</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Recorre las jugadas. Una interrogación señala un error.</translation>
    </message>
    <message>
        <source>The deciding move.</source>
        <translation>La jugada decisiva.</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <translation>Probar %1</translation>
    </message>
    <message>
        <source>Take the top mark off column %1</source>
        <translation>Quitar la ficha de arriba de la columna %1</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>Pulsa una casilla para poner o quitar una ficha.</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>Pulsa una casilla: «¿y si juega ahí?»</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>Una variante</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Prueba jugadas de cualquier bando.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>See the deciding move</source>
        <translation>Ver la jugada decisiva</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>Gana en</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>%1 won %2.</source>
        <translation>%1 ganó %2.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>Tipo de gomoku</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>Reloj y apertura</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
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
    <message>
        <source>The form needs a table and a known action.</source>
        <translation>El formulario necesita una mesa y una acción conocida.</translation>
    </message>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>Una elección es stay, swap o add.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>El campo «mark» debe ser una de las fichas de esta partida.</translation>
    </message>
</context>
</TS>
