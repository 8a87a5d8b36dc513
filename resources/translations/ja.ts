<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>三目並べ、四目並べ、五目並べから自由なルールまで、2～8人で遊べます。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>MITライセンスの自由ソフトウェアです。Qt %1（GNU LGPL 3.0）を使用しています。詳しくは、マニュアルと一緒にインストールされるNOTICES.mdをご覧ください。</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>ラインの一部</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>結果は取り消されました。</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>ゲスト（%1）</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1があなたの手を戻しました。</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が1手戻しました。</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1が%2の手を戻しました。</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が、戻した手をもう一度進めました。</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が前の局面に戻しました。</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が盤をリセットしました。</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>次の対局が始まりました。</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が再戦を始めました。</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が新しい対局を始めました。</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が途中の対局に戻りました。</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が参加しました。</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が退席しました。</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1があなたの席を空けました。</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1が%2の席を空けました。</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1が%2の席をゲスト用にしました。</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1が%2の担当を「%3」に変えました。</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1は名前なしになりました。</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1の名前が「%2」になりました。</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1がヒントをオフにしました。</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1がヒントをオンにしました。</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1がスコアを消去しました。</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が共有をやめました。対局は保存されています。</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が対局の共有を再開しました。</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が対局を再開しました。</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1が%2を選びました。</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が同意しました。</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が断りました。</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が申し出を取り下げました。</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>合意により引き分けになりました。</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が引き分けを宣言しました。</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が石を2つ足すことを選びました。</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>前の対局は引き分けでした。</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>前の対局はあなたの勝ちでした。</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>前の対局は%1の勝ちでした。</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>持ち時間のある対局の途中なので、投了になります。</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>この対局を引き分けにしますか？</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>持ち時間のある対局の途中です。このウィンドウをもう一度共有するまで、だれも続きを打てません。共有すると、時計は止まったところから動きます。</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>%1との対局を中断します。対局は保存され、あとで再開できます。</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>%1の手を戻すことになります。</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>%1との対局の結果を取り消すことになります。</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>%1の席がなくなります。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>投了しますか？</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>このメンバーのスコアを0に戻します。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1に保存しました。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>この対局にコンピューターの席はありません。</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>コンピューターのレベルは「%1」です。</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>レベルは random、easy、medium、hard、best のいずれかです。</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>終了する前に、この対局を保存しますか？</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[y/n]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>新しい対局です。</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>対局は終わりました。yes か no、または undo、review、save を入力してください。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>手を戻しました。</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>先手と後手はそのままです。</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>先手と後手を入れ替えました。</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>では、石を2つ足します。</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>また遊びましょう。</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>探索中（%1秒）… Ctrl-Cで中止します。</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>%1～%2の範囲で指定してください。</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>このゲームのテーマ：%1</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>勝つ側が勝ちまでに打つ手数（既定は2）</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>fork などの手筋、または defend</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>パズルの数（既定は1）</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>同じパズルをもう一度作る</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>プログラム向けにJSONで出力する</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>シードは0以上の整数です。</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>探索を途中で止めました。</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>初手：%1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1の番です。%2に打てば勝ちです。</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1の番です。%2に打てば引き分けです。</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1の番です。負けですが、%2に打てばいちばん長く粘れます。</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1の番です。負けの局面です。</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>不明：読み切る前に探索が終わりました。</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>%n手で勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>引き分け</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>%n手で負け</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>推定 %1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>深すぎて判定できず</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>学びどころは%1手目です。</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>まだだれも打っていません。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>手順：%1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>印：%1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>最善を尽くすと、両者合わせて%n手で終局します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>探索した局面数：%1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>ほかの対局は --game N で選べます：</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1の番です。手数は両者の手を合わせて数えます。</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>振り返る手がありません。</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>%1手目で勝負が決まりました。</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>開く棋譜（.gato、.sgf、.psq、または手順のテキスト）</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>複数の対局があるファイルの何局目か（既定は最初）</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>棋譜を書き出す（名前の末尾が .sgf や .psq ならその形式）</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random、easy、medium、hard、best（既定）のいずれか</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>考える時間（ミリ秒。既定は1000、four では10000）</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>手数は求めず、勝敗だけを調べる（高速）</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>この時間（ミリ秒）で打ち切る</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>探索時間の上限（ミリ秒。既定は10000）</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>上位のこの数の手だけを深く読む（0ですべての手）</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>1局面あたりの時間（ミリ秒）</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>時間ではなく局面数で探索を制限する</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>探索のスレッド数（既定は1、0で全コア）</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>コンピューターが毎回同じ手を選ぶようにする</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>手順1行ごとに、JSON 1行で答える</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>時間は0～4294967295の整数（ミリ秒）です。</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>ノード数は0以上の整数です。</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>スレッド数は1～%1です。0なら全コアを使います。</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch は標準入力から対局を読むため、ファイルや --moves は指定できません。</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>--preset か --size を指定してください。</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>読み筋の数は0以上の整数です。</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats：ターミナルの対局にはだれも参加できないため、席を open にはできません。</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>詳しくは help と入力してください。</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>自分の直前の手を戻す</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>戻した手をもう一度打つ</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>良い手とその理由を聞く</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>それぞれのリーチの場所を表示する</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>どの手が勝ち・引き分け・負けかを表示する</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>ここまでの手を1手ずつ判定する</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>ここまでの手順を表示する</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>コンピューターのレベルを表示する（続けて書くと変更）</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>スコアを残して盤を空にする</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>投了する</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>引き分けを提案する</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>棋譜をファイルに保存する（続けて名前も書けます）</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>終了する（Ctrl-Cでも可）</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>ここで指定できるのは%1だけです。</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>1行は%n文字までです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1は%2の禁手です。%3と合わせて三三になります。</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1は%2の禁手です。%3と合わせて長連（6つ以上）になります。</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1は%2の禁手です。%3と合わせて四四になります。</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>相手の投了で、%1の勝ちです。</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>相手の時間切れで、%1の勝ちです。</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>相手の禁手で、%1の勝ちです。</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1の勝ちです。</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>合意</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>あなたは投了しました。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が投了しました。</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>あなたの持ち時間が切れました。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1の持ち時間が切れました。</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1の禁手負けです。</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1には禁手しか残っていません。</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2：一人が並べ、相手が色を選ぶ</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>自由：初手から交互に打つ</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>時間制限なし</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>色を選んでください</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が色を選ぶ番です</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>開局：%1の手を打ってください</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1が%2の手を打つ番です</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2：一人が最初の石を並べ、もう一人がどちらの色で打つかを選びます。</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%1、%2、%1の順に打ってください。そのあと相手が色を選ぶので、互角になるようにしましょう。</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%2、%1の順に打ってください。そのあと相手が色を選ぶので、互角になるようにしましょう。</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>次は%1の番です。色を選ぶか、石を2つ足して相手に選ばせてください。</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>次は%1の番です。色を選んでください。</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>2つ足す</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1で打つ</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>席がすべて埋まると、時計が動き出します。</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>両者が1手ずつ打つと、時計が動き出します。</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>あなたの番：%1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>残り%n秒を切りました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>%n手以内に勝てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>相手が最善を尽くせば、どの手でも最後は負けます。</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1でラインがそろい、勝ちです。</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1は、%2のラインを止める手です。</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1でダブルリーチ（%2）になり、相手は片方しか止められません。</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1でダブルリーチ（%2）になり、これで勝てるかもしれません。</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1から攻めれば、勝てそうです。</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>%1なら、相手がどう応じても%n手以内に勝てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1なら、相手がどう応じても勝てます。</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1なら安全です。両者が最善を尽くせば引き分けです。</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1がいちばん長く粘れます。相手が最善を尽くせば、どの手でも負けます。</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1で止められない四ができます。%3は%2の禁手なので、止めに打てません。</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>四を止められないので、どの手でも負けます。</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1がいちばん良さそうです。ただし推定で、読み切ってはいません。</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>読み切り</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>あなたの%1は、損のない手でした。</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>あなたの%1は、深すぎて判定できませんでした。</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>あなたは%1で勝ちを逃しました。%2なら勝っていました。</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>あなたは%1で負けの局面にしてしまいました。%2ならしのげました。</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>あなたは%1に打ちましたが、%2のほうが良さそうです。</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1の%2は、損のない手でした。</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1は%2で勝ちを逃しました。%3なら勝っていました。</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1は%2で勝ちを逃したようです。%3のほうが良さそうです。</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1は%2で負けの局面にしてしまいました。%3ならしのげました。</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1は%2で負けを招きました。%3のほうが良さそうです。</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1は%2に打ちましたが、%3ならその場で勝ちでした。</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1はすでに負けの局面でしたが、%2ではすぐにラインを作られます。%3ならもっと粘れました。</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1の%2では、すぐにラインを作られます。%3なら防げました。</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1の%2は、深すぎて判定できませんでした。</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>このルールでは、最善を尽くすと先手の勝ちです。</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>このルールでは、最善を尽くすと引き分けです。</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>このルールでは、最善を尽くすと先手の負けです。</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>もし%1が%2に打ったら？</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>%1から見ると：%2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>最善を尽くせば引き分け</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>互角のようです</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>最善を尽くせば%1の勝ち</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1が優勢のようです</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>局面を、文字の盤面図としてコピーしました。</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>手順をコピーしました。</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>リンクをコピーしました。</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>短縮リンクなので、このウィンドウの共有中だけ開けます。</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>研究全体はリンクにするには長すぎるため、この局面だけが入っています。</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>どのGatoにも貼り付けられます。スマホで開けるリンクにするには、先に「共有」を押してください。</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>画像をコピーしました。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>フォルダーがないため、棋譜を保存できませんでした。</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>ファイルを読み込めませんでした（%1）。</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>棋譜を保存できませんでした（%1）。</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>棋譜ファイルは32 MiBまでです。このファイルは大きすぎます。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>これは棋譜ではありません。Gatoが読めるのは、.gato、.sgf、.psqのファイル、h8 i9のような手順、x・o・ピリオドで書いた盤面図です。</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>1つの棋譜に入るのは、変化を含めて100,000手までです。</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>変化の入れ子は1,000段までです。</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>これは%1ファイルで、Gatoでは読めません。SGFか.psqに変換するか、手順をコピーして貼り付けてください。</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>.%1では保存できません。.gato、.sgf、.psqから選んでください。</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>SGFがここで壊れています。かっこが足りないか、位置が違います。</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>手順ツリーの%1番目の項目は、手ではないか、前の手につながっていません。</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>これは短縮リンクで、棋譜は入っていません。ブラウザーで開いてください。</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>手数の番号%1の順番が合いません。手が抜けていませんか？</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>「%1」は、手とも手数の番号とも読めます。手の書き方をそろえ、番号の後ろにはピリオドを付けてください。</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>数字の組は、プログラムによって数え始める角が違うため、場所を決められません。h8のように、列の文字と段の数字で書いてください。</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>この手順に当てはまるゲームが複数あります（%1）。どれかを指定してください。</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>JSONがここで壊れています（%1）。</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>形式%1はありません。「format」は1、2、3のいずれかです。</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>このファイルは形式%1です。新しいバージョンのGatoが必要です。</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>「%1」には、「Piskvorky 15x15」のように盤の大きさが必要です。</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>「%1」は、8,8 や 8,8,250 のような手にしてください。</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>名前が長すぎます。1文字に30個を超えるアクセント記号が付いています。</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>.psqに保存できるのは、空の盤からXが打ち始める2人の五目並べだけです（コマが落ちるルールと、並べたら負けのルールは不可）。この対局は.gatoで保存してください。</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>SGFに保存できるのは2人の対局だけです。この対局は.gatoで保存してください。</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>リーグ「%1」にはGatoが対応していないルールがあるため、ふつうの五目並べとして判定します。</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>ラインができないまま、対局はここで終わっています。時間切れかもしれません。</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%1は禁手なので、%2は四を止められません。%3の勝ちです。</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>.psqには、ラインができずに終わった結果を保存できません。残すには.gatoか.sgfで保存してください。</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>ここにパス、2手連続の着手、または置き石があります。その手前まで開きました。</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n個の変化に打てない手があったため、その手前までにしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>%n局あるうち、最初の対局を開きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>このファイルには%n局しかありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>「%1」は、手とも、そこまでの手順に対するソルバーの評価値とも読めます。空白か評価値を取り除いてください。</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>このリンクには、Gatoが読める手順がありません。そのサイトから棋譜をダウンロードするか、手順をコピーしてください。</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>これは五目並べではなく、囲碁などほかのゲームの棋譜です。</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>テキストを%1として読めないため、名前、ラベル、コメントが文字化けしているかもしれません。GBKなど、明記されていない文字コードの可能性があります。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>棋譜に書かれた結果が、このルールで手順から決まる結果と違います。手順のほうを優先します。</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>持ち時間、開局、または終局の情報を読めなかったため、省きました。</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>.psqには、持ち時間とSwap2を保存できません。</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>手順に0があるため、0から数えました。</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>この行は、手順ではなくタイトルとして読みました。</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>手順を次のゲームとして読みました：%1</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>.psqには、変化、コメント、ラベル、大会名を保存できません。</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>名前にかかわらず、中身はJSON形式の.gatoファイルです。</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>その手の手前まで開きました。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1の%2行目：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>%1行目：%2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>ほかの列が埋まっていくと、空きマスの数の関係で、その段はあなたに回ってきます。</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>そこは奇数段です。盤が埋まっていくと、奇数段は先手に回ってきます。</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>そこは偶数段です。盤が埋まっていくと、偶数段は後手に回ってきます。</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>%1で待ち、%2の下には打たないようにします。%3はほかに打つ手がなくなり、その下に打つしかなくなります。</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>%1から、%2で待ちのリーチができます。%3はほかに打つ手がなくなり、その下に打つしかなくなります。</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1から、相手が禁手で止められない四ができます（手順の例：%2）。</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1から、%2の二段リーチができます（手順の例：%3）。</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1から、%2のダブルリーチができます（手順の例：%3）。</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>盤の真ん中を見てみましょう。</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>盤の左側を見てみましょう。</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>盤の右側を見てみましょう。</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>ここは、じっくりした手が最後には勝ちます。</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>ここに決め手はありません。自分のラインを伸ばし、相手のラインをじゃましましょう。</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>ラインを作る</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>止める</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>ダブルリーチ</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>二段リーチ</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>追い詰め</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>ツークツワンク</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>禁手ねらい</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>ダブルリーチを防ぐ</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>自分のラインの見逃し</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>ラインの止め忘れ</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>リーチの下に打つ</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>ダブルリーチの見逃し</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>ダブルリーチを許す</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>追い詰めの見逃し</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>追い詰めを許す</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>何手かかかりますが、ダブルリーチをねらえます。印のところを生かしましょう。</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>あと1つでそろう自分のラインを探しましょう。</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>相手のラインがそろいそうです。止められますか？</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>1手でリーチが2つでき、相手は片方しか止められません。</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>リーチを上下に2つ重ねましょう。下を止められても、上に打てるようになります。</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>リーチを次々にかけましょう。相手は止め続けるしかなく、最後は止められなくなります。</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>リーチを残したまま、相手の安全な手がなくなるのを待ちましょう。</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>両端が空いた三を作りましょう。</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>1手で四と活三が同時にできます。</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>1手で活三が2つできます。</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>相手が禁手で止められない四を作りましょう。</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>相手が止めるしかないリーチをかけましょう。</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>相手がダブルリーチをねらっています。防げますか？</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>相手のリーチが待ちかまえています。その下には打たないでください。</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>相手には、リーチを続けて勝つ手順があります。防げますか？</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1で、%2の二段リーチができます。下を止められても、上に打てるようになります。</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1から追い詰めが始まります（%2）。相手は止め続けるしかなく、最後は止められません。</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1で活三ができます。相手は、達四になる前に止めなければなりません。</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1で四三ができます。相手は四を止めるしかないので、残った三で勝てます。</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1で三三ができます。石1つでは両方を止められません。</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1で%2のリーチになり、相手は止めるしかありません。</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>%1は、相手が%2でダブルリーチにするのを防ぐ手です。</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>もう一度聞くと、手を教えます。</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3は%1に打ちましたが、%2ならその場で勝ちでした。</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>あなたは%1に打ちましたが、%2ならラインがそろっていました。</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%1は%2と並べていました。%4は%3で止める必要がありました。</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>%1は%2と並べていました。あなたは%3で止める必要がありました。</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5が打った%1は、%3のラインがそろう%2の真下でした。%4なら安全でした。</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>あなたが打った%1は、%3のラインがそろう%2の真下でした。%4なら安全でした。</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3は%1に打ちましたが、%2なら相手に受けがありませんでした。</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>あなたは%1に打ちましたが、%2なら相手に受けがありませんでした。</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5が%1に打ったため、%2に%3と打たれると止めきれません。%4なら防げました。</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>あなたの%1のあと、%2に%3と打たれると止めきれません。%4なら防げました。</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3は%1に打ちましたが、追い詰めで勝てました（%2）。</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>あなたは%1に打ちましたが、追い詰めで勝てました（%2）。</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5が%1に打ったため、%2に追い詰めの勝ちがあります（%3）。%4なら防げました。</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>あなたの%1のあと、%2に追い詰めの勝ちがあります（%3）。%4なら防げました。</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>良かったところ：%1手目の%2（%3）。</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>良かったところ：損のない手が%n手ありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1は今、%2に打てばラインがそろいます。</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1は奇数段で待っています（%2）。</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1は偶数段で待っています（%2）。</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>だれもリーチしていません。</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>三目並べ、四目並べ、五目並べから自由なルールまで遊べます。前回の続きから開きます。</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>開く棋譜（.gato、.sgf、.psq、または手順のテキスト）</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>ゲスト用の席を作り、すぐに共有する</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>ここではウィンドウを開けません。gato-cli をお試しください。</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>起動中のGatoが応答しないため、こちらでは保存せずに対局します。</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>レッスン：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1：%2で%n局</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>前に苦戦した局面に、もう一度挑戦できます。</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>もう一度挑戦</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>振り返った対局で、これが役に立ったはずです。</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>ここから始めましょう。どのレッスンも数分で終わります。</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>前回の続きから始めましょう。</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>すべてのレッスンを終えました。</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日のパズル</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>ラインを作ろう</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>3つ並べたら勝ちです。小さなXを押しましょう。</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>3つ並びました！</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>ラインは縦でもかまいません。</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>正解です！真ん中が空いていましたね。</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>角から角へ、ななめでもかまいません。</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>正解です！これもラインです。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>止めよう</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>Oは、小さなOのマスをねらっています。先に取りましょう！</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>止めました！</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>Oが2つ並んでいます。3つ目のマスを見つけて、取りましょう。</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>角から角へ、ななめも見ましょう。</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>止めました！打つ前に、毎回確かめましょう。</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>止めるより先に勝とう</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>どちらも2つ並んでいますが、あなたの番です。勝ちましょう！</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>正解です！勝てるなら、止めなくてもいいのです。</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>まず「勝てるかな？」、その次に「止めなくていいかな？」と考えましょう。</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>正解です！あなたのほうが先でした。</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>ダブルリーチ</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>2つ並んでいて3つ目のマスが空いている形を、リーチといいます。1手でリーチを2つ作りましょう。そのあと、Oが止めなかったほうをそろえます。</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>これがダブルリーチです。Oは片方しか止められません。</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>自分の2本のラインが交わる空きマスを探しましょう。</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>ダブルリーチは、2本のラインが交わるところにできます。</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>ダブルリーチを防ごう</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>今度はあなたがOです。Xの下の段と左の列が、角で交わっています。そこでダブルリーチをさせないようにしましょう。</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>Xのダブルリーチを防ぎました。</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>Xは、空いているどちらの角でもダブルリーチにできます。両方は取れません。Xが角以外で止めるしかないリーチをかけましょう。</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>Xは止めるしかなく、ダブルリーチを作るひまがありません。</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>もう負けない</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>あなたはOで、Xは角から始めました。安全なマスは1つだけ。いちばん多くのラインが通るマスです。</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>角に打たれたら、真ん中を取りましょう。</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>Xが真ん中を取りました。角にはラインが3本通りますが、辺には2本だけです。</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>真ん中に打たれたら、角を取りましょう。</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>Xがダブルリーチをねらっています。ここでも、多くのラインが通るマスを選びましょう。</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>あとはラインを全部止めれば、引き分けです。</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>4つ並べよう</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>コマは、空いているいちばん下のマスまで落ちます。4つ並べましょう。</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>4つ並びました！</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>ななめのラインは、いちばん見落としやすい形です。階段のような並びを探しましょう。</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>三を止めよう</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>黄が縦に3つ並んでいます。4つ目の場所に、自分のコマを入れましょう。</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>ななめの三は見つけにくいものです。黄の階段を上へたどりましょう。</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>真ん中</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>真ん中の列には、どの列よりも多くのラインが通ります。そこから始めましょう。</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>最善を尽くしたとき、勝てる初手はこれだけです。</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>相手が上に重ねてきました。真ん中をゆずらないようにしましょう。</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>ここでも、勝ちを保てるのは真ん中だけです。</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>両端を空ける</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>両端が空くように3つ並べましょう。相手は片方しか止められません。</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>リーチが同時に2つで、ダブルリーチです。</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>今度はあなたが黄です。赤の2つのコマは、両端が空いています。すぐとなりに打って、片方をふさぎましょう。</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>いちばん下の段に2つ並んだら、3つになる前に止めましょう。</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>リーチの下には打たない</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>輪だけのコマは、黄のラインがそろう場所です。黄は、その下が埋まるのを待っています。自分から埋めないようにしましょう。</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>黄は、まだリーチの場所に届きません。</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>コマを落とす前に、落ちる場所の1つ上を見ましょう。そこで黄のラインがそろいませんか？</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>安全です。打つ前に、毎回1つ上を見ましょう。</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>二段リーチ</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>あなたのリーチが上下に2つ重なっています。その下を埋めて、黄が止めるとどうなるか見てみましょう。</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>下のリーチを止めると、上のリーチに届くようになります。</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>真ん中の列には、1つ上にもうあなたのリーチがあります。そのすぐ下にななめのリーチができる手を、右側で探しましょう。</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>7の形</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>横の三とななめの三がつながると、数字の7のように見えます。7の角にコマを入れましょう。</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>横とななめが同じ列で終わるので、7の形は二段リーチになります。</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>追い詰め</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>リーチをかけると、相手の手は1つに決まります。真ん中の列の、ななめの三の下にコマを落としましょう。相手が止めたら、次に何ができるでしょうか。</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>相手の手を、あなたが決めたのです。</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>あなたは黄です。リーチを続ければ、相手は自由に打てません。ななめの三ができる手は2つあります。真ん中の列のほうを選びましょう。</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>リーチ、止める、リーチ、止める。最後は止めきれなくなります。</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>ツークツワンク</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>パスはできません。最後の安全な場所を取れば、黄はあなたのリーチの下に打つしかなくなります。</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>どこに打っても負けるのに、打たなければならない。これをツークツワンクといいます。</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>あなたは黄です。自分のリーチを見つけたら、ほかの場所に打って待ちましょう。</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>赤は、その下に打つしかありませんでした。</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>奇数段と偶数段のリーチ</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>ほかの列が全部埋まると、最後の列の奇数段は先手のものになります。あなたは先手で、g5は5段目です。その下には打たず、左側で待ってから、黄のコマの上に重ねましょう。</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>先手は、奇数段のリーチをねらいましょう。</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>あなたは後手の黄なので、偶数段が回ってきます。ねらいのc6は6段目です。今その列の2段目を取れば、残りの偶数段も取れます。</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>後手は、偶数段のリーチをねらいましょう。</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>同じ列で応じる</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>あなたは黄で、偶数段にリーチがあります。赤がc3に打ちました。今もこの先も、赤が打つたびにその上へコマを落としましょう。</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>上に重ねていけば、自分のラインがある偶数段を取れます。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>四</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>5つ並べたら勝ちです。あと1つで五になる形を「四」といいます。自分の四を五にしましょう。</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>5つ並びました！</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>間が空いた四（飛び四）もあります。</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>白に四ができています。四はすぐに止めなければなりません。</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>あなたの三は、両端が空いています。これが活三（かつさん）です。両端が空いた四にしましょう。</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>両端が空いた四、達四（たっし）は止められません。だから活三のうちに止めるのです。</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>今度は白に活三があります。すぐとなりに打って止めましょう。</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>片方をふさげば、四になっても止められます。</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>間が空いた三（飛び三）も、同じくらい危険です。止めましょう。</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>間に打っても、どちらかの端に打っても止まります。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>自分の横の並びと縦の並びが交わる点を探しましょう。四と活三が同時にできます。これが四三（しさん）です。</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>白は四を止めるしかなく、三を止めるひまがありませんでした。</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>2つ並んだ石が2組あります。両方が活三になる点を探しましょう。</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>白は片方しか止められません。</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>四追い</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>白に活三がありますが、あなたが四を作るたびに、白は先にそれを止めなければなりません。j列の石も増えるように、8段目で四を作りましょう。次は、7段目の石も増えるように、j列で四を作ります。</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>白は一度も自由に打てませんでした。</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>攻めながら守る</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>白に活三が2つあり、1手では両方を止められません。でも、四を作れば相手は止めるしかありません。片方の三を止めながら四を作り、それからもう片方を止めましょう。</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>四のおかげで、2手続けて打てました。</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>Swap2では、一人が最初の黒石と白石を並べ、もう一人が色を選びます。あなたは白を選びましたが、黒に活三があります。すぐに止めなければなりません。</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>色を選ぶ前に、どの石がつながっているかを見ましょう。</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>今度は黒の石がまとまっていて、白の石はばらばらなので、あなたは黒を選びました。その強さを見せましょう。</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>石を並べるときは、互角になるようにしましょう。選ぶのは相手です。</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>連珠の禁手</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>連珠では、黒は6つ以上並べてはいけません（長連）。印のところが、その禁手（きんて）です。ちょうど5つ並べて勝ちましょう。</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>黒は、ちょうど5つで勝ちです。</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>黒は、1手で活三を2つ（三三）や、四を2つ（四四）作るのも禁手です。でも、四三はかまいません。探してみましょう。</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>連珠の黒は、四三で勝ちます。</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>連珠の禁手ねらい</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>あなたは白で、白に禁手はありません。黒は印のところに打てません。ちょうどそこが空くように四を作りましょう。</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>負けるとわかっていても、黒はそこに打てません。</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最強</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>IPアドレスか localhost を指定してください</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>0～65535の数を指定してください</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>games.example.org のような名前を指定してください</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>待ち受けるアドレス（0.0.0.0 で全インターフェース）</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>待ち受けるポート（0で空きポートを選択）</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>ブラウザーから使える追加のホスト名（複数指定可）</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>マスに印を付ける(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>手に記号を付ける(&amp;J)</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>記号なし</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>または%1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>待ったをお願いしました。返事を待っています…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>引き分けを提案しました。返事を待っています…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>スコアの消去をお願いしました。返事を待っています…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が引き分けを提案しています。</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が、スコアを0に戻したいそうです。</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が、結果を取り消して続けたいそうです。</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1が、%2の手を戻して結果も取り消したいそうです。</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1が、%2の手を戻したいそうです。</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1が、%2とそのあとの手をすべて戻したいそうです。</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>認める</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>引き分けにする</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>消去する</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>残す</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>バージョンを表示する</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>「%1」は指定できません。--help をご覧ください。</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 には、値を1つ、1回だけ指定してください。--help をご覧ください。</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 にその値は指定できません。--help をご覧ください。</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>フォルダーのパスを指定してください。</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>棋譜の保存先（既定はシステムのデータフォルダー）</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic、four、gomoku、party、renju（ほかのフラグが優先）</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>盤の大きさ（7x6 や 15 など。各辺1～26）</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>大きさは 7x6 や 15 のように書いてください。</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>%1のルール（%2）は、フラグでは変えられません。</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>持ち時間（分）と1手ごとの加算（秒）。5+3 など</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>一人が石を3つ並べ、相手が色を選ぶ</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>5+3 のように書いてください。</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>各席の担当（human,hard など）。レベル：
random、easy、medium、hard、best。
共有ウィンドウでは、open がゲスト用の席</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>このゲームは%n人用で、1人に1つずつ席が必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>最初に打っておく手（&quot;b2 a1&quot; や 5,7 など）</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>開始局面（XO./.X./... など）</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>最初に打つ側（既定ではコマの数から判断）</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1の開始局面は、フラグでは変えられません。</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>%n手で勝ち</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>%n手で負け</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>勝率%1%</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>しのげるかも</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>最善を尽くした場合、+2は自分の2手目で勝ち、−2はその直後に負け、=は引き分けです。</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>読み切れた手はありません。</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>ほかの手は読み切れていません。</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>勝てる手はほかにもあります。これらは、見つかった中で最短の手です。</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>ほかの手は、負けか、読み切れていません。</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>「?」の手は、しのげるかもしれません。ほかの手はすべて負けです。</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>どの手でも負けです。</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>ほかの手はすべて負けです。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>%n局があなたを待っています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>1つのブラウザーで入れるテーブルは%n個までです。先に「棋譜」で、どれかを退席するか閉じてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1で参加</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>ホストが席を変えたため、観戦になりました。</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>満席のため、観戦しています。</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>あなたの席があったなら、ホストに空けてもらってください。</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>「%1」を押すまでは、観戦だけできます。</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>そのゲストはもういないため、何もしませんでした。</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>接続が切れたか、ホストが共有をやめました。再接続しています…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>接続が切れました。再接続しています…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>「並べたら負け」は2人専用です。</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>「並べる数」は、2から盤の長い辺のマス数までです。</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>この端末</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の名前</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1（%2）の席を空ける</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1の再参加を許可</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>対局の途中です。</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>1日以内</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n日前</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>研究：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>壊れている%n局は表示できません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>あなたの棋譜は、自分で削除するか、ホストがあなたのデータを消去するまで、ホストのパソコンに保存されます。</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>最新の%n局が保存されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>棋譜は最後のアクセスから%n日で、テーブルは最後の変更から同じ日数で消えます。だれも打たず、招待もしていなければ、1日で消えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>このブラウザーは%n個までのテーブルに入れます。テーブルはCookieで見分けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>このテーブルから退席しますか？ほかの人があなたの席に座ることがあります。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退席</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>このテーブルを閉じますか？リンクとスコアも消えます。全員の棋譜は残ります。</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>テーブルを閉じる</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>この棋譜を、あなたのメモと一緒に一覧から削除しますか？ほかの人の棋譜とスコアは残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>プレイヤーとスコア</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>勝ち数：</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>打つ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>五目並べの種類</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>持ち時間と開局</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>あなたの名前（任意）</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>退席する</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>自分の対局を始める</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>スコアを消去</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>ヒントを許可</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>ヒントをオフ</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>参加する人に、このリンクを送ってください：</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>このテーブルへのリンク</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>もう一度タップすると、そこに打ちます。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>キーボードでは、矢印キーとEnterを使うか、手をそのまま入力します。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>好きな盤で、8人まで</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>プレイヤー（打つ順）</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>席ごとに選ぶ</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>友だちを新しい対局に招待</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対局に戻る</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>リンクのQRコード</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>このテーブルのリンクは、初手を打つか、新しい対局を始めると作られます。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>まだだれも打っていません。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>ここで名前を付けられるのは、プレイヤーだけです。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>このメンバーで開始</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>新しいテーブルで開始</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>このテーブルのメンバーで始めますか？それとも、別のリンクの新しいテーブルで始めますか？</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>ヒントを探しています…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>手を送信しています。このページを開いたままにすれば、届くまで送り直します。</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>応答がなかったため、操作が反映されていないかもしれません。</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>このページには長すぎます。Gatoのウィンドウなら開けます。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>まだどのテーブルにも入っていません。</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>これまでの対局</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>これまでの対局はありません。</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>もっと前の対局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>あなたを待っています</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>この対局を振り返る</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>学びどころを見る</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>振り返りから</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>対局を振り返ると、ミスの種類がここに並びます。</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>教えて</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>最善を尽くすと</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>大会に戻る</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位表</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>参加者</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>自分の盤へ</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>大会を棄権する</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>時間はどれくらいありますか？</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>五目並べと連珠はSwap2で開局</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>大会を作る</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>名前を入れて参加すると、Gatoが1回戦ごとに組み合わせを決めます。</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>プロジェクターに映す</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回戦数</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>別のスマホ</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>ネコを追加</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>受付を終了</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>受付を開始</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>今すぐ終了</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>対戦表（印刷用）</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSVで保存</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>棋譜をSGFで保存</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>勝ちまでの手数</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>この局面を研究</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>手の評価</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>印</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>本譜にする</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>対局者と結果</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>見せて</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>もっと考える</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>最初の局面</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>最新の手</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>形勢の流れ</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手の番号</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>変化から戻る</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>変化を削除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>置くコマ</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>または空の盤から：</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>棋譜を貼り付け</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>手順、盤面図、リンク、SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>リンクか手順をコピー</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>この研究へのリンク</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>手順をコピー</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>リンクでは、今の研究を変化やコメントごと見られます。</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>「棋譜」に保存されています。</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>変化を元に戻す</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>引き分けを提案</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>取り下げる</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>この画面の時計は止まっています。実際の時計は動いているかもしれません。</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>時計も止まっています。</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>時間切れです。対局を見る</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>短縮リンクを作る</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新しい人</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名前（任意）</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>別の端末で続ける</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>リンクとQRコードを表示</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>引き継ぎ用リンク</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>別の端末のリンクを使う</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>手助けなしで勝利</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから打つ</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>テーブルに戻る</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>あなたの席を見分けるため、GatoはCookieを1つ使います。このサイトのCookieを許可して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1の名前とアイコン</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>10分以内にリンクを開いた人は、%1として遊べます。棋譜とパズルも引き継がれます。</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>この端末から%1を外す</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>この端末から%1を外しますか？棋譜は残りますが、元に戻せるのは、その人が登録されている別の端末か、共有ウィンドウのホストだけです。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>この端末に、%1の棋譜、パズル、席を引き継ぎます。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1として続ける</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1がプレイ中（変更）</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>変化とコメントが、このページには長すぎます。Gatoのウィンドウなら開けます。</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>その研究はありません。リンクが途中で切れているか、作った人のデータがもう残っていないようです。</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>このスマホで続ける</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>そのテーブルはありません。ホストが閉じたか、%n日間対局がなく期限切れになりました。新しいリンクをもらうか、自分の対局を始めてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>対局に戻る：%1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>途中の対局に戻る</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>船</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>風船</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>車</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鳥</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>きのこ</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>アイコンなし</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>おしい！%1では、すぐには勝てません。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>おしい！%1のあと、%2に%3と打たれて負けます。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>おしい！%1のあと、%2に%3と打たれ、やがて負けます。番号をたどってみましょう。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>おしい！%1のあと、%2に%3と応じられ、手数内には勝てません。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>おしい！%1のあと、%2に%3と応じられ、形勢が悪くなります。</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>正解です。これでこのレッスンは終わりです。よくできました！</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>一発で正解です！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解です！</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>ポイント：%1。</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>ポイント：先に相手の応手を考えましょう。</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>この問題は、数日後にまた出ます。</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>残りはこの1問だけです。もう一度やってみましょう。</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>今日のパズルは解けました。明日、新しい問題が出ます。</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>うっかり打つと、すぐに負ける局面です。そうならない手を探しましょう。</translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>今日 ✓</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>自分のミス</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>%1の番：%n手で勝ちましょう</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の番：守りましょう</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の番：最善手を探しましょう</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>パズルを探しています…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>判定に時間がかかりすぎたため、正解にも不正解にもなりません。もう一度どうぞ。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1に打ちましょう。</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>いいですね。%1は%2で止めるしかありませんでした。最後まで守りきりましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>正解です。%1は%2と応じました。残りは%n手です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>最近の対局のミスは、もう残っていません。ミスがあれば、ここでもう一度挑戦できます。</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>このルールでは、そのようなパズルは見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n問正解</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>下に打たない</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>追い詰めを防ぐ</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>守り</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>勝ち方は自由</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了する</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>引き分けにする</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>手を戻す</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>盤をリセット</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>その対局に戻る</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>プレイヤーを変更</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>席を空ける</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>スコアを消去</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>共有をやめる</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>新しい対局を開始</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>まだ打つ</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1、のちに%2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>勝者：%1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>得点なし</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>研究：%1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>%1手目「%2」：%3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>「%1」というフィールドはありません。</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>フィールド「%1」がありません。</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>フィールド「%1」は整数にしてください。</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>フィールド「%1」は true か false にしてください。</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>フィールド「%1」は文字列にしてください。</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>フィールド「%1」は配列にしてください。</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>フィールド「%1」はオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>盤の各辺は1～26マスにしてください。</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>並べる数（k）は、2から盤の長い辺のマス数までです。</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>人数は2～8人にしてください。</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>「並べたら負け」（ミゼール）は2人専用です。</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>ラインを作れるだけの手を打つ前に、盤が埋まってしまいます。</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>プリセットは classic、four、gomoku、party、renju のいずれかです。</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>最初に打つ側が、プレイヤーの中にいません。</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>連珠は2人で打つ五目並べで、ほかのルールとは組み合わせられません。</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>その手は%1の禁手です。</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>投了と持ち時間は、2人の対局でだけ使えます。</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>盤上で決着しなかった対局には勝者が必要で、終わり方は resigned、time、foul のいずれかです。</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>持ち時間は1秒～180分、1手ごとの加算は0～600秒です。</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>開局ルールはSwap2だけです。空の盤から始める2人の五目並べで使えます。</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>先に色を選ぶ必要があります。</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>今はそれを選べません。</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>手として読み取れません。</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>そこは盤の外です。</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>そのマスは埋まっています。</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>その列はいっぱいです。</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>コマは、そのマスより下に落ちてしまいます。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>対局は終わっています。</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>対局はまだ終わっていません。</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>戻せる手がありません。</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>やり直せる手がありません。</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>読み切れるのは、2人のゲームだけです。</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>局面は盤と同じ段数にして、各マスにコマか「.」を1つずつ書いてください。</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>局面に書けるのは、プレイヤーのコマと、空きマスの「.」だけです。</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>すでにラインがそろった局面からは始められません。</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>順番に打ってもこのコマの数にはならないため、最初に打つ側を指定してください。</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>このテーブルにあなたの席はないため、観戦だけできます。</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>それができるのはホストだけです。</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>あなたの番ではありません。</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>盤面がすでに変わっていたため、何もしませんでした。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>満席です。</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>あなたはもう席に着いています。</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>その席にゲストはいません。</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>その名前は、この端末のほかの人が使っています。</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>1人で2つの席には着けません。</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>名前は24文字までです。</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>席は human、open、random、easy、medium、hard、best のいずれかです。</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>プレイヤー1人に1つずつ席が必要です。</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>少なくとも1つは、人の席にしてください。</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>戻れる途中の対局はありません。</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>この対局では、ヒントはオフです。</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>まだだれも参加していないため、投了できません。</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>色が決まるまで、ヒントは使えません。</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>このサーバーでは、ホストがヒント、解析、研究、パズルをオフにしています。</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>その席は空いていません。</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>その対局は、あなたの棋譜にありません。削除されたか、ほかの人のものです。ほかの人のものなら、リンクを送ってもらえます。</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>その人は、この端末に登録されていません。</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>そのリンクは使用済みか、作ってから10分を過ぎています。元の端末で新しいリンクを作ってください。</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>この端末には、これ以上人を追加できません。先にだれかを外してください。</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>研究または短縮リンクの数が上限に達しました。先に研究をどれか削除してください。</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>このサーバーには空きがありません。あとでもう一度お試しください。</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>ほかの申し出が返事を待っています。</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>その申し出は断られました。次の手のあとで、またお願いできます。</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>大会の対局では、それはできません。</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>その大会はありません。</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>それができるのは、大会の主催者だけです。</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>この大会は受付を終了しています。主催者に受付を開始してもらってください。</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>大会の参加者は128人までです。</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>この大会は終了しました。</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>大会が始まっているため、回戦数と持ち時間は変えられません。</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>まだ対局中の回戦があります。</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>大会には、2人以上の参加者が必要です。</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>大会の参加者には、名前が必要です。</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>回戦数は1～127、1対戦の局数は1～10です。</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>勝ち点は0以上の0.5点刻みで、合計はその対戦の局数までです。</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>両者の条件をそろえるため、ヒントを切り替えられるのは、初手を打つ前で、まだヒントを使っていないときだけです。</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>コンピューターは今、手がふさがっています。少し待ってからお試しください。</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>そのテーブルはありません。削除されたのかもしれません。</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>このサーバーには、これ以上テーブルを作れません。</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>テーブルと大会を作成・削除できるのは、このウィンドウの持ち主だけです。</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>これ以上、変化やコメントを追加できません。先にいくつか削除してください。</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>コメントは2,000文字までです。</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>ディスクがいっぱいのため、何も変更していません。</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>ほかのプログラムがデータベースをロックしているため、何も変更していません。</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>データベースが壊れています。手を加えず、そのままにしてあります。</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>新しいバージョンのGatoのデータベースです。手を加えず、そのままにしてあります。</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>別のGatoがデータベースを使っています。</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>ほかのプログラムのデータベースです。手を加えず、そのままにしてあります。</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>ここにデータベースはありません。</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>データベースと同じ場所にある -wal ファイルは、なくなった別のデータベースのものです。そのデータベースを戻すか、-wal ファイルを移動してください。</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>データベースと同じ場所にある .lock ファイルは、Gatoのものではありません。移動してください。</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>同じ名前のファイルがあるため、データフォルダーを作れません。</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>別のデータベースか別のGatoに置き換わったため、何も変更していません。Gatoを起動し直してください。</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>データベースを読み書きできなかったため、何も変更していません。</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>列の数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>段の数</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>並べる数</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>いくつ並べるとラインになるか</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>2～8人</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>コマが落ちる</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>コマが列の下まで落ちます</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>並べたら負け</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>ラインを作ると負けです</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>長連は無効</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>並べる数より長いラインは数えません</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>Xは長連、四四、三三が禁手です</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>自由ルール</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>ちょうど五目</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>三目並べ</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四目並べ</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五目並べ</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>パーティー</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>ちょうど五目</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>カスタム</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>ちょうど%n目並べ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n目並べ</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>コマが落ちる</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>並べたら負け</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>連珠</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>順番に列を選びます。コマは、その列の空いているいちばん下のマスまで落ちます。</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>順番に、空いているマスに自分のコマを置きます。</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>縦・横・ななめのどれかに%n個並べた人の負けです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>縦・横・ななめのどれかに、先に%n個並べた人の勝ちです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>それより長いラインは数えません。</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%1は、長連（6つ以上）、四四、三三になる手が禁手です。ただし、同時に五ができる場合は打てます。禁手の場所には印が付きます。禁手しか残っていなければ、%1の負けです。%2はどこにでも打てます。</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>次の番の人に注意しましょう。その人を止める最後のチャンスは、あなたの番です。</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>先に盤が埋まったら、引き分けです。</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>列を入力してください（1～%1、またはa～%2）。</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>1～%1の数か、%2のようなマスを入力してください。</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>保存できるテーブル、研究、短縮リンクのそれぞれの数</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>テーブルを最後の変更から、人を最後のアクセスから保存する期間</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>ヒント、解析、研究、パズルを禁止する（競技会など）</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>それはすでにあります。新しいファイル名を指定してください。</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>存在するフォルダー内のファイルを指定してください。</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>置き換える前のデータベースは、%1として残してあります。</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>ファイルが削除または移動されたため、データベースを保存し直しました。</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>期限切れで削除したテーブル：%1個。</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>GatoのページとREST APIを提供し、すべてのテーブルをデータベースに保存します。</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>データベースを新しいファイルにコピーして終了する（使用中でも可）</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>バックアップを検査し、データベースと置き換えて終了する</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>選べるのは stay、swap、add のいずれかです。</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>トークンは「Authorization: Bearer TOKEN」の形で送ってください。</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>本文がJSONではありません：%1（%2バイト目）。</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>本文はJSONオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>フィールド「mark」は、このゲームのコマのいずれかにしてください。</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>レベルは random、easy、medium、hard、best のいずれかです。</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>このアドレスには何もありません。</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>このアドレスで使えるのは%1だけです。</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>このページは、URLエンコードされたフォームだけを受け付けます。</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>フォームに、手も有効な操作も入っていません。</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>フォームには、テーブルか対局と、有効な操作が必要です。</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>フォームには、有効な操作が必要です。</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>ほかのサイトから送られたため、無視しました。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>パズル：%1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>初手と、最後までの手順の一例です。</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>ベージュ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>読みの深さは%1です。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>変化の振り返り</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>1手ずつ進めてみましょう。「?」はミスの印です。</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>勝負を決めた手</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>この変化で勝負を決めた手</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>学びどころの手</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>続きを打ってもかまいません。コーチが1手ごとに応じます。</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>正解です</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>その手ではありません</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1でも良くなりません。続きを見てから、もう一度考えましょう。</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>この%1手目で、あなたは%2に打ちました。</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>この%1手目で、%2は%3に打ちました。</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>もっと良い手を探しましょう</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>読み筋を表示中</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>手を試しています</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>最初の局面</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>%1手目（全%2手）</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>マスを押すと、コマを置いたり取ったりできます。</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>マスを押すと、%1を付けたり消したりできます。</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>もっと良い手を盤に打ってみましょう。</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>マスを押すと、「もしそこに打ったら？」を調べられます。</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>元の対局は変わりません。</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>どちらの側の手も試せます。</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1：考え中…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>代わりに%1を試す</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>読み筋</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>解析が予想する手順です。1手ずつ戻って見たり、ほかの手を試したりできます。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>最善手を探しています…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>対局を調べています…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>このルール</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>手の評価</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>あなたの番になると表示されます。</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>勝率は、両者がうまく打った場合の%1のものです。</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>読み筋を押すと、盤に並べます。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>%n手以内に勝ち</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>%n手以内に負け</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>勝負を決めた1手はありません。最初から%1の必勝で、一度も勝ちを逃しませんでした。</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>敗着は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>だれもミスをしませんでした。どれも損のない手でした。</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>勝負を決めた1手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>%1 is a heading, which this ends as a sentence.</extracomment>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The computer (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>コンピューター（%1）</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>前のプレイヤー（%1）</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>コンピューター（%1）</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>ゲスト（リンクで）</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>この端末の人</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>友だち（リンクで）</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>友だち（ここで）</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>名前のない人</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1は、別の端末でも遊べるようになりました。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%2との%1</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1が%2に打ちました。</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1の勝ちです！</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>あなた（%1）の勝ちです！</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1で参加する人を待っています</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>あなたの番です（%1）</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1が考え中…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1の番です</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>時間切れですが、相手に勝つ方法がないため、引き分けです。</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>合意により引き分けです。</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>あなたが%1の手を%2に打ちました。</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>%1の手が%2に打たれました。</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1が%2の手を%3に打ちました。</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>あなたは%1に打ちました。</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>次の対局は、あなたから打ちます。</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>次の対局は、%1から打ちます。</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>もう一局？あなた（%1）からです。</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>もう一局？%1からです。</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>スコア：%1、引き分け %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1はヒントを%n回使いました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>この対局は、スコアに入りません。</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★「%1」に初勝利です！</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>よくがんばりました。勝負は、たった1手で決まることも多いものです。</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>勝ち続けていますね。もっと強いネコに挑戦しますか？</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>このネコは手ごわいですね。もう少しやさしいネコにしますか？</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>「%1」と対局</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1がラインを作りました。</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>勝ち点</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>%1回戦：相手の番号</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>%1回戦：勝ち点</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>大会は終了しました。これ以上続けると、同じ相手ともう一度当たる人が出るためです。</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>主催者が大会を終了しました。</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>大会は終了しました。</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1は不戦勝</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>1対戦につき%n局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>長くて約%n分かかります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>参加者を待っています</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>現在%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>%1回戦（全%2回戦）</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>%1回戦が終了（全%2回戦）</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1さんは%2位でした。</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1さんは大会から外れました。</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1さん、この回戦は不戦勝です。1勝として数えます。</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1さんの対戦相手は%2です。</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1さん、参加を受け付けました。次の回戦が始まると、盤が自動で開きます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>%1回戦を開始</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>同点の場合は、対戦相手の勝ち点の合計（ブッフホルツ）、次に、勝った相手の勝ち点の合計（ソンネボルン・ベルガー）が多い人が上位です。不戦勝は、同点の相手に勝ったものとして数えます。</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1を大会から外しますか？終わっていない対局は負けになります。</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>大会を棄権しますか？終わっていない対局は負けになります。</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>大会を今すぐ終了しますか？終わっていない対局は、だれの勝ち点にもなりません。</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>このリンクを最初に開いたスマホが、%1として大会を続けます。</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>%1回戦：対戦相手は%2です。</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>主催者がこの対戦を終了しました。</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>この対戦は終わりました。</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>数秒後に、次の対局が自動で始まります。</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>%1回戦の第%2局（全%3局）です。</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>undo back 待った</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>redo やり直す</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>hint ヒント</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>threats リーチ</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>outcomes 評価</translation>
    </message>
    <message>
        <source>review</source>
        <translation>review 振り返り</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>moves 手順</translation>
    </message>
    <message>
        <source>level</source>
        <translation>level レベル</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>reset restart new リセット</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>resign 投了</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>draw 引き分け</translation>
    </message>
    <message>
        <source>save</source>
        <translation>save 保存</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>help ? ヘルプ ？</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>quit exit q 終了</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>stay そのまま</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>swap 交代</translation>
    </message>
    <message>
        <source>add</source>
        <translation>add 追加</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>yes y はい</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>no n いいえ</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>コンピューターと三目並べ</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>1つのキーボードで2人対局</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>四目並べ（コンピューターが先手）</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>保存した対局の続きを打つ</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>局面を表示する</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>棋譜を変換する</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>Oはどこに打つべき？</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>ファイルの各行に1手ずつ答える</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>4×4ではどちらが勝つ？</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>四目並べの4手目のあと</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>引き分けを保てる応手は？</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>保存した対局の次の手を、全コアで読む</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>Oはどこで間違えた？</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>保存した対局をじっくり調べる</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>3手で勝つパズルを5問</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>ファイル「%1」はありません。コマンドは最初に書きます。使えるコマンド：%2</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>三目並べなどのk目並べをターミナルで遊ぶ</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>棋譜を表示、または変換する</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>コンピューターの手とその理由を聞く</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>手番側の勝敗を読み切る</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>打てる手すべての評価を出す</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>対局の手を1手ずつ判定する</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>正解を読み切ったパズルを作る</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>コマンド（それぞれに --help があります。既定は play）：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>例：</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1の接続先サーバーは停止しています。</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1の接続先サーバーが、応答せずに接続を閉じました。</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1の接続先サーバーから、HTTPではない応答が届きました。</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1の接続先サーバーから、中継できない応答が届きました。</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1の接続先サーバーが、時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>そのページはありません</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>こちらをお試しください：</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>このページは、数秒ごとに再接続を試みます。</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>前のページに戻って再読み込みし、操作が反映されたか確かめてください。</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>今はこのゲームに接続できません</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>新しい対局(&amp;N)…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>遊ぶ人(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>棋譜(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>学ぶ(&amp;L)…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>パズル(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>最近使ったファイル(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>名前を付けて保存(&amp;V)…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>画像を保存(&amp;P)…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>共有(&amp;H)…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>共有をやめる(&amp;T)</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>新しいウィンドウ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>投了(&amp;I)…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>引き分けを提案(&amp;F)</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>もう一局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>スコアを消去(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>待った(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>最初の局面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>前の手(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>次の手(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>最新の手(&amp;L)</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>再生(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>ここから打つ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>対局に戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>リーチを表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>手の評価を表示(&amp;O)</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>解析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>見せて(&amp;M)</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>教えて</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>最善を尽くすと</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>もっと考える(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>ヒントを許可(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>この局面を研究(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>局面を作る(&amp;S)…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>本譜にする(&amp;A)</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>対局者と結果(&amp;R)…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>コメント(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>変化を削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>棋譜を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>手順をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>リンクをコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>画像をコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>手の番号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>アニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>効果音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>システムの配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>Gatoについて(&amp;A)</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>続ける(&amp;Y)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>一時停止(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>対局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>手順(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>盤を押すと拡大し、もう一度押すと一覧に戻ります。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>見せて</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>すべて「棋譜」に追加</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>%n局あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>%2局のうち%1局を「棋譜」に追加しました。</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1局は追加済みでした。</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>%1局は読み込めませんでした（最初は%2番）。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>対局者と結果</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>大会名</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation>学びどころを見る</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>受付を終了</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>受付を開始</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>参加者</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>別のスマホ…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>外す…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>自分も参加</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>ネコを追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>棋譜を開く</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Gatoの棋譜</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>SGFの棋譜</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Piskvorkの棋譜</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>棋譜を保存</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>パズルのプリントを保存</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDFファイル</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存していません。</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>名前の末尾は%1にしてください。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1に保存しました。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>貼り付けるテキストがありません。先に対局の手順をコピーしてください。</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>貼り付けた棋譜</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>棋譜を開けませんでした。</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>この手順に当てはまるゲームが複数あります。どれですか？</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>棋譜を保存</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>SGFに保存できるのは2人の対局だけなので、%n局が省かれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>残りを保存</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>省いて保存</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>棋譜を保存できませんでした。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>ゲームの種類</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>別名で保存…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>すべて削除…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>同じメンバーで、スコアを引き継いでもう一局</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>すべての相手</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>両方の条件に合う対局はありません。</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>打った対局は、途中のものもすべてここに保存されます。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>棋譜を開けませんでした。</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>このパソコンで遊ぶ全員の一覧から削除されます。残るのはゲストの分だけです。</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>一緒に打った人の棋譜は残り、スコアも変わりません。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>%n局の棋譜を、メモと一緒に削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>この一覧のすべての棋譜を、メモ、成績、星と一緒に削除しますか？</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>一部を削除できませんでした。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>ゲスト用の席がないため、来た人は観戦だけできます。</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>席を空ける</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の席を空ける</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1が%2で参加しました。</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1で参加するゲストを待っています…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1の再参加を許可</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>別の端末で続ける</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>引き継ぎ用リンク</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>キーボード操作</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>矢印キーで動かし、Enterで打ちます。</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>ほかのショートカットは、メニューに表示されています。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>「ヒント」は、おすすめの手とその理由を教えます。「手の評価」は、勝ち（+）、引き分け（=）、負け（−）と読み切れた手に印を付け、自分の手であと何手かを示します。対局後の「振り返り」は、勝負を決めた手を見つけます。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>プレイヤーをクリックすると、コンピューターのレベルを変えたり、名前を付けたりできます。「共有」を使うと、同じネットワークの人がブラウザーから参加できます。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>振り返りから</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>対局を振り返ると、ミスの種類がここに並びます。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>途中の大会があります。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>対局を共有できませんでした。</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1（共有中）</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>カスタム…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>名前と順番…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>持ち時間と開局…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>取り下げる</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>引き分けを提案</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>同意する</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊びますか？</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>新しい人(&amp;N)…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>名前とアイコン…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>別の端末で続ける…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>このパソコンから外す…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>このパソコンで遊ぶ</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>このゲストを消去…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1（ゲスト）</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>このパソコンから%1を外しますか？棋譜は、ゲストのものとして残ります。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1を、棋譜、メモ、パズルと一緒に完全に消去しますか？対戦した人の棋譜は、この名前を消して残ります。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>別の端末からこのウィンドウに接続できるのは、共有中だけです。</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>今すぐ共有</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>10分以内にリンクを開いた人は、%1として遊べます。棋譜とパズルも引き継がれます。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>だれの記録</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>新しい人</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>名前とアイコン</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名前（任意）</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>受付を開始</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>Swap2で開局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>使える時間は？</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回戦数</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>スマホから名前を入れて参加すると、Gatoが1回戦ごとに組み合わせを決めます。</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>前回の大会を見る</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>前回の大会を続ける</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>だれが打ちますか？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>変化を削除しました。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>途中の対局は保存してあります。</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>%1は、あとで同じスコアから続けられます。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>その対局に戻る</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>大会 — Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>別の大会…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>自分の盤</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>参加者…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>結果…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存していません。</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>対戦表（印刷用）</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>対戦表（表計算ソフト用）</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべての棋譜</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>自分の盤：あなたの番</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>大会の共有をやめますか？大会は保存され、「共有」から再開するまで時計は止まります。</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>共有をやめる</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>勝ちまでの手数</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>プリントを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>もう一度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>再生(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>研究(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>パズルのプリントを作っています…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>%n手で勝ち</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>リンクのQRコード</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>一覧を消去</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>今すぐ終了…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>対戦を選んでから、結果を選んでください。対局中の場合は、その対局が終了します。</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>%1回戦：%2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>対局を終えると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>手助けで勝ち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>手助けとは、「ヒント」「手の評価」「待った」のことです。途中でプレイヤーやレベルが変わった対局と、ファイル、研究、作った局面から始めた対局は数えません。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>塗りつぶした棒は読み切り、枠だけの棒は推定です。</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>さらに考え中…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>五目並べの種類</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>引き分け：%1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1：%2、%n勝</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の担当を変更</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>新しい人…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1はだれが打ちますか？</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の名前</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>席を空ける</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ 勝利済み</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>名前（任意）</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の担当</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1の名前</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>局面を作る</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>研究する</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>対局する…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>置くコマ(&amp;P)</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>手番(&amp;M)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>順番に</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>マスをクリックすると、コマを置いたり取ったりできます。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>この対局を共有</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>だれが打ちますか？</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>ゲストは、同じネットワークのスマホやパソコンのブラウザーから参加します。インストールはいりません。リンクがあれば、だれでも観戦できます。</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>今と同じメンバー</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>自分とゲスト</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>ゲスト2人</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>自分とゲスト2人</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>ゲスト対コンピューター</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>大会…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>対局はそのまま続き、ゲストは元の席に戻れます。</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>新しい対局が始まります。</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>この対局では席が足りないため、新しい対局（%1）が始まります。</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>対局はそのまま続き、余った席にはコンピューターが入ります。</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>対局は、今の局面から続きます。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>この対局へのリンク</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>このパソコンのアドレス</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>つながらないときは</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>このパソコンでしか開けません。</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>両方の端末を同じネットワークにつないでください。スマホがモバイル通信になっていたり、ゲスト用Wi-Fiで端末どうしの通信ができなかったりすることがあります。</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>このパソコンのファイアウォールで、GatoへのTCPポート%1の接続を許可してください。</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>アドレスが複数表示されていれば、別のものを試してください。どちらかの端末でVPNを使っていると、ローカルネットワークが見えないことがあります。</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>リンクの先頭は、https:// ではなく http:// です。</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>だれも接続できないときは、次の点を確かめてください：</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>ポート%1は、ブラウザーが接続を拒否します。--port で別のポートを選んでください。</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>ポート%1は使用中のため、ポート%2で共有しています。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>ゲストがこの対局に接続できるのは、共有中だけです。</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>今すぐ共有</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 — Enterで打つ、Escで消す</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>対局は、あなたの番です。</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>列を選んでください。</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>マスを選んでください。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>持ち時間</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>保存した対局が壊れていたため、新しい対局にしました。壊れたファイルは、%1として残してあります。</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>遊べますが、この対局は保存されません。%1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>別のウィンドウの棋譜を取り込めませんでした。次の起動時にもう一度試します。%1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>保存した対局が壊れていたため、新しい対局にしました。これまでの対局は「棋譜」に残っています。</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>一部の棋譜を表示できません。%1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>保存せずに続ける</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>このウィンドウの残りの部分は、共有をやめると言語が切り替わります。</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>起動中のGatoは、その引数を読み取れませんでした。</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>起動中のGatoで開きました。</translation>
    </message>
</context>
</TS>
