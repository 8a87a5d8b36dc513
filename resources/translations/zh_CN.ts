<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>井字棋、四子棋、五子棋，以及介于其间的各种玩法，可供 2 至 8 人同玩。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>采用 MIT 许可证的自由软件。使用 Qt %1 制作，Qt 采用 GNU LGPL 3.0 许可证。详见随手册安装的 NOTICES.md。</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>在连线中</translation>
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
        <translation>原来的结果已作废。</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>访客（%1）</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>一位访客</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1撤回了你的一步棋。</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1悔了一步棋。</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1撤回了%2的一步棋。</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1恢复了悔掉的那步棋。</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1把对局退回到了之前的局面。</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1重置了棋盘。</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>下一局开始了。</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1发起了再来一局。</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1开始了新对局。</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1回到了一盘没下完的棋。</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1加入了。</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1离开了。</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1腾出了你的座位。</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1腾出了%2的座位。</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1把%2的座位留给了访客。</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1把%2的玩家换成了：%3。</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1现在没有名字了。</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1现在叫%2。</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1关闭了提示。</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1开启了提示。</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1清空了比分。</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1停止了共享。对局已保留。</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1又开始共享对局了。</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1重新打开了对局。</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1选择执%2。</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1同意了。</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1拒绝了。</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1撤回了请求。</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1宣布和棋。</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1选择再加两子。</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>上一局是和棋。</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>上一局你赢了。</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>上一局%1赢了。</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>计时对局正在进行，这样做等于认输。</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>以和棋结束这一局吗？</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>计时对局正在进行。在此窗口重新共享之前，谁都不能继续下；届时棋钟会从暂停处接着走。</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>这会中断与%1的对局。对局会保留，以后可以接着下。</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>这会撤回%1的一步棋。</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>这会撤销与%1对局的结果。</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>这会让%1失去座位。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>这一局要认输吗？</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>这会把这些玩家的比分清零。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出内容。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>电脑没有参加这一局。</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>电脑的难度是“%1”。</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>难度有 random、easy、medium、hard 和 best。</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>退出前保存这一局吗？</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[y/n]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>新的一局。</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>对局已结束。请输入“是”或“否”，也可以输入“悔棋”“复盘”或“保存”。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>已悔棋。</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>双方不交换。</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>双方已交换。</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>那就再加两子。</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>再见。</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>已搜索 %1 秒… 按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>这种棋的主题有：%1。</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>胜方到终局要下的步数；默认为 2</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>一种战术，如 fork，或 defend</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>棋题数量；默认为 1</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>再次生成同样的棋题</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>输出 JSON，供程序使用</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>种子必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>搜索已提前停止。</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>第一步可下：%1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 先走，下 %2 可胜。</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 先走，下 %2 可和。</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 先走必败，下 %2 撑得最久。</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 先走必败。</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>未知：还没算清，搜索就结束了。</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>%n 步胜</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>和</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>%n 步负</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>估值 %1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>稳妥</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>变化太深，无法判断</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>最值得学习的是第 %1 步。</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>还没有人落子。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>着法：%1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>已标记：%1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>按最佳下法，双方合计再下 %n 步结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>已搜索局面：%1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>用 --game N 选择其他对局：</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>轮到 %1。步数按双方合计。</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>没有可复盘的着法。</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>第 %1 步决定了胜负。</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>要打开的棋谱：.gato、.sgf、.psq 或着法文本</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>文件含多局时打开哪一局；默认为第一局</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>保存棋谱；文件名以 .sgf 或 .psq 结尾时用相应格式</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random、easy、medium、hard 或 best（默认）</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>思考的毫秒数；默认为 1000，four 为 10000</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>只求谁胜，不求几步；速度更快</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>超过这么多毫秒就放弃</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>最多搜索的毫秒数；默认为 10000</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>只深入分析最好的几种着法；0 表示全部</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>每个局面用的毫秒数</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>按局面数而不是时间限制搜索</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>搜索线程数；默认为 1，0 表示使用全部核心</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>让电脑重复同样的选择</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>每读入一行着法，就回答一行 JSON</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>时间必须是 0 到 4294967295 之间的整数毫秒。</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>节点数必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>线程数必须是 1 到 %1，或用 0 表示全部核心。</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch 从标准输入读取对局，不能与文件或 --moves 同用。</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>请使用 --preset 或 --size。</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>变化数必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats：别人无法加入终端里的对局，所以座位不能设为 open。</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>输入“帮助”了解更多。</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>撤回你的上一步</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>恢复悔掉的那一步</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>问一步好棋，以及好在哪里</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>显示各方下在哪里就能连成一线</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>显示哪些着法会胜、和或负</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>点评到目前为止的每一步</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>列出到目前为止的着法</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>显示电脑的难度；后面可跟新的难度</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>清空棋盘，保留比分</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>这一局认输</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>提议和棋</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>把棋谱存入文件；后面可跟文件名</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>退出；也可按 Ctrl-C</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>这里只能是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>一行最多 %n 个字符。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 是%2的三三禁手：它会与 %3 形成两个活三。</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 是%2的长连禁手：它会与 %3 连成超过五子。</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 是%2的四四禁手：它会与 %3 形成两个四。</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>对手认输，%1获胜。</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>对手超时，%1获胜。</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>对手禁手，%1获胜。</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1获胜。</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>对手认输</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>对手超时</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>双方同意</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>对手禁手</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1认输了。</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>你超时了。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1超时了。</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1因禁手判负。</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1只剩禁手点可下。</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2：一人摆开局，另一人选边</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>自由开局：从头轮流落子</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>请选择执哪一方</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>轮到%1选边</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>开局：请替%1下一子</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>轮到%1替%2下一子</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2：一人摆出开局的几子，另一人选择执哪一方。</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>依次替%1、%2、%1落子。之后由对手选边，所以要摆得均衡。</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>依次替%2、%1落子。之后由对手选边，所以要摆得均衡。</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>下一步轮到%1。请选边，或再加两子，让对手来选。</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>下一步轮到%1。请选边。</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>加两子</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>执%1</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>座位坐满后开始计时。</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>双方都落子后开始计时。</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>轮到你了：%1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>你的时间不到 %n 秒了。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>%n 步之内即可获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>只要对手不出错，怎么下最终都会输。</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 就能连成一线，直接获胜。</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>下 %1 能挡住对手，不让 %2 连成一线。</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>下 %1 能同时形成两个威胁（%2），对手只能挡住一个。</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>下 %1 能同时形成两个威胁（%2），也许足以获胜。</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 能发起进攻，看来可以获胜。</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>下 %1，无论对手怎么应，都能在 %n 步之内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1，无论对手怎么应，都能获胜。</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 是安全的：双方都按最佳下法，就是和棋。</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 撑得最久：只要对手不出错，怎么下都会输。</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>下 %1 冲四，对手挡不住：%3 是%2的禁手点。</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>这个四挡不住了，怎么下都会输。</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 看起来最强，但这只是估计，还没算清。</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>已算清</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>你下的 %1 没有失误。</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>你下了 %1，变化太深，无法判断。</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>你下 %1 错过了胜机；下 %2 本可获胜。</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>你下 %1 后已成必败；下 %2 本可守住。</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>你下了 %1；%2 看起来更好。</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1下的 %2 没有失误。</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1下 %2 错过了胜机；下 %3 本可获胜。</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1下 %2 似乎错过了胜机；%3 看起来更好。</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1下 %2 后已成必败；下 %3 本可守住。</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1下 %2 后落入败势；%3 看起来更好。</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1下了 %2，其实下 %3 就能直接获胜。</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1本就是败局，但下 %2 让对手马上就能连成一线；下 %3 能撑得更久。</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1下 %2 让对手马上就能连成一线；下 %3 就不会。</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1下了 %2，变化太深，无法判断。</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>在此规则下，按最佳下法，先手必胜。</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>在此规则下，按最佳下法，结果是和棋。</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>在此规则下，按最佳下法，先手必败。</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>如果%1下 %2 呢？</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>对%1来说：%2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>按最佳下法是和棋</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>看起来势均力敌</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>按最佳下法，%1胜</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1似乎占优</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>已把局面复制为逐行排列的棋子。</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>已复制着法。</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>已复制链接。</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>这是短链接，只在此窗口共享期间能打开。</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>整份研究太长，链接放不下，所以只含当前局面。</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>它可以粘贴到任何 Gato 中。想要能在手机上打开的链接，请先点“共享”。</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>已复制图片。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>棋谱未保存：没有这个文件夹。</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>棋谱未保存（%1）。</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>棋谱文件最大为 32 MiB，这个文件太大了。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>这不是棋谱。Gato 能读取 .gato、.sgf 和 .psq 文件，h8 i9 这样的着法列表，以及由 x、o 和圆点组成的棋图。</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>一份棋谱连同变化在内，最多只能有 100,000 步。</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>变化最多只能嵌套 1,000 层。</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>这是 %1 文件，Gato 无法读取。请把棋谱转换成 SGF 或 .psq，或复制其中的着法再粘贴。</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>棋谱不能保存为 .%1。请选择 .gato、.sgf 或 .psq。</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>SGF 在此处有误：括号缺失或位置不对。</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>着法树的第 %1 项不是着法，或没有接在任何着法之后。</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>这是短链接，本身不含棋谱。请在浏览器中打开。</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>步数编号 %1 的顺序不对。是不是漏了几步？</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1”可能是着法，也可能是步数编号。请统一着法的写法，并在编号后加上英文句点。</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>用两个数字表示位置有歧义：各程序起算的角不同。请写成列字母加行号，如 h8。</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>这些着法适用于不止一种棋（%1）。请指明是哪一种。</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>JSON 在此处有误（%1）。</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>没有格式 %1；“format”应为 1、2 或 3。</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>此文件使用格式 %1，需要更新版本的 Gato。</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1”应写明棋盘大小，如“Piskvorky 15x15”。</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1”应是一步着法，如 8,8 或 8,8,250。</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>有个名字太长：一个字母上的附加符号超过了 30 个。</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>.psq 只能保存从空棋盘开始、X 先手的双人五子棋，且不能有“棋子下落”或“连线者输”规则。请把这一局保存为 .gato。</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>SGF 文件只能保存双人对局。请把这一局保存为 .gato。</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>联赛“%1”有 Gato 不采用的规则，所以这一局按普通五子棋判定。</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>对局到此结束，但没有连成一线，可能是超时判负。</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%1 是禁手点，%2挡不住这个冲四，所以%3获胜。</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>.psq 无法记录没有连成一线的结果。要保留结果，请保存为 .gato 或 .sgf。</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>此处有一方停着、连下两步或摆子。棋谱只打开到这里。</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>有 %n 个变化含有不合规则的着法，已在该着法之前截断。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>这里有 %n 局棋，已打开第一局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>文件里只有 %n 局棋。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1”可能是着法，也可能是求解器给前面着法的评分。请去掉空格，或去掉评分。</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>此链接中没有 Gato 能读取的着法。请从该网站下载棋谱，或复制其中的着法。</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>这是围棋或其他棋的棋谱，不是五子棋的。</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>文本无法按 %1 读取，名字、标记和评注可能有误。它可能用了未注明的编码（如 GBK），请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>棋谱所写的结果与按此规则走出的结果不同。以着法为准。</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>其中的计时、开局或结束方式无法读取，已略去。</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>.psq 无法保存计时和 Swap2。</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>着法中有 0，所以按从 0 起算处理。</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>这一行被当作标题，而不是着法。</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>这些着法已按以下棋种读取：%1。</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>.psq 无法保存变化、评注、标记和赛事。</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>不论文件名是什么，它都是 JSON 格式的 .gato 文件。</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>棋谱只打开到那一步为止。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>按这里的空格数来算，其他列填满后，那一行会轮到你下。</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>它在奇数行，棋盘渐渐填满时，奇数行会落到先手方手里。</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>它在偶数行，棋盘渐渐填满时，偶数行会落到后手方手里。</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>下 %1 等一步，别下在 %2 的正下方。%3会无处可下，只能下在它下面。</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>下 %1 之后能在 %2 埋下威胁。%3会无处可下，只能下在它下面。</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>下 %1 之后能冲四抓禁手，让对手无法去挡，例如 %2。</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>下 %1 之后能在 %2 形成上下叠杀，例如 %3。</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>下 %1 之后能在 %2 形成双杀，例如 %3。</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>看看棋盘中间。</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>看看棋盘左边。</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>看看棋盘右边。</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>这里有一步不起眼的棋，最终能赢。</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>这里没有一招制胜的棋：发展自己的线，同时挡住对手的线。</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>连成一线</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>上下叠杀</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>迫移</translation>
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
        <translation>双活三</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>防双杀</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>漏看自己的连线</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>没挡对手的连线</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>下在威胁下方</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>错过双杀</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>漏防双杀</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>错过连续进攻</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>漏防连续进攻</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>你可以做出双杀，不过要花几步。从标出的棋子入手。</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>找找你哪条线只差一子。</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>对手马上要连成一线了。你能挡住吗？</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>有一步棋能同时形成两个威胁，对手只能挡住一个。</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>做出上下相叠的两个威胁。对手挡了下面的，你就能下上面的。</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>一个接一个地制造威胁。对手步步都得挡，直到挡不住为止。</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>留着一个威胁，等对手把安全的棋下完。</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>做一个两头都空着的活三。</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>有一步棋能同时形成冲四和活三。</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>有一步棋能同时形成两个活三。</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>冲一个四，让对手因禁手而不能挡。</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>制造一个对手非应不可的威胁。</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>对手马上要形成双杀了。你能防住吗？</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>对手埋着一个威胁。别下在它的正下方。</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>对手可以靠连续进攻获胜。你能防住吗？</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>下 %1 能在 %2 形成上下叠杀。对手挡了下面的，你就能下上面的。</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>下 %1 开始连续进攻：%2。对手步步都得挡，最后一步就挡不住了。</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 形成活三，对手必须在它变成活四之前挡住。</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 同时形成冲四和活三。对手必须挡冲四，你再靠活三获胜。</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>下 %1 同时形成两个活三，一颗子挡不住两边。</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>下 %1 之后就威胁在 %2 连成一线，对手必须挡。</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>下 %1 能防住对手在 %2 的双杀。</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>再问一次，就告诉你下哪里。</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3下了 %1，其实下 %2 就能直接获胜。</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>你下了 %1，其实下 %2 就能连成一线。</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%1的 %2 已在一条线上。%4本该挡在 %3。</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>%1的 %2 已在一条线上。你本该挡在 %3。</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5下的 %1 正好在 %2 下方，%3下在那里就能连成一线。下 %4 才安全。</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>你下的 %1 正好在 %2 下方，%3下在那里就能连成一线。下 %4 才安全。</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3下了 %1，其实下 %2 就能形成挡不住的威胁。</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>你下了 %1，其实下 %2 就能形成挡不住的威胁。</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5下了 %1，现在%2可以下 %3，威胁多得挡不过来。下 %4 本可防住。</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>你下了 %1 之后，%2可以下 %3，威胁多得挡不过来。下 %4 本可防住。</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3下了 %1，其实连续进攻就能获胜：%2。</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>你下了 %1，其实连续进攻就能获胜：%2。</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5下了 %1，现在%2可以靠连续进攻获胜：%3。下 %4 本可防住。</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>你下了 %1 之后，%2可以靠连续进攻获胜：%3。下 %4 本可防住。</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>你下得好的地方：第 %1 步，%2（%3）。</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>你下得好的地方：有 %n 步没有失误。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1现在下 %2 就能连成一线。</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1在奇数行埋着威胁：%2。</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1在偶数行埋着威胁：%2。</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>还没有哪一方只差一步就能连成一线。</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>玩井字棋、四子棋、五子棋，以及介于其间的各种玩法。打开后会从上次停下的地方继续。</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>要打开的棋谱：.gato、.sgf、.psq 或着法文本</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>立即共享，并给访客留一个座位</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>这里无法打开窗口。请试试 gato-cli。</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>正在运行的 Gato 没有响应，所以这里下的棋不会保存。</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>课程：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1：出现在 %n 局%2中</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>有个难住过你的局面，可以再试一次了。</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>在你复盘过的对局里，这一课本可以帮上忙。</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>从这里开始吧。每课只要几分钟。</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>从上次停下的地方继续。</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>你已学完所有课程。</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>连成一线</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>三子连成一线就赢。点一下那个小 X。</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>三子连成一线啦！</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>竖着连也可以。</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>对！空位就在中间。</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>还可以从一个角斜着连到对角。</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>对！这也是一条线。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>O 想下在有小 O 的那一格。抢先占住它！</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>挡住了！</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>O 在一条线上已有两子。找到第三格，占住它。</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>也要看看对角线。</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>挡住了！每次落子前都这样看一看。</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>能赢就不用挡</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>双方都有两子在一条线上，但现在轮到你。赢下来吧！</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>对！自己能赢，就不用去挡。</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>先问：我能赢吗？再问：我必须挡吗？</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>对！你快了一步。</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>一条线上有两子，第三格还空着，就叫威胁。用一步棋做出两个威胁，再把 O 没挡的那条连起来。</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>这就是双杀：O 只能挡住一个威胁。</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>找出你的两条线交叉的那个空格。</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>双杀就在两条线的交叉处。</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>防双杀</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>现在你执 O。X 的最下一行和最左一列在角上交叉。别让 X 在那里双杀。</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>X 做不成双杀了。</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>两个空角都能让 X 双杀，你没法都占住。做一个威胁，逼 X 挡在角以外的地方。</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>X 必须去挡，顾不上双杀了。</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>从此不再输</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>你执 O，X 先下在了角上。只有一格是安全的：经过的线最多的那一格。</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>对手占角，你就占中心。</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>X 占了中心。角上有三条线经过，边上只有两条。</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>对手占中心，你就占角。</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>X 正在准备双杀。还是选一个经过的线多的格子。</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>接下来挡住每条线，就是和棋。</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四子连线</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>棋子会落到最低的空位。把四子连成一线吧。</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>四子连成一线啦！</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>斜线最容易看漏。找找像台阶一样往上走的棋子。</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>挡住三连</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>黄方在一列上已有三子。把你的棋子下在第四子的位置。</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>斜着的三连更难发现。顺着黄方的台阶往上看。</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>中路</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>经过中间一列的线比其他列都多。就从这里开始。</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>如果双方都不出错，第一步只有下这里才能赢。</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>对手下在了你的上面。别放弃中路。</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>这次也一样，只有下中间才能保住胜势。</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>两头空</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>连成三子，并让两头都空着。对手只能挡住一头。</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>同时有两个威胁，就是双杀。</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>现在你执黄方。红方的两子两头都空着。紧挨着它们堵住一头。</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>最底行有两子相连时就要挡，别等它变成三子。</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>别下在威胁下方</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>空心棋子表示黄方能连成一线的位置。要等它下面那格填上，黄方才够得着。你可别去填。</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>黄方还是够不着那个威胁。</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>落子前，先看看落点上面那一格。黄方下在那里会连成一线吗？</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>安全。每次落子前都往上多看一格。</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>上下叠杀</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>你有两个威胁，一上一下叠在一起。填上它们下面那格，看看黄方挡了之后会怎样。</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>挡了下面的威胁，上面的就够得着了。</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>你在中间一列已有一个威胁，就在落点上面一格。在右边找一步棋，在它正下方再做出一个斜线威胁。</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>7 字形</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>横着的三子和斜着的三子相接，就像一个 7。把棋子下在 7 的拐角上。</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>横线和斜线的尽头在同一列，所以 7 字形能形成上下叠杀。</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>连续进攻</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>有了威胁，对手就只有一步可下。在中间一列、你的斜三下方落一子，看看对手挡了之后你还能怎么下。</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>对手下哪里，由你说了算。</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>你执黄方。不停地制造威胁，对手就腾不出手来。有两步棋都能做出斜三：选中间一列的那步。</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>你攻，他挡，再攻，再挡，最后就挡不过来了。</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>迫移</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>谁都不能跳过不下。占住最后一个安全的位置，黄方就只能下在你的威胁下方。</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>怎么下都会输，却又不得不下，这就叫迫移。</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>你执黄方。找到你的威胁，然后到别处等一步。</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>红方无处可下，只能下在它下面。</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>奇数行与偶数行的威胁</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>其他列都填满后，最后一列的奇数行归先手方。你是先手，而 g5 在第 5 行。别下在它的正下方：先在左边等一步，再下在黄方棋子的上面。</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>先手方要把威胁做在奇数行。</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>你执黄方，是后手，所以偶数行归你。你的 c6 在第 6 行。现在占住这一列的第 2 行，其他偶数行也会跟着归你。</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>后手方要把威胁做在偶数行。</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>跟着下同一列</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>你执黄方，在偶数行有一个威胁。红方刚下了 c3。把棋子下在红方棋子的上面，之后每一步都这样跟着下。</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>跟着下在上面，偶数行就都归你，你的线正好在那里。</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>五子连成一线就赢。只差一子就能连五的棋形叫作“四”。把你的四连成五吧。</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>五子连珠！</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>四的中间也可以有空位。</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>白方冲四了。遇到冲四必须马上挡。</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>你的三两头都有空间，这叫活三。把它下成两头都空着的活四。</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>活四是挡不住的，所以活三就必须挡。</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>现在是白方有活三。紧挨着它挡住。</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>堵住一头，它就成了眠三，最多只能冲四，你挡得住。</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>中间有空位的跳活三同样危险。挡住它。</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>挡中间可以，挡任何一头也可以。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>找到你的横线和竖线的交叉点。下在那里，能同时形成冲四和活三。</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>白方必须挡冲四，就顾不上活三了。</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>双活三</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>你有两个活二。找一个点，把它们同时变成活三。</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>白方只能挡住其中一个。</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>白方有活三，但你每次冲四，白方都得先挡。先在第 8 行冲四，同时给 j 列添一子。再在这一列冲四，同时给第 7 行添一子。</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>白方始终腾不出手来。</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>以攻代守</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>白方有两个活三，一步挡不住两边。不过冲四是非应不可的。用一步冲四顺便挡住一个活三，再去挡另一个。</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>一步冲四，等于让你连下了两步。</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>在 Swap2 中，一人摆出开局的黑白棋子，另一人选边。你选了白方，可黑方已有活三。你必须马上防守。</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>选边之前，先看看哪些棋子能互相配合。</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>这里黑方开局的棋子挨在一起，白方的却很分散，所以你选了黑方。用棋来证明你选对了吧。</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>轮到你摆开局时，要让双方一样好：因为选边的是对手。</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>连珠的禁手</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>在连珠中，黑方不能连成六子，这叫长连禁手。标记处就是这样的点。请恰好连成五子获胜。</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>黑方必须恰好连成五子。</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>黑方也不能一子同时形成两个活三或两个四。但四三是允许的。把它找出来。</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>在连珠中，黑方靠四三取胜。</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>你执白方，没有禁手。黑方不能下在标记处。冲一个四，让空位正好落在那里。</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>哪怕要输棋，黑方也不能挡在禁手点上。</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最强</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>应为 IP 地址或 localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>应为 0 到 65535 之间的数字</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>应为 games.example.org 这样的名称</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>监听的地址；0.0.0.0 表示所有网络接口</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>监听的端口；0 表示自动选择空闲端口</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>浏览器还可使用的主机名；可多次指定</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>标记位置(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>评价这一步(&amp;J)</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>无符号</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>或 %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>你已请求悔棋。等待答复…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>你已提议和棋。等待答复…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>你已请求清空比分。等待答复…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1提议和棋。</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1请求把比分清零。</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1请求取消结果，接着下。</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1请求悔掉 %2，并撤销对局结果。</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1请求悔掉 %2。</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1请求悔掉 %2 及之后的每一步。</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>同意和棋</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>无法识别“%1”。请试试 --help。</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 需要一个值，且只能指定一次。请试试 --help。</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 不能取这个值。请试试 --help。</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>请给出文件夹的路径。</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>棋谱的存放位置；默认为系统的数据文件夹</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic、four、gomoku、party 或 renju；其他选项可覆盖它</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>棋盘大小，如 7x6 或 15；每边 1 到 26</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>大小请写成 7x6 或 15 这样的形式。</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>%1 自带规则（%2），不能用选项更改。</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>每方的分钟数和每步加的秒数，如 5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>一人摆三子，另一人选边</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>请写成 5+3 这样的形式。</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>各方由谁来下，如 human,hard。难度有：
random、easy、medium、hard 和 best。
在共享的窗口中，open 表示等待访客</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>这一局有 %n 位玩家，每人需要一个座位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>先下好的着法，如 &quot;b2 a1&quot; 或 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>起始局面，如 XO./.X./...</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>谁先走；默认按各方棋子数判断</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1 自带起始局面，不能用选项更改。</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>%n 步胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>%n 步负</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>胜率 %1%</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>或可守住</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>按最佳下法，2 步胜（+2）指你下第二步时获胜，2 步负（−2）指你下完第二步后就输，= 是和棋。</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>还没有算清的着法。</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>其他着法还没算清。</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>还有别的着法也能赢。这些是已找到的最快的。</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>其他着法要么会输，要么还没算清。</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>带 ? 的着法也许能守住。其他都会输。</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>怎么下都会输。</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>其他着法都会输。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>有 %n 局棋在等你</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>一个浏览器最多能加入 %n 张棋桌。请先在“棋局”中离开或关闭一张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>加入并执%1</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>房主调整了座位，你现在是观战。</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>座位已满，你正在观战。</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>如果其中有你的座位，请让房主把它腾出来。</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>点“%1”之前，你只能观战。</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>那位访客已经离开，所以未做任何改动。</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>连接已断开，或房主已停止共享。正在重试…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>连接已断开。正在重试…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>“连线者输”只适用于双人对局。</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>“连子数”最小为 2，最大为棋盘较长一边的格数。</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>本设备</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>在线</translation>
    </message>
    <message>
        <source>away</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1的名字</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>腾出%1（%2）的座位</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>允许%1重新加入</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>和棋。</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>未下完。</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>不到一天前</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>研究：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>有 %n 局棋已损坏，无法显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>你的棋局保存在房主的电脑上，直到你删除它们，或房主清除你的资料。</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>会保留你最近的 %n 局棋。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>棋局在你最后一次访问 %n 天后删除，棋桌也在最后一次变动同样天数后删除；如果没人下过棋或受到邀请，则一天后删除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>此浏览器最多能加入 %n 张棋桌，并通过 Cookie 找到它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>离开这张棋桌吗？别人可能会坐你的座位。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>关闭这张棋桌吗？它的链接和比分会一并删除。大家的棋局都会保留。</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>关闭棋桌</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>从你的列表中删除这一局和你的笔记吗？其他人的仍会保留，比分不变。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>玩家与比分</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>胜局：</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的着法</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>五子棋规则</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>计时与开局</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>你的名字（选填）</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>离开座位</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>自己开一局</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>清空比分</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允许提示</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>把这个链接发给要加入的人：</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>这张棋桌的链接</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>再点一下即可落子。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>用键盘时，可按方向键和 Enter，或直接输入着法。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>自定义棋局</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>任意棋盘，最多 8 人</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>玩家（按落子顺序）</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>逐个安排座位</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>下棋</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>邀请朋友开新局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋局</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>下出第一步或开始新对局后，这张棋桌就会有链接。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>还没有人落子。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>这里只有玩家才有名字。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>和这些人开始</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>另开一桌</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>是和这张棋桌上的人一起下，还是另开一张有独立链接的棋桌？</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>正在寻找提示…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>你的着法正在发送。请别关闭此页面，它会不断重发，直到送达。</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>没有收到回应，操作可能没有完成。</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>内容太长，此页面打不开。请用 Gato 桌面窗口打开。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>棋桌</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>你还没有加入任何棋桌。</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>还没有历史对局。</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>更早的对局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等你落子</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>复盘这一局</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>看看能学到什么</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>复盘中的发现</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>复盘一局棋，其中的失误类型就会列在这里。</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>告诉我</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>按最佳下法</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>举办比赛</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>返回比赛</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>选手</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>去我的棋盘</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>退出比赛</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>你们有多少时间？</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>五子棋和连珠采用 Swap2 开局</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>创建比赛</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>大家填写名字加入，Gato 会逐轮编排对阵。</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>在投影仪上显示</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>换一部手机</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>加一只猫</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>截止报名</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>开放报名</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>立即结束</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>成绩表（打印用）</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>保存为 CSV</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>把棋谱保存为 SGF</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>几步胜</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>研究此局面</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>设为主变</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>玩家与结果</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>多想一会儿</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>局势走向</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>显示手数</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>离开变化</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>删除变化</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>轮到</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>或用空棋盘：</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>粘贴棋谱</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>着法、棋图、链接或 SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>复制链接或着法</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>这份研究的链接</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>复制着法</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>链接显示的是这份研究现在的样子，包括变化和评注。</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>已保存在“棋局”中。</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>恢复变化</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>这里显示的棋钟已停，但实际的棋钟可能还在走。</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>棋钟也已暂停。</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>你超时了。查看对局</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>生成短链接</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在下棋？</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名字（选填）</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>在其他设备上继续</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>显示链接和二维码</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>用于继续的链接</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>我有其他设备给的链接</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>已独立战胜</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>返回棋桌</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>Gato 需要一个 Cookie 来识别你的座位。请允许此网站使用 Cookie，然后重试。</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1的名字和头像</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>十分钟内打开此链接的人，都将以%1的身份下棋，并可使用其棋局和棋题。</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>从本设备移除%1</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>从本设备移除%1吗？其棋局会保留，但只有存有此人的其他设备，或共享窗口的房主才能找回。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>本设备将获得%1的棋局、棋题和座位。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>以%1的身份继续</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>当前是%1在下棋。切换</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>其中的变化和评注太长，此页面打不开。请用 Gato 桌面窗口打开。</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>没有这份研究。可能是链接不完整，或这里已不再保存其作者的资料。</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>用这部手机继续</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>没有这张棋桌。可能是房主关闭了它，或因 %n 天无人下棋而过期。请要一个新链接，或自己开一局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>返回对局：%1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>返回没下完的对局</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>大树</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>小鸟</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>无头像</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>还差一点：现在下 %1 赢不了。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>还差一点：下了 %1 之后，%2下 %3 就赢了。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>还差一点：下了 %1 之后，%2下 %3，接下来就能赢。请按数字顺序看。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>还差一点：下了 %1 之后，%2应 %3，你就无法在规定步数内获胜了。</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>还差一点：下了 %1 之后，%2应 %3，你的局面就变差了。</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>答对了，这一课也学完了。真棒！</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>一次就答对了！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>要点：%1。</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>要点：先想想对手会怎么应。</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>过几天它还会再出现。</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>只剩这一题了。再试一次吧。</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>今天的棋题你已经做完了。明天会有新题。</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>这里一不小心很快就会输。找一步不会输的棋。</translation>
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
        <translation>我的错题</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>%1先走，%n 步胜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1先走，做好防守</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1先走，找出最佳着法</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在寻找棋题…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>计算时间太长，这次不算对也不算错。请再试一次。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>请下 %1。</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>好棋：%1只能挡在 %2。现在完成防守吧。</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>对了。%1应 %2。你还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>你最近的对局里已经没有错题了。以后有了失误，可以来这里重做。</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>在此规则下没有找到这样的棋题。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>已解出 %n 道棋题</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>别下在它下面</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>防连续进攻</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>任意胜法</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>以和棋结束</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>重置棋盘</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>返回那一局</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>腾出座位</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>清空比分</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>停止共享</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>开始新对局</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1，后换%2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>胜者：%1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>不计分</translation>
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
        <translation>第 %1 步“%2”：%3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>没有名为“%1”的字段。</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>缺少字段“%1”。</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>字段“%1”必须是整数。</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>字段“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>字段“%1”必须是文本。</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>字段“%1”必须是列表。</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>字段“%1”必须是对象。</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>棋盘每边必须是 1 到 26 格。</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>连子数（k）最小为 2，最大为棋盘较长一边的格数。</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>玩家人数必须是 2 到 8。</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>“连线者输”只适用于双人对局。</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>还没有人下够连成一线的步数，棋盘就会满了。</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>预设有 classic、four、gomoku、party 和 renju。</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>先手方不在玩家之中。</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>连珠是双人五子棋，不能与其他规则同用。</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>这一步是%1的禁手。</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>认输和计时只适用于双人对局。</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>不是在棋盘上分出胜负的对局必须指明胜者，且结束方式必须是 resigned、time 或 foul。</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>计时可设为 1 秒到 180 分钟，每步可加 0 到 600 秒。</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>开局规则只有 Swap2，适用于从空棋盘开始的双人五子棋。</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>必须先选边。</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>现在不能这样选。</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>这不是一步着法。</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>这超出棋盘了。</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>这里已经有棋子了。</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>这一列已经满了。</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>棋子会继续下落，停不在这一格。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>对局还没结束。</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>没有可悔的棋。</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>没有可恢复的棋。</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>只能求解双人对局。</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>局面的行数必须与棋盘相同，每格写一个棋子或“.”。</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>局面中只能有各方的棋子，以及表示空位的“.”。</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>起始局面中不能有已连成的线。</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>轮流落子下不出这样的棋子数，请指明谁先走。</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>你在这张棋桌没有座位，只能观战。</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>只有房主才能这样做。</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>棋盘已经变了，所以未执行操作。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已满。</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>你已经有座位了。</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>那个座位上没有访客。</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>本设备上已有人用这个名字。</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>一个人不能占两个座位。</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>名字最多 24 个字符。</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>座位必须是 human、open、random、easy、medium、hard 或 best。</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>每位玩家必须各有一个座位。</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>至少要有一个座位留给真人。</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>没有可返回的未下完对局。</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>这一局已关闭提示。</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>还没有人加入，所以无法认输。</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>选边之前没有提示。</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>此服务器的管理员已关闭提示、分析、研究和棋题。</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>那个座位没有开放。</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>你的棋局里没有这一局。它可能已被删除；如果是别人的，可以请对方把链接发给你。</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>此人不在本设备上下棋。</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>这个链接已被使用，或已超过十分钟。请在另一台设备上重新生成。</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>本设备上的人数已满。请先移除一位。</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>你的研究或短链接数量已达上限。请先删除一份研究。</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>此服务器已满。请稍后再试。</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>还有一个请求在等待答复。</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>请求已被拒绝。下一步之后可以再提。</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>比赛对局中不能这样做。</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>没有这场比赛。</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>只有比赛的组织者才能这样做。</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>这场比赛已截止报名。请让组织者开放报名。</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>一场比赛最多 128 名选手。</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>这场比赛已结束。</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>比赛已经开始，轮数和计时不能再改。</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>这一轮还没下完。</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>比赛至少需要两名选手。</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>参赛选手必须有名字。</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>比赛可设 1 到 127 轮，每组对阵可下 1 到 10 局。</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>得分从 0 起，以半分为单位，合计不能超过这组对阵的局数。</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>为了对双方公平，只能在本局落子或使用提示之前开关提示。</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>电脑正忙。请稍后再问。</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>没有这张棋桌。它可能已被移除。</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>此服务器的棋桌已满。</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>只有此窗口的主人才能创建和移除其中的棋桌和比赛。</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>这里放不下更多变化或评注了。请先删除一些。</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>评注最多 2,000 个字符。</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>磁盘已满，未做任何改动。</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>数据库被其他程序锁定，未做任何改动。</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>数据库已损坏，已保持原样。</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>数据库来自更新版本的 Gato，已保持原样。</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>另一个 Gato 正在使用数据库。</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>这是其他程序的数据库，已保持原样。</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>这里没有数据库。</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>数据库旁的 -wal 文件属于一个已不在此处的数据库。请放回那个数据库，或移走 -wal 文件。</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>数据库旁的 .lock 文件不是 Gato 的。请把它移走。</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>无法创建数据文件夹，因为那里有一个同名文件。</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>此数据库已被另一个数据库或另一个 Gato 取代，未做任何改动。必须重新启动 Gato。</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>无法读写数据库，未做任何改动。</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>连子数</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>几子相连算连成一线</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>2 到 8 人</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>棋子下落</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>棋子沿所在列落下</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>连线者输</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>连成一线的一方输</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>长连不算</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>超过 k 子的连线不算数</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>X 不能下长连、四四或三三禁手</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>恰好五连</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四子棋</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>聚会棋</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>恰好五连</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>自定义棋局</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>恰好 %n 子连线</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n 子连线</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>棋子下落</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>连线者输</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>连珠禁手</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>轮流选择一列。棋子会落到该列最低的空位。</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>轮流把棋子下在空位上。</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>谁把 %n 子横着、竖着或斜着连成一线，谁就输。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>谁先把 %n 子横着、竖着或斜着连成一线，谁就赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>超过这个数的长连不算。</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>%1不能一步形成长连（超过五子）、两个四或两个活三，除非这一步同时连成五子。这些禁手点会标出来。如果只剩禁手点可下，%1判负。%2没有禁手。</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>盯紧你的下家：你是最后一个能挡住他的人。</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>如果棋盘先下满了，就是和棋。</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>请输入一列：1 到 %1，或 a 到 %2。</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>请输入 1 到 %1 的数字，或 %2 这样的位置。</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>棋桌、研究和短链接各自最多可存多少</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>棋桌在最后一次变动后、玩家在最后一次访问后保留多久</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>禁用提示、分析、研究和棋题，例如用于比赛</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>该文件已存在。请指定一个新文件。</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>请指定现有文件夹中的文件。</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>被替换的数据库已保留为 %1。</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>数据库的文件被删除或移走了，因此已重新保存。</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>因过期而移除的棋桌：%1。</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>提供 Gato 的网页和 REST API，并把所有棋桌保存在数据库中。</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>把数据库复制到新文件后退出，使用中也可复制</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>检查备份，用它替换数据库，然后退出</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>选择必须是 stay、swap 或 add。</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>请以“Authorization: Bearer TOKEN”的形式发送令牌。</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>请求体不是 JSON：%1，位于第 %2 字节。</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>请求体必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>字段“mark”必须是本局的棋子之一。</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>难度必须是 random、easy、medium、hard 或 best。</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>此地址没有任何内容。</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>此地址只接受 %1。</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>此页面只接受 URL 编码的表单。</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>表单中既没有着法，也没有已知的操作。</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>表单需要指明棋桌或对局，以及一个已知的操作。</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>表单需要一个已知的操作。</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>该请求来自其他网站，已忽略。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>棋题：%1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>第一步，以及下到终局的一种走法。</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>红方</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄方</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿方</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫方</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉方</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>青方</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>米色方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>深度 %1。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>变化的复盘</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>一步一步往下看。问号表示失误。</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>决定胜负的一步</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>此变化中决定胜负的一步</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>最值得学习的一步</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>想下的话可以接着下：教练会应对你的每一步。</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>就是这步</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这步</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 也没有更好。看看后续，再试一次。</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>在第 %1 步，你下了 %2。</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>在第 %1 步，%2下了 %3。</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>找出更好的一步</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>正在演示变化</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>试下中</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>对局开始</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>点一个位置，放上或拿走棋子。</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>点一个位置，加上或去掉“%1”标记。</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>在棋盘上下出更好的一步。</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>点一个位置，看看“如果下在那里会怎样？”</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>原来的对局不会变。</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>可以替任何一方试下。</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆圈</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1：思考中…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>改下 %1 试试</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>后续变化</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>这是分析预计的下法。可以一步步退回去看，也可以试试别的着法。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>正在寻找最佳着法…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在逐步分析对局…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>当前规则</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>轮到你时才会显示。</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>这是双方都下得好时%1的胜率。</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>点一个变化即可演示。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>%n 步内胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>%n 步内负</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>这一局没有哪一步扭转了胜负：%1从一开始就必胜，而且一直没有失手。</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>没有找到导致输棋的那一步。</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>双方都没有失误：每一步都保住了原有的形势。</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>没有找到决定这一局胜负的某一步。</translation>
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
        <translation>电脑（%1）</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>之前的玩家（%1）</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>电脑（%1）</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>访客（通过链接）</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>本设备上的人</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>朋友（通过链接）</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>身边的朋友</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1玩家</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>未命名玩家</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>空座位</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1现在也在另一台设备上下棋。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1：与%2对局</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1下了 %2。</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>你执%1赢了！</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>等待有人加入并执%1</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>轮到你了（%1）</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1正在思考…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>时间用完了，但对手已不可能获胜，所以是和棋。</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>和棋。</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>你替%1下了 %2。</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>已替%1下了 %2。</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1替%2下了 %3。</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>你下了 %1。</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>下一局你先走。</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>下一局%1先走。</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>再来一局？你执%1先走。</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>再来一局？%1先走。</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>比分：%1，和棋 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1已用了 %n 次提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>这一局不计分。</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ 你第一次战胜了“%1”难度！</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>下得不错。一局棋的胜负常常只差一步。</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>你连连获胜。想挑战更厉害的猫吗？</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>这只猫不好对付。要换一只温和点的吗？</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>对战“%1”难度</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1连成了一线。</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何改动。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>第 %1 轮：对手编号</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>第 %1 轮：得分</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>比赛已结束：再赛一轮，就会有人遇到重复的对手。</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>组织者已结束比赛。</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>比赛已结束。</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1轮空</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>每组对阵 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>最多大约需要 %n 分钟。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>等待选手加入</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>已有 %n 名选手</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>第 %1 轮已结束，共 %2 轮</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1，你获得了第 %2 名。</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1，你已退出比赛。</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1，你本轮轮空，按获胜计分。</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1，你的对手是%2。</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1，你已报名。下一轮开始时，你的棋盘会自动打开。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>开始第 %1 轮</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>积分相同时，先比所遇对手的总积分（布赫霍尔茨分），再比所胜对手的总积分（索伯分）。轮空按战胜一名同分对手计算。</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>让%1退出比赛吗？其未下完的对局将判负。</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>退出比赛吗？你未下完的对局将判负。</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>现在就结束比赛吗？未下完的对局双方都不计分。</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>第一部打开此链接的手机，将以%1的身份继续参加这场比赛。</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>第 %1 轮：你的对手是%2。</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>组织者已结束这组对阵。</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>这组对阵已结束。</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>下一局将在几秒后自动开始。</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>第 %1 轮，第 %2 局，共 %3 局。</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>悔棋 撤销</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>恢复 重做</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>重来 重置 新局</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>求和 和棋</translation>
    </message>
    <message>
        <source>save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>帮助 ? ？</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>不换</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>add</source>
        <translation>加子</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>是 好 y</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>否 不 n</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>和电脑下井字棋</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>两个人共用一个键盘</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>四子棋；电脑先走</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>接着下保存的对局</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>画出一个局面</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>转换棋谱</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>O 该下哪里？</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>为文件的每一行给出一步着法</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>4×4 棋盘上谁会赢？</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>四子棋，下了四步之后</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>哪些应法能守和？</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>用全部核心分析已存对局的下一步</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>O 错在哪里？</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>更仔细地复盘已存对局</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>五道三步胜的棋题</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>没有文件“%1”。命令要写在最前面，可用的有：%2。</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>在终端里下井字棋，或任意 k 子棋</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>输出或转换棋谱</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>询问电脑会怎么下，以及理由</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>求出当前行棋方的确切结果</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>给出每一步合法着法的评价</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>点评一局棋的每一步</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>生成答案已算清的棋题</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>命令如下，各有自己的 --help；默认为 play：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1 背后的服务器已停止运行。</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1 背后的服务器未作应答就关闭了连接。</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1 背后的服务器发来的应答不是 HTTP。</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1 背后的服务器发来的应答无法转发。</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>%1 背后的服务器没有及时应答。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋局</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>没有这个页面</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>试试下面这些：</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>此页面每隔几秒会自动重试。</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>请返回并刷新，看看你的请求是否已生效。</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>暂时无法连接到这局棋</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>下棋</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>谁在下棋？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>棋局(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>学习(&amp;L)…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>棋题(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>保存图片(&amp;P)…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>共享(&amp;H)…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>停止共享(&amp;T)</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>新窗口(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重来(&amp;R)</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>认输(&amp;I)…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>求和(&amp;F)</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>再来一局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>清空比分(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>回放(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>从这里接着下(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>返回对局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>显示威胁(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>显示胜负(&amp;O)</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>分析(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>演示(&amp;M)</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>告诉我</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>按最佳下法</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>多想一会儿(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>允许提示(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>研究此局面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>摆棋(&amp;S)…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>设为主变(&amp;A)</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>玩家与结果(&amp;R)…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>评注(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>删除变化(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>粘贴棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>复制着法(&amp;C)</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>复制链接(&amp;L)</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>系统配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>关于 Gato(&amp;A)</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁在下棋？</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>继续(&amp;Y)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>着法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>点一个棋盘可放大，再点一下显示全部。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>全部加入“棋局”</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>这里有 %n 局棋。</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋局</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>已加入“棋局”：%1 局，共 %2 局。</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>原本已有：%1 局。</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>无法读取：%1 局，其中最早的是第 %2 局。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>玩家与结果</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation>看看能学到什么</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>截止报名</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>开放报名</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>选手</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>换一部手机…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>我也参赛</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>加一只猫</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何改动。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Gato 棋谱</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>保存棋题练习卷</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>文件名必须以 %1 结尾。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>没有可粘贴的文本。请先复制一局棋的着法。</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>粘贴的棋谱</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>无法打开棋谱。</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>这些着法适用于不止一种棋。是哪一种？</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>保存棋谱</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>SGF 只能保存双人对局，所以会略去 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>保存其余的</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>略去并保存</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>无法保存棋谱。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>棋局</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>棋局</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>全部删除…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>这些玩家再下一局，沿用比分</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有棋种</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>所有对手</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>没有同时符合这两个条件的对局。</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>你下的每一局棋，无论是否下完，都保存在这里。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>无法打开这局棋。</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>在这台电脑上下棋的所有人都会失去这些记录。只有访客的会保留。</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>其他参与者的记录会保留，比分不变。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>删除 %n 局棋及其笔记吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>删除此列表中的所有对局，连同笔记、战绩和星星吗？</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>有些内容未能删除。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>没有留给访客的座位，来访的人只能观战。</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>腾出座位</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>腾出%1的座位</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1已加入，执%2。</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>等待访客加入并执%1…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>允许%1重新加入</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>在其他设备上继续</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>用于继续的链接</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>键盘操作</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>用方向键移动，按 Enter 落子。</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>其他快捷键见菜单。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>“提示”会推荐一步棋并说明理由。“胜负”会标出已算清会胜（+）、和（=）或负（−）的每一步，以及你还要下几步。下完一局后，“复盘”会找出决定胜负的那一步。</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>点击玩家可以更改电脑的难度或起名字。“共享”能让同一网络中的其他人用浏览器加入。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>复盘中的发现</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>复盘一局棋，其中的失误类型就会列在这里。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>有一场比赛还没结束。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>无法共享对局。</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1（共享中）</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>名字与顺序…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>计时与开局…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁在下棋？</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>新玩家(&amp;N)…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>名字和头像…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>在其他设备上继续…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>从这台电脑移除…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>在这台电脑上下棋</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>清除这位访客…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1（访客）</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>从这台电脑移除%1吗？其棋局会作为访客的棋局保留。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>永久清除%1及其棋局、笔记和棋题吗？与其下过棋的人仍会保留那些对局，但不再显示这个名字。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>只有在共享期间，其他设备才能连接此窗口。</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>立即共享</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>十分钟内打开此链接的人，都将以%1的身份下棋，并可使用其棋局和棋题。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>谁的记录</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>名字和头像</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名字（选填）</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>举办比赛</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>开放报名</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>采用 Swap2 开局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>你们有多少时间？</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>大家用手机填写名字加入，Gato 会逐轮编排对阵。</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>查看上一场</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>继续上一场</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>谁来下？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>变化已删除。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>没下完的对局已保留。</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>%1可以稍后接着下，比分不变。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>返回那一局</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>比赛 — Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>再办一场…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>选手…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>成绩…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>成绩表（打印用）</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>成绩表（电子表格用）</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部棋谱</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>我的棋盘：轮到你了</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>停止共享比赛吗？比赛会保留，棋钟会暂停，直到你从“共享”中继续比赛。</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>停止共享</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>获胜步数</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>保存练习卷(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>再试一次(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>研究(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>正在生成棋题练习卷…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>%n 步胜</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>立即结束…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>先选一组对阵，再选它的结果。这会结束该组正在下的对局。</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>第 %1 轮：%2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>下完一局，就会显示在这里。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>借助帮助胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>帮助是指用了提示、“胜负”或悔棋。中途换过玩家或难度的对局，以及从文件、研究或摆棋开始的对局，都不计入。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>实心条表示已算清，空心条表示估计。</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>正在深入思考…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>五子棋规则</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>和棋：%1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1：%2，%n 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>更换%1的玩家</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>谁执%1？</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1的名字</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>腾出座位</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ 已战胜</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>名字（选填）</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>谁执%1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1的名字</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>开始研究</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>开始下棋…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>棋种</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>放置(&amp;P)</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>轮到(&amp;M)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>各方轮流</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>点击一个位置，放上或拿走棋子。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>共享这一局</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>谁来下？</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>访客用同一网络中的手机或电脑浏览器即可加入，无需安装。有链接的人都能观战。</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>还是现在的玩家</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>我和一位访客</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>两位访客</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>我和两位访客</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>一位访客对战电脑</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>举办比赛…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>对局继续，访客会回到原来的座位。</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>将开始新对局。</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>这一局的座位不够，将开始新对局：%1。</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>对局继续，剩下的座位由电脑来下。</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>对局从当前局面继续。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>这一局的链接</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>这台电脑的地址</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>连不上？</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>只有这台电脑能打开此链接。</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>两台设备必须在同一网络中。手机可能正在用移动数据，而访客 Wi-Fi 常会把设备相互隔离。</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>这台电脑的防火墙必须允许 Gato 在 TCP 端口 %1 上接受连接。</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>如果面板上列出了多个地址，请换一个试试。任何一台设备开着 VPN，都可能找不到局域网。</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>链接以 http:// 开头，而不是 https://。</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>如果谁都连不上，请检查以下几点：</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>浏览器会拒绝打开端口 %1。请用 --port 另选一个。</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>端口 %1 已被占用，所以改用端口 %2 共享对局。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>只有在共享期间，访客才能进入这一局。</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>立即共享</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 — 按 Enter 落子，按 Esc 清除</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>对局中轮到你了。</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>请选一列。</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>请选一个位置。</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>计时</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>保存的对局已损坏，所以开了新的一局。损坏的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>你可以下棋，但这一局不会保存。%1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>无法导入另一个窗口的棋局。Gato 会在下次启动时重试。%1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>保存的对局已损坏，所以开了新的一局。你以前的对局仍在“棋局”中。</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>有些对局无法显示。%1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>不保存，接着下</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>停止共享后，此窗口的其余部分才会切换语言。</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>正在运行的 Gato 无法识别这些参数。</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>已在正在运行的 Gato 中打开。</translation>
    </message>
</context>
</TS>
