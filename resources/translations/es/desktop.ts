<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>Tres en raya, cuatro en línea, gomoku y todos los juegos intermedios, para 2 a 8 jugadores.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <translation>Software libre con licencia MIT. Hecho con Qt %1, con licencia GNU LGPL 3.0. Hay más detalles en NOTICES.md, junto al manual.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>Se ha copiado la posición, como filas de fichas.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>Se han copiado las jugadas.</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>Se ha copiado el enlace.</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>Solo lleva esta posición, porque el estudio entero no cabe en un enlace.</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>Se puede pegar en cualquier Gato. Para uno que se abra en un móvil, pulsa antes Compartir.</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>Se ha copiado la imagen.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>Juega al tres en raya, al cuatro en línea, al gomoku y a todos los juegos intermedios. Se abre donde lo dejaste.</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>Compartir de inmediato, con un asiento para un invitado</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>Aquí no se puede abrir una ventana. Prueba con gato-cli.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Una partida que abrir: .gato, .sgf, .psq o jugadas en texto</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <translation>o %1</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>, then </source>
        <translation>, luego </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>sin puntuar</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Problemas: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>La primera jugada, y un camino hasta el final.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Compartir…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>&amp;Dejar de compartir</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>&amp;Otra partida</translation>
    </message>
    <message>
        <source>&amp;Bring back the unfinished game</source>
        <translation>Recu&amp;perar la partida sin terminar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Principio de la partida</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Jugada &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>Última &amp;jugada</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>S&amp;eguir desde aquí</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>&amp;Mostrar desenlaces</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Desenlaces</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>P&amp;ermitir pistas</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>Colores del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>&amp;Acerca de Gato</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>Par&amp;tidas…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Abrir r&amp;eciente</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>Poner el &amp;marcador a cero…</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>&amp;Volver a la partida</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>Guardar una &amp;imagen…</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>E&amp;nséñame</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>Pen&amp;sar más</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>&amp;Estudiar esta posición</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Montar una posición…</translation>
    </message>
    <message>
        <source>C&amp;omment…</source>
        <translation>C&amp;omentar…</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>&amp;Borrar la variante</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>&amp;Pegar una partida</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>&amp;Copiar las jugadas</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>Copiar un en&amp;lace</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>Copiar una &amp;imagen</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>&amp;Números de jugada</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>Es&amp;tudio</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>Pro&amp;blemas…</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Reprod&amp;ucir</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>So&amp;nidos</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>Seg&amp;uir</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>A&amp;bandonar…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Try %1 instead</source>
        <translation>Probar con %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Buscando la mejor jugada…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>Nadie falló: ninguna jugada dejó escapar nada.</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>No se encontró una jugada que decidiera esta partida.</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Recorre las jugadas. Un signo de interrogación señala un error.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>La jugada decisiva</translation>
    </message>
    <message>
        <source>Outcomes: searching…</source>
        <translation>Desenlaces: buscando…</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Desenlaces</translation>
    </message>
    <message>
        <source>Outcomes: done.</source>
        <translation>Desenlaces: listo.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Estas reglas</translation>
    </message>
    <message>
        <source>The line: thinking…</source>
        <translation>La línea: pensando…</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>La línea</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>Se muestran cuando te toca.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentDialog</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Sobre esta partida</translation>
    </message>
    <message>
        <source>About move %1, %2</source>
        <translation>Sobre la jugada %1, %2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See the deciding move</source>
        <translation>Ver la jugada decisiva</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Partidas de Gato</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Registros de Piskvork</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>No se pudo abrir la partida.</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>No se pudo guardar la partida.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardada como %1.</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>Partidas SGF</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Guardar una imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>No hay texto que pegar. Copia antes las jugadas de una partida.</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>Estas jugadas valen para más de un juego. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>Guardar una hoja de problemas</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se ha guardado nada.</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <translation>El nombre debe acabar en %1.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra la máquina</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>Qué juego</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>Con quién</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Borrar todas…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>Otra partida entre estos jugadores, con su marcador</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>Con cualquiera</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>Ninguna partida cumple las dos condiciones.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>Aquí se guarda cada partida que juegas, terminada o no.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete this game for good? Scores stay as they are.</source>
        <translation>¿Borrar esta partida para siempre? Los marcadores no cambian.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete every game for good, and with them the results against the computer? Scores stay as they are.</source>
        <translation>¿Borrar para siempre todas las partidas, y con ellas los resultados contra la máquina? Los marcadores no cambian.</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Borrar todas</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>No se pudo borrar todo.</translation>
    </message>
    <message>
        <source>A game of another window that is open can only be deleted there.</source>
        <translation>Una partida de otra ventana abierta solo se puede borrar en esa ventana.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>No hay asientos para invitados, así que quien entre solo podrá mirar.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Free seat %1</source>
        <translation>Liberar el asiento de %1</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <translation>%1 se ha unido como %2.</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <translation>Esperando a que un invitado se una como %1…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>Con el teclado</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>Muévete con las flechas y juega con Intro.</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>Los menús muestran los demás atajos.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>El entrenador</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>Pista sugiere una jugada y explica por qué. Desenlaces marca cada jugada de la que se ha demostrado que gana (+), empata (=) o pierde (−), y en cuántas jugadas tuyas. Al terminar, Analizar busca la jugada que decidió la partida.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>Haz clic en un jugador para cambiar el nivel de la máquina o poner un nombre. Con Compartir, otras personas de tu red pueden unirse desde un navegador.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>The game could not be shared.</source>
        <translation>No se pudo compartir la partida.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <translation>%1 (compartida)</translation>
    </message>
    <message>
        <source>This study is in no file, and not among your games.</source>
        <translation>Este estudio no está en ningún archivo ni entre tus partidas.</translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation>Guardarlo…</translation>
    </message>
    <message>
        <source>Quit without it</source>
        <translation>Salir sin él</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>Jugadores, por orden de turno</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>Reloj y apertura…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarla</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>La partida sin terminar se ha guardado.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <translation>%1 puede seguir más tarde, con el mismo marcador.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The study that you left is in no file, and not among your games.</source>
        <translation>La partida que estudiabas no está en ningún archivo ni entre las tuyas.</translation>
    </message>
    <message>
        <source>The variation was deleted.</source>
        <translation>Se ha borrado la variante.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>Jugadas hasta ganar</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>Guardar una &amp;hoja…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>&amp;Otra vez</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>Preparando una hoja de problemas…</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un problema…</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game against the computer to see it here.</source>
        <translation>Termina una partida contra la máquina para verla aquí.</translation>
    </message>
    <message>
        <source>Results against the computer</source>
        <translation>Resultados contra la máquina</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Ganadas con ayuda</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>Ayuda es una pista, Desenlaces o deshacer. Una partida no cuenta si en ella cambió un jugador o el nivel, ni si empezó desde un archivo, un estudio o una posición montada.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>Barra llena: demostrado. Hueca: estimación.</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>Pensando más…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>Tipo de gomoku</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <translation>Empates: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message>
        <source>Change who plays %1</source>
        <translation>Cambiar quién juega con %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <translation>
            <numerusform>%1: %2, %n victoria</numerusform>
            <numerusform>%1: %2, %n victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>Alguien nuevo…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <translation>¿Quién juega con %1?</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Liberar el asiento</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <translation>%1  ★ vencido</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Who plays %1</source>
        <translation>Quién juega con %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Montar una posición</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>Estudiarla</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Jugarla…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Poner</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>&amp;Juega</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>Haz clic en una casilla para poner una ficha o quitarla.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>Compartir esta partida</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>Los invitados se unen desde el navegador de un teléfono o de un equipo de tu red, sin instalar nada. Cualquiera que tenga el enlace puede mirar.</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>Los mismos jugadores que ahora</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>Un invitado y yo</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>Dos invitados</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>Dos invitados y yo</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>Un invitado contra la máquina</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>La partida continúa, y los invitados recuperan sus asientos.</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <translation>Esta partida no tiene asientos suficientes, así que empieza otra: %1.</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>La partida continúa, con la máquina en los asientos que sobren.</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>La partida continúa donde está.</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>Empieza una partida nueva.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>Enlace a esta partida</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Dirección de este equipo</translation>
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
        <source>Can’t connect?</source>
        <translation>¿No conecta?</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>Solo este equipo puede abrir este enlace.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>Los dos dispositivos deben estar en la misma red. Un teléfono puede estar usando datos móviles, y el wifi para invitados suele aislar los dispositivos.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <translation>El cortafuegos de este equipo debe dejar pasar a Gato por el puerto TCP %1.</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>Si el panel ofrece varias direcciones, prueba otra. Una VPN en cualquiera de los dos dispositivos puede ocultar la red local.</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>El enlace empieza por http://, no por https://.</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>Si nadie consigue conectarse, comprueba esto:</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <translation>Los navegadores se niegan a abrir el puerto %1. Elige otro con --port.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <translation>El puerto %1 está en uso, así que la partida se comparte en el puerto %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>Los invitados solo pueden entrar mientras la partida esté compartida.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Compartir ahora</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <translation>%1 — Intro la juega, Esc la borra</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>El principio de la partida</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>Elige una columna.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>Elige una casilla.</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>Probando jugadas</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>La partida queda como está.</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>En la partida es tu turno.</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>Mostrando la línea</translation>
    </message>
    <message>
        <source>Click a cell to ask “what if they go there?”</source>
        <translation>Haz clic en una casilla para preguntar «¿y si juega ahí?»</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Prueba jugadas de cualquier bando.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <translation>La partida guardada estaba dañada, así que esta es nueva. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <translation>Puedes jugar, pero esta partida no se guardará. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Seguir sin guardar</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <translation>Algunas partidas no se pueden mostrar. %1</translation>
    </message>
</context>
</TS>
