<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds and clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any win</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for no point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>renju</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beige</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The computer (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>help ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no n</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish now…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
