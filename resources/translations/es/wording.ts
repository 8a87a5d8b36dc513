<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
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
        <translation>Un invitado (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>El anfitrión</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <translation>%1 deshizo tu jugada.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <translation>%1 deshizo una jugada.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <translation>%1 deshizo una jugada de %2.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <translation>%1 rehízo la jugada deshecha.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <translation>%1 devolvió la partida a una posición anterior.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <translation>%1 reinició el tablero.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <translation>%1 empezó la revancha.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <translation>%1 empezó una partida nueva.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <translation>%1 volvió a una partida sin terminar.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <translation>%1 se unió.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <translation>%1 se fue.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <translation>%1 liberó tu asiento.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <translation>%1 liberó el asiento de %2.</translation>
    </message>
    <message>
        <source>%1 opened the %2 seat for a guest.</source>
        <translation>%1 dejó libre el asiento de %2 para un invitado.</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <translation>%1 cambió quién juega con %2: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <translation>%1 ya no tiene nombre.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 ahora se llama %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <translation>%1 desactivó las pistas.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <translation>%1 activó las pistas.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <translation>%1 puso el marcador a cero.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <translation>%1 dejó de compartir. La partida queda guardada.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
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
        <translation>%1 ganó la última partida.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <translation>Esto interrumpe la partida con %1. Queda guardada, y se puede continuar.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <translation>Esto deshace una jugada de %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <translation>Esto anula el resultado de la partida con %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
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
        <translation>%1 reabrió la partida.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <translation>%1 eligió jugar con %2.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <translation>%1 eligió añadir dos fichas.</translation>
    </message>
    <message>
        <source>This gives the game to the other player.</source>
        <translation>Esto da la partida al otro jugador.</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <translation>%1 está prohibida para %2: haría dos treses abiertos, con %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <translation>%1 está prohibida para %2: haría más de cinco en raya, con %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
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
        <translation>%1 abandonó.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Se te acabó el tiempo.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <translation>%1 perdió por falta.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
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
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>Elige tu bando</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <translation>%1 elige bando</translation>
    </message>
    <message>
        <source>Place an %1 for the opening</source>
        <translation>Coloca una %1 de la apertura</translation>
    </message>
    <message>
        <source>%1 to place an %2</source>
        <translation>%1 coloca una %2</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2: un jugador coloca las primeras fichas y el otro elige con qué bando jugar.</translation>
    </message>
    <message>
        <source>Place %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <translation>Coloca %1, %2 y %1. Luego el otro jugador elige bando, así que déjalo igualado.</translation>
    </message>
    <message>
        <source>Place %2 and %1. The other player then picks a side, so keep it even.</source>
        <translation>Coloca %2 y %1. Luego el otro jugador elige bando, así que déjalo igualado.</translation>
    </message>
    <message>
        <source>%1 moves next. Take the side you like, or add two marks and let the other player pick.</source>
        <translation>Mueve %1. Elige el bando que quieras, o añade dos fichas y deja que elija el otro jugador.</translation>
    </message>
    <message>
        <source>%1 moves next. Take the side you like.</source>
        <translation>Mueve %1. Elige el bando que quieras.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Añadir dos</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jugar con %1</translation>
    </message>
    <message>
        <source>Until the clocks start, each move has %1 seconds.</source>
        <translation>Hasta que empiecen los relojes, hay %1 segundos por jugada.</translation>
    </message>
    <message>
        <source>You have less than %1 seconds.</source>
        <translation>Te quedan menos de %1 segundos.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 completes your line and wins.</source>
        <translation>%1 completa tu línea y gana.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <translation>%1 bloquea la línea que formarían %2.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <translation>%1 crea dos amenazas a la vez (%2), y solo se puede parar una.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <translation>%1 crea dos amenazas a la vez (%2), que pueden bastar para ganar.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <translation>%1 inicia un ataque que parece ganar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <translation>
            <numerusform>%1 gana en %n jugada, respondan lo que respondan.</numerusform>
            <numerusform>%1 gana en %n jugadas como mucho, respondan lo que respondan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <translation>%1 lleva a la victoria, respondan lo que respondan.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <translation>%1 es segura: si ambos juegan lo mejor posible, la partida acaba en empate.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <translation>%1 es la que más resiste: contra un juego perfecto, todas pierden.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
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
        <translation>%1 no cedió nada con %2.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <translation>%1 dejó escapar la victoria con %2; %3 habría ganado.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <translation>Parece que %1 dejó escapar la victoria con %2; %3 se ve mejor.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <translation>%1 permitió una derrota forzada con %2; %3 habría aguantado.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <translation>%1 permitió una derrota con %2; %3 se ve mejor.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <translation>%1 jugó %2, una jugada demasiado profunda para juzgarla.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <translation>%1 jugó %2, cuando %3 ganaba en el acto.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <translation>%1 perdía de todos modos, pero %2 permitió una línea en el acto; %3 habría resistido más.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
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
        <translation>Para %1: %2</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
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
        <translation>Gana %1, con el mejor juego</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <translation>%1 parece ir por delante</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <translation>%1 hace un cuatro imparable: el renju prohíbe a %2 bloquear en %3.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>El cuatro no se puede bloquear, así que todas las jugadas pierden.</translation>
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
        <translation>No se pudo leer el archivo (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <translation>La partida no se guardó (%1).</translation>
    </message>
    <message>
        <source>A game file can be at most 1 MiB, and this is larger.</source>
        <translation>Un archivo de partida puede ocupar como mucho 1 MiB, y este es mayor.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <translation>El JSON está mal formado aquí (%1).</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <translation>El archivo tiene el formato %1, que necesita una versión más reciente de Gato.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <translation>«%1» debería indicar el tamaño del tablero, como en «Piskvorky 15x15».</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <translation>«%1» debería ser una jugada, como 8,8 u 8,8,250.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <translation>La liga «%1» tiene reglas que Gato no aplica, así que la partida se juzga como un cinco en línea normal.</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>La partida termina aquí sin línea, quizá por una derrota por tiempo.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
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
        <translation>Es un archivo de %1, que Gato no lee. Convierte la partida a SGF o .psq, o copia sus jugadas y pégalas.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <translation>Una partida no se puede guardar como .%1. Elige .gato, .sgf o .psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>El SGF está roto aquí: falta un paréntesis o un corchete, o está fuera de sitio.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <translation>La entrada %1 del árbol de jugadas no es una jugada, o no sigue a ninguna.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <translation>El número de jugada %1 no va en orden. ¿Faltan jugadas?</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <translation>«%1» puede ser una jugada o su número. Escribe todas las jugadas igual, y pon un punto tras el número de cada una.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>Los pares de números son ambiguos: cada programa cuenta desde una esquina. Escribe cada casilla con la letra de su columna y el número de su fila, como h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <translation>Estas jugadas valen para más de un juego (%1). Di cuál es.</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1 or 2.</source>
        <translation>No existe el formato %1; «format» debe ser 1 o 2.</translation>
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
        <source>There are several games here, and the first was opened.</source>
        <translation>Aquí hay varias partidas, y se ha abierto la primera.</translation>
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
        <translation>Las jugadas se han leído como este juego: %1.</translation>
    </message>
    <message>
        <source>Every number was played as a move. If they are move numbers, put a full stop after each; if they are pairs of coordinates, write cells such as h8.</source>
        <translation>Cada número se ha tomado por una jugada. Si son números de jugada, pon un punto tras cada uno; si son pares de coordenadas, escribe casillas como h8.</translation>
    </message>
    <message>
        <source>A .psq holds no variations or comments, so it has none.</source>
        <translation>Un .psq no admite variantes ni comentarios, así que no los lleva.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>Se llame como se llame, es un archivo .gato, en JSON.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>X can’t block O’s four, since renju forbids %1. So O wins.</source>
        <translation>X no puede bloquear el cuatro de O, porque el renju prohíbe %1. Así que gana O.</translation>
    </message>
    <message>
        <source>A .psq file can’t say that a game was resigned or lost on time. Save it as .gato or .sgf to keep that.</source>
        <translation>Un archivo .psq no puede indicar un abandono ni una derrota por tiempo. Guárdala como .gato o .sgf para conservarlo.</translation>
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
    <name>Outcomes</name>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>Pierde en %1</translation>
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
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Count the safe cells, and leave them none.</source>
        <translation>Cuenta las casillas seguras, y no le dejes ninguna.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>Busca una línea tuya a la que solo le falte una ficha.</translation>
    </message>
    <message>
        <source>One move makes two threats at once.</source>
        <translation>Una jugada crea dos amenazas a la vez.</translation>
    </message>
    <message>
        <source>They threaten to win. Stopping that helps you too.</source>
        <translation>Amenaza con ganar. Pararlo también te ayuda a ti.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer, and see what that answer leaves you.</source>
        <translation>Crea una amenaza que tenga que parar, y mira qué te deja su respuesta.</translation>
    </message>
    <message>
        <source>The move makes no line at once, but prepares more than they can stop.</source>
        <translation>La jugada no amenaza una línea enseguida, pero prepara más de lo que se puede parar.</translation>
    </message>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <translation>Casi: %1 no gana ahora.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <translation>Casi: tras %1, %2 juega %3 y gana.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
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
        <source>%1 to move and win in %2</source>
        <translation>%1 juega y gana en %2</translation>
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
        <translation>Juega %1.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <translation>
            <numerusform>Bien. %1 responde %2. Te queda %n jugada.</numerusform>
            <numerusform>Bien. %1 responde %2. Te quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed win is left in your latest games. When you miss one, it will be here to try again.</source>
        <translation>No queda ninguna victoria perdida en tus últimas partidas. Cuando se te escape una, estará aquí para intentarlo otra vez.</translation>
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
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <translation>Jugada %1, «%2»: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <translation>No hay ningún campo llamado «%1».</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>Falta el campo «%1».</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <translation>El campo «%1» debe ser un número entero.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <translation>El campo «%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <translation>El campo «%1» debe ser texto.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <translation>El campo «%1» debe ser una lista.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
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
        <source>The host has turned hints off.</source>
        <translation>El anfitrión ha desactivado las pistas.</translation>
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
        <source>This window shares its own table, and neither makes nor removes tables.</source>
        <translation>Esta ventana comparte su propia mesa, y no crea ni elimina mesas.</translation>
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
        <translation>El renju es cinco en raya para dos jugadores, y no admite ninguna otra regla.</translation>
    </message>
    <message>
        <source>Renju forbids X that move.</source>
        <translation>El renju prohíbe esa jugada a X.</translation>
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
        <translation>La única apertura es Swap2. Es para cinco en raya entre dos jugadores, desde un tablero vacío.</translation>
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
        <source>exactly %1 in a row</source>
        <translation>exactamente %1 en línea</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 en línea</translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>las fichas caen</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>hacer línea pierde</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 jugadores</translation>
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
        <source>Whoever makes %1 in a row, across, down or diagonally, loses.</source>
        <translation>Pierde quien haga %1 en línea, en horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>The first to make %1 in a row, across, down or diagonally, wins.</source>
        <translation>Gana el primero que haga %1 en línea, en horizontal, vertical o diagonal.</translation>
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
        <translation>Escribe una columna: de 1 a %1, o de la a a la %2.</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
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
        <translation>%1 no puede hacer más de cinco, dos cuatros ni dos treses abiertos con una jugada, salvo que haga cinco. Esas casillas están señaladas. Si no queda otra, %1 pierde. %2 puede jugar donde quiera.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The computer (%1)</source>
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
        <translation>Máquina (%1)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Player %1</source>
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
        <translation>¡Ganas con %1!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡%1 gana!</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <translation>Tu turno (%1)</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <translation>Esperando a que alguien se una como %1</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <translation>Jugaste %1.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 jugó %2.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <translation>¿Otra partida? Empiezas tú, con %1.</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <translation>¿Otra partida? %1 empieza.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <translation>Marcador: %1, empates %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <translation>
            <numerusform>%1 ha usado %n pista.</numerusform>
            <numerusform>%1 ha usado %n pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <translation>Un jugador anterior (%1)</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>Esta partida no puntúa.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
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
        <translation>Jugar en nivel %1</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <translation>%1 hizo una línea.</translation>
    </message>
</context>
</TS>
