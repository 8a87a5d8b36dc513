<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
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
        <translation>Guardada como %1.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Hasta luego.</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <translation>Buscando desde hace %1 s… Ctrl-C detiene.</translation>
    </message>
    <message>
        <source>A line can have at most %1 characters.</source>
        <translation>Una línea puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>La búsqueda se detuvo antes de tiempo.</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <translation>Mueve %1 y gana jugando %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <translation>Mueve %1 y empata jugando %2.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <translation>Mueve %1 y pierde; lo que más resiste es %2.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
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
        <translation>Posiciones examinadas: %1</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>No hay jugadas que repasar.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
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
        <source>Milliseconds to think; 1000 by default</source>
        <translation>Milisegundos para pensar; 1000 por defecto</translation>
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
        <source>wins in %1</source>
        <translation>gana en %1</translation>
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
        <source>loses in %1</source>
        <translation>pierde en %1</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <translation>estimación %1</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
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
        <translation>Los hilos van de 1 a %1, o 0 para todos los núcleos.</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>El ordenador no juega en esta partida.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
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
        <source>It must be from 1 to %1.</source>
        <translation>Debe ir de 1 a %1.</translation>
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
</TS>
