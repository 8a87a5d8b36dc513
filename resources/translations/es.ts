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
        <extracomment>%1 is a version.</extracomment>
        <translation>Software libre con licencia MIT. Hecho con Qt %1, con licencia GNU LGPL 3.0. Hay más detalles en NOTICES.md, junto al manual.</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>última jugada</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>en la línea</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>prohibida</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>El resultado queda anulado.</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Un invitado (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>El anfitrión</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 deshizo tu jugada.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 deshizo una jugada.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 deshizo una jugada. %2 la había hecho.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 rehízo la jugada deshecha.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 devolvió la partida a una posición anterior.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 reinició el tablero.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 empezó la revancha.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 empezó una partida nueva.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 volvió a una partida sin terminar.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 se unió.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 se fue.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 liberó tu asiento.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 liberó un asiento. %2 lo ocupaba.</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1 cambió quién juega con %2: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 ya no tiene nombre.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1 ahora se llama %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 desactivó las pistas.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 activó las pistas.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 puso el marcador a cero.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 dejó de compartir. La partida queda guardada.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 vuelve a compartir la partida.</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>La última partida acabó en empate.</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>Ganaste la última partida.</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ganó la última partida.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Esto interrumpe la partida con %1. Queda guardada, y se puede continuar.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Esto deshace una jugada ajena: %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Esto anula el resultado de la partida con %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Esto deja sin asiento a %1.</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>Esto pone a cero el marcador de estos jugadores.</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invitado</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 reabrió la partida.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 eligió jugar con %2.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 eligió añadir dos fichas.</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 aceptó.</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 dijo que no.</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 retiró la propuesta.</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>Se acordó el empate.</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 declaró un empate.</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>Hay una partida con reloj en curso. Nadie podrá seguir hasta que vuelvas a compartir esta ventana, y los relojes seguirán entonces donde están.</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>Hay una partida con reloj en curso, así que esto la abandona.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>Ha empezado la siguiente partida.</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 abrió el asiento de %2 para un invitado.</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>¿Terminar esta partida en empate?</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>Más: escribe ayuda.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[s/n]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Partida nueva.</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>La partida ha terminado. Escribe sí o no, o bien deshacer, repasar o guardar.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>partida</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Guardada como %1.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Hasta luego.</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Buscando desde hace %1 s… Ctrl-C detiene.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>La búsqueda se detuvo antes de tiempo.</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>Mueve %1 y gana jugando %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>Mueve %1 y empata jugando %2.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>Mueve %1 y pierde; lo que más resiste es %2.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>Mueve %1 y pierde.</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>No se sabe: la búsqueda terminó sin una prueba.</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>demasiado profunda para juzgarla</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>Jugadas: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>Con el mejor juego, la partida acaba en %n jugada, contando ambos bandos.</numerusform>
            <numerusform>Con el mejor juego, la partida acaba en %n jugadas, contando ambos bandos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Posiciones examinadas: %1</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>No hay jugadas que repasar.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>La jugada %1 decidió la partida.</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>Escribe JSON, para programas</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random, easy, medium, hard o best (por defecto)</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>Averigua quién gana, pero no cuándo; más rápido</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>Se rinde tras estos milisegundos</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>Milisegundos para cada posición</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>Hace que la máquina repita sus elecciones</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>Responde a cada línea de jugadas con una de JSON</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>Una semilla es un número entero, 0 o mayor.</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>Un tiempo son milisegundos enteros, de 0 a 4294967295.</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>Los niveles son random, easy, medium, hard y best.</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch lee las partidas de la entrada estándar, y no admite un archivo ni --moves.</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats: Nadie puede unirse a una partida en la terminal, así que ningún asiento puede ser open.</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Retira tu última jugada</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>Vuelve a hacerla</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>Pide una buena jugada, y por qué lo es</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>Juzga cada jugada hecha</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>Vacía el tablero y conserva el marcador</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>Guarda la partida en un archivo; puede seguir un nombre</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Muestra esta ayuda</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>Termina; Ctrl-C también</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>empata</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>estimación %1</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>Juega %1. Las distancias cuentan las jugadas de ambos bandos.</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>Milisegundos de búsqueda como máximo; 10000 por defecto</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>Limita la búsqueda por posiciones, en vez de por tiempo</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>Hilos de búsqueda; 1 por defecto, 0 para todos los núcleos</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>Los nodos son un número entero, 0 o más.</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Los hilos van de 1 a %1, o 0 para todos los núcleos.</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>El ordenador no juega en esta partida.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>El nivel del ordenador es %1.</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Nadie ha jugado todavía.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Una partida que abrir: .gato, .sgf, .psq o jugadas en texto</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>Guarda la partida; como .sgf o .psq si el nombre acaba así</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>Usa --preset o --size.</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>Muestra qué jugadas ganan, empatan o pierden</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>Lista las jugadas hechas</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>Muestra el nivel del ordenador; puede seguir otro</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>¿Guardar esta partida antes de salir?</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>Las jugadas de quien gana hasta el final; 2 si se omite</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>Cuántos problemas; 1 si se omite</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>Repite los mismos problemas</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Primeras jugadas: %1</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>Cada cual conserva su bando.</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>Se intercambian los bandos.</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>Entonces, dos fichas más.</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>Abandona esta partida</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>Milisegundos para pensar; 1000 por defecto, 10000 en four</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer empate</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>Solo las N mejores jugadas, a fondo; 0 para todas</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>Las líneas son un número entero, 0 o más.</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>Elige otra partida con --game N:</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>Qué partida de un archivo con varias; por defecto, la primera</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Debe ir de %1 a %2.</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Los temas de este juego son: %1.</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>Una idea, como fork, o defend</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>La jugada de la que aprender es la %1.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Señaladas: %1</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>Muestra dónde haría línea cada jugador</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>gana en %n</numerusform>
            <numerusform>gana en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>pierde en %n</numerusform>
            <numerusform>pierde en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Aquí solo puede ser %1.</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>Una línea puede tener como máximo %n carácter.</numerusform>
            <numerusform>Una línea puede tener como máximo %n caracteres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 está prohibida para %2: haría dos treses abiertos, con %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 está prohibida para %2: haría más de cinco en línea, con %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 está prohibida para %2: haría dos cuatros, con %3.</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>por abandono</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>por tiempo</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>por falta</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Has abandonado.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 abandonó.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Se te acabó el tiempo.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 perdió por falta.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 solo tiene jugadas prohibidas.</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2: uno coloca y el otro elige bando</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>Libre: por turnos desde el principio</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>Elige tu bando</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 elige bando</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2: un jugador coloca las primeras fichas y el otro elige con qué bando jugar.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Añadir dos</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Jugar con %1</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Mueve %1. Elige bando, o añade dos fichas y cede la elección.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Mueve %1. Elige bando.</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>por acuerdo</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>Los relojes arrancan cuando se ocupan todos los asientos.</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>Los relojes arrancan cuando ambos han jugado.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ganó por abandono.</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ganó por tiempo.</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ganó por una falta.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Ganó %1.</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Apertura: juega por %1</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 juega por %2</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Juega por %1, %2 y %1. Luego el otro jugador elige bando, así que déjalo igualado.</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Juega por %2 y %1. Luego el otro jugador elige bando, así que déjalo igualado.</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Te toca: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>Te queda menos de %n segundo.</numerusform>
            <numerusform>Te quedan menos de %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 completa tu línea y gana.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 bloquea la línea que formarían %2.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 crea dos amenazas a la vez (%2), y solo se puede parar una.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 crea dos amenazas a la vez (%2), que pueden bastar para ganar.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 inicia un ataque que parece ganar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>%1 gana en %n jugada, respondan lo que respondan.</numerusform>
            <numerusform>%1 gana en %n jugadas como mucho, respondan lo que respondan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 lleva a la victoria, respondan lo que respondan.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 es segura: si ambos juegan lo mejor posible, la partida acaba en empate.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 es la que más resiste: contra un juego perfecto, todas pierden.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 parece la más fuerte, pero es una estimación y no una prueba.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Demostrado</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 no cedió nada con %2.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 dejó escapar la victoria con %2; %3 habría ganado.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>Parece que %1 dejó escapar la victoria con %2; %3 se ve mejor.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 permitió una derrota forzada con %2; %3 habría aguantado.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 permitió una derrota con %2; %3 se ve mejor.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 jugó %2, una jugada demasiado profunda para juzgarla.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 jugó %2, cuando %3 ganaba en el acto.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 perdía de todos modos, pero %2 permitió una línea en el acto; %3 habría resistido más.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 permitió una línea en el acto con %2; %3 lo habría evitado.</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>Con el mejor juego, quien empieza gana con estas reglas.</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>Con el mejor juego, estas reglas dan un empate.</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>Con el mejor juego, quien empieza pierde con estas reglas.</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>Para %1: %2</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>¿Y si %1 juega %2?</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>Empate, con el mejor juego</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>Parece igualado</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Gana %1, con el mejor juego</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 parece ir por delante</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 hace un cuatro imparable: el renju prohíbe a %2 bloquear en %3.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>El cuatro no se puede bloquear, así que todas las jugadas pierden.</translation>
    </message>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>Gana en %n jugada.</numerusform>
            <numerusform>Gana en %n jugadas como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>Contra un juego perfecto, todas las jugadas acaban perdiendo.</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>No cediste nada con %1.</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Jugaste %1, una jugada demasiado profunda para juzgarla.</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Dejaste escapar la victoria con %1; %2 habría ganado.</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Permitiste una derrota forzada con %1; %2 habría aguantado.</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Jugaste %1; %2 se ve mejor.</translation>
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
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>Es un enlace corto, que se abre mientras esta ventana esté compartida.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>La partida no se guardó: esa carpeta no existe.</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>No se pudo leer el archivo (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>La partida no se guardó (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>El JSON está mal formado aquí (%1).</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>El archivo tiene el formato %1, que necesita una versión más reciente de Gato.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«%1» debería indicar el tamaño del tablero, como en «Piskvorky 15x15».</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«%1» debería ser una jugada, como 8,8 u 8,8,250.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>La liga «%1» tiene reglas que Gato no aplica, así que la partida se juzga como un cinco en línea normal.</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>La partida termina aquí sin línea, quizá por una derrota por tiempo.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>La partida se abrió hasta esa jugada.</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>Un nombre es demasiado largo: tiene más de 30 acentos en una letra.</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>Esto no es una partida: Gato lee archivos .gato, .sgf y .psq, listas de jugadas como h8 i9, y diagramas de x, o y puntos.</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>Una partida puede tener como mucho 100 000 jugadas, con sus variantes.</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>Las variantes pueden anidarse como mucho 1000 niveles.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Es un archivo de %1, que Gato no lee. Convierte la partida a SGF o .psq, o copia sus jugadas y pégalas.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Una partida no se puede guardar como .%1. Elige .gato, .sgf o .psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>El SGF está roto aquí: falta un paréntesis o un corchete, o está fuera de sitio.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>La entrada %1 del árbol de jugadas no es una jugada, o no sigue a ninguna.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>El número de jugada %1 no va en orden. ¿Faltan jugadas?</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«%1» puede ser una jugada o su número. Escribe todas las jugadas igual, y pon un punto tras el número de cada una.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>Los pares de números son ambiguos: cada programa cuenta desde una esquina. Escribe cada casilla con la letra de su columna y el número de su fila, como h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Estas jugadas valen para más de un juego (%1). Di cuál es.</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>Un .psq solo admite cinco en línea para dos jugadores, empezando X en un tablero vacío, sin gravedad ni misère. Guarda esta partida como .gato.</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>Un archivo SGF solo admite dos jugadores. Guarda esta partida como .gato.</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>Aquí un jugador pasa, juega dos veces o recibe fichas. La partida se ha abierto hasta ahí.</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n variante tenía una jugada ilegal, y acaba antes de ella.</numerusform>
            <numerusform>%n variantes tenían una jugada ilegal, y acaban antes de ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>Entre las jugadas hay un 0, así que se han contado desde 0.</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>Esta línea se ha tomado por un título, y no por jugadas.</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Las jugadas se han leído como este juego: %1.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>Se llame como se llame, es un archivo .gato, en JSON.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>Es un enlace corto, que no contiene la partida. Ábrelo en un navegador.</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>Un archivo de partidas puede tener 32 MiB como mucho, y este es mayor.</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>No existe el formato %1; «format» debe ser 1, 2 o 3.</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>Un .psq no guarda un resultado sin línea. Guarda la partida como .gato o .sgf para conservarlo.</translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>El archivo solo tiene %n partida.</numerusform>
            <numerusform>El archivo solo tiene %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«%1» podría ser una jugada, o la puntuación que un programa da a las anteriores. Quita el espacio, o la puntuación.</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>Este enlace no contiene jugadas que Gato pueda leer. Descarga la partida de ese sitio, o copia sus jugadas.</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>Esta es una partida de go o de otro juego, y no de cinco en raya.</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>El texto no se puede leer como %1, así que los nombres, las etiquetas y los comentarios pueden estar mal. Quizá use una codificación que no indica, como GBK: guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>El registro indica un resultado distinto del que dan sus jugadas con estas reglas. Deciden las jugadas.</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>Su reloj, su apertura o su final no se pudo leer, y se omitió.</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>Un .psq no guarda el reloj ni Swap2.</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>Un .psq no guarda variantes, comentarios, etiquetas ni torneo.</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%2 no puede bloquear el cuatro, porque el renju prohíbe %1. Así que gana %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>Aquí hay %n partida, y se ha abierto.</numerusform>
            <numerusform>Aquí hay %n partidas, y se ha abierto la primera.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>Aquí, al llenarse las demás columnas, el número de casillas libres te da esa fila.</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>Está en una fila impar, y al llenarse el tablero, las filas impares son para quien empezó.</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>Está en una fila par, y al llenarse el tablero, las filas pares son para quien jugó en segundo lugar.</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>Espera con %1, y no juegues debajo de %2. %3 se quedará sin otras jugadas, y tendrá que jugar debajo.</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>%1 lleva a una amenaza en %2 que queda a la espera. %3 se queda sin otras jugadas, y tiene que jugar debajo.</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 lleva a un cuatro que el renju prohíbe bloquear al rival, por ejemplo tras %2.</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 lleva a dos amenazas, una encima de otra, en %2, por ejemplo tras %3.</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 lleva a un ataque doble en %2, por ejemplo tras %3.</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>Hacer línea</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ataque doble</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Amenazas apiladas</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>Serie de amenazas</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>Tres abierto</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Cuatro-tres</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Doble tres</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>Trampa de falta</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Parar un ataque doble</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>No ver tu propia línea</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>No bloquear una línea</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>Jugar bajo una amenaza</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>No ver un ataque doble</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>Permitir un ataque doble</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>No ver una serie de amenazas</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>Permitir una serie de amenazas</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>Puedes preparar dos amenazas a la vez, aunque lleva unas jugadas. Aprovecha lo que está señalado.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>Busca una línea tuya a la que solo le falte una ficha.</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>Tu rival está a punto de hacer línea. ¿Puedes impedirlo?</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>Una jugada crea dos amenazas a la vez, y solo se puede parar una.</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>Crea dos amenazas, una encima de otra. Bloquear la de abajo abre la de arriba.</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>Crea una amenaza tras otra. Tu rival tendrá que bloquearlas, hasta que con una no pueda.</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>Deja una amenaza a la espera, y que tu rival se quede sin jugadas seguras.</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>Haz un tres abierto por los dos extremos.</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>Una jugada hace un cuatro y un tres abierto.</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>Una jugada hace dos treses abiertos.</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>Haz un cuatro que el renju prohíba bloquear a tu rival.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>Crea una amenaza a la que tu rival tenga que responder.</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>Tu rival está a punto de crear dos amenazas a la vez. ¿Puedes impedirlo?</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>Tu rival tiene una amenaza a la espera. No juegues debajo.</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>Tu rival podría ganar con una amenaza tras otra. ¿Puedes impedirlo?</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 crea dos amenazas, una encima de otra, en %2. Bloquear la de abajo abre la de arriba.</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 inicia una serie de amenazas: %2. Hay que bloquear cada una, y con la última no se puede.</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 hace un tres abierto, que hay que parar antes de que sea un cuatro abierto.</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 hace un cuatro y un tres abierto. El rival tiene que bloquear el cuatro, y entonces gana el tres.</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 hace dos treses abiertos a la vez, y una sola piedra no puede bloquear los dos.</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 amenaza con hacer línea en %2, y hay que bloquearla.</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>%1 evita el ataque doble que el rival podía hacer en %2.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>Pide otra pista para ver la jugada.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 jugó %1, cuando %2 ganaba en el acto.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Jugaste %1, cuando %2 completaba tu línea.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%1 tenía %2 en línea. %4 debía bloquear en %3.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>%1 tenía %2 en línea. Debías bloquear en %3.</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5 jugó %1, justo debajo de %2, donde %3 hace línea. %4 era segura.</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>Jugaste %1, justo debajo de %2, donde %3 hace línea. %4 era segura.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 jugó %1, cuando %2 creaba una amenaza imparable.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Jugaste %1, cuando %2 creaba una amenaza imparable.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5 jugó %1, y ahora %2 puede jugar %3, con más amenazas de las que se pueden parar. %4 lo habría evitado.</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>Tras tu %1, %2 puede jugar %3, con más amenazas de las que puedes parar. %4 lo habría evitado.</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3 jugó %1, cuando ganaba con una amenaza tras otra: %2.</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Jugaste %1, cuando ganabas con una amenaza tras otra: %2.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5 jugó %1, y ahora %2 puede ganar con una amenaza tras otra: %3. %4 lo habría evitado.</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>Tras tu %1, %2 puede ganar con una amenaza tras otra: %3. %4 lo habría evitado.</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>Lo que hiciste bien: la jugada %1, %2 (%3).</translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 haría línea ahora en %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 espera en una fila impar: %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 espera en una fila par: %2.</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>Nadie está a una jugada de hacer línea.</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>Lo que hiciste bien: %n jugada no cedió nada.</numerusform>
            <numerusform>Lo que hiciste bien: %n jugadas no cedieron nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>Mira en el centro del tablero.</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>Mira en la parte izquierda del tablero.</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>Mira en la parte derecha del tablero.</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>Aquí gana, a la larga, una jugada tranquila.</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>Aquí no decide ningún truco: alarga tus líneas y estorba las del rival.</translation>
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
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>El Gato que está abierto no responde, así que este juega sin guardar.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>Lección: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1: en %n partida de %2</numerusform>
            <numerusform>%1: en %n partidas de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>Ya puedes volver a intentar una posición que te costó.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Intentarlo otra vez</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>Esto te habría ayudado en las partidas que repasaste.</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>Empieza aquí. Cada lección dura unos minutos.</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Sigue donde lo dejaste.</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>Has terminado todas las lecciones.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>El problema de hoy</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>Haz una línea</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>Con tres en línea se gana. Pulsa la X pequeña.</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>¡Tres en línea!</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>Una línea también puede ir de arriba abajo.</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>¡Sí! El hueco estaba en medio.</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>Y puede ir de esquina a esquina.</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>¡Sí! Eso también es una línea.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquea</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>O quiere la casilla de la O pequeña. ¡Ocúpala tú antes!</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>¡Bloqueada!</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>O tiene dos en línea. Busca la tercera casilla y ocúpala.</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>Mira también de esquina a esquina.</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>¡Bloqueada! Fíjate en esto antes de cada jugada.</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>Gana antes de bloquear</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>Cada jugador tiene dos en línea, pero te toca a ti. ¡Gana!</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>¡Sí! Si puedes ganar, no hace falta bloquear.</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>Pregúntate primero: ¿puedo ganar? Y solo después: ¿tengo que bloquear?</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>¡Sí! Te has adelantado.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>El ataque doble</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>Dos en línea, con la tercera casilla libre, son una amenaza. Crea dos amenazas con una jugada. Luego completa la que O no bloquee.</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>Eso es un ataque doble: O solo puede bloquear una amenaza.</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>Busca la casilla libre donde se cruzan dos líneas tuyas.</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>El ataque doble se hace donde se cruzan dos líneas.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Frena un ataque doble</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>Ahora juegas con O. La fila de abajo y la columna izquierda de X se cruzan en una esquina. No dejes que X haga ahí un ataque doble.</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>X se queda sin ataque doble.</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>X podría hacer un ataque doble en cualquiera de las dos esquinas libres, y no puedes ocupar ambas. Crea una amenaza que no se bloquee en una esquina.</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>X tiene que bloquear, y no le da tiempo al ataque doble.</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>No pierdas nunca más</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>Juegas con O, y X ha empezado en una esquina. Solo una casilla es segura: aquella por la que pasan más líneas.</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>Contra una esquina, ocupa el centro.</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>X tiene el centro. Por una esquina pasan tres líneas, y por un lado solo dos.</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>Contra el centro, ocupa una esquina.</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>X prepara un ataque doble. Elige otra vez una casilla por la que pasen muchas líneas.</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>Ahora bloquea cada línea, y la partida acabará en empate.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Cuatro en línea</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>Las fichas caen hasta el hueco libre más bajo. Haz cuatro en línea.</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>¡Cuatro en línea!</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>Las diagonales son las que más se escapan. Busca escalones que suben.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>Por la columna central pasan más líneas que por ninguna otra. Empieza ahí.</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>Con un juego perfecto, es la única primera jugada que gana.</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>Tu rival ha jugado encima de ti. No cedas el centro.</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>Una vez más, el centro es la única jugada que mantiene la victoria.</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>Extremos abiertos</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>Haz tres en línea con un hueco libre en cada extremo. Tu rival solo puede bloquear uno.</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>Dos amenazas a la vez son un ataque doble.</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>Ahora juegas con Amarillo. Las dos fichas de Rojo tienen los extremos abiertos. Cierra uno, justo a su lado.</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>Frena dos en línea en la fila de abajo, antes de que sean tres.</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>Nunca juegues bajo una amenaza</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>La ficha hueca muestra dónde haría línea Amarillo. Esa amenaza espera a que se llene la casilla de debajo. No la llenes tú.</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>Amarillo sigue sin llegar a su amenaza.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>Antes de soltar una ficha, mira la casilla que le quedará encima. ¿Haría línea ahí Amarillo?</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>A salvo. Mira una casilla más arriba antes de cada jugada.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Amenazas apiladas</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>Tienes dos amenazas, una encima de otra. Llena la casilla de debajo, y mira qué pasa cuando Amarillo bloquea.</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>Bloquear la amenaza de abajo abre la de arriba.</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>El siete</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>Un tres en fila y un tres en diagonal que se tocan parecen un 7. Pon la esquina del 7.</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>La fila y la diagonal acaban en la misma columna, así que un siete crea amenazas apiladas.</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>Series de amenazas</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>Has elegido tú su jugada.</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>Amenaza, bloqueo, amenaza, bloqueo, y al final una de más.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>Nadie puede pasar. Ocupa la última casilla segura, y Amarillo tendrá que jugar bajo tu amenaza.</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>Tener que jugar cuando todas las jugadas pierden se llama zugzwang.</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>Juegas con Amarillo. Busca tu amenaza, y luego espera en otro sitio.</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>A Rojo no le quedaba más que jugar debajo.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Amenazas pares e impares</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>A quien empieza le conviene una amenaza en una fila impar.</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>Juegas con Amarillo, en segundo lugar, así que te tocan las filas pares. Tu c6 está en la fila 6. Ocupa ahora la fila 2 de esa columna, y las demás filas pares vendrán solas.</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>A quien juega en segundo lugar le conviene una amenaza en una fila par.</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>Responde en la misma columna</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>Juegas con Amarillo, y tienes una amenaza en una fila par. Rojo acaba de jugar c3. Suelta tu ficha encima de la suya, ahora y tras cada jugada de Rojo.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>Con cinco en línea se gana. Las piedras a las que solo les falta una se llaman un cuatro. Completa el tuyo.</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>¡Cinco en línea!</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>Un cuatro puede tener un hueco.</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>Blanco tiene un cuatro. Un cuatro hay que bloquearlo enseguida.</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>Treses abiertos</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>Tu tres tiene sitio en los dos extremos: es un tres abierto. Conviértelo en un cuatro con los dos extremos libres.</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>Un cuatro abierto no se puede parar. Por eso hay que parar el tres abierto.</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>Ahora el tres abierto es de Blanco. Bloquea justo a su lado.</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>Cerrado por un extremo, solo puede llegar a ser un cuatro que podrás bloquear.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>Un tres con un hueco es igual de peligroso. Páralo.</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>Sirve el hueco, y también cualquiera de los extremos.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Cuatro-tres</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>Busca el punto donde se cruzan tu fila y tu columna. Hace a la vez un cuatro y un tres abierto.</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>Blanco tuvo que bloquear el cuatro, y no le dio tiempo a parar el tres.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Doble tres</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>Tienes dos parejas. Busca el punto que convierte las dos en treses abiertos.</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>Blanco solo puede bloquear uno.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>Ganar con cuatros</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>Blanco tiene un tres abierto, pero antes debe bloquear cada cuatro tuyo. Haz un cuatro en la fila 8 que sume también a la columna j. Luego haz un cuatro en esa columna que sume también a la fila 7.</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>Blanco no tuvo ni una jugada libre.</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>Defender con una amenaza</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>Blanco tiene dos treses abiertos, y un solo bloqueo no para los dos. Pero a un cuatro hay que responder. Haz un cuatro que bloquee un tres, y luego bloquea el otro.</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>Un cuatro te dio dos jugadas seguidas.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>En Swap2, un jugador pone las primeras piedras de los dos colores, y el otro elige bando. Elegiste Blanco, pero Negro tiene un tres abierto. Tienes que defenderte ya.</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>Antes de elegir bando, mira qué piedras se ayudan entre sí.</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>Aquí las primeras piedras de Negro quedaron juntas, y las de Blanco muy separadas, así que elegiste Negro. Demuestra por qué.</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>Cuando pongas tú las piedras, deja los dos bandos igual de bien: quien elige es el otro jugador.</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>Las faltas del renju</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>En el renju, Negro no puede hacer seis en línea. La señal muestra dónde pasaría. Gana con exactamente cinco.</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>Negro necesita exactamente cinco.</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>Negro tampoco puede hacer dos treses abiertos, ni dos cuatros, con una piedra. Pero sí un cuatro y un tres. Búscalos.</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>En el renju, Negro gana con el cuatro-tres.</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>Las trampas del renju</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>Juegas con Blanco, que no tiene faltas. Negro no puede jugar en la señal. Haz un cuatro con el hueco justo ahí.</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>Negro no puede bloquear, ni siquiera para salvar la partida.</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>Cuando las demás columnas están llenas, quien empezó se lleva las filas impares de la última. Empezaste tú, y g5 está en la fila 5. No juegues debajo: espera a la izquierda, y luego juega encima de la ficha de Amarillo.</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>Bloquea un tres</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>Amarillo tiene tres en una columna. Pon tu ficha donde iría la cuarta.</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>Los treses en diagonal se ven peor. Sigue los escalones de Amarillo hacia arriba.</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>Ya tienes una amenaza en la columna central, una casilla más arriba. Busca a la derecha una jugada que cree una amenaza en diagonal justo debajo.</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>Una amenaza deja a tu rival una sola jugada. Suelta una ficha en la columna central, bajo tu tres en diagonal, y mira qué te permite hacer su bloqueo.</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>Juegas con Amarillo. Si no dejas de amenazar, tu rival nunca tendrá una jugada libre. Dos jugadas hacen un tres en diagonal: elige la de la columna central.</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>Responder encima te da las filas pares, donde están tus líneas.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>best</source>
        <translation>experto</translation>
    </message>
</context>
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
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>M&amp;arcar casillas</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>&amp;Valorar la jugada</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Sin signo</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>o %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>Has pedido deshacer. Esperando la respuesta…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>Has ofrecido empate. Esperando la respuesta…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>Has pedido borrar el marcador. Esperando la respuesta…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ofrece empate.</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 pide poner el marcador a 0.</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 pide anular el resultado y seguir jugando.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 pide deshacer %2, y con ello el resultado.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 pide deshacer %2.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 pide deshacer %2 y todas las jugadas posteriores.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Permitirlo</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Aceptar empate</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
</context>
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
        <extracomment>%1 is what was typed.</extracomment>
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
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 necesita un valor, dado una sola vez. Prueba con --help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 no admite ese valor. Prueba con --help.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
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
        <extracomment>%1 is a file.</extracomment>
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
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>Este juego tiene %n jugador, que necesita un asiento.</numerusform>
            <numerusform>Este juego tiene %n jugadores, y cada uno necesita un asiento.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message>
        <source>Win</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>Puede aguantar</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>Con el mejor juego, ganar en 2 (+2) llega en tu segunda jugada, perder en 2 (−2) justo después, y = es un empate.</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>No hay ninguna jugada demostrada.</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>Las demás jugadas no están demostradas.</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>Todo lo demás pierde, o no está demostrado.</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>Una jugada con ? puede aguantar. Todo lo demás pierde.</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>Todas las jugadas pierden.</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>Todo lo demás pierde.</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>Ganan más jugadas. Estas son las más rápidas encontradas.</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1 % de opciones</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Gana en %n</numerusform>
            <numerusform>Gana en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Pierde en %n</numerusform>
            <numerusform>Pierde en %n</numerusform>
        </translation>
    </message>
</context>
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
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>Liberar el asiento de %1 (%2)</translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Unirme (%1)</translation>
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
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Poner el marcador a cero</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>¿Dejar esta mesa? Otra persona podrá ocupar tu asiento.</translation>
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
        <source>Share</source>
        <translation>Compartir</translation>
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
        <extracomment>%1 is a button’s label.</extracomment>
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
        <extracomment>%1 is a side.</extracomment>
        <translation>Nombre de %1</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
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
        <translation>Repasar esta partida</translation>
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
        <translation>Repaso</translation>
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
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>Es demasiado largo para esta página. La ventana de Gato sí lo abre.</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Salir de la variante</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>No se puede mostrar %n partida dañada.</numerusform>
            <numerusform>No se pueden mostrar %n partidas dañadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Estudio: %1</translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>Tus partidas se guardan en el equipo del anfitrión, hasta que las borres o el anfitrión te elimine.</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>¿Cerrar esta mesa? Se pierden su enlace y su marcador. Cada cual conserva sus partidas.</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>¿Borrar esta partida de tu lista, con tus notas? Los demás la conservan, y el marcador no cambia.</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>Un enlace muestra el estudio tal como está ahora, con sus variantes y comentarios.</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>Crear un enlace corto</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>Seguir en otro dispositivo</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>Mostrar un enlace y un código QR</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Enlace para seguir</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>Tengo un enlace de otro dispositivo</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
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
        <source>Beaten without help</source>
        <translation>Vencido sin ayuda</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Nombre y dibujo de %1</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Quien abra el enlace en diez minutos jugará como %1, con sus partidas y problemas.</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Olvidar a %1 en este dispositivo</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>¿Olvidar a %1 en este dispositivo? Sus partidas se conservan, pero solo podrá volver desde otro dispositivo suyo, o con ayuda del anfitrión de una ventana compartida.</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Este dispositivo tendrá las partidas, los problemas y los asientos de %1.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Seguir como %1</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Juega %1. Cambiar</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>No existe ese estudio. Puede que el enlace esté cortado, o que ya no se guarde aquí a quien lo creó.</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>Recuperar la variante</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer empate</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>Este reloj se ha parado. El de verdad puede seguir en marcha.</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>Los relojes también se han parado.</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>Se te acabó el tiempo. Ver la partida</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>Hacerla línea principal</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>Jugadores y resultado</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>Ver qué aprender de ella</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>De tus repasos</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Repasa una partida, y aquí verás qué tipos de error tuvo.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dímelo</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Con juego perfecto</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>Un torneo</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Volver al torneo</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirme</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>Seguir con este teléfono</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>Ir a mi tablero</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Dejar el torneo</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>¿Cuánto tiempo hay?</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>Abrir el gomoku y el renju con Swap2</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>Crear el torneo</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>Cada cual se une con un nombre, y Gato hace los emparejamientos ronda a ronda.</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Mostrar en el proyector</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Otro teléfono</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Añadir un gato</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Cerrar inscripción</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir inscripción</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>Cuadro de resultados, para imprimir</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>Guardar las partidas como SGF</translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>Un navegador puede estar en %n mesa. Déjala o ciérrala antes en «Partidas».</numerusform>
            <numerusform>Un navegador puede estar en %n mesas. Deja o cierra antes una en «Partidas».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>Se guarda tu última partida.</numerusform>
            <numerusform>Se guardan tus últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>Se borran %n día después de tu última visita, y una mesa, otro tanto después de su último cambio; al cabo de un día, si nadie ha jugado ni ha sido invitado.</numerusform>
            <numerusform>Se borran %n días después de tu última visita, y una mesa, otro tanto después de su último cambio; al cabo de un día, si nadie ha jugado ni ha sido invitado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>Este navegador puede estar en %n mesa, y la encuentra por su cookie.</numerusform>
            <numerusform>Este navegador puede estar en %n mesas, y las encuentra por su cookie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>Jugadores, por orden de turno</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>Elegir cada asiento</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>Invitar a alguien a una partida nueva</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>Queda guardado en Partidas.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Volver a la partida: %1</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Coche</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin dibujo</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Casi: %1 no gana ahora.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Casi: tras %1, %2 juega %3 y gana.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Casi: tras %1, %2 responde %3, y ya no se gana a tiempo.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>¡Resuelto a la primera!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Juega %1.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>Bien. %1 responde %2. Te queda %n jugada.</numerusform>
            <numerusform>Bien. %1 responde %2. Te quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>No se ha encontrado un problema así con estas reglas.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n problema resuelto</numerusform>
            <numerusform>%n problemas resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>Hoy ✓</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Buscando un problema…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>Tardó demasiado en calcularse, así que no cuenta ni a favor ni en contra. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>Ya resolviste el problema de hoy. Mañana habrá otro.</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>Es el único que queda. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Casi: tras %1, %2 responde %3, y quedas peor.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Casi: tras %1, %2 juega %3 y acaba ganando. Sigue los números.</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>Resuelto, y con esto acaba la lección. ¡Muy bien!</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>La idea: %1.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>Volverá dentro de unos días.</translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Juega %1 y se defiende</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Juega %1: busca la mejor</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Bien: %1 tuvo que bloquear en %2. Ahora completa la defensa.</translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>No queda ningún error en tus últimas partidas. Cuando cometas uno, estará aquí para que lo intentes otra vez.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>No juegues debajo</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>Parar una serie</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>Cualquier victoria</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>La idea: mirar antes la respuesta del rival.</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>Aquí un descuido pierde enseguida. Busca una jugada que no pierda.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>Juega %1 y gana en %n</numerusform>
            <numerusform>Juega %1 y gana en %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>Terminar en empate</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>Reiniciar el tablero</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Volver a esa partida</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Cambiar los jugadores</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Liberar el asiento</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Poner el marcador a cero</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Empezar la nueva partida</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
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
        <extracomment>%1 is a player.</extracomment>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>sin puntuar</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Estudio: %1</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1, luego %2</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>Jugada %1, «%2»: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>No hay ningún campo llamado «%1».</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Falta el campo «%1».</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>El campo «%1» debe ser un número entero.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>El campo «%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>El campo «%1» debe ser texto.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>El campo «%1» debe ser una lista.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>El campo «%1» debe ser un objeto.</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>Cada lado del tablero debe tener de 1 a 26 casillas.</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>El número en línea (k) debe ir de 2 hasta el lado más largo del tablero.</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>Debe haber de 2 a 8 jugadores.</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>El modo misère es solo para dos jugadores.</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>El tablero se llenaría antes de que alguien tuviera jugadas suficientes para una línea.</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>Quien empieza no es uno de los jugadores.</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>Eso no es una jugada.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Eso queda fuera del tablero.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Esa columna está llena.</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>La ficha caería más abajo de esa casilla.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>La partida aún no ha terminado.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>No hay ninguna jugada que rehacer.</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>Solo se puede resolver una partida de dos jugadores.</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>No tienes asiento en esta mesa, así que solo puedes mirar.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Solo el anfitrión puede hacer eso.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>El tablero ya había cambiado, así que no se hizo nada.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Todos los asientos están ocupados.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>Ya tienes asiento.</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>Ningún invitado ocupa ese asiento.</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>Un nombre puede tener 24 caracteres como máximo.</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>Un asiento es human, open, random, easy, medium, hard o best.</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>Debe haber un asiento por jugador.</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>Al menos un asiento debe ser para una persona.</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>No hay ninguna partida sin terminar a la que volver.</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>La máquina está ocupada. Vuelve a pedirlo en un momento.</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>Esa mesa no existe. Puede que se haya eliminado.</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>En este servidor no cabe otra mesa.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>El disco está lleno, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>Otro programa ha bloqueado la base de datos, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>La base de datos está dañada. Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>La base de datos es de una versión más reciente de Gato. Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>Otro Gato está usando la base de datos.</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>No se pudo leer o escribir la base de datos, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>Esta base de datos es de otro programa. Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>Aquí no hay ninguna base de datos.</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>El archivo -wal que hay junto a la base de datos pertenece a otra que ya no está. Devuélvela a su sitio o aparta el archivo -wal.</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>El archivo .lock que hay junto a la base de datos no es de Gato. Apártalo.</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>No se puede crear la carpeta de datos porque hay un archivo en su lugar.</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>Otra base de datos u otro Gato ha ocupado el lugar de esta, así que no se ha cambiado nada. Hay que volver a iniciar Gato.</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>La posición debe tener tantas filas como el tablero, y una ficha o un «.» por casilla.</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>Una posición solo puede llevar las fichas de los jugadores, y un «.» en las casillas vacías.</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>Una posición de partida no puede tener una línea completa.</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>Por turnos no salen estas cantidades de fichas, así que di quién empieza.</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>Aquí no caben más variantes ni comentarios. Borra antes algunos.</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>Un comentario puede tener como mucho 2000 caracteres.</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>Los juegos predefinidos son classic, four, gomoku, party y renju.</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>El renju es cinco en línea para dos jugadores, y no admite ninguna otra regla.</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>El abandono y los relojes son para partidas de dos jugadores.</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>Una partida que no se decidió en el tablero necesita un ganador, y debe terminar como resigned, time o foul.</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>Un reloj tiene de 1 segundo a 180 minutos, y añade de 0 a 600 segundos por jugada.</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>La única apertura es Swap2. Es para cinco en línea entre dos jugadores, desde un tablero vacío.</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>Antes hay que elegir bando.</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>Esa elección no es posible ahora.</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>Aún no se ha unido nadie, así que no hay ante quién abandonar.</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>No hay pistas hasta que se hayan elegido los bandos.</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>El anfitrión de este servidor ha desactivado las pistas, el análisis, el estudio y los problemas.</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>Ese asiento no está libre.</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>Esa partida no está entre las tuyas. Se borró, o es de otra persona, que puede enviarte un enlace.</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>Esa persona no juega en este dispositivo.</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>Ese enlace ya se usó, o tiene más de diez minutos. Pide otro en el otro dispositivo.</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>En este dispositivo no caben más personas. Olvida antes a alguna.</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>Aquí no se te guardan más estudios, o enlaces cortos. Borra antes un estudio.</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>En este servidor no cabe más. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Hay otra propuesta esperando respuesta.</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>Eso se rechazó. Puedes volver a pedirlo tras la próxima jugada.</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>Las pistas solo se pueden cambiar antes de la primera jugada o pista, para que ambos tengan lo mismo.</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>Otra persona de este dispositivo tiene ese nombre.</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>Una persona no puede ocupar dos asientos.</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>Las pistas están desactivadas en esta partida.</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>Eso no se puede hacer en una partida de torneo.</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>Ese torneo no existe.</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>Solo quien organiza el torneo puede hacer eso.</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>Este torneo no admite más jugadores. Pide a quien lo organiza que abra la inscripción.</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>Un torneo tiene 128 jugadores como máximo.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Este torneo ha terminado.</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>El torneo ya ha empezado, así que sus rondas y su reloj se quedan como están.</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>Aún se está jugando una ronda.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>Un torneo necesita al menos dos jugadores.</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>En un torneo, cada jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>Un torneo tiene de 1 a 127 rondas, y un encuentro, de 1 a 10 partidas.</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>Los puntos van de medio en medio, desde 0, y no suman más que las partidas del encuentro.</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>Solo el dueño de esta ventana crea y elimina sus mesas y torneos.</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>El renju prohíbe esa jugada a %1.</translation>
    </message>
</context>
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
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Cuatro en línea</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Juego a medida</translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>las&#xa0;fichas&#xa0;caen</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>hacer línea pierde</translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>Por turnos, cada jugador elige una columna. Tu ficha cae hasta la casilla libre más baja.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>Por turnos, cada jugador pone su ficha en una casilla libre.</translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Una línea más larga no cuenta.</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>Vigila a quien juega después de ti: eres el último que puede pararlo.</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>Si antes se llena el tablero, hay empate.</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>Escribe una columna: de 1 a %1, o de «a» a «%2».</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>Escribe un número del 1 al %1, o una casilla como %2.</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Exactamente cinco</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>renju</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%1 no puede hacer más de cinco, dos cuatros ni dos treses abiertos con una jugada, salvo que haga cinco. Esas casillas están señaladas. Si no queda otra, %1 pierde. %2 puede jugar donde quiera.</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>exactamente %n en línea</numerusform>
            <numerusform>exactamente %n en línea</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n en línea</numerusform>
            <numerusform>%n en línea</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>Pierde quien haga %n en línea, en horizontal, vertical o diagonal.</numerusform>
            <numerusform>Pierde quien haga %n en línea, en horizontal, vertical o diagonal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>Gana quien primero haga %n en línea, en horizontal, vertical o diagonal.</numerusform>
            <numerusform>Gana quien primero haga %n en línea, en horizontal, vertical o diagonal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Server</name>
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
        <extracomment>%1 is a number.</extracomment>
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
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>Cuántas mesas se pueden guardar, y estudios, y enlaces cortos</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>Cuánto se guarda una mesa tras su último cambio, y una persona tras su última visita</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>La base de datos sustituida se conserva como %1.</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>Comprueba una copia de seguridad, la pone en lugar de la base de datos y termina</translation>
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
        <extracomment>%1 is the cause, %2 a number.</extracomment>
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
        <extracomment>%1 is a list of HTTP methods.</extracomment>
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
        <source>A choice is stay, swap or add.</source>
        <translation>Una elección es stay, swap o add.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>El campo «mark» debe ser una de las fichas de esta partida.</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>El formulario necesita una mesa o una partida, y una acción conocida.</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>El formulario necesita una acción conocida.</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>Un nivel es random, easy, medium, hard o best.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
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
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>Beis</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Recorre las jugadas. Un signo de interrogación señala un fallo.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>La jugada decisiva</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>Mostrando la línea</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>Probando jugadas</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>El principio de la partida</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Jugada %1 de %2</translation>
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
        <source>The game stays as it is.</source>
        <translation>La partida queda como está.</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Prueba jugadas de cualquier bando.</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1: pensando…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Probar %1 en su lugar</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>La línea</translation>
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
        <source>Going through the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Estas reglas</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Desenlaces</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>Se muestran cuando te toca.</translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ninguna jugada decidió esta partida: %1 tenía una victoria forzada desde el principio y no la dejó escapar.</translation>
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
        <source>Review of the variation</source>
        <translation>Repaso de la variante</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>La jugada decisiva de la variante</translation>
    </message>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Profundidad %1.</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Las opciones son las de %1, si ambos juegan bien.</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>Pulsa una línea para verla jugada.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>Este es el juego que espera el análisis. Retrocede por él, o prueba otra jugada.</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>Pulsa una casilla para ponerle %1, o para quitárselo.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Aspa</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>La jugada de la que aprender</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>Sigue jugando, si quieres: el entrenador responde a cada jugada.</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 no es mejor. Mira lo que sigue, y luego inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>Aquí, en la jugada %1, jugaste %2.</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>Aquí, en la jugada %1, %2 jugó %3.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Busca una jugada mejor</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>Haz una jugada mejor en el tablero.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>Esa es</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>Gana en %n o menos</numerusform>
            <numerusform>Gana en %n o menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>Pierde en %n o menos</numerusform>
            <numerusform>Pierde en %n o menos</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>No se encontró una jugada que perdiera esta partida.</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>%1 is a heading, which this ends as a sentence.</extracomment>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The computer (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>La máquina (%1)</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>Alguien en este dispositivo</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>Un invitado, por enlace</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Máquina (%1)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>¡Ganas con %1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>¡%1 gana!</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Tu turno (%1)</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Esperando a que alguien se una como %1</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 tiene el turno</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Jugaste %1.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 jugó %2.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>¿Otra? Empiezas tú, con %1.</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>¿Otra? %1 empieza.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>Marcador: %1, empates %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1 ha usado %n pista.</numerusform>
            <numerusform>%1 ha usado %n pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Un jugador anterior (%1)</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>Esta partida no puntúa.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ ¡Tu primera victoria contra el nivel %1!</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>Bien jugado. A menudo una sola jugada lo decide todo.</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>No paras de ganar. ¿Probamos con un gato más fuerte?</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>Este gato es duro. ¿Quieres uno más manso?</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Jugar en nivel %1</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hizo una línea.</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Alguien sin nombre</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 ahora juega también en otro dispositivo.</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>Se acabó el tiempo, pero el otro jugador no podía ganar. Es un empate.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Empate, por acuerdo.</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>Un amigo, por enlace</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>Un amigo, aquí</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Jugaste %2 por %1.</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Se jugó %2 por %1.</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1 jugó %3 por %2.</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>Empiezas tú la siguiente partida.</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 empieza la siguiente partida.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Ronda %1: contra el n.º</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Ronda %1: puntos</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>descansa</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>El torneo ha terminado: en otra ronda, alguien repetiría rival.</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>La organización ha dado por terminado el torneo.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 descansa</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n partida por encuentro</numerusform>
            <numerusform>%n partidas por encuentro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>Dura como mucho %n minuto, más o menos.</numerusform>
            <numerusform>Dura como mucho unos %n minutos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n jugador por ahora</numerusform>
            <numerusform>%n jugadores por ahora</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ha terminado la ronda %1 de %2</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1, acabas en el puesto %2.</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, estás fuera del torneo.</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, descansas esta ronda. Cuenta como una victoria.</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1, juegas contra %2.</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, ya estás dentro. Tu tablero se abrirá solo cuando empiece la próxima ronda.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Empezar la ronda %1</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>¿Sacar a %1 del torneo? Sus partidas sin terminar cuentan como perdidas.</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>¿Terminar ya el torneo? Las partidas sin terminar no cuentan para nadie.</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>El primer teléfono que abra este enlace seguirá como %1 en este torneo.</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>Ronda %1: juegas contra %2.</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>La organización ha dado por terminado este encuentro.</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>Este encuentro ha terminado.</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>La siguiente partida empieza sola en unos segundos.</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>Ronda %1, partida %2 de %3.</translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Esperando jugadores</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>A igualdad de puntos, va delante quien tuvo rivales con más puntos (Buchholz), y luego quien venció a los que tienen más (Sonneborn–Berger). Descansar cuenta como vencer a un igual.</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>¿Dejar el torneo? Tus partidas sin terminar cuentan como perdidas.</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>deshacer atrás atras</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>rehacer</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>review</source>
        <translation>repasar revisar analizar</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>reiniciar nueva</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>ayuda ?</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>salir</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>sí si s</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>no n</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>desenlaces</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>jugadas</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>abandonar rendirse</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>quedarse</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>cambiar</translation>
    </message>
    <message>
        <source>add</source>
        <translation>añadir</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate tablas</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>amenazas</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>Tres en raya contra la máquina</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>Dos personas con un teclado</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>Cuatro en línea; empieza la máquina</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Sigue una partida guardada</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>Dibuja una posición</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>Convierte un archivo</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>¿Qué debería jugar O?</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>Una jugada por línea del archivo</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>¿Quién gana en 4×4?</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>Cuatro en línea, tras cuatro jugadas</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>¿Dónde se equivocó O?</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>Mira a fondo una partida guardada</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>No existe el archivo «%1». El comando va primero, y es uno de estos: %2.</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>Juega al tres en raya, o a cualquier k en línea, en la terminal</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>Muestra una partida, o la convierte</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>Pide la jugada de la máquina, y su porqué</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>Halla el resultado exacto para quien mueve</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>Juzga cada jugada de una partida</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>Comandos, cada uno con su --help; play es el predeterminado:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>¿Qué respuestas mantienen el empate?</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>Una partida guardada, con todos los núcleos</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>Da el valor de cada jugada legal</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>Cinco victorias en tres jugadas</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>Crea problemas con solución demostrada</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>El servidor de %1 no está en marcha.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>El servidor de %1 cerró la conexión sin responder.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>El servidor de %1 envió una respuesta que no es HTTP.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>El servidor de %1 dio una respuesta que no se puede transmitir.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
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
        <source>&amp;Review</source>
        <translation>&amp;Repasar</translation>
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
        <translation>Prob&amp;lemas…</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Reprod&amp;ucir</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>Soni&amp;dos</translation>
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
    <message>
        <source>&amp;Who is playing?</source>
        <translation>¿&amp;Quién juega?</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>Otra &amp;ventana</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>O&amp;frecer empate</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>&amp;Hacerla línea principal</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>Jugadores y &amp;resultado…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>C&amp;omentar</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>A&amp;prender…</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>Mostrar amena&amp;zas</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Dímelo</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Con juego perfecto</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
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
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>Pulsa un tablero para ampliarlo, y otra vez para verlos todos.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñame</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>Añadir todas a Partidas</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Aquí hay %n partida.</numerusform>
            <numerusform>Aquí hay %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Añadidas a Partidas: %1 de %2.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Ya estaban: %1.</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ilegibles: %1; la primera es la número %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>Jugadores y resultado</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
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
        <source>See what to learn from it</source>
        <translation>Ver qué aprender de ella</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>Cerrar inscripción</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir inscripción</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>Otro teléfono…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>Jugar también</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Añadir un gato</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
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
        <extracomment>%1 is a file.</extracomment>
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
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>El nombre debe acabar en %1.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>Partidas pegadas</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>Guardar las partidas</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>Un SGF solo guarda partidas de dos, así que quedaría fuera %n partida.</numerusform>
            <numerusform>Un SGF solo guarda partidas de dos, así que quedarían fuera %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>Guardar las demás</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>Guardar sin eso</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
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
        <source>Delete</source>
        <translation>Borrar</translation>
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
        <source>The game could not be opened.</source>
        <translation>No se pudo abrir la partida.</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>Se borra para todos los que juegan en este ordenador. Solo los invitados conservan lo suyo.</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>Los demás que jugaron conservan lo suyo, y los marcadores no cambian.</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>¿Borrar todas las partidas de esta lista, con sus notas, resultados y estrellas?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>¿Borrar esta partida, con sus notas?</numerusform>
            <numerusform>¿Borrar estas %n partidas, con sus notas?</numerusform>
        </translation>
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
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1 juega con %2.</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Falta un invitado para %1…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Dejar que %1 vuelva a unirse</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Liberar el asiento de %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>Seguir en otro dispositivo</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Enlace para seguir</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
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
        <translation>«Pista» sugiere una jugada y explica por qué. «Desenlaces» marca cada jugada de la que se ha demostrado que gana (+), empata (=) o pierde (−), y en cuántas jugadas tuyas. Al terminar, «Repasar» busca la jugada que decidió la partida.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>Haz clic en un jugador para cambiar el nivel de la máquina o poner un nombre. Con «Compartir», otras personas de tu red pueden unirse desde un navegador.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>De tus repasos</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Repasa una partida, y aquí verás qué tipos de error tuvo.</translation>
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
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1 (compartida)</translation>
    </message>
    <message>
        <source>A tournament was under way.</source>
        <translation>Había un torneo en curso.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuarlo</translation>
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
        <source>Clock and opening…</source>
        <translation>Reloj y apertura…</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>A medida…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>Nombres y orden…</translation>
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
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer empate</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>Otra &amp;persona…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nombre y dibujo…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>Seguir en otro dispositivo…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>Olvidar en este equipo…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Jugar en este equipo</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>Eliminar a este invitado…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 (invitado)</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>¿Olvidar a %1 en este equipo? Sus partidas se conservan, como las de un invitado.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>¿Eliminar a %1 para siempre, con sus partidas, notas y problemas? Sus rivales conservan esas partidas, sin el nombre.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>Otro dispositivo solo llega a esta ventana mientras está compartida.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Compartir ahora</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Quien abra el enlace en diez minutos jugará como %1, con sus partidas y problemas.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>De quién</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nombre y dibujo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>Un torneo</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir inscripción</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>Abrir con Swap2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>¿Cuánto tiempo hay?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>Cada cual se une desde un teléfono con un nombre, y Gato hace los emparejamientos ronda a ronda.</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>Ver el último</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>Continuar el último</translation>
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
        <source>The unfinished game has been kept.</source>
        <translation>La partida sin terminar se ha guardado.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>%1 puede seguir más tarde, con el mismo marcador.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The variation was deleted.</source>
        <translation>Se ha borrado la variante.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>Torneo — Gato</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mi tablero</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Jugadores…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Resultados…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se ha guardado nada.</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>El cuadro de resultados, para imprimir</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>El cuadro de resultados, para una hoja de cálculo</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>¿Dejar de compartir el torneo? Queda guardado, y sus relojes esperan hasta que lo continúes desde Compartir.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>Otro torneo…</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>Mi tablero: te toca</translation>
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
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Estudiar</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Gana en %n</numerusform>
            <numerusform>Gana en %n</numerusform>
        </translation>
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
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>Terminar ya…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>Elige un encuentro, y luego su resultado. Eso termina la partida que tenga en curso.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>Ronda %1: %2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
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
    <message>
        <source>Finish a game to see it here.</source>
        <translation>Termina una partida para verla aquí.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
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
        <extracomment>%1 is a number.</extracomment>
        <translation>Empates: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Cambiar quién juega con %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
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
        <extracomment>%1 is a side.</extracomment>
        <translation>¿Quién juega con %1?</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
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
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ vencido</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Quién juega con %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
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
        <extracomment>%1 is the rules.</extracomment>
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
    <message>
        <source>A tournament…</source>
        <translation>Un torneo…</translation>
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
        <translation>Solo se abre en este equipo.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>Los dos dispositivos deben estar en la misma red. Un teléfono puede estar usando datos móviles, y el wifi para invitados suele aislar los dispositivos.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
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
        <extracomment>%1 is a port.</extracomment>
        <translation>Los navegadores se niegan a abrir el puerto %1. Elige otro con --port.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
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
    <message>
        <source>OK</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 — Intro la juega, Esc la borra</translation>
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
        <source>It is your turn in the game.</source>
        <translation>En la partida es tu turno.</translation>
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
        <extracomment>%1 is a file.</extracomment>
        <translation>La partida guardada estaba dañada, así que esta es nueva. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Puedes jugar, pero esta partida no se guardará. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Seguir sin guardar</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Algunas partidas no se pueden mostrar. %1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>La partida guardada estaba dañada, así que esta es nueva. Tus partidas anteriores siguen en Partidas.</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>No se pudieron traer las partidas de otra ventana. Gato volverá a intentarlo la próxima vez que se abra. %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>El Gato que está abierto no pudo leer esos argumentos.</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>Se abrió en el Gato que ya estaba abierto.</translation>
    </message>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>El resto de esta ventana cambiará de idioma cuando dejes de compartir.</translation>
    </message>
</context>
</TS>
