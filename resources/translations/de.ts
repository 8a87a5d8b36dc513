<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>Tic-Tac-Toe, Vier in einer Reihe, Gomoku und alle Spiele dazwischen, für 2 bis 8 Spieler.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Freie Software unter der MIT-Lizenz. Erstellt mit Qt %1, unter der GNU LGPL 3.0. Mehr steht in NOTICES.md, das mit dem Handbuch installiert wird.</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>in der Reihe</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>verboten</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>Das Ergebnis gilt nicht mehr.</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ein Gast (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Der Gastgeber</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat deinen Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat einen Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 hat einen Zug zurückgenommen. %2 hatte ihn gespielt.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat den zurückgenommenen Zug wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat die Partie auf eine frühere Stellung zurückgesetzt.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat das Brett geleert.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>Die nächste Partie hat begonnen.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat eine Revanche begonnen.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat eine neue Partie begonnen.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ist zu einer unbeendeten Partie zurückgekehrt.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ist jetzt dabei.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat deinen Platz freigegeben.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 hat einen Platz freigegeben. %2 saß dort.</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 hat den Platz von %2 für einen Gast geöffnet.</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1 hat geändert, wer %2 spielt: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 hat jetzt keinen Namen mehr.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat Tipps ausgeschaltet.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat Tipps eingeschaltet.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat den Punktestand gelöscht.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat das Teilen beendet. Die Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 teilt die Partie wieder.</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat die Partie wieder geöffnet.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 hat %2 gewählt.</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ist einverstanden.</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat abgelehnt.</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat das Angebot zurückgezogen.</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>Das Unentschieden wurde angenommen.</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat die Partie für unentschieden erklärt.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 setzt zwei Steine dazu.</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>Die letzte Partie endete unentschieden.</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>Du hast die letzte Partie gewonnen.</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat die letzte Partie gewonnen.</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>Eine Partie mit Uhr läuft. Damit gibst du sie auf.</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Diese Partie unentschieden beenden?</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>Eine Partie mit Uhr läuft. Niemand kann weiterspielen, bis dieses Fenster wieder geteilt wird. Die Uhren laufen dann dort weiter, wo sie stehen.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Das unterbricht die Partie. Sie bleibt erhalten und lässt sich fortsetzen. Betroffen: %1.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Das nimmt einen fremden Zug zurück. Betroffen: %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Das nimmt das Ergebnis der Partie zurück. Betroffen: %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Dann ohne Platz: %1.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>Das setzt den Punktestand dieser Spieler auf 0 zurück.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>partie</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>Der Computer spielt in dieser Partie nicht mit.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Der Computer spielt auf Stufe „%1“.</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>Die Stufen sind random, easy, medium, hard und best.</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>Diese Partie vor dem Beenden speichern?</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[j/n]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Neue Partie.</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>Die Partie ist vorbei. Gib ja oder nein ein, oder aber zurück, rückblick oder speichern.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>Die Seiten bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>Die Seiten sind getauscht.</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>Dann noch zwei Steine.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Tschüss.</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Suche seit %1 s… Strg+C bricht ab.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Der Wert muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Die Themen dieses Spiels sind: %1.</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>Eigene Züge des Siegers bis zum Ende; Standard: 2</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>Eine Idee, etwa fork, oder defend</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>Anzahl der Rätsel; Standard: 1</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>Dieselben Rätsel noch einmal erzeugen</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>JSON ausgeben, für Programme</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>Ein Startwert ist eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>Die Suche wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Erste Züge: %1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 ist am Zug und gewinnt mit %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 ist am Zug und hält mit %2 das Unentschieden.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 ist am Zug, verliert und hält mit %2 am längsten durch.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 ist am Zug und verliert.</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>Unbekannt: Die Suche endete, bevor sie einen Beweis hatte.</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>gewinnt in %n</numerusform>
            <numerusform>gewinnt in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>unentschieden</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>verliert in %n</numerusform>
            <numerusform>verliert in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>geschätzt %1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>solide</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>zu tief für ein Urteil</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>Am meisten lernst du aus Zug %1.</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Noch hat niemand gezogen.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Markiert: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>Bei bestem Spiel endet die Partie in %n Zug, beide Seiten gezählt.</numerusform>
            <numerusform>Bei bestem Spiel endet die Partie in %n Zügen, beide Seiten gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Durchsuchte Stellungen: %1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>Wähle eine andere Partie mit --game N:</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 ist am Zug. Gezählt werden die Züge beider Seiten.</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>Es gibt keine Züge für einen Rückblick.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>Zug %1 hat die Partie entschieden.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Partie zum Öffnen: .gato, .sgf, .psq oder Züge als Text</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>Welche Partie einer Datei mit mehreren; Standard: die erste</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>Partie schreiben, als .sgf oder .psq, wenn der Name so endet</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random, easy, medium, hard oder best (Standard)</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>Bedenkzeit in ms; Standard: 1000, bei four 10000</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>Nur klären, wer gewinnt, nicht wie bald; schneller</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>Nach so vielen Millisekunden abbrechen</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>Höchste Suchzeit in ms; Standard: 10000</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>Nur so viele beste Züge, dafür tief; 0 für alle Züge</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>Millisekunden pro Stellung</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>Suche nach Stellungen statt nach Zeit begrenzen</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>Threads für die Suche; Standard: 1, 0 für alle Kerne</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>Den Computer wieder gleich wählen lassen</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>Jede Zeile mit Zügen mit einer Zeile JSON beantworten</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>Eine Zeit besteht aus ganzen Millisekunden, von 0 bis 4294967295.</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>Die Zahl der Knoten ist eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Möglich sind 1 bis %1 Threads, oder 0 für alle Kerne.</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch liest seine Partien von der Standardeingabe und nimmt weder eine Datei noch --moves.</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>Verwende --preset oder --size.</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>Die Zahl der Varianten ist eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats: Im Terminal kann niemand beitreten, also kann kein Platz open sein.</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>Mehr erfährst du mit hilfe.</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Deinen letzten Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>Ihn doch wieder spielen</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>Nach einem guten Zug fragen, und warum er gut ist</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>Zeigen, wo jeder Spieler eine Reihe bilden würde</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>Zeigen, welche Züge gewinnen, remis halten oder verlieren</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>Jeden bisherigen Zug bewerten</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>Die bisherigen Züge auflisten</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>Die Stufe des Computers zeigen; eine andere darf folgen</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>Das Brett leeren, der Punktestand bleibt</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>Diese Partie aufgeben</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ein Unentschieden anbieten</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>Die Partie in einer Datei speichern; ein Name darf folgen</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>Beenden; geht auch mit Strg+C</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Hier geht nur %1.</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>Eine Zeile darf höchstens %n Zeichen haben.</numerusform>
            <numerusform>Eine Zeile darf höchstens %n Zeichen haben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 ist für %2 verboten: Mit %3 entstünden zwei offene Dreier.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 ist für %2 verboten: Mit %3 entstünden mehr als fünf in einer Reihe.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 ist für %2 verboten: Mit %3 entstünden zwei Vierer.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat durch Aufgabe gewonnen.</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat auf Zeit gewonnen.</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat durch ein Foul des Gegners gewonnen.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>durch Aufgabe</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>auf Zeit</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>durch Einigung</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>durch Foul</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Deine Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat durch ein Foul verloren.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat nur noch verbotene Züge.</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2: Einer baut auf, der andere wählt</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>Frei: von Anfang an abwechselnd</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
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
        <translation>Wähle deine Seite</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 wählt eine Seite</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Eröffnung: Ziehe für %1</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 zieht für %2</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2: Ein Spieler setzt die ersten Steine, der andere wählt, welche Seite er spielt.</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Ziehe für %1, %2 und %1. Dann wählt dein Gegner eine Seite, also halte es ausgeglichen.</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Ziehe für %2 und %1. Dann wählt dein Gegner eine Seite, also halte es ausgeglichen.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 zieht als Nächstes. Wähle eine Seite, oder setze zwei Steine dazu und gib die Wahl ab.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 zieht als Nächstes. Wähle eine Seite.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Zwei dazu</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>Die Uhren starten, wenn alle Plätze besetzt sind.</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>Die Uhren starten, sobald beide gezogen haben.</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Du bist dran: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>Du hast weniger als %n Sekunde.</numerusform>
            <numerusform>Du hast weniger als %n Sekunden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>Das gewinnt in %n Zug.</numerusform>
            <numerusform>Das gewinnt in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>Gegen perfektes Spiel verliert am Ende jeder Zug.</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 vollendet deine Reihe und gewinnt.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 blockiert die Reihe, die mit %2 entstünde.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 schafft zwei Drohungen zugleich (%2), und nur eine lässt sich abwehren.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 schafft zwei Drohungen zugleich (%2). Das kann zum Sieg reichen.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 beginnt einen Angriff, der zu gewinnen scheint.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>%1 gewinnt in %n Zug, bei jeder Antwort.</numerusform>
            <numerusform>%1 gewinnt in höchstens %n Zügen, bei jeder Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 führt zum Sieg, bei jeder Antwort.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 ist sicher: Bei bestem Spiel beider Seiten endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 hält am längsten durch: Gegen perfektes Spiel verliert jeder Zug.</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 bildet einen Vierer, der nicht zu stoppen ist: Im Renju darf %2 nicht auf %3 blockieren.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>Der Vierer lässt sich nicht blockieren, also verliert jeder Zug.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 sieht am stärksten aus, aber das ist eine Schätzung und kein Beweis.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Mit %1 hast du nichts verschenkt.</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Du hast %1 gespielt. Das war zu tief für ein Urteil.</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Mit %1 hast du einen Sieg verschenkt; %2 hätte gewonnen.</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Mit %1 hast du eine erzwungene Niederlage zugelassen; %2 hätte gehalten.</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Du hast %1 gespielt; %2 sieht besser aus.</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 hat mit %2 nichts verschenkt.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 hat mit %2 einen Sieg verschenkt; %3 hätte gewonnen.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 hat mit %2 wohl einen Sieg verschenkt; %3 sieht besser aus.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 hat mit %2 eine erzwungene Niederlage zugelassen; %3 hätte gehalten.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 hat mit %2 eine Niederlage zugelassen; %3 sieht besser aus.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 hat %2 gespielt, dabei hätte %3 sofort gewonnen.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 stand ohnehin auf Verlust, aber %2 ließ sofort eine Reihe zu; %3 hätte länger gehalten.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 hat mit %2 sofort eine Reihe zugelassen; mit %3 wäre das nicht passiert.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 hat %2 gespielt. Das war zu tief für ein Urteil.</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>Bei bestem Spiel gewinnt mit diesen Regeln, wer anfängt.</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>Bei bestem Spiel führen diese Regeln zum Unentschieden.</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>Bei bestem Spiel verliert mit diesen Regeln, wer anfängt.</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Was, wenn %1 auf %2 setzt?</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>Für %1: %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>Unentschieden, bei bestem Spiel</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>Es sieht ausgeglichen aus</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 gewinnt, bei bestem Spiel</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 scheint vorn zu liegen</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>Die Stellung wurde kopiert, als Zeilen von Zeichen.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>Die Züge wurden kopiert.</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>Der Link wurde kopiert.</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>Es ist ein Kurzlink. Er funktioniert, solange dieses Fenster geteilt wird.</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>Er enthält nur diese Stellung, denn die ganze Studie ist zu lang für einen Link.</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>Er lässt sich in jedes Gato einfügen. Für einen Link fürs Handy drücke zuerst „Teilen“.</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>Das Bild wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>Die Partie wurde nicht gespeichert: Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>Das ist ein Ordner und keine Datei.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Die Datei konnte nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Die Partie wurde nicht gespeichert (%1).</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>Eine Partiedatei darf höchstens 32 MiB groß sein, und diese ist größer.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>Das ist keine Partie: Gato liest Dateien der Typen .gato, .sgf und .psq, Zuglisten wie h8 i9 und Diagramme aus x, o und Punkten.</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>Eine Partie darf samt Varianten höchstens 100.000 Züge haben.</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>Varianten dürfen höchstens 1.000 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Das ist eine %1-Datei, die Gato nicht liest. Wandle die Partie in SGF oder .psq um, oder kopiere ihre Züge und füge sie ein.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Eine Partie lässt sich nicht als .%1 speichern. Wähle .gato, .sgf oder .psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>Das SGF ist hier fehlerhaft: Eine Klammer fehlt oder steht falsch.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Eintrag %1 im Zugbaum ist kein Zug oder folgt auf keinen.</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>Das ist ein Kurzlink, der die Partie nicht enthält. Öffne ihn in einem Browser.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>Die Zugnummer %1 passt nicht in die Reihenfolge. Fehlen Züge?</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>„%1“ kann ein Zug oder eine Zugnummer sein. Schreibe alle Züge auf dieselbe Art, und setze hinter Zugnummern einen Punkt.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>Zahlenpaare sind mehrdeutig: Programme zählen von verschiedenen Ecken aus. Schreibe ein Feld als Spaltenbuchstabe und Zeilennummer, etwa h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Diese Züge passen zu mehreren Spielen (%1). Gib an, welches es ist.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Das JSON ist hier fehlerhaft (%1).</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Ein Format %1 gibt es nicht; „format“ sollte 1, 2 oder 3 sein.</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Die Datei hat das Format %1, das eine neuere Version von Gato braucht.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>„%1“ sollte die Brettgröße angeben, so wie „Piskvorky 15x15“.</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>„%1“ sollte ein Zug sein, etwa 8,8 oder 8,8,250.</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>Ein Name ist zu lang: Er hat über 30 Akzente auf einem Buchstaben.</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>Eine .psq-Datei fasst nur Fünf in einer Reihe für zwei Spieler, von X auf leerem Brett begonnen, ohne Schwerkraft und Misère. Speichere diese Partie als .gato.</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>Eine SGF-Datei fasst nur zwei Spieler. Speichere diese Partie als .gato.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>Die Liga „%1“ hat Regeln, die Gato nicht anwendet. Die Partie wird daher als einfaches Fünf in einer Reihe gewertet.</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>Die Partie endet hier ohne Reihe, vielleicht durch Zeitüberschreitung.</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%2 kann den Vierer nicht blockieren, weil %1 im Renju verboten ist. Also gewinnt %3.</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>Eine .psq-Datei fasst kein Ergebnis ohne Reihe. Speichere die Partie als .gato oder .sgf, um es zu behalten.</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>Hier passt ein Spieler, zieht zweimal, oder es werden Steine aufgebaut. Die Partie wurde bis dahin geöffnet.</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n Variante enthielt einen ungültigen Zug und endet davor.</numerusform>
            <numerusform>%n Varianten enthielten einen ungültigen Zug und enden davor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>Hier gibt es %n Partie, und sie wurde geöffnet.</numerusform>
            <numerusform>Hier gibt es %n Partien, und die erste wurde geöffnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>Die Datei enthält nur %n Partie.</numerusform>
            <numerusform>Die Datei enthält nur %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>„%1“ kann ein Zug sein oder die Bewertung eines Lösers für die Züge davor. Lass das Leerzeichen oder die Bewertung weg.</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>Dieser Link enthält keine Züge, die Gato lesen kann. Lade die Partie von der Website herunter, oder kopiere ihre Züge.</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>Das ist eine Partie Go oder ein anderes Spiel, aber nicht Fünf in einer Reihe.</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Der Text lässt sich nicht als %1 lesen, daher können Namen, Beschriftungen und Kommentare falsch sein. Vielleicht hat er eine Kodierung, die er nicht nennt, etwa GBK: Speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>Die Aufzeichnung nennt ein anderes Ergebnis, als ihre Züge nach diesen Regeln ergeben. Die Züge entscheiden.</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>Uhr, Eröffnung oder Ende der Partie war nicht lesbar und wurde weggelassen.</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>Eine .psq-Datei fasst weder Uhr noch Swap2.</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>Die Züge enthalten eine 0, daher wurde ab 0 gezählt.</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>Diese Zeile wurde als Titel gelesen, nicht als Züge.</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Die Züge wurden als dieses Spiel gelesen: %1.</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>Eine .psq-Datei fasst keine Varianten, Kommentare, Beschriftungen und keine Veranstaltung.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>Trotz ihres Namens ist es eine .gato-Datei, in JSON.</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>Die Partie wurde bis zu diesem Zug geöffnet.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>Wenn sich hier die anderen Spalten füllen, fällt diese Zeile durch die Zahl der freien Felder an dich.</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>Die Drohung liegt in einer ungeraden Zeile, und wenn sich das Brett füllt, fallen ungerade Zeilen an den, der angefangen hat.</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>Die Drohung liegt in einer geraden Zeile, und wenn sich das Brett füllt, fallen gerade Zeilen an den, der als Zweiter gezogen hat.</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>Warte mit %1 ab, und setze nicht unter %2. %3 hat irgendwann keine anderen Züge mehr und muss darunter setzen.</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>%1 führt zu einer wartenden Drohung auf %2. %3 hat irgendwann keine anderen Züge mehr und muss darunter setzen.</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 führt zu einem Vierer, den der Gegner im Renju nicht blockieren darf, etwa nach %2.</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 führt zu zwei Drohungen übereinander, auf %2, etwa nach %3.</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 führt zu einer Zwickmühle auf %2, etwa nach %3.</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>Schau in die Mitte des Bretts.</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>Schau auf die linke Seite des Bretts.</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>Schau auf die rechte Seite des Bretts.</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>Hier gewinnt auf lange Sicht ein stiller Zug.</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>Hier entscheidet kein Trick: Baue deine Reihen aus, und stell dich denen des Gegners in den Weg.</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>Reihe bilden</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Zwickmühle</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Stapeldrohung</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>Drohkette</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>Offener Dreier</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Vier-Drei</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Doppeldreier</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>Foulfalle</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Drohung</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Zwickmühle verhindern</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>Eigene Reihe übersehen</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>Reihe nicht blockiert</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>Unter eine Drohung gesetzt</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>Zwickmühle übersehen</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>Zwickmühle zugelassen</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>Drohkette übersehen</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>Drohkette zugelassen</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>Du kannst zwei Drohungen zugleich vorbereiten, auch wenn es ein paar Züge dauert. Baue auf dem Markierten auf.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>Suche eine eigene Reihe, der nur noch ein Stein fehlt.</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>Dein Gegner hat gleich eine Reihe. Kannst du das verhindern?</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>Ein Zug schafft zwei Drohungen zugleich, und nur eine lässt sich abwehren.</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>Schaffe zwei Drohungen übereinander. Wer die untere blockiert, öffnet die obere.</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>Schaffe eine Drohung nach der anderen. Jede muss blockiert werden, bis es nicht mehr geht.</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>Lass eine Drohung warten, bis dem Gegner die sicheren Züge ausgehen.</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>Bilde einen Dreier, der an beiden Enden offen ist.</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>Ein Zug bildet einen Vierer und einen offenen Dreier.</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>Ein Zug bildet zwei offene Dreier.</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>Bilde einen Vierer, den der Gegner im Renju nicht blockieren darf.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>Schaffe eine Drohung, auf die der Gegner antworten muss.</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>Dein Gegner schafft gleich zwei Drohungen auf einmal. Kannst du das verhindern?</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>Eine Drohung des Gegners wartet. Setze nicht darunter.</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>Dein Gegner könnte mit einer Drohung nach der anderen gewinnen. Kannst du das verhindern?</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 schafft zwei Drohungen übereinander, auf %2. Wer die untere blockiert, öffnet die obere.</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 beginnt eine Drohkette: %2. Jede Drohung muss blockiert werden, und bei der letzten geht das nicht.</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 bildet einen offenen Dreier, der gestoppt werden muss, bevor er zum offenen Vierer wird.</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 bildet einen Vierer und einen offenen Dreier. Der Gegner muss den Vierer blockieren, und dann gewinnt der Dreier.</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 bildet zwei offene Dreier zugleich, und ein Stein kann nicht beide blockieren.</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 droht eine Reihe auf %2 an, die blockiert werden muss.</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>%1 verhindert die Zwickmühle, die der Gegner auf %2 hätte bauen können.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>Frag noch einmal, dann erfährst du den Zug.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 hat %1 gespielt, dabei hätte %2 sofort gewonnen.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Du hast %1 gespielt, dabei hätte %2 deine Reihe vollendet.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%1 hatte %2 in einer Reihe. %4 hätte auf %3 blockieren müssen.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>%1 hatte %2 in einer Reihe. Du hättest auf %3 blockieren müssen.</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5 hat %1 gespielt, direkt unter %2, wo %3 eine Reihe bildet. %4 wäre sicher gewesen.</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>Du hast %1 gespielt, direkt unter %2, wo %3 eine Reihe bildet. %4 wäre sicher gewesen.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 hat %1 gespielt, dabei hätte %2 eine Drohung geschaffen, die nicht abzuwehren ist.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Du hast %1 gespielt, dabei hätte %2 eine Drohung geschaffen, die nicht abzuwehren ist.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5 hat %1 gespielt, und jetzt kann %2 auf %3 setzen: eine Drohung zu viel. %4 hätte das verhindert.</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>Nach deinem Zug %1 kann %2 auf %3 setzen: eine Drohung zu viel. %4 hätte das verhindert.</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3 hat %1 gespielt, dabei hätte eine Drohung nach der anderen gewonnen: %2.</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Du hast %1 gespielt, dabei hätte eine Drohung nach der anderen gewonnen: %2.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5 hat %1 gespielt, und jetzt kann %2 mit einer Drohung nach der anderen gewinnen: %3. %4 hätte das verhindert.</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>Nach deinem Zug %1 kann %2 mit einer Drohung nach der anderen gewinnen: %3. %4 hätte das verhindert.</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>Das war gut: Zug %1, %2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>Das war gut: Bei %n Zug hast du nichts verschenkt.</numerusform>
            <numerusform>Das war gut: Bei %n Zügen hast du nichts verschenkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 würde jetzt auf %2 eine Reihe bilden.</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 wartet in einer ungeraden Zeile: %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 wartet in einer geraden Zeile: %2.</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>Niemandem fehlt nur ein Zug zu einer Reihe.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>Spiele Tic-Tac-Toe, Vier in einer Reihe, Gomoku und alles dazwischen. Es geht dort weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Partie zum Öffnen: .gato, .sgf, .psq oder Züge als Text</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>Sofort teilen, mit einem Platz für einen Gast</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>Hier lässt sich kein Fenster öffnen. Versuche gato-cli.</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>Das laufende Gato antwortet nicht, daher spielt dieses, ohne zu speichern.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>Lektion: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1: in %n Partie (%2)</numerusform>
            <numerusform>%1: in %n Partien (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>Eine Stellung, die dir schwerfiel, wartet auf einen neuen Versuch.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Noch mal versuchen</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>Das hätte dir in den Partien aus deinen Rückblicken geholfen.</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>Fang hier an. Jede Lektion dauert ein paar Minuten.</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Mach weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>Du hast alle Lektionen geschafft.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>Bilde eine Reihe</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>Drei in einer Reihe gewinnen. Drücke auf das kleine X.</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Drei in einer Reihe!</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>Eine Reihe kann auch von oben nach unten gehen.</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>Ja! Die Lücke war in der Mitte.</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>Und sie kann von Ecke zu Ecke gehen.</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>Ja! Auch das ist eine Reihe.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>O will das Feld mit dem kleinen O. Nimm es zuerst!</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Blockiert!</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>O hat zwei in einer Reihe. Finde das dritte Feld und nimm es.</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>Schau auch von Ecke zu Ecke.</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>Blockiert! Achte vor jedem Zug darauf.</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>Gewinnen geht vor</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>Ihr habt beide zwei in einer Reihe, aber du bist dran. Gewinne!</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>Ja! Wenn du gewinnen kannst, musst du nicht blockieren.</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>Frag zuerst: Kann ich gewinnen? Erst dann: Muss ich blockieren?</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>Ja! Du warst schneller.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Zwickmühle</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>Zwei in einer Reihe, und das dritte Feld ist frei: Das ist eine Drohung. Schaffe zwei Drohungen mit einem Zug. Vollende dann die Reihe, die O nicht blockiert.</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>Das ist eine Zwickmühle: O kann nur eine Drohung blockieren.</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>Finde das freie Feld, auf dem sich zwei deiner Reihen kreuzen.</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>Eine Zwickmühle entsteht, wo sich zwei Reihen kreuzen.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Zwickmühle verhindern</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>Jetzt bist du O. Die untere Zeile und die linke Spalte von X kreuzen sich in einer Ecke. Lass X dort keine Zwickmühle bauen.</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>Keine Zwickmühle für X.</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>X könnte in beiden freien Ecken eine Zwickmühle bauen, und du kannst nicht beide nehmen. Drohe so, dass X nicht in einer Ecke blockiert.</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>X muss blockieren und hat keine Zeit für die Zwickmühle.</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>Nie mehr verlieren</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>Du bist O, und X hat in einer Ecke angefangen. Nur ein Feld ist sicher: das, durch das die meisten Reihen gehen.</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>Gegen eine Ecke nimm die Mitte.</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>X hat die Mitte. Durch eine Ecke gehen drei Reihen, durch ein Randfeld nur zwei.</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>Gegen die Mitte nimm eine Ecke.</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>X bereitet eine Zwickmühle vor. Wähle wieder ein Feld, durch das viele Reihen gehen.</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>Blockiere jetzt jede Reihe, dann endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Vier in einer Reihe</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>Die Steine fallen auf das unterste freie Feld. Bringe vier in eine Reihe.</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>Vier in einer Reihe!</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>Schräge Reihen übersieht man am leichtesten. Suche nach einer Treppe.</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>Einen Dreier blockieren</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>Gelb hat drei in einer Spalte. Setze deinen Stein dorthin, wo der vierte hinkäme.</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>Schräge Dreier sind schwerer zu sehen. Folge der gelben Treppe nach oben.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>Durch die mittlere Spalte gehen mehr Reihen als durch jede andere. Fang dort an.</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>Bei perfektem Spiel ist das der einzige erste Zug, der gewinnt.</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>Dein Gegner hat auf deinen Stein gesetzt. Gib die Mitte nicht her.</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>Wieder hält nur der Zug in die Mitte den Sieg fest.</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>Offene Enden</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>Bringe drei in eine Reihe, mit einem freien Feld an beiden Enden. Dein Gegner kann nur eines blockieren.</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>Zwei Drohungen zugleich sind eine Zwickmühle.</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>Jetzt bist du Gelb. Die zwei roten Steine haben offene Enden. Schließe eines, direkt daneben.</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>Stoppe zwei in einer Reihe am Boden, bevor es drei werden.</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>Nie unter eine Drohung setzen</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>Der hohle Stein zeigt, wo Gelb eine Reihe bilden würde. Die Drohung wartet, bis das Feld darunter gefüllt ist. Fülle du es nicht.</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>An seine Drohung kommt Gelb noch nicht heran.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>Bevor du einen Stein einwirfst, schau auf das Feld über seinem Landeplatz. Würde Gelb dort eine Reihe bilden?</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>Sicher. Schau vor jedem Zug ein Feld höher.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Stapeldrohung</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>Du hast zwei Drohungen, eine über der anderen. Fülle das Feld darunter und sieh, was passiert, wenn Gelb blockiert.</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>Wer die untere Drohung blockiert, öffnet die obere.</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>Du hast schon eine Drohung in der mittleren Spalte, ein Feld höher. Finde rechts einen Zug, der direkt darunter eine schräge Drohung schafft.</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>Die Sieben</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>Ein waagerechter und ein schräger Dreier, die sich treffen, sehen aus wie eine 7. Setze die Ecke der 7.</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>Die Waagerechte und die Schräge enden in derselben Spalte. So ergibt eine Sieben eine Stapeldrohung.</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>Drohketten</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>Eine Drohung lässt dem Gegner nur einen Zug. Wirf einen Stein in die mittlere Spalte, unter deinen schrägen Dreier, und sieh, was du tun kannst, wenn er blockiert hat.</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>Du hast den Zug deines Gegners bestimmt.</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>Du bist Gelb. Drohe immer weiter, dann hat dein Gegner nie freie Wahl. Zwei Züge bilden einen schrägen Dreier: Nimm den in der mittleren Spalte.</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>Drohen, blockieren, drohen, blockieren, und dann ist es eine Drohung zu viel.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>Niemand darf aussetzen. Nimm das letzte sichere Feld, dann muss Gelb unter deine Drohung setzen.</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>Ziehen zu müssen, obwohl jeder Zug verliert, heißt Zugzwang.</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>Du bist Gelb. Finde deine Drohung, und warte dann mit einem Zug woanders ab.</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>Rot blieb nichts übrig, als darunter zu setzen.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Ungerade und gerade Drohungen</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>Wenn die anderen Spalten voll sind, bekommt die ungeraden Zeilen der letzten Spalte, wer angefangen hat. Du hast angefangen, und g5 liegt in Zeile 5. Setze nicht darunter: Warte links ab, und setze dann auf den gelben Stein.</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>Wer anfängt, will eine Drohung in einer ungeraden Zeile.</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>Du bist Gelb und hast nicht angefangen, also fallen die geraden Zeilen an dich. Dein c6 liegt in Zeile 6. Nimm jetzt Zeile 2 dieser Spalte, dann folgen die anderen geraden Zeilen.</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>Wer als Zweiter zieht, will eine Drohung in einer geraden Zeile.</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>In derselben Spalte antworten</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>Du bist Gelb und hast eine Drohung in einer geraden Zeile. Rot hat eben c3 gespielt. Wirf deinen Stein auf den roten, jetzt und nach jedem Zug von Rot.</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>Wenn du obendrauf antwortest, bekommst du die geraden Zeilen, und dort liegen deine Reihen.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>Fünf in einer Reihe gewinnen. Steine, denen nur noch einer fehlt, heißen Vierer. Vollende deinen.</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>Fünf in einer Reihe!</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>Ein Vierer kann eine Lücke haben.</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>Weiß hat einen Vierer. Ein Vierer muss sofort blockiert werden.</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>Offene Dreier</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>Dein Dreier hat an beiden Enden Platz: Er ist ein offener Dreier. Mach daraus einen Vierer mit zwei freien Enden.</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>Ein offener Vierer ist nicht zu stoppen. Also muss man schon den offenen Dreier stoppen.</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>Jetzt hat Weiß den offenen Dreier. Blockiere direkt daneben.</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>Ist ein Ende zu, kann daraus nur ein Vierer werden, den du blockieren kannst.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>Ein Dreier mit Lücke ist genauso gefährlich. Stoppe ihn.</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>Das geht in der Lücke und auch an jedem Ende.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Vier-Drei</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>Finde den Punkt, an dem sich deine Zeile und deine Spalte kreuzen. Er bildet einen Vierer und einen offenen Dreier zugleich.</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>Weiß musste den Vierer blockieren und hatte keine Zeit für den Dreier.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Doppeldreier</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>Du hast zwei Paare. Finde den Punkt, der aus beiden offene Dreier macht.</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>Weiß kann nur einen davon blockieren.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>Mit Vierern gewinnen</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>Weiß hat einen offenen Dreier, muss aber erst jeden deiner Vierer blockieren. Bilde in Zeile 8 einen Vierer, der auch Spalte j verstärkt. Bilde dann in dieser Spalte einen Vierer, der auch Zeile 7 verstärkt.</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>Weiß hatte nie freie Wahl.</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>Mit einer Drohung verteidigen</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>Weiß hat zwei offene Dreier, und ein Stein kann nicht beide stoppen. Aber auf einen Vierer muss Weiß antworten. Bilde einen Vierer, der den einen Dreier blockiert, und blockiere dann den anderen.</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>Ein Vierer hat dir zwei Züge hintereinander verschafft.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>Bei Swap2 setzt ein Spieler die ersten Steine beider Farben, und der andere wählt eine Seite. Du hast Weiß gewählt, aber Schwarz hat einen offenen Dreier. Du musst sofort verteidigen.</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>Bevor du eine Seite wählst, schau, welche Steine zusammenwirken.</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>Hier liegen die ersten schwarzen Steine beisammen und die weißen weit auseinander, also hast du Schwarz gewählt. Zeig, warum.</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>Wenn du die Steine setzt, mach beide Seiten gleich gut: Dein Gegner wählt.</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>Fouls im Renju</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>Im Renju darf Schwarz nicht sechs in eine Reihe bringen. Das Zeichen zeigt, wo das wäre. Gewinne mit genau fünf.</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>Schwarz braucht genau fünf.</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>Schwarz darf mit einem Stein auch nicht zwei offene Dreier oder zwei Vierer bilden. Aber ein Vierer und ein Dreier sind erlaubt. Finde sie.</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>Mit Vier-Drei gewinnt Schwarz im Renju.</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>Fallen im Renju</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>Du bist Weiß, für dich gibt es keine Fouls. Schwarz darf nicht auf das Zeichen setzen. Bilde einen Vierer, dessen Lücke genau dort liegt.</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>Schwarz darf nicht blockieren, nicht einmal, um die Partie zu retten.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Meister</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>erwartet wird eine IP-Adresse oder localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>erwartet wird eine Zahl von 0 bis 65535</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>erwartet wird ein Name wie games.example.org</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>Adresse des Servers; 0.0.0.0 für alle Schnittstellen</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>Port des Servers; 0 wählt einen freien</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>Ein weiterer Name, den Browser nutzen dürfen; auch mehrfach</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>Felder &amp;markieren</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>Zug &amp;bewerten</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Kein Zeichen</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>oder %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>Du hast um Rücknahme gebeten. Warte auf die Antwort…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>Du hast ein Unentschieden angeboten. Warte auf die Antwort…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>Du hast gebeten, den Punktestand zu löschen. Warte auf die Antwort…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 bietet ein Unentschieden (Remis) an.</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 möchte den Punktestand auf 0 zurücksetzen.</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 möchte das Ergebnis aufheben und weiterspielen.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 möchte %2 zurücknehmen, und damit auch das Ergebnis.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 möchte %2 zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 möchte %2 und alle Züge danach zurücknehmen.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>„%1“ wurde nicht erwartet. Versuche --help.</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 braucht genau einen Wert, einmal angegeben. Versuche --help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 kann diesen Wert nicht annehmen. Versuche --help.</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>Gib den Pfad eines Ordners an.</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>Speicherort der Partien; Standard: Datenordner des Systems</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic, four, gomoku, party oder renju; andere Optionen gehen vor</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>Das Brett, etwa 7x6 oder 15; jede Seite von 1 bis 26</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>Schreibe eine Größe als 7x6 oder als 15.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>%1 hat eigene Regeln (%2), die sich mit Optionen nicht ändern lassen.</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>Minuten je Spieler und Sekunden pro Zug dazu, etwa 5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>Einer setzt drei Steine, der andere wählt eine Seite</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>Schreibe es als 5+3.</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>Wer welche Seite spielt, etwa human,hard. Stufen:
random, easy, medium, hard und best.
In einem geteilten Fenster wartet open auf einen Gast</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>Dieses Spiel hat %n Spieler, und er braucht einen Platz.</numerusform>
            <numerusform>Dieses Spiel hat %n Spieler, und jeder braucht einen Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>Züge, die zuerst gespielt werden, etwa &quot;b2 a1&quot; oder 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>Eine Anfangsstellung, etwa XO./.X./...</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>Wer anfängt; sonst entscheidet die Zahl der Steine</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1 hat einen eigenen Anfang, der sich mit Optionen nicht ändern lässt.</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Sieg in %n</numerusform>
            <numerusform>Sieg in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Verlust in %n</numerusform>
            <numerusform>Verlust in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1 % Chance</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>Hält vielleicht</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>Bei bestem Spiel kommt ein Sieg in 2 (+2) mit deinem zweiten Zug, ein Verlust in 2 (−2) gleich danach, und = heißt unentschieden (Remis).</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>Kein Zug ist bewiesen.</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>Die anderen Züge sind nicht bewiesen.</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>Noch mehr Züge gewinnen. Dies sind die schnellsten gefundenen.</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>Alles andere verliert oder ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>Ein Zug mit ? hält vielleicht. Alles andere verliert.</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>Jeder Zug verliert.</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>Alles andere verliert.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>%n Partie wartet auf dich</numerusform>
            <numerusform>%n Partien warten auf dich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>Ein Browser kann an %n Tisch sein. Verlasse oder schließe ihn zuerst unter „Partien“.</numerusform>
            <numerusform>Ein Browser kann an %n Tischen sein. Verlasse oder schließe zuerst einen unter „Partien“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Mitspielen (%1)</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>Der Gastgeber hat die Plätze geändert, daher schaust du jetzt zu.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Alle Plätze sind besetzt, daher schaust du zu.</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>Wenn einer deiner war, bitte den Gastgeber, ihn freizugeben.</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>Du kannst nur zuschauen, bis du „%1“ drückst.</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>Dieser Gast war schon weg, daher ist nichts geschehen.</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>Die Verbindung ist weg, oder der Gastgeber teilt nicht mehr. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Die Verbindung ist weg. Neuer Versuch…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>„Reihe verliert“ geht nur mit zwei Spielern.</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>„In einer Reihe“ muss zwischen 2 und der längeren Brettseite liegen.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>dieses Gerät</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>Platz von %1 (%2) freigeben</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 wieder mitspielen lassen</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Nicht beendet.</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>Vor weniger als einem Tag</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Vor %n Tag</numerusform>
            <numerusform>Vor %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Studie: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>%n beschädigte Partie kann nicht gezeigt werden.</numerusform>
            <numerusform>%n beschädigte Partien können nicht gezeigt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>Deine Partien bleiben auf dem Computer des Gastgebers, bis du sie löschst oder der Gastgeber dich löscht.</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>Deine letzte Partie wird aufbewahrt.</numerusform>
            <numerusform>Deine letzten %n Partien werden aufbewahrt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>Sie verschwinden %n Tag nach deinem letzten Besuch, ein Tisch ebenso lange nach seiner letzten Änderung; schon nach einem Tag, wenn niemand gespielt hat oder eingeladen wurde.</numerusform>
            <numerusform>Sie verschwinden %n Tage nach deinem letzten Besuch, ein Tisch ebenso lange nach seiner letzten Änderung; schon nach einem Tag, wenn niemand gespielt hat oder eingeladen wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>Dieser Browser kann an %n Tisch sein und findet ihn über sein Cookie.</numerusform>
            <numerusform>Dieser Browser kann an %n Tischen sein und findet sie über sein Cookie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>Diesen Tisch verlassen? Jemand anderes kann dann deinen Platz nehmen.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>Diesen Tisch schließen? Sein Link und sein Punktestand verschwinden mit ihm. Alle behalten ihre Partien.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>Diese Partie samt deinen Notizen aus deiner Liste löschen? Die anderen behalten sie, und der Punktestand bleibt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>Spieler und Punktestand</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>Siege:</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>Gomoku-Art</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>Uhr und Eröffnung</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Dein Name (freiwillig)</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>Platz verlassen</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>Eigene Partie spielen</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Punktestand löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Tipps ausschalten</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>Schick diesen Link an die Mitspieler:</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>Link zu diesem Tisch</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>Tippe noch mal, um dort zu setzen.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>Mit Tastatur: Nimm die Pfeiltasten und Enter, oder gib den Zug einfach ein.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>Jedes Brett, bis zu 8 Spieler</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>Spieler, der Reihe nach</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>Plätze einzeln wählen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>Jemanden zu einer neuen Partie einladen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>Dieser Tisch bekommt seinen Link mit dem ersten Zug oder mit einer neuen Partie.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Noch hat niemand gezogen.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>Hier haben nur Spieler Namen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>Mit diesen Leuten starten</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>An neuem Tisch starten</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>Mit den Leuten an diesem Tisch oder an einem neuen Tisch mit eigenem Link?</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Suche einen Tipp…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>Dein Zug ist unterwegs. Lass diese Seite offen, dann wird er erneut gesendet, bis er ankommt.</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>Es kam keine Antwort, vielleicht hat es also nicht geklappt.</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>Das ist zu lang für diese Seite. Im Fenster von Gato lässt es sich öffnen.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tische</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>Du bist noch an keinem Tisch.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Partien</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>Es gibt keine früheren Partien.</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>Ältere Partien</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf dich</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Rückblick zur Partie</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>Daraus lernen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>Aus deinen Rückblicken</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Sieh dir den Rückblick einer Partie an, dann stehen hier ihre Fehlerarten.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Drohungen</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Sag es mir</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Bei perfektem Spiel</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>Ein Turnier</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Zurück zum Turnier</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>Zu meinem Brett</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Turnier verlassen</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Wie viel Zeit habt ihr?</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>Gomoku und Renju mit Swap2 eröffnen</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>Turnier anlegen</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>Alle melden sich mit Namen an, und Gato teilt Runde für Runde die Gegner zu.</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Auf dem Beamer zeigen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Anderes Handy</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Katze dazu</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Anmeldung schließen</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Anmeldung öffnen</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>Turniertabelle zum Drucken</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>Partien als SGF speichern</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>Sieg in</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>Stellung untersuchen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Aussichten</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>Zur Hauptvariante machen</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>Spieler und Ergebnis</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>Länger denken</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Anfang der Partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Wer lag vorn</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>Zugnummern</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Variante verlassen</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>Variante löschen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>Oder ein leeres Brett:</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>Züge, ein Diagramm, ein Link oder SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>Link oder Züge kopieren</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>Link zu dieser Studie</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>Züge kopieren</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>Ein Link zeigt die Studie, wie sie jetzt ist, mit Varianten und Kommentaren.</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>Sie wird unter „Partien“ aufbewahrt.</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>Variante zurückholen</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Remis anbieten</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>Die Uhr hier steht. Die echte läuft vielleicht weiter.</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>Auch die Uhren stehen.</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>Deine Zeit ist abgelaufen. Partie ansehen</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>Kurzlink erstellen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (freiwillig)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>Auf anderem Gerät weiterspielen</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>Link und QR-Code zeigen</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Link zum Weiterspielen</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>Ich habe einen Link von einem anderen Gerät</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>Ohne Hilfe besiegt</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>Gato braucht ein Cookie, um zu wissen, welcher Platz deiner ist. Erlaube Cookies für diese Website und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Name und Bild von %1</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Wer den Link innerhalb von zehn Minuten öffnet, spielt als %1, mit den zugehörigen Partien und Rätseln.</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 auf diesem Gerät vergessen</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 auf diesem Gerät vergessen? Die Partien bleiben erhalten, aber zurückholen kann sie nur ein anderes Gerät, das sie hat, oder der Gastgeber eines geteilten Fensters.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Dieses Gerät bekommt die Partien, Rätsel und Plätze von %1.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Weiter als %1</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 spielt. Wechseln</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>Die Varianten und Kommentare sind zu lang für diese Seite. Im Fenster von Gato lassen sie sich öffnen.</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>Diese Studie gibt es nicht. Vielleicht ist der Link abgeschnitten, oder wer sie erstellt hat, ist hier nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>Mit diesem Handy weiterspielen</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>Diesen Tisch gibt es nicht. Sein Gastgeber hat ihn geschlossen, oder er ist nach %n Tag ohne Spiel verfallen. Bitte um einen neuen Link, oder starte eine eigene Partie.</numerusform>
            <numerusform>Diesen Tisch gibt es nicht. Sein Gastgeber hat ihn geschlossen, oder er ist nach %n Tagen ohne Spiel verfallen. Bitte um einen neuen Link, oder starte eine eigene Partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Zurück zur Partie: %1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>Zurück zur unbeendeten Partie</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Nicht ganz: %1 gewinnt jetzt nicht.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Nicht ganz: Nach %1 setzt %2 auf %3 und gewinnt.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Nicht ganz: Nach %1 setzt %2 auf %3 und gewinnt später. Folge den Zahlen.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Nicht ganz: Nach %1 antwortet %2 mit %3, und du gewinnst nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Nicht ganz: Nach %1 antwortet %2 mit %3, und du stehst schlechter.</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>Gelöst, und damit die ganze Lektion. Gut gemacht!</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>Gelöst, beim ersten Versuch!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>Die Idee: %1.</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>Die Idee: Schau zuerst auf die Antwort des Gegners.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>Es kommt in ein paar Tagen wieder.</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>Nur dieses ist noch übrig. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>Du hast das Rätsel des Tages gelöst. Morgen kommt ein neues.</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>Ein unbedachter Zug verliert hier schnell. Finde einen, der hält.</translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>Heute ✓</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>%1 zieht und gewinnt in %n Zug</numerusform>
            <numerusform>%1 zieht und gewinnt in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 zieht und verteidigt</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 am Zug: Finde den besten</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Suche ein Rätsel…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>Das Rechnen hat zu lange gedauert, daher zählt es nicht. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Spiele %1.</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Gut: %1 musste auf %2 blockieren. Bring jetzt die Verteidigung zu Ende.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>Richtig. %1 antwortet mit %2. Du hast noch %n Zug.</numerusform>
            <numerusform>Richtig. %1 antwortet mit %2. Du hast noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>Aus deinen letzten Partien ist kein Fehler mehr übrig. Wenn du einen machst, kannst du es hier noch einmal versuchen.</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>Mit diesen Regeln wurde kein solches Rätsel gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n Rätsel gelöst</numerusform>
            <numerusform>%n Rätsel gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>Nicht darunter setzen</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>Drohkette stoppen</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>Beliebiger Sieg</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>Unentschieden beenden</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>Brett leeren</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Zurück zu dieser Partie</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Punktestand löschen</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Teilen beenden</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Neue Partie starten</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiter spielen</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>ohne Punkt</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Studie: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>Zug %1, „%2“: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Es gibt kein Feld namens „%1“.</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Das Feld „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Das Feld „%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Das Feld „%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Das Feld „%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Das Feld „%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Das Feld „%1“ muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>Jede Brettseite muss 1 bis 26 Felder lang sein.</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>Die Anzahl in einer Reihe (k) muss zwischen 2 und der längeren Brettseite liegen.</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>Es müssen 2 bis 8 Spieler sein.</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>Misère geht nur mit zwei Spielern.</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>Das Brett wäre voll, bevor jemand genug Züge für eine Reihe hätte.</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>Die Vorlagen sind classic, four, gomoku, party und renju.</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>Wer anfangen soll, gehört nicht zu den Spielern.</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>Renju ist Fünf in einer Reihe für zwei Spieler und verträgt sich mit keiner anderen Regel.</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Im Renju ist dieser Zug für %1 verboten.</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>Aufgeben und Uhren gibt es nur in Partien zu zweit.</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>Eine Partie, die nicht auf dem Brett entschieden wurde, braucht einen Sieger und muss mit resigned, time oder foul enden.</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>Eine Uhr hat 1 Sekunde bis 180 Minuten und gibt pro Zug 0 bis 600 Sekunden dazu.</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>Die einzige Eröffnung ist Swap2. Sie gilt für Fünf in einer Reihe zu zweit, vom leeren Brett aus.</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>Zuerst muss eine Seite gewählt werden.</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>Diese Wahl ist jetzt nicht möglich.</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>Das ist kein Zug.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Das liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Diese Spalte ist voll.</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>Ein Stein würde an diesem Feld vorbeifallen.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Die Partie ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Es gibt keinen Zug zum Wiederholen.</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>Nur ein Spiel für zwei lässt sich lösen.</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>Die Stellung braucht eine Zeile für jede Zeile des Bretts und ein Zeichen oder „.“ für jedes Feld.</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>Eine Stellung darf nur die Zeichen der Spieler enthalten und „.“ für ein leeres Feld.</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>Eine Anfangsstellung darf keine fertige Reihe enthalten.</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>Diese Anzahl von Steinen entsteht nicht durch abwechselndes Ziehen. Gib also an, wer anfängt.</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>Du hast keinen Platz an diesem Tisch und kannst daher nur zuschauen.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das kann nur der Gastgeber.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht dran.</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>Das Brett hatte sich schon geändert, daher ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>Du hast schon einen Platz.</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>Auf diesem Platz sitzt kein Gast.</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>Auf diesem Gerät heißt schon jemand so.</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>Eine Person kann nicht zwei Plätze haben.</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>Ein Name darf höchstens 24 Zeichen haben.</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>Ein Platz ist human, open, random, easy, medium, hard oder best.</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>Für jeden Spieler muss es einen Platz geben.</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>Mindestens ein Platz muss für einen Menschen sein.</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>Es gibt keine unbeendete Partie zum Fortsetzen.</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>In dieser Partie sind Tipps ausgeschaltet.</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>Noch spielt niemand mit, daher kannst du nicht aufgeben.</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>Tipps gibt es erst, wenn die Seiten gewählt sind.</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>Der Betreiber dieses Servers hat Tipps, Analyse, Studien und Rätsel ausgeschaltet.</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>Dieser Platz ist nicht frei.</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>Diese Partie ist nicht unter deinen. Sie wurde gelöscht, oder sie gehört jemand anderem, der dir einen Link dazu schicken kann.</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>Diese Person spielt nicht auf diesem Gerät.</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>Dieser Link wurde schon benutzt oder ist über zehn Minuten alt. Hol dir vom anderen Gerät einen neuen.</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>Mehr Personen passen nicht auf dieses Gerät. Lass es zuerst eine vergessen.</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>Mehr Studien oder Kurzlinks werden hier nicht für dich aufbewahrt. Lösche zuerst eine Studie.</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>Dieser Server hat keinen Platz mehr. Versuche es später noch einmal.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Ein anderes Angebot wartet noch auf Antwort.</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>Das wurde abgelehnt. Nach dem nächsten Zug kannst du wieder fragen.</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>Das geht in einer Turnierpartie nicht.</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>Dieses Turnier gibt es nicht.</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>Das kann nur die Turnierleitung.</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>Dieses Turnier nimmt keine Spieler mehr auf. Bitte die Turnierleitung, die Anmeldung zu öffnen.</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>Ein Turnier hat höchstens 128 Spieler.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Dieses Turnier ist vorbei.</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>Das Turnier hat begonnen, daher bleiben Runden und Uhr, wie sie sind.</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>Eine Runde läuft noch.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>Ein Turnier braucht mindestens zwei Spieler.</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>Wer im Turnier spielt, braucht einen Namen.</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>Ein Turnier hat 1 bis 127 Runden und eine Paarung 1 bis 10 Partien.</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>Punkte gibt es in halben Schritten ab 0, zusammen höchstens so viele, wie die Paarung Partien hat.</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>Tipps lassen sich nur vor dem ersten Zug oder Tipp einer Partie umschalten, damit für beide Seiten dasselbe gilt.</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>Der Computer ist beschäftigt. Frag gleich noch einmal.</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>Diesen Tisch gibt es nicht. Vielleicht wurde er entfernt.</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>Dieser Server hat keinen Platz für einen weiteren Tisch.</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>Nur der Besitzer dieses Fensters kann darin Tische und Turniere anlegen und entfernen.</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>Hier ist kein Platz für weitere Varianten oder Kommentare. Lösche zuerst einige.</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>Ein Kommentar darf höchstens 2.000 Zeichen haben.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>Der Datenträger ist voll, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>Ein anderes Programm hat die Datenbank gesperrt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>Die Datenbank ist beschädigt. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>Die Datenbank stammt von einer neueren Version von Gato. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>Ein anderes Gato benutzt die Datenbank.</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>Das ist die Datenbank eines anderen Programms. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>Hier gibt es keine Datenbank.</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>Die „-wal“-Datei neben der Datenbank gehört zu einer Datenbank, die nicht mehr da ist. Lege diese zurück, oder verschiebe die „-wal“-Datei.</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>Die .lock-Datei neben der Datenbank stammt nicht von Gato. Verschiebe sie.</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>Der Datenordner lässt sich nicht anlegen, weil an seiner Stelle eine Datei liegt.</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>Eine andere Datenbank oder ein anderes Gato ist an diese Stelle getreten, daher wurde nichts geändert. Gato muss neu gestartet werden.</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>Die Datenbank konnte nicht gelesen oder geschrieben werden, daher wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>In einer Reihe</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>Wie viele Steine eine Reihe bilden</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>Von 2 bis 8</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>Steine fallen</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>Steine fallen in ihrer Spalte nach unten</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>Reihe verliert</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>Wer eine Reihe bildet, verliert</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>Längere Reihen zählen nicht</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>Eine Reihe, die länger als k ist, zählt nicht</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>Für X verboten: sechs, zwei Vierer, zwei offene Dreier</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Freistil</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Genau fünf</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Vier in einer Reihe</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Genau fünf</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>genau %n in einer Reihe</numerusform>
            <numerusform>genau %n in einer Reihe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n in einer Reihe</numerusform>
            <numerusform>%n in einer Reihe</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>Steine fallen</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>Reihe verliert</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>Renju</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>Wählt abwechselnd eine Spalte. Der Stein fällt dort auf das unterste freie Feld.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>Setzt abwechselnd auf ein freies Feld.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>Wer %n in einer Reihe hat, waagerecht, senkrecht oder schräg, verliert.</numerusform>
            <numerusform>Wer %n in einer Reihe hat, waagerecht, senkrecht oder schräg, verliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>Wer zuerst %n in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt.</numerusform>
            <numerusform>Wer zuerst %n in einer Reihe hat, waagerecht, senkrecht oder schräg, gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Eine längere Reihe zählt nicht.</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%1 darf mit einem Zug nicht mehr als fünf, zwei Vierer oder zwei offene Dreier bilden, außer der Zug ergibt genau fünf. Solche Felder sind markiert. Bleibt kein anderes, verliert %1. %2 darf überall setzen.</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>Achte auf den Spieler nach dir: Nach deinem Zug kann ihn niemand mehr stoppen.</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>Ist das Brett vorher voll, endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>Gib eine Spalte ein: 1 bis %1 oder a bis %2.</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>Gib eine Zahl von 1 bis %1 ein oder ein Feld wie %2.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>Wie viele Tische, Studien und Kurzlinks gespeichert werden dürfen</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>Wie lange ein Tisch nach der letzten Änderung bleibt und eine Person nach dem letzten Besuch</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>Tipps, Analyse, Studien und Rätsel sperren, etwa für einen Wettkampf</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>Das gibt es schon. Nenne eine neue Datei.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Nenne eine Datei in einem Ordner, den es gibt.</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Die ersetzte Datenbank wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>Ihre Dateien wurden gelöscht oder verschoben, daher wurde die Datenbank neu gespeichert.</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Wegen ihres Alters entfernte Tische: %1.</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>Stellt die Seite und die REST-API von Gato bereit und speichert jeden Tisch in einer Datenbank.</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>Datenbank in eine neue Datei kopieren und beenden, auch im Betrieb</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>Eine Sicherung prüfen, die Datenbank durch sie ersetzen und beenden</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>Zur Wahl stehen stay, swap und add.</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>Sende dein Token als „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>Der Inhalt ist kein JSON: %1, bei Byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>Der Inhalt muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>Das Feld „mark“ muss eines der Zeichen dieses Spiels sein.</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>Eine Stufe ist random, easy, medium, hard oder best.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Unter dieser Adresse gibt es nichts.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>Diese Adresse nimmt nur %1 an.</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>Die Seite nimmt nur URL-kodierte Formulare an.</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>Das Formular enthält weder einen Zug noch eine bekannte Aktion.</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>Das Formular braucht einen Tisch oder eine Partie und eine bekannte Aktion.</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>Das Formular braucht eine bekannte Aktion.</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>Das kam von einer anderen Website und wurde daher ignoriert.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Rätsel: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>Der erste Zug und ein Weg bis zum Ende.</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>Beige</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Tiefe %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>Rückblick zur Variante</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Geh die Züge durch. Ein Fragezeichen zeigt einen Fehler.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>Der entscheidende Zug</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>Der entscheidende Zug der Variante</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>Der lehrreichste Zug</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>Spiel weiter, wenn du magst: Der Trainer antwortet auf jeden Zug.</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>Das ist er</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Der ist es nicht</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 ist nicht besser. Sieh, was folgt, und versuche es dann noch einmal.</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>Hier, in Zug %1, hast du %2 gespielt.</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>%2 hat hier, in Zug %1, %3 gespielt.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Finde den besseren Zug</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>Zugfolge wird gezeigt</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>Züge ausprobieren</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>Der Anfang der Partie</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>Drücke auf ein Feld, um einen Stein zu setzen oder wegzunehmen.</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>Drücke auf ein Feld, um %1 zu setzen oder wegzunehmen.</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>Spiele einen besseren Zug auf dem Brett.</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>Drücke auf ein Feld, um zu fragen: „Was, wenn der Gegner dort setzt?“</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>Die Partie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Probiere Züge für beide Seiten aus.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1: denke nach…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Lieber %1 versuchen</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>Die Zugfolge</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>Diesen Verlauf erwartet die Analyse. Geh ihn rückwärts durch, oder probiere einen anderen Zug.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Suche den besten Zug…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Gehe die Partie durch…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Diese Regeln</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Drohungen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Aussichten</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>Sie werden gezeigt, wenn du dran bist.</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Die Chancen gelten für %1, wenn beide Seiten gut spielen.</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>Drücke auf eine Zugfolge, um sie abzuspielen.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>Sieg in höchstens %n</numerusform>
            <numerusform>Sieg in höchstens %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>Verlust in höchstens %n</numerusform>
            <numerusform>Verlust in höchstens %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Kein Zug hat diese Partie entschieden: %1 konnte den Sieg von Anfang an erzwingen und gab ihn nie her.</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>Es wurde kein Zug gefunden, der diese Partie verloren hat.</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>Niemand hat gepatzt: Kein Zug hat etwas verschenkt.</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>Es wurde kein einzelner Zug gefunden, der diese Partie entschieden hat.</translation>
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
        <translation>Der Computer (%1)</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ein früherer Spieler (%1)</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>Ein Gast, per Link</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>Jemand an diesem Gerät</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>Freunde, per Link</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>Freunde, hier</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Jemand ohne Namen</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 spielt jetzt auch auf einem anderen Gerät.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 hat %2 gespielt.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Du gewinnst mit %1!</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Warte auf jemanden, der %1 spielt</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Du bist dran (%1)</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 denkt nach…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>Die Zeit ist abgelaufen, aber die andere Seite konnte nicht gewinnen. Unentschieden.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Unentschieden, durch Einigung.</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Du hast %2 für %1 gespielt.</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>%2 wurde für %1 gespielt.</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1 hat %3 für %2 gespielt.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Du hast %1 gespielt.</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>Du beginnst die nächste Partie.</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 beginnt die nächste Partie.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Noch mal? Du beginnst mit %1.</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Noch mal? %1 beginnt.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>Punktestand: %1, unentschieden %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1 hat %n Tipp genutzt.</numerusform>
            <numerusform>%1 hat %n Tipps genutzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>Diese Partie bringt keinen Punkt.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ Dein erster Sieg gegen Stufe „%1“!</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>Gut gespielt. Oft entscheidet ein einziger Zug.</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>Du gewinnst immer wieder. Bereit für eine stärkere Katze?</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>Diese Katze hat es in sich. Möchtest du eine sanftere?</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Gegen „%1“ spielen</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 hat eine Reihe gebildet.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Runde %1: gegen Nr.</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Runde %1: Punkte</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>Das Turnier ist vorbei: In einer weiteren Runde träfe jemand erneut auf denselben Gegner.</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>Die Turnierleitung hat das Turnier beendet.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Das Turnier ist vorbei.</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 hat ein Freilos</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n Partie pro Paarung</numerusform>
            <numerusform>%n Partien pro Paarung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>Das dauert bis zu etwa %n Minute.</numerusform>
            <numerusform>Das dauert bis zu etwa %n Minuten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Warten auf Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>Bisher %n Spieler</numerusform>
            <numerusform>Bisher %n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Runde %1 von %2 ist vorbei</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1, du erreichst Rang %2.</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, du bist nicht mehr im Turnier.</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, du hast in dieser Runde ein Freilos. Es zählt als Sieg.</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1, du spielst gegen %2.</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, du bist dabei. Dein Brett öffnet sich von selbst, wenn die nächste Runde beginnt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Runde %1 starten</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>Bei Gleichstand liegt vorn, wessen Gegner mehr Punkte haben (Buchholz), dann, wessen besiegte Gegner mehr haben (Sonneborn–Berger). Ein Freilos zählt als Sieg gegen einen Punktgleichen.</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 aus dem Turnier nehmen? Unbeendete Partien zählen dann als verloren.</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>Das Turnier verlassen? Deine unbeendeten Partien zählen als verloren.</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>Das Turnier jetzt beenden? Unbeendete Partien zählen für niemanden.</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Das erste Handy, das diesen Link öffnet, spielt in diesem Turnier für %1 weiter.</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>Runde %1: Du spielst gegen %2.</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>Die Turnierleitung hat diese Paarung beendet.</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>Diese Paarung ist vorbei.</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>Die nächste Partie beginnt in ein paar Sekunden von selbst.</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>Runde %1, Partie %2 von %3.</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>zurück zurueck</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>wieder wiederholen</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>tipp</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>drohungen</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>aussichten</translation>
    </message>
    <message>
        <source>review</source>
        <translation>rückblick rueckblick</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>züge zuege</translation>
    </message>
    <message>
        <source>level</source>
        <translation>stufe</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>neu neustart</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>aufgeben</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>remis unentschieden</translation>
    </message>
    <message>
        <source>save</source>
        <translation>speichern</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>hilfe ?</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>ende beenden</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>bleiben</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>tauschen</translation>
    </message>
    <message>
        <source>add</source>
        <translation>dazu</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>ja j</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>nein n</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>Tic-Tac-Toe gegen den Computer</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>Zu zweit an einer Tastatur</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>Vier in einer Reihe; der Computer beginnt</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Gespeicherte Partie fortsetzen</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>Eine Stellung zeichnen</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>Eine Partie umwandeln</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>Was soll O spielen?</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>Ein Zug für jede Zeile einer Datei</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>Wer gewinnt auf 4×4?</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>Vier in einer Reihe, nach vier Zügen</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>Welche Antworten halten remis?</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>Nächster Zug einer Partie, auf allen Kernen</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>Wo lag der Fehler von O?</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>Gespeicherte Partie genauer prüfen</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>Fünf Siege in drei Zügen</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>Es gibt keine Datei „%1“. Zuerst kommt einer dieser Befehle: %2.</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>Tic-Tac-Toe oder jedes k in einer Reihe im Terminal spielen</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>Eine Partie ausgeben oder umwandeln</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>Nach dem Zug des Computers fragen, mit Begründung</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>Das genaue Ergebnis für die Seite am Zug finden</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>Den Wert jedes erlaubten Zugs angeben</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>Jeden Zug einer Partie bewerten</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>Rätsel mit bewiesener Lösung erzeugen</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>Befehle, jeder mit eigenem --help; Standard ist play:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Der Server hinter %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Der Server hinter %1 hat die Verbindung ohne Antwort geschlossen.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Der Server hinter %1 hat eine Antwort gesendet, die kein HTTP ist.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Der Server hinter %1 hat so geantwortet, dass es sich nicht weitergeben lässt.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Der Server hinter %1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>Diese Seite gibt es nicht</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>Versuche eine von diesen:</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>Diese Seite versucht es alle paar Sekunden erneut.</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>Geh zurück und lade neu, um zu sehen, ob deine Anfrage ausgeführt wurde.</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>Dieses Spiel ist gerade nicht erreichbar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neue Partie…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;Wer spielt?</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Partien…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>&amp;Lernen…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>R&amp;ätsel…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>Sp&amp;eichern unter…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>B&amp;ild speichern…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Teilen…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>Teilen been&amp;den</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>N&amp;och ein Fenster</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Von vorn</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>&amp;Aufgeben…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>&amp;Remis anbieten</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>Noch &amp;mal</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>P&amp;unktestand löschen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Anfang der Partie</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;Voriger Zug</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>&amp;Letzter Zug</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Ab&amp;spielen</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>Zu&amp;rück zur Partie</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>&amp;Drohungen zeigen</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>A&amp;ussichten zeigen</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>&amp;Zeig es mir</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Sag es mir</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Bei perfektem Spiel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>&amp;Länger denken</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>Tipps &amp;erlauben</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>Stellung &amp;untersuchen</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>Stellung &amp;aufbauen…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>Zur &amp;Hauptvariante machen</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>&amp;Spieler und Ergebnis…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>&amp;Kommentar</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>&amp;Variante löschen</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>Partie &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>&amp;Züge kopieren</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>&amp;Link kopieren</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>B&amp;ild kopieren</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>&amp;Zugnummern</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>&amp;Töne</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>S&amp;ystemfarben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;So geht’s</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>Über &amp;Gato</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>Weiter&amp;spielen</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>St&amp;udie</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>Drücke auf ein Brett, um es zu vergrößern, und noch mal, um alle zu sehen.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>Alle zu „Partien“</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Hier gibt es %n Partie.</numerusform>
            <numerusform>Hier gibt es %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Zu „Partien“ hinzugefügt: %1 von %2.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Schon vorhanden: %1.</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Nicht lesbar: %1, als erste die Nummer %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>Spieler und Ergebnis</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation>Daraus lernen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>Anmeldung schließen</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Anmeldung öffnen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>Anderes Handy…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Katze dazu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Gato-Partien</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>SGF-Partien</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Piskvork-Partien</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>Rätselblatt speichern</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Der Name muss auf %1 enden.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>Es gibt keinen Text zum Einfügen. Kopiere zuerst die Züge einer Partie.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>Eingefügte Partien</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Die Partie konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>Diese Züge passen zu mehreren Spielen. Welches ist es?</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>Partien speichern</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>SGF fasst nur Partien zu zweit, daher würde %n Partie fehlen.</numerusform>
            <numerusform>SGF fasst nur Partien zu zweit, daher würden %n Partien fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>Die anderen speichern</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>Ohne das speichern</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>Die Partie konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>Welches Spiel</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>Mit wem</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>Noch eine Partie dieser Spieler, mit ihrem Punktestand</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>Mit allen</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>Keine Partie passt zu beidem.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>Jede Partie, die du spielst, wird hier aufbewahrt, ob beendet oder nicht.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Die Partie konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>Das löscht für alle, die an diesem Computer spielen. Nur Gäste behalten ihre Partien.</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>Alle anderen, die mitgespielt haben, behalten ihre Partien, und die Punktestände bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>%n Partie samt Notizen löschen?</numerusform>
            <numerusform>%n Partien samt Notizen löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>Alle Partien dieser Liste samt Notizen, Ergebnissen und Sternen löschen?</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>Nicht alles konnte gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>Kein Platz ist für Gäste, daher können Besucher nur zuschauen.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Platz von %1 freigeben</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1 spielt als %2 mit.</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Warte auf einen Gast für %1…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 wieder mitspielen lassen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>Auf anderem Gerät weiterspielen</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Link zum Weiterspielen</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>Mit der Tastatur</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>Wähle mit den Pfeiltasten, und setze mit Enter.</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>Die anderen Tastenkürzel stehen in den Menüs.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Der Trainer</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>„Tipp“ schlägt einen Zug vor und sagt, warum. „Aussichten“ markiert jeden Zug, der nachweislich gewinnt (+), unentschieden hält (=) oder verliert (−), und zeigt, in wie vielen deiner Züge. Nach einer Partie findet „Rückblick“ den Zug, der sie entschieden hat.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>Klicke auf einen Spieler, um die Stufe des Computers zu ändern oder einen Namen zu vergeben. Mit „Teilen“ können andere in deinem Netzwerk im Browser mitspielen.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>Aus deinen Rückblicken</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Sieh dir den Rückblick einer Partie an, dann stehen hier ihre Fehlerarten.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>Ein Turnier lief noch.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>Die Partie konnte nicht geteilt werden.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1 (geteilt)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Eigenes…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>Namen, Reihenfolge…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>Uhr und Eröffnung…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Remis anbieten</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>Jemand &amp;Neues…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Name und Bild…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>Auf anderem Gerät weiterspielen…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>Auf diesem Computer vergessen…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>An diesem Computer spielen</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>Diesen Gast löschen…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 (Gast)</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 auf diesem Computer vergessen? Die Partien bleiben erhalten, wie die eines Gastes.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 endgültig löschen, samt Partien, Notizen und Rätseln? Die Mitspieler behalten diese Partien, ohne den Namen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>Ein anderes Gerät erreicht dieses Fenster nur, solange es geteilt wird.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Jetzt teilen</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Wer den Link innerhalb von zehn Minuten öffnet, spielt als %1, mit den zugehörigen Partien und Rätseln.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>Von wem</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Name und Bild</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (freiwillig)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>Ein Turnier</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Anmeldung öffnen</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>Mit Swap2 eröffnen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Wie viel Zeit habt ihr?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>Alle melden sich am Handy mit Namen an, und Gato teilt Runde für Runde die Gegner zu.</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>Das letzte zeigen</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>Das letzte fortsetzen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>Die Variante wurde gelöscht.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>Die unbeendete Partie wurde aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>%1 kann später weitergehen, mit demselben Punktestand.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Dorthin zurück</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>Turnier – Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>Neues Turnier…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Mein Brett</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Spieler…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Ergebnisse…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>Turniertabelle zum Drucken</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>Turniertabelle für die Tabellenkalkulation</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>Mein Brett: Du bist dran</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>Das Turnier nicht mehr teilen? Es bleibt erhalten, und seine Uhren warten, bis du es über „Teilen“ fortsetzt.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Teilen beenden</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>Züge bis zum Sieg</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>&amp;Blatt speichern…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>&amp;Neuer Versuch</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Studie</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>Erstelle ein Rätselblatt…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Sieg in %n</numerusform>
            <numerusform>Sieg in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>Jetzt beenden…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>Wähle eine Paarung und dann ihr Ergebnis. Eine laufende Partie dieser Paarung endet damit.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>Runde %1: %2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>Beende eine Partie, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>Als Hilfe gelten ein Tipp, „Aussichten“ und eine Rücknahme. Eine Partie zählt nicht, wenn darin ein Spieler oder die Stufe gewechselt hat oder wenn sie aus einer Datei, einer Studie oder einer aufgebauten Stellung begann.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>Volle Balken sind bewiesen, hohle geschätzt.</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>Denke länger nach…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>Gomoku-Art</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Remis: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1: %2, %n Sieg</numerusform>
            <numerusform>%1: %2, %n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ändern, wer %1 spielt</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>Jemand Neues…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Wer spielt %1?</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ besiegt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>Name (freiwillig)</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Wer spielt %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Name von %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Spielen…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Setzen</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>Am &amp;Zug</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>Klicke auf ein Feld, um einen Stein zu setzen oder wegzunehmen.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>Diese Partie teilen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>Gäste spielen im Browser eines Handys oder Computers in deinem Netzwerk mit, ohne etwas zu installieren. Wer den Link hat, kann zuschauen.</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>Dieselben Spieler wie jetzt</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>Ich und ein Gast</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>Zwei Gäste</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>Ich und zwei Gäste</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>Ein Gast gegen den Computer</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>Ein Turnier…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>Die Partie geht weiter, und die Gäste bekommen ihre Plätze zurück.</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>Eine neue Partie beginnt.</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>Diese Partie hat zu wenige Plätze, daher beginnt eine neue: %1.</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>Die Partie geht weiter, und der Computer übernimmt alle übrigen Plätze.</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>Die Partie geht dort weiter, wo sie steht.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>Link zu dieser Partie</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>Keine Verbindung?</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>Geht nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>Beide Geräte müssen im selben Netzwerk sein. Vielleicht nutzt ein Handy mobile Daten, und ein Gäste-WLAN trennt Geräte oft voneinander.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Die Firewall dieses Computers muss Gato auf TCP-Port %1 durchlassen.</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>Wenn mehrere Adressen aufgelistet sind, versuche eine andere. Ein VPN auf einem der Geräte kann das lokale Netzwerk verbergen.</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>Der Link beginnt mit http:// und nicht mit https://.</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>Wenn sich niemand verbinden kann, prüfe Folgendes:</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Browser weigern sich, Port %1 zu öffnen. Wähle mit --port einen anderen.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>Port %1 ist belegt, daher wird die Partie auf Port %2 geteilt.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>Gäste erreichen diese Partie nur, solange sie geteilt wird.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Jetzt teilen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 – Enter setzt, Esc löscht</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>Du bist in der Partie dran.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>Wähle eine Spalte.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>Wähle ein Feld.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Die gespeicherte Partie war beschädigt, daher ist dies eine neue. Die beschädigte Datei wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Du kannst spielen, aber diese Partie wird nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Die Partien eines anderen Fensters konnten nicht übernommen werden. Gato versucht es beim nächsten Start erneut. %1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>Die gespeicherte Partie war beschädigt, daher ist dies eine neue. Deine früheren Partien stehen weiter unter „Partien“.</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Einige Partien können nicht gezeigt werden. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Ohne Speichern weiterspielen</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>Der Rest dieses Fensters wechselt die Sprache, wenn das Teilen endet.</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>Das laufende Gato konnte diese Argumente nicht lesen.</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>Im laufenden Gato geöffnet.</translation>
    </message>
</context>
</TS>
