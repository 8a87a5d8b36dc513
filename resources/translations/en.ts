<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>Best play ends the game in %n move, counting both sides.</numerusform>
            <numerusform>Best play ends the game in %n moves, counting both sides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>A line can have at most %n character.</numerusform>
            <numerusform>A line can have at most %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>You have less than %n second.</numerusform>
            <numerusform>You have less than %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>%1 wins in %n move, whatever the reply.</numerusform>
            <numerusform>%1 wins within %n moves, whatever the reply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>It wins within %n move.</numerusform>
            <numerusform>It wins within %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>File</name>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n variation had an illegal move, and stops before it.</numerusform>
            <numerusform>%n variations had an illegal move, and stop before it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>The file has only %n game.</numerusform>
            <numerusform>The file has only %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>There is %n game here, and it was opened.</numerusform>
            <numerusform>There are %n games here, and the first was opened.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>What you did well: %n move gave nothing away.</numerusform>
            <numerusform>What you did well: %n moves gave nothing away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1: in %n game of %2</numerusform>
            <numerusform>%1: in %n games of %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>This game has %n player, who needs one seat.</numerusform>
            <numerusform>This game has %n players, and each needs one seat.</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>%n game is waiting for you</numerusform>
            <numerusform>%n games are waiting for you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>There is no such table. Its host closed it, or it expired after %n day without play. Ask for a new link, or start a game of your own.</numerusform>
            <numerusform>There is no such table. Its host closed it, or it expired after %n days without play. Ask for a new link, or start a game of your own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>%n damaged game can’t be shown.</numerusform>
            <numerusform>%n damaged games can’t be shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>One browser can be at %n table. Leave or close it under “Games” first.</numerusform>
            <numerusform>One browser can be at %n tables. Leave or close one under “Games” first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>Your latest game is kept.</numerusform>
            <numerusform>Your latest %n games are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>They go %n day after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</numerusform>
            <numerusform>They go %n days after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>This browser can be at %n table, and finds it by its cookie.</numerusform>
            <numerusform>This browser can be at %n tables, and finds them by its cookie.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>Right. %1 answers %2. You have %n move left.</numerusform>
            <numerusform>Right. %1 answers %2. You have %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n puzzle solved</numerusform>
            <numerusform>%n puzzles solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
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
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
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
</context>
<context>
    <name>Study</name>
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
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1 has used %n hint.</numerusform>
            <numerusform>%1 has used %n hints.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n game a pairing</numerusform>
            <numerusform>%n games a pairing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>That takes up to about %n minute.</numerusform>
            <numerusform>That takes up to about %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n player so far</numerusform>
            <numerusform>%n players so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>There is %n game here.</numerusform>
            <numerusform>There are %n games here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>An SGF holds only games of two, so %n game would be left out.</numerusform>
            <numerusform>An SGF holds only games of two, so %n games would be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>Delete this game, with its notes?</numerusform>
            <numerusform>Delete these %n games, with their notes?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1: %2, %n win</numerusform>
            <numerusform>%1: %2, %n wins</numerusform>
        </translation>
    </message>
</context>
</TS>
