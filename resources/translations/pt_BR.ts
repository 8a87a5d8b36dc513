<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>Jogo da velha, quatro em linha, gomoku e todos os jogos entre eles, para 2 a 8 jogadores.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Software livre sob a licença MIT. Feito com o Qt %1, sob a GNU LGPL 3.0. Há mais detalhes em NOTICES.md, instalado com o manual.</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>última jogada</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>na linha</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>proibida</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>O resultado não vale mais.</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Um convidado (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>O anfitrião</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Um convidado</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 desfez sua jogada.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 desfez uma jogada.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 desfez uma jogada que %2 fez.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 refez a jogada desfeita.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 voltou a partida para uma posição anterior.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 reiniciou o tabuleiro.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>A próxima partida começou.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 começou uma revanche.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 começou uma nova partida.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 voltou a uma partida inacabada.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 entrou.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 liberou seu lugar.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 liberou o lugar que %2 ocupava.</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 abriu o lugar do %2 para um convidado.</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1 mudou quem joga como %2: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 agora está sem nome.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1 agora se chama %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 desativou as dicas.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ativou as dicas.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 zerou o placar.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 parou de compartilhar. A partida fica guardada.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 voltou a compartilhar a partida.</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 reabriu a partida.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 escolheu jogar como %2.</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 aceitou.</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 recusou.</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 retirou a proposta.</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>O empate foi aceito.</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 declarou empate.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 escolheu pôr mais duas peças.</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>A última partida terminou empatada.</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>Você venceu a última partida.</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 venceu a última partida.</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>Há uma partida com relógio em andamento, então isto conta como desistência.</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Terminar esta partida em empate?</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>Há uma partida com relógio em andamento. Ninguém poderá jogar até esta janela ser compartilhada de novo, e então os relógios continuam de onde pararam.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Isto interrompe a partida com %1. Ela fica guardada e pode ser retomada.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Isto desfaz uma jogada de %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Isto anula o resultado da partida com %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Isto deixa %1 sem lugar.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Desistir desta partida?</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>Isto zera o placar destes jogadores.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>partida</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Salva como %1.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Não foi possível escrever a saída.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>O computador não joga nesta partida.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>O nível do computador é %1.</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>Os níveis são random, easy, medium, hard e best.</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>Salvar esta partida antes de sair?</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[s/n]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Nova partida.</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>A partida acabou. Digite sim ou não, ou então desfazer, revisar ou salvar.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jogada desfeita.</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>Os lados ficam como estão.</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>Os lados foram trocados.</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>Então, mais duas peças.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>Até logo.</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Buscando há %1 s… Ctrl-C interrompe.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Deve ser de %1 a %2.</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Os temas deste jogo são: %1.</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>As jogadas de quem vence, até o fim; 2 por padrão</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>Uma ideia, como fork, ou defend</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>Quantos desafios; 1 por padrão</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>Cria os mesmos desafios de novo</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>Escreve JSON, para programas</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>Uma semente é um número inteiro, 0 ou maior.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>A busca foi interrompida antes do fim.</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Primeiras jogadas: %1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 joga e vence, com %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 joga e empata, com %2.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 joga e perde; resiste mais com %2.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 joga e perde.</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>Não se sabe: a busca terminou sem uma prova.</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>vence em %n</numerusform>
            <numerusform>vence em %n</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>vence</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>empata</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>perde em %n</numerusform>
            <numerusform>perde em %n</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perde</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>estimativa %1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>correta</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>profunda demais para avaliar</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>A jogada que mais ensina é a %1.</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Ninguém jogou ainda.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>Jogadas: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Marcadas: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>Com o melhor jogo, a partida acaba em %n jogada, contando os dois lados.</numerusform>
            <numerusform>Com o melhor jogo, a partida acaba em %n jogadas, contando os dois lados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Posições examinadas: %1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>Escolha outra partida com --game N:</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 joga. As distâncias contam as jogadas dos dois lados.</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>Não há jogadas para revisar.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>A jogada %1 decidiu a partida.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Uma partida para abrir: .gato, .sgf, .psq ou jogadas em texto</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>Qual partida de um arquivo com várias; a primeira por padrão</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>Salva a partida; como .sgf ou .psq se o nome terminar assim</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random, easy, medium, hard ou best (o padrão)</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>Milissegundos para pensar; 1000 por padrão, 10000 em four</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>Descobre quem vence, mas não quando; mais rápido</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>Desiste após estes milissegundos</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>Máximo de milissegundos de busca; 10000 por padrão</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>Só as N melhores jogadas, a fundo; 0 para todas</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>Milissegundos para cada posição</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>Limita a busca por posições, em vez de por tempo</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>Threads de busca; 1 por padrão, 0 para todos os núcleos</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>Faz o computador repetir suas escolhas</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>Responde a cada linha de jogadas com uma de JSON</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>O tempo é em milissegundos inteiros, de 0 a 4294967295.</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>Os nós são um número inteiro, 0 ou maior.</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>As threads vão de 1 a %1, ou 0 para todos os núcleos.</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch lê as partidas da entrada padrão e não aceita arquivo nem --moves.</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>Use --preset ou --size.</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>As linhas são um número inteiro, 0 ou maior.</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats: Ninguém pode entrar em uma partida no terminal, então nenhum lugar pode ser open.</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>Para saber mais, digite ajuda.</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Desfaz sua última jogada</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>Refaz a jogada desfeita</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>Pede uma boa jogada, e o porquê</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>Mostra onde cada jogador faria uma linha</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>Mostra quais jogadas vencem, empatam ou perdem</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>Avalia cada jogada feita</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>Lista as jogadas feitas</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>Mostra o nível do computador; aceita outro em seguida</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>Esvazia o tabuleiro e mantém o placar</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>Desiste desta partida</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Propõe empate</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>Salva a partida em um arquivo; aceita um nome em seguida</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostra esta ajuda</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>Sai; Ctrl-C também</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Aqui só pode ser %1.</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>Uma linha pode ter no máximo %n caractere.</numerusform>
            <numerusform>Uma linha pode ter no máximo %n caracteres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 é proibida para o %2: faria dois três abertos, com %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 é proibida para o %2: faria mais de cinco em linha, com %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 é proibida para o %2: faria dois quatros, com %3.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 venceu por desistência.</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 venceu por tempo.</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 venceu por falta do adversário.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 venceu.</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>por desistência</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>por tempo</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>por acordo</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>por falta</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Você desistiu.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 desistiu.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Seu tempo acabou.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 ficou sem tempo.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 perdeu por cometer falta.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 só tem jogadas proibidas.</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2: um monta, o outro escolhe o lado</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>Livre: um de cada vez desde o início</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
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
        <translation>Escolha seu lado</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 escolhe um lado</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Abertura: jogue pelo %1</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 joga pelo %2</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2: um jogador põe as primeiras peças, e o outro escolhe de que lado jogar.</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Jogue pelo %1, pelo %2 e pelo %1. Depois o outro jogador escolhe um lado, então mantenha o equilíbrio.</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Jogue pelo %2 e pelo %1. Depois o outro jogador escolhe um lado, então mantenha o equilíbrio.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joga em seguida. Escolha um lado, ou ponha mais duas peças e passe a escolha.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joga em seguida. Escolha um lado.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Pôr mais duas</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Jogar como %1</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>Os relógios começam quando todos os lugares estiverem ocupados.</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>Os relógios começam quando os dois tiverem jogado.</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Sua vez: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>Você tem menos de %n segundo.</numerusform>
            <numerusform>Você tem menos de %n segundos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>Vence em %n jogada.</numerusform>
            <numerusform>Vence em até %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>Contra um jogo perfeito, toda jogada acaba perdendo.</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 completa sua linha e vence.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 bloqueia a linha que %2 formariam.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 cria duas ameaças de uma vez (%2), e só dá para parar uma.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 cria duas ameaças de uma vez (%2), o que pode bastar para vencer.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 começa um ataque que parece vencer.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>%1 vence em %n jogada, seja qual for a resposta.</numerusform>
            <numerusform>%1 vence em até %n jogadas, seja qual for a resposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 leva à vitória, seja qual for a resposta.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 é segura: com o melhor jogo dos dois lados, a partida empata.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 é a que mais resiste: contra um jogo perfeito, todas perdem.</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%1 faz um quatro sem defesa: o renju proíbe o %2 de bloquear em %3.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>Não dá para bloquear o quatro, então toda jogada perde.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 parece a mais forte, mas isso é uma estimativa, e não uma prova.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Comprovado</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimativa</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Você não cedeu nada com %1.</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Você jogou %1, uma jogada profunda demais para avaliar.</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Você deixou a vitória escapar com %1; %2 teria vencido.</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Você permitiu uma derrota forçada com %1; %2 teria segurado.</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Você jogou %1; %2 parece melhor.</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 não cedeu nada com %2.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 deixou a vitória escapar com %2; %3 teria vencido.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 parece ter deixado a vitória escapar com %2; %3 parece melhor.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 permitiu uma derrota forçada com %2; %3 teria segurado.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 permitiu uma derrota com %2; %3 parece melhor.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 jogou %2, mas %3 teria vencido na hora.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 perderia de qualquer jeito, mas %2 permitiu uma linha na hora; %3 teria resistido mais.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1 permitiu uma linha na hora com %2; %3 teria evitado isso.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 jogou %2, uma jogada profunda demais para avaliar.</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>Com o melhor jogo, quem começa vence com estas regras.</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>Com o melhor jogo, estas regras dão empate.</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>Com o melhor jogo, quem começa perde com estas regras.</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>E se o %1 jogar %2?</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>Para o %1: %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>Empate, com o melhor jogo</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>Parece equilibrado</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 vence, com o melhor jogo</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 parece estar na frente</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>A posição foi copiada, como fileiras de peças.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>As jogadas foram copiadas.</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>O link foi copiado.</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>É um link curto, que abre enquanto esta janela estiver compartilhada.</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>Ele só tem esta posição, pois o estudo inteiro não cabe em um link.</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>Ele pode ser colado em qualquer Gato. Para um que abra no celular, aperte antes Convidar.</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>A imagem foi copiada.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>A partida não foi salva: essa pasta não existe.</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>Isto é uma pasta, e não um arquivo.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Não foi possível ler o arquivo (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>A partida não foi salva (%1).</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>Um arquivo de partidas pode ter no máximo 32 MiB, e este é maior.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>Isto não é uma partida: o Gato lê arquivos .gato, .sgf e .psq, listas de jogadas como h8 i9 e diagramas com x, o e pontos.</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>Uma partida pode ter no máximo 100.000 jogadas, com as variantes.</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>As variantes podem ter no máximo 1.000 níveis, uma dentro da outra.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Este é um arquivo %1, que o Gato não lê. Converta a partida para SGF ou .psq, ou copie e cole as jogadas.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Uma partida não pode ser salva como .%1. Escolha .gato, .sgf ou .psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>O SGF tem um erro aqui: um parêntese ou colchete está faltando ou fora do lugar.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>O item %1 da árvore de jogadas não é uma jogada, ou não vem depois de nenhuma.</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>Este é um link curto, que não contém a partida. Abra-o em um navegador.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>O número de jogada %1 está fora de ordem. Faltam jogadas?</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1” pode ser uma jogada ou o número de uma jogada. Escreva todas as jogadas do mesmo jeito e ponha um ponto depois do número de cada uma.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>Pares de números são ambíguos: cada programa conta a partir de um canto. Escreva cada casa com a letra da coluna e o número da fileira, como h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Estas jogadas servem para mais de um jogo (%1). Diga qual é.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>O JSON tem um erro aqui (%1).</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>O formato %1 não existe; “format” deve ser 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>O arquivo está no formato %1, que exige uma versão mais nova do Gato.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1” deveria indicar o tamanho do tabuleiro, como em “Piskvorky 15x15”.</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1” deveria ser uma jogada, como 8,8 ou 8,8,250.</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>Um nome é longo demais: tem mais de 30 acentos em uma letra.</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>Um .psq só guarda cinco em linha para dois jogadores, começando pelo X em um tabuleiro vazio, sem gravidade nem misère. Salve esta partida como .gato.</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>Um arquivo SGF só guarda dois jogadores. Salve esta partida como .gato.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>A liga “%1” tem regras que o Gato não aplica, então a partida é avaliada como um cinco em linha comum.</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>A partida para aqui sem linha, talvez por uma derrota por tempo.</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%2 não pode bloquear o quatro, pois o renju proíbe %1. Então %3 vence.</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>Um .psq não guarda um resultado sem linha. Salve a partida como .gato ou .sgf para mantê-lo.</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>Aqui um jogador passa a vez, joga duas vezes ou recebe peças. A partida foi aberta até esse ponto.</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n variante tinha uma jogada ilegal e termina antes dela.</numerusform>
            <numerusform>%n variantes tinham uma jogada ilegal e terminam antes dela.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>Há %n partida aqui, e ela foi aberta.</numerusform>
            <numerusform>Há %n partidas aqui, e a primeira foi aberta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>O arquivo só tem %n partida.</numerusform>
            <numerusform>O arquivo só tem %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>“%1” pode ser uma jogada ou a nota que um programa deu às anteriores. Tire o espaço ou a nota.</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>Este link não tem jogadas que o Gato consiga ler. Baixe a partida desse site ou copie as jogadas.</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>Este é um registro de go ou de outro jogo, e não de cinco em linha.</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>O texto não pode ser lido como %1, então nomes, rótulos e comentários podem estar errados. Talvez use uma codificação que não informa, como GBK: salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>O registro informa um resultado diferente do que as jogadas dão com estas regras. Valem as jogadas.</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>Não foi possível ler o relógio, a abertura ou o final, e essa parte ficou de fora.</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>Um .psq não guarda relógio nem Swap2.</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>Há um 0 nas jogadas, então elas foram contadas a partir de 0.</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>Esta linha foi lida como título, e não como jogadas.</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>As jogadas foram lidas como este jogo: %1.</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>Um .psq não guarda variantes, comentários, rótulos nem evento.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>Seja qual for o nome, é um arquivo .gato, em JSON.</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>A partida foi aberta até essa jogada.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>Linha %1: %2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>Aqui, conforme as outras colunas enchem, o número de casas livres dá essa fileira a você.</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>Ela está em uma fileira ímpar e, conforme o tabuleiro enche, as fileiras ímpares ficam com quem começou.</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>Ela está em uma fileira par e, conforme o tabuleiro enche, as fileiras pares ficam com quem jogou em segundo.</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>Espere com %1 e não jogue embaixo de %2. %3 vai ficar sem outras jogadas e terá que jogar ali embaixo.</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>%1 leva a uma ameaça em %2 que fica à espera. %3 fica sem outras jogadas e tem que jogar embaixo dela.</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 leva a um quatro que o renju proíbe o adversário de bloquear, por exemplo após %2.</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 leva a duas ameaças, uma em cima da outra, em %2, por exemplo após %3.</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>%1 leva a um ataque duplo em %2, por exemplo após %3.</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>Procure no meio do tabuleiro.</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>Procure no lado esquerdo do tabuleiro.</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>Procure no lado direito do tabuleiro.</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>Aqui uma jogada calma vence, a longo prazo.</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>Nenhum truque decide aqui: aumente suas linhas e atrapalhe as do adversário.</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>Fazer uma linha</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Ataque duplo</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Ameaças empilhadas</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>Sequência forçada</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>Três aberto</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Quatro-três</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Três duplo</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>Armadilha de falta</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Ameaça</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Impedir um ataque duplo</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>Não ver a própria linha</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>Não bloquear uma linha</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>Jogar embaixo de uma ameaça</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>Não ver um ataque duplo</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>Permitir um ataque duplo</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>Não ver uma sequência forçada</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>Permitir uma sequência forçada</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>Você pode preparar duas ameaças de uma vez, mas leva algumas jogadas. Aproveite o que está marcado.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>Procure uma linha sua em que falte só uma peça.</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>O adversário está quase fazendo uma linha. Você consegue impedir?</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>Uma jogada cria duas ameaças de uma vez, e só dá para parar uma.</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>Crie duas ameaças, uma em cima da outra. Bloquear a de baixo abre a de cima.</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>Crie uma ameaça atrás da outra. Cada uma tem que ser bloqueada, até não dar mais.</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>Deixe uma ameaça à espera, até o adversário ficar sem jogadas seguras.</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>Faça um três aberto nas duas pontas.</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>Uma jogada faz um quatro e um três aberto.</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>Uma jogada faz dois três abertos.</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>Faça um quatro que o renju proíba o adversário de bloquear.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>Crie uma ameaça que obrigue o adversário a responder.</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>O adversário está quase criando duas ameaças de uma vez. Você consegue impedir?</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>O adversário tem uma ameaça à espera. Não jogue embaixo dela.</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>O adversário pode vencer com uma ameaça atrás da outra. Você consegue impedir?</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 cria duas ameaças, uma em cima da outra, em %2. Bloquear a de baixo abre a de cima.</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>%1 começa uma sequência de ameaças: %2. Cada uma tem que ser bloqueada, e a última não tem defesa.</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 faz um três aberto, que precisa ser parado antes de virar um quatro aberto.</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 faz um quatro e um três aberto. O adversário tem que bloquear o quatro, e aí o três vence.</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 faz dois três abertos de uma vez, e uma pedra só não bloqueia os dois.</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>%1 ameaça uma linha em %2, que tem que ser bloqueada.</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>%1 impede o ataque duplo que o adversário poderia fazer em %2.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>Para ver a jogada, peça outra dica.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 jogou %1, mas %2 teria vencido na hora.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Você jogou %1, mas %2 teria completado sua linha.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%1 tinha %2 em linha. %4 precisava bloquear em %3.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>%1 tinha %2 em linha. Você precisava bloquear em %3.</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5 jogou %1, logo abaixo de %2, onde %3 faz uma linha. %4 era segura.</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>Você jogou %1, logo abaixo de %2, onde %3 faz uma linha. %4 era segura.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3 jogou %1, mas %2 teria criado uma ameaça sem defesa.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Você jogou %1, mas %2 teria criado uma ameaça sem defesa.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5 jogou %1, e agora %2 pode jogar %3, com mais ameaças do que dá para parar. %4 teria evitado isso.</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>Depois da sua jogada %1, %2 pode jogar %3, com mais ameaças do que dá para parar. %4 teria evitado isso.</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3 jogou %1, mas teria vencido com uma ameaça atrás da outra: %2.</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Você jogou %1, mas teria vencido com uma ameaça atrás da outra: %2.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5 jogou %1, e agora %2 pode vencer com uma ameaça atrás da outra: %3. %4 teria evitado isso.</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>Depois da sua jogada %1, %2 pode vencer com uma ameaça atrás da outra: %3. %4 teria evitado isso.</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>O que você fez bem: a jogada %1, %2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>O que você fez bem: %n jogada não cedeu nada.</numerusform>
            <numerusform>O que você fez bem: %n jogadas não cederam nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 faria uma linha agora em %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 está à espera em uma fileira ímpar: %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1 está à espera em uma fileira par: %2.</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>Ninguém está a uma jogada de fazer uma linha.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>Jogue jogo da velha, quatro em linha, gomoku e todos os jogos entre eles. Abre onde você parou.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Uma partida para abrir: .gato, .sgf, .psq ou jogadas em texto</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>Compartilha na hora, com um lugar para um convidado</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>Não é possível abrir uma janela aqui. Tente o gato-cli.</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>O Gato que está aberto não responde, então este joga sem salvar.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>Lição: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1: em %n partida de %2</numerusform>
            <numerusform>%1: em %n partidas de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>Você já pode tentar de novo uma posição que deu trabalho.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>Isto teria ajudado nas partidas que você revisou.</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>Comece aqui. Cada lição leva poucos minutos.</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Continue de onde parou.</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>Você terminou todas as lições.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Desafio do dia</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>Faça uma linha</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>Três em linha vence. Aperte o X pequeno.</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Três em linha!</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>A linha também pode ir de cima para baixo.</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>Isso! O espaço estava no meio.</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>E pode ir de um canto ao outro.</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>Isso! Essa também é uma linha.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloqueie</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>O jogador O quer a casa com o O pequeno. Ocupe-a antes!</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Bloqueou!</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>O jogador O tem dois em linha. Ache a terceira casa e jogue nela.</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>Olhe também de um canto ao outro.</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>Bloqueou! Preste atenção nisso antes de cada jogada.</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>Vença antes de bloquear</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>Cada um tem dois em linha, mas a vez é sua. Vença!</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>Isso! Se você pode vencer, não precisa bloquear.</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>Pergunte primeiro: posso vencer? Só depois: preciso bloquear?</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>Isso! Você chegou antes.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>O ataque duplo</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>Dois em linha, com a terceira casa livre, são uma ameaça. Crie duas ameaças com uma jogada. Depois complete a que o jogador O não bloquear.</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>Isso é um ataque duplo: o jogador O só pode bloquear uma ameaça.</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>Ache a casa livre onde duas linhas suas se cruzam.</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>O ataque duplo se faz onde duas linhas se cruzam.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Impeça um ataque duplo</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>Agora você joga com O. A fileira de baixo e a coluna da esquerda do X se cruzam em um canto. Não deixe o X fazer um ataque duplo ali.</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>Nada de ataque duplo para o X.</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>O X pode fazer um ataque duplo em qualquer dos dois cantos livres, e você não pode ocupar os dois. Crie uma ameaça cujo bloqueio não seja em um canto.</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>O X tem que bloquear e fica sem tempo para o ataque duplo.</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>Nunca mais perca</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>Você joga com O, e o X começou em um canto. Só uma casa é segura: aquela por onde passam mais linhas.</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>Contra um canto, ocupe o centro.</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>O X está no centro. Por um canto passam três linhas, e por uma lateral, só duas.</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>Contra o centro, ocupe um canto.</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>O X está preparando um ataque duplo. De novo, escolha uma casa por onde passem muitas linhas.</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>Agora bloqueie todas as linhas, e vai dar velha: empate.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatro em linha</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>As fichas caem até a casa livre mais baixa. Faça quatro em linha.</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>Quatro em linha!</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>As diagonais são as mais fáceis de deixar passar. Procure degraus subindo.</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>Bloqueie um três</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>O Amarelo tem três em uma coluna. Ponha sua ficha onde entraria a quarta.</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>Um três na diagonal é mais difícil de ver. Suba pelos degraus do Amarelo.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>O centro</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>Pela coluna do meio passam mais linhas do que por qualquer outra. Comece por ela.</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>Com um jogo perfeito, esta é a única primeira jogada que vence.</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>O adversário jogou em cima da sua ficha. Não entregue o meio.</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>Mais uma vez, o meio é a única jogada que mantém a vitória.</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>Pontas abertas</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>Faça três em linha com uma casa livre em cada ponta. O adversário só pode bloquear uma.</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>Duas ameaças de uma vez são um ataque duplo.</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>Agora você é o Amarelo. As duas fichas do Vermelho têm as pontas abertas. Feche uma, bem ao lado delas.</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>Bloqueie duas fichas em linha na base, antes que virem três.</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>Nunca jogue embaixo de uma ameaça</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>A ficha vazada mostra onde o Amarelo faria uma linha. Ela espera até a casa de baixo ser ocupada. Não seja você a ocupá-la.</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>O Amarelo ainda não alcança a ameaça dele.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>Antes de soltar uma ficha, olhe a casa acima de onde ela vai cair. O Amarelo faria uma linha ali?</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>Sem perigo. Olhe uma casa acima antes de cada jogada.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Ameaças empilhadas</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>Você tem duas ameaças, uma em cima da outra. Ocupe a casa embaixo delas e veja o que acontece quando o Amarelo bloqueia.</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>Bloquear a ameaça de baixo abre a de cima.</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>Você já tem uma ameaça na coluna do meio, uma casa acima. Ache uma jogada à direita que crie uma ameaça na diagonal logo abaixo dela.</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>O sete</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>Um três deitado e um três na diagonal que se encontram parecem um 7. Ponha a quina do 7.</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>A fileira e a diagonal terminam na mesma coluna, então o sete cria ameaças empilhadas.</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>Sequências forçadas</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>Uma ameaça deixa só uma jogada ao adversário. Solte uma ficha na coluna do meio, embaixo do seu três na diagonal, e veja o que o bloqueio permite fazer depois.</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>Você escolheu a jogada do adversário.</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>Você é o Amarelo. Continue ameaçando, e o adversário nunca terá uma jogada livre. Duas jogadas fazem um três na diagonal: escolha a da coluna do meio.</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>Ameaça, bloqueio, ameaça, bloqueio, até sobrar uma.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>Ninguém pode passar a vez. Ocupe a última casa segura, e o Amarelo terá que jogar embaixo da sua ameaça.</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>Ter que jogar quando toda jogada perde se chama zugzwang.</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>Você é o Amarelo. Ache sua ameaça e depois espere em outro lugar.</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>Só restou ao Vermelho jogar embaixo dela.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Ameaças pares e ímpares</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>Quando as outras colunas estão cheias, quem começou fica com as fileiras ímpares da última. Você começou, e g5 está na fileira 5. Não jogue embaixo dela: espere à esquerda e depois jogue em cima da ficha do Amarelo.</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>Quem começa quer uma ameaça em uma fileira ímpar.</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>Você é o Amarelo e jogou em segundo, então as fileiras pares ficam com você. Sua c6 está na fileira 6. Ocupe agora a fileira 2 dessa coluna, e as outras fileiras pares virão em seguida.</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>Quem joga em segundo quer uma ameaça em uma fileira par.</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>Responda na mesma coluna</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>Você é o Amarelo e tem uma ameaça em uma fileira par. O Vermelho acabou de jogar c3. Solte sua ficha em cima da dele, agora e depois de cada jogada do Vermelho.</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>Responder por cima dá a você as fileiras pares, onde estão suas linhas.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatros</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>Cinco em linha vence. Quando falta só uma pedra, temos um quatro. Complete o seu.</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>Cinco em linha!</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>Um quatro pode ter um espaço no meio.</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>O Branco tem um quatro. Um quatro tem que ser bloqueado na hora.</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>O três aberto</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>Seu três tem espaço nas duas pontas: é um três aberto. Faça dele um quatro com as duas pontas livres.</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>Não dá para parar um quatro aberto. Por isso é preciso parar o três aberto.</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>Agora o três aberto é do Branco. Bloqueie bem ao lado dele.</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>Fechado em uma ponta, ele só pode virar um quatro que você consegue bloquear.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>Um três com um espaço no meio é igualmente perigoso. Bloqueie-o.</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>O espaço serve, e qualquer das pontas também.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Quatro-três</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>Ache o ponto onde sua fileira e sua coluna se cruzam. Ele faz um quatro e um três aberto de uma vez.</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>O Branco teve que bloquear o quatro e ficou sem tempo para o três.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Três duplo</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>Você tem dois pares. Ache o ponto que transforma cada um deles em um três aberto.</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>O Branco só pode bloquear um deles.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>Vencer com quatros</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>O Branco tem um três aberto, mas antes precisa bloquear cada quatro seu. Faça um quatro na fileira 8 que também reforce a coluna j. Depois faça um quatro nessa coluna que também reforce a fileira 7.</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>O Branco não teve nenhuma jogada livre.</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>Defender com uma ameaça</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>O Branco tem dois três abertos, e um bloqueio só não segura os dois. Mas um quatro exige resposta. Faça um quatro que bloqueie um três e depois bloqueie o outro.</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>Um quatro deu a você duas jogadas seguidas.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>No Swap2, um jogador põe as primeiras pedras das duas cores, e o outro escolhe um lado. Você escolheu o Branco, mas o Preto tem um três aberto. Defenda-se já.</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>Antes de escolher um lado, veja quais pedras trabalham juntas.</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>Aqui as primeiras pedras do Preto ficaram juntas, e as do Branco, bem separadas, então você escolheu o Preto. Mostre por quê.</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>Quando você puser as pedras, deixe os dois lados igualmente bons: quem escolhe é o outro jogador.</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>As faltas do renju</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>No renju, o Preto não pode fazer seis em linha. O sinal mostra onde isso aconteceria. Vença com exatamente cinco.</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>O Preto precisa de exatamente cinco.</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>O Preto também não pode fazer dois três abertos, nem dois quatros, com uma pedra. Mas um quatro e um três são permitidos. Ache-os.</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>É com o quatro-três que o Preto vence no renju.</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>As armadilhas do renju</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>Você é o Branco, que não tem faltas. O Preto não pode jogar no sinal. Faça um quatro com o espaço exatamente ali.</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>O Preto não pode bloquear, nem para salvar a partida.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>aleatório</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>médio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mestre</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>esperava-se um endereço IP ou localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>esperava-se um número de 0 a 65535</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>esperava-se um nome como jogos.example.org</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>Endereço de escuta; 0.0.0.0 para todas as interfaces</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>Porta de escuta; 0 escolhe uma livre</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>Outro nome que os navegadores podem usar; pode ser repetido</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>Marcar ca&amp;sas</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>&amp;Avaliar a jogada</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Sem sinal</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>ou %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>Você pediu para desfazer. Esperando a resposta…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>Você propôs empate. Esperando a resposta…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>Você pediu para zerar o placar. Esperando a resposta…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 propõe empate.</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 pede para zerar o placar.</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 pede para anular o resultado e continuar jogando.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 pede para desfazer %2, e com isso o resultado.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 pede para desfazer %2.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 pede para desfazer %2 e todas as jogadas seguintes.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Aceitar empate</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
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
        <translation>OPÇÕES</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostra esta ajuda</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostra a versão</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>“%1” não era esperado. Tente --help.</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 precisa de um valor, informado uma só vez. Tente --help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 não aceita esse valor. Tente --help.</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>Informe o caminho de uma pasta.</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>Onde as partidas são guardadas; por padrão, a pasta de dados do sistema</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic, four, gomoku, party ou renju; as outras opções prevalecem</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>O tabuleiro, como 7x6 ou 15; cada lado de 1 a 26</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>Escreva o tamanho como 7x6 ou como 15.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>%1 tem suas próprias regras (%2), que as opções não podem mudar.</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>Minutos por jogador e segundos somados por jogada, como 5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>Um jogador põe três peças, o outro escolhe um lado</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>Escreva como 5+3.</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>Quem joga com cada peça, como human,hard. Níveis:
random, easy, medium, hard e best.
Em uma janela compartilhada, open espera um convidado</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>Este jogo tem %n jogador, que precisa de um lugar.</numerusform>
            <numerusform>Este jogo tem %n jogadores, e cada um precisa de um lugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>Jogadas a fazer primeiro, como &quot;b2 a1&quot; ou 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>Uma posição inicial, como XO./.X./...</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>Quem joga primeiro; por padrão, o número de peças decide</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1 tem seu próprio início, que as opções não podem mudar.</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Vence em %n</numerusform>
            <numerusform>Vence em %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vence</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Perde em %n</numerusform>
            <numerusform>Perde em %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perde</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1% de chance</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>Pode segurar</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>Com o melhor jogo, a vitória em 2 (+2) vem na sua segunda jogada, a derrota em 2 (−2) logo depois dela, e = é empate.</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>Nenhuma jogada está comprovada.</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>As outras jogadas não estão comprovadas.</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>Mais jogadas vencem. Estas são as mais rápidas encontradas.</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>Todo o resto perde ou não está comprovado.</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>Uma jogada com ? pode segurar. Todo o resto perde.</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>Toda jogada perde.</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>Todo o resto perde.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>%n partida esperando você</numerusform>
            <numerusform>%n partidas esperando você</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>Um navegador pode estar em %n mesa. Antes, saia dela ou feche-a em “Partidas”.</numerusform>
            <numerusform>Um navegador pode estar em %n mesas. Antes, deixe ou feche uma em “Partidas”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Entrar (%1)</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>O anfitrião mudou os lugares, então agora você está assistindo.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Todos os lugares estão ocupados, então você está assistindo.</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>Se um deles era seu, peça ao anfitrião para liberá-lo.</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>Você só pode assistir até apertar “%1”.</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>Esse convidado já tinha saído, então nada foi feito.</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>A conexão caiu, ou o anfitrião parou de compartilhar. Tentando de novo…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>A conexão caiu. Tentando de novo…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>“Fazer linha perde” é só para dois jogadores.</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>“Em linha” deve ser de 2 até o lado maior do tabuleiro.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>aqui</translation>
    </message>
    <message>
        <source>you</source>
        <translation>você</translation>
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
        <translation>Nome do %1</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>Liberar o lugar de %1 (%2)</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Deixar %1 entrar de novo</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Inacabada.</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>Há menos de um dia</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Há %n dia</numerusform>
            <numerusform>Há %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Estudo: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>Não é possível mostrar %n partida danificada.</numerusform>
            <numerusform>Não é possível mostrar %n partidas danificadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>Suas partidas ficam guardadas no computador do anfitrião, até você excluí-las ou o anfitrião apagar seus dados.</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>Fica guardada %n partida sua, a mais recente.</numerusform>
            <numerusform>Suas últimas %n partidas ficam guardadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>Elas somem %n dia após sua última visita, e uma mesa, no mesmo prazo após a última mudança; em um dia, se ninguém jogou nem foi convidado.</numerusform>
            <numerusform>Elas somem %n dias após sua última visita, e uma mesa, no mesmo prazo após a última mudança; em um dia, se ninguém jogou nem foi convidado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>Este navegador pode estar em %n mesa e a encontra pelo cookie.</numerusform>
            <numerusform>Este navegador pode estar em %n mesas e as encontra pelo cookie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>Sair desta mesa? Outra pessoa poderá ocupar seu lugar.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>Fechar esta mesa? O link e o placar somem com ela. Todos ficam com suas partidas.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fechar a mesa</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>Excluir esta partida da sua lista, com suas anotações? Os outros ficam com ela, e o placar não muda.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>Jogadores e placar</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>vitórias:</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sua jogada</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>Tipo de gomoku</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>Relógio e abertura</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Atualizar</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Seu nome (opcional)</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>Deixar meu lugar</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>Criar minha própria partida</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Zerar o placar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir dicas</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Desativar dicas</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>Envie este link para quem vai jogar:</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>Link desta mesa</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>Toque de novo para jogar aí.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>No teclado, use as setas e Enter, ou apenas digite a jogada.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>Qualquer tabuleiro, até 8 jogadores</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>Jogadores, na ordem em que jogam</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>Escolher cada lugar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>Convidar alguém para uma nova partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Convidar</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR code do link</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>Esta mesa ganha um link na primeira jogada, ou com uma nova partida.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Ninguém jogou ainda.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nomes</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>Aqui só os jogadores têm nome.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>Começar com estas pessoas</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>Começar em uma nova mesa</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>Com as pessoas desta mesa, ou em uma nova mesa com link próprio?</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Procurando uma dica…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>Sua jogada está a caminho. Deixe esta página aberta, e ela será reenviada até chegar.</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>Não veio resposta, então talvez isso não tenha sido feito.</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>Isso é longo demais para esta página. A janela do Gato consegue abrir.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensagens</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>Você ainda não está em nenhuma mesa.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>Não há partidas anteriores.</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>Partidas mais antigas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Esperando você</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Revisar esta partida</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>Ver o que aprender com ela</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>Das suas revisões</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Revise uma partida, e os tipos de erro dela aparecerão aqui.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Ameaças</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Me conte</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Com jogo perfeito</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>Um torneio</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Voltar ao torneio</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>Ir ao meu tabuleiro</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Sair do torneio</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Quanto tempo vocês têm?</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>Abrir gomoku e renju com Swap2</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>Criar o torneio</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>Cada um entra com um nome, e o Gato define os confrontos a cada rodada.</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Mostrar no projetor</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Outro celular</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Adicionar um gato</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Fechar inscrições</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir inscrições</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Encerrar agora</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Definir</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>Tabela cruzada, para imprimir</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Salvar como CSV</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>Salvar as partidas como SGF</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>Vencer em</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>Estudar esta posição</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Desfechos</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Sinais</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>Tornar linha principal</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>Jogadores e resultado</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Me mostre</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>Pensar mais</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Início da partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Última jogada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Quem estava vencendo</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>Números das jogadas</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Sair da variante</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>Excluir a variante</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Montar uma posição</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>Ou um tabuleiro vazio:</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Colar uma partida</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>Jogadas, um diagrama, um link ou SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>Copiar o link ou as jogadas</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>Link deste estudo</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>Copiar jogadas</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>O link mostra o estudo como está agora, com as variantes e os comentários.</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>Fica guardado em Partidas.</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>Recuperar a variante</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Propor empate</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>O relógio parou aqui. O de verdade pode continuar correndo.</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>Os relógios também pararam.</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>Seu tempo acabou. Ver a partida</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>Criar um link curto</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem está jogando?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (opcional)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>Continuar em outro aparelho</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>Mostrar um link e um QR code</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Link para continuar</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>Tenho um link de outro aparelho</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>Vencido sem ajuda</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Voltar à mesa</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>O Gato precisa de um cookie para saber qual é o seu lugar. Permita cookies neste site e tente de novo.</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Nome e figura de %1</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Quem abrir o link em até dez minutos joga como %1, com as partidas e os desafios dessa pessoa.</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Esquecer %1 neste aparelho</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Esquecer %1 neste aparelho? As partidas ficam guardadas, mas só outro aparelho que tenha essa pessoa, ou o anfitrião de uma janela compartilhada, pode trazê-la de volta.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Este aparelho recebe as partidas, os desafios e os lugares de %1.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Continuar como %1</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 está jogando. Trocar</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>As variantes e os comentários são longos demais para esta página. A janela do Gato consegue abri-los.</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>Esse estudo não existe. O link pode estar cortado, ou os dados de quem o criou não estão mais aqui.</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>Continuar com este celular</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>Essa mesa não existe. O anfitrião a fechou, ou ela expirou após %n dia sem jogo. Peça um novo link ou comece sua própria partida.</numerusform>
            <numerusform>Essa mesa não existe. O anfitrião a fechou, ou ela expirou após %n dias sem jogo. Peça um novo link ou comece sua própria partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Voltar à partida: %1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>Voltar à partida inacabada</translation>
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
        <translation>Lua</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Maçã</translation>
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
        <translation>Balão</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pássaro</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sem figura</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Quase: %1 não vence agora.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Quase: depois de %1, o %2 joga %3 e vence.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Quase: depois de %1, o %2 joga %3 e acaba vencendo. Siga os números.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Quase: depois de %1, o %2 responde %3, e não dá para vencer a tempo.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Quase: depois de %1, o %2 responde %3, e você fica pior.</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>Resolvido, e a lição acabou. Muito bem!</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>Resolvido de primeira!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>A ideia: %1.</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>A ideia: olhar antes a resposta do adversário.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>Ele volta daqui a alguns dias.</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>Este é o único que falta. Tente mais uma vez.</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>Você resolveu o desafio do dia. Amanhã tem outro.</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>Aqui uma jogada descuidada perde rápido. Ache uma que não perca.</translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>Hoje ✓</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meus erros</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>%1 joga e vence em %n</numerusform>
            <numerusform>%1 joga e vence em %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joga e se defende</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 joga: ache a melhor</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Procurando um desafio…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>O cálculo demorou demais, então não conta nem a favor nem contra. Tente de novo.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Jogue %1.</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Boa: o %1 teve que bloquear em %2. Agora complete a defesa.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>Certo. %1 responde %2. Você ainda tem %n jogada.</numerusform>
            <numerusform>Certo. %1 responde %2. Você ainda tem %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>Não sobrou nenhum erro nas suas últimas partidas. Quando você cometer um, ele estará aqui para tentar de novo.</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>Nenhum desafio assim foi encontrado com estas regras.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n desafio resolvido</numerusform>
            <numerusform>%n desafios resolvidos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>Não jogue embaixo</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>Parar uma sequência</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>Qualquer vitória</translation>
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
        <translation>Desistir</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>Terminar em empate</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>Reiniciar o tabuleiro</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Voltar àquela partida</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Trocar os jogadores</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Liberar o lugar</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Zerar o placar</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Parar de compartilhar</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Começar a nova partida</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1, depois %2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabada</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Vitória: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>sem valer ponto</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Estudo: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>Jogada %1, “%2”: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Não existe um campo chamado “%1”.</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Falta o campo “%1”.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>O campo “%1” deve ser um número inteiro.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>O campo “%1” deve ser true ou false.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>O campo “%1” deve ser um texto.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>O campo “%1” deve ser uma lista.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>O campo “%1” deve ser um objeto.</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>Cada lado do tabuleiro deve ter de 1 a 26 casas.</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>O número de peças em linha (k) deve ser de 2 até o lado maior do tabuleiro.</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>Deve haver de 2 a 8 jogadores.</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>O modo misère é só para dois jogadores.</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>O tabuleiro encheria antes que alguém tivesse jogadas suficientes para uma linha.</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>Os jogos predefinidos são classic, four, gomoku, party e renju.</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>Quem começa não é um dos jogadores.</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>O renju é cinco em linha para dois jogadores e não combina com nenhuma outra regra.</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>O renju proíbe essa jogada ao %1.</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>Desistência e relógios são para partidas de dois jogadores.</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>Uma partida que não foi decidida no tabuleiro precisa de um vencedor e deve terminar como resigned, time ou foul.</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>Um relógio tem de 1 segundo a 180 minutos e soma de 0 a 600 segundos por jogada.</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>A única abertura é o Swap2. Ela vale para cinco em linha entre dois jogadores, a partir de um tabuleiro vazio.</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>Antes é preciso escolher um lado.</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>Essa escolha não é possível agora.</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>Isso não é uma jogada.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Isso fica fora do tabuleiro.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Essa casa está ocupada.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Essa coluna está cheia.</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>A peça cairia abaixo dessa casa.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>A partida ainda não acabou.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Não há jogada para desfazer.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Não há jogada para refazer.</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>Só é possível resolver uma partida de dois jogadores.</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>A posição deve ter tantas fileiras quanto o tabuleiro, e uma peça ou um “.” para cada casa.</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>Uma posição só pode ter as peças dos jogadores, e “.” nas casas vazias.</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>Uma posição inicial não pode ter uma linha completa.</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>Jogando um de cada vez não se chega a essas quantidades de peças, então diga quem começa.</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>Você não tem lugar nesta mesa, então só pode assistir.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Só o anfitrião pode fazer isso.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Não é a sua vez.</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>O tabuleiro já tinha mudado, então nada foi feito.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Todos os lugares estão ocupados.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>Você já tem um lugar.</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>Nenhum convidado ocupa esse lugar.</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>Outra pessoa neste aparelho tem esse nome.</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>Uma pessoa não pode ocupar dois lugares.</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>Um nome pode ter no máximo 24 caracteres.</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>Um lugar é human, open, random, easy, medium, hard ou best.</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>Deve haver um lugar para cada jogador.</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>Pelo menos um lugar deve ser para uma pessoa.</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>Não há partida inacabada para retomar.</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>As dicas estão desativadas nesta partida.</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>Ninguém entrou ainda, então não há para quem perder por desistência.</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>Não há dicas até os lados serem escolhidos.</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>O anfitrião deste servidor desativou as dicas, a análise, o estudo e os desafios.</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>Esse lugar não está livre.</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>Essa partida não está entre as suas. Ela foi excluída, ou é de outra pessoa, que pode enviar um link a você.</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>Essa pessoa não joga neste aparelho.</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>Esse link já foi usado ou tem mais de dez minutos. Peça um novo no outro aparelho.</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>Não cabem mais pessoas neste aparelho. Esqueça uma primeiro.</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>Você chegou ao limite de estudos, ou de links curtos, guardados aqui. Exclua um estudo primeiro.</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>Este servidor está sem espaço. Tente de novo mais tarde.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Há outra proposta esperando resposta.</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>Isso foi recusado. Você pode pedir de novo depois da próxima jogada.</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>Isso não pode ser feito em uma partida de torneio.</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>Esse torneio não existe.</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>Só quem organiza o torneio pode fazer isso.</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>Este torneio não aceita mais jogadores. Peça à organização para abrir as inscrições.</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>Um torneio tem no máximo 128 jogadores.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Este torneio acabou.</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>O torneio já começou, então as rodadas e o relógio ficam como estão.</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>Ainda há uma rodada em andamento.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>Um torneio precisa de pelo menos dois jogadores.</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>Em um torneio, cada jogador precisa de um nome.</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>Um torneio tem de 1 a 127 rodadas, e um confronto, de 1 a 10 partidas.</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>Os pontos vão de meio em meio, a partir de 0, e a soma não pode passar do número de partidas do confronto.</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>As dicas só podem ser ativadas ou desativadas antes da primeira jogada ou dica, para valer igual para os dois lados.</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>O computador está ocupado. Peça de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>Essa mesa não existe. Talvez tenha sido removida.</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>Este servidor não tem espaço para outra mesa.</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>Só o dono desta janela cria e remove as mesas e os torneios dela.</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>Não cabem mais variantes nem comentários aqui. Exclua alguns primeiro.</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>Um comentário pode ter no máximo 2.000 caracteres.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>O disco está cheio, então nada foi alterado.</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>Outro programa bloqueou o banco de dados, então nada foi alterado.</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>O banco de dados está danificado. Ele foi deixado como estava.</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>O banco de dados é de uma versão mais nova do Gato. Ele foi deixado como estava.</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>Outro Gato está usando o banco de dados.</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>Este banco de dados é de outro programa. Ele foi deixado como estava.</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>Não há banco de dados aqui.</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>O arquivo -wal ao lado do banco de dados pertence a outro, que não está mais ali. Ponha esse banco de volta ou tire o arquivo -wal dali.</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>O arquivo .lock ao lado do banco de dados não é do Gato. Tire-o dali.</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>Não é possível criar a pasta de dados, pois há um arquivo no lugar dela.</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>Outro banco de dados ou outro Gato tomou o lugar deste, então nada foi alterado. É preciso reiniciar o Gato.</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>Não foi possível ler ou gravar o banco de dados, então nada foi alterado.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Fileiras</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Em linha</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>Quantas peças seguidas fazem uma linha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>De 2 a 8</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>As peças caem</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>As peças caem pela coluna</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>Fazer linha perde</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>Quem faz uma linha perde</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>Linhas maiores não valem</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>Uma linha maior que k não vale nada</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>O X não pode fazer seis, dois quatros nem dois três abertos</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Estilo livre</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Exatamente cinco</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Jogo da velha</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Quatro em linha</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Festa</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Renju</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Exatamente cinco</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>exatamente %n em linha</numerusform>
            <numerusform>exatamente %n em linha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n em linha</numerusform>
            <numerusform>%n em linha</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>as&#xa0;peças&#xa0;caem</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>fazer linha perde</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>renju</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>Cada um, na sua vez, escolhe uma coluna. A peça cai até a casa livre mais baixa.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>Cada um, na sua vez, põe sua peça em uma casa livre.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>Perde quem fizer %n em linha, na horizontal, na vertical ou na diagonal.</numerusform>
            <numerusform>Perde quem fizer %n em linha, na horizontal, na vertical ou na diagonal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>Vence quem primeiro fizer %n em linha, na horizontal, na vertical ou na diagonal.</numerusform>
            <numerusform>Vence quem primeiro fizer %n em linha, na horizontal, na vertical ou na diagonal.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Uma linha maior não vale nada.</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>O %1 não pode fazer mais de cinco, dois quatros nem dois três abertos com uma jogada, a menos que ela faça cinco. Essas casas ficam marcadas. Se não sobrar outra, o %1 perde. O %2 pode jogar onde quiser.</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>Fique de olho em quem joga depois de você: a última chance de bloquear é sua.</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>Se o tabuleiro encher antes, dá empate.</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>Digite uma coluna: de 1 a %1, ou de a até %2.</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>Digite um número de 1 a %1, ou uma casa como %2.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>Quantas mesas podem ser guardadas, e estudos, e links curtos</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>Por quanto tempo se guarda uma mesa após a última mudança, e uma pessoa após a última visita</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>Recusa dicas, análise, estudo e desafios, como em uma competição</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>Isso já existe. Informe um arquivo novo.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Informe um arquivo em uma pasta que exista.</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>O banco de dados substituído foi guardado como %1.</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>Os arquivos foram excluídos ou movidos, então o banco de dados foi gravado de novo.</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Mesas removidas por serem antigas: %1.</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>Serve a página e a API REST do Gato e guarda cada mesa em um banco de dados.</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>Copia o banco de dados para um novo arquivo e sai, mesmo que esteja em uso</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>Verifica um backup, coloca-o no lugar do banco de dados e sai</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>Uma escolha é stay, swap ou add.</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>Envie seu token como “Authorization: Bearer TOKEN”.</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>O corpo não é JSON: %1, no byte %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>O corpo deve ser um objeto JSON.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>O campo “mark” deve ser uma das peças desta partida.</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>Um nível é random, easy, medium, hard ou best.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Não há nada neste endereço.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>Este endereço só aceita %1.</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>A página só aceita formulários com codificação de URL.</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>O formulário não traz uma jogada nem uma ação conhecida.</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>O formulário precisa de uma mesa ou partida, e de uma ação conhecida.</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>O formulário precisa de uma ação conhecida.</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>Isso veio de outro site, então foi ignorado.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Desafios: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>A primeira jogada e um caminho até o fim.</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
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
        <translation>Roxo</translation>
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
        <translation>Bege</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Profundidade %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>Revisão da variante</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Percorra as jogadas. Um ponto de interrogação indica um deslize.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>A jogada decisiva</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>A jogada decisiva da variante</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>A jogada que mais ensina</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>Continue, se quiser: o treinador responde a cada jogada.</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>É essa</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Essa não</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>%1 não é melhor. Veja o que acontece e depois tente de novo.</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>Aqui, na jogada %1, você jogou %2.</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>Aqui, na jogada %1, %2 jogou %3.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Ache uma jogada melhor</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>Mostrando a linha</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>Testando jogadas</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>O início da partida</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Jogada %1 de %2</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>Aperte uma casa para pôr ou tirar uma peça.</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>Aperte uma casa para pôr ou tirar este sinal: %1.</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>Faça uma jogada melhor no tabuleiro.</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>Aperte uma casa para perguntar: “e se jogar ali?”</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>A partida fica como está.</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Teste jogadas de qualquer lado.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Xis</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1: pensando…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Testar %1 no lugar</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>A linha</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>Esta é a sequência que a análise espera. Volte por ela ou teste outra jogada.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Procurando a melhor jogada…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Revisando a partida…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Estas regras</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Ameaças</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Desfechos</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>Eles aparecem quando for a sua vez.</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>As chances são as do %1, se os dois lados jogarem bem.</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>Aperte uma linha para vê-la no tabuleiro.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>Vence em até %n</numerusform>
            <numerusform>Vence em até %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>Perde em até %n</numerusform>
            <numerusform>Perde em até %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Nenhuma jogada decidiu esta partida: o %1 tinha uma vitória forçada desde o início e não a deixou escapar.</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>Não foi encontrada uma jogada que tenha perdido esta partida.</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>Ninguém errou: nenhuma jogada deixou nada escapar.</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>Não foi encontrada uma jogada que, sozinha, tenha decidido esta partida.</translation>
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
        <translation>O computador (%1)</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Um jogador anterior (%1)</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Computador (%1)</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>Um convidado, por link</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>Alguém neste aparelho</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>Um amigo, por link</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>Um amigo, aqui</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Jogador %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Alguém sem nome</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Lugar livre</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 agora também joga em outro aparelho.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1 com %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1 jogou %2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Você venceu como %1!</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Esperando alguém entrar como %1</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Sua vez (%1)</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 joga agora</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>O tempo acabou, mas o outro jogador não podia vencer. Deu empate.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Empate, por acordo.</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Deu empate.</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Você jogou %2 pelo %1.</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Foi jogada %2 para o %1.</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1 jogou %3 pelo %2.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Você jogou %1.</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>Você começa a próxima partida.</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 começa a próxima partida.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>De novo? Você começa como %1.</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>De novo? %1 começa.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>Placar: %1, empates %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1 usou %n dica.</numerusform>
            <numerusform>%1 usou %n dicas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>Esta partida não vale ponto.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ Sua primeira vitória contra o nível %1!</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>Boa partida. Muitas vezes uma só jogada decide tudo.</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>Você não para de vencer. Que tal um gato mais forte?</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>Este gato é durão. Quer um mais mansinho?</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Jogar no nível %1</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 fez uma linha.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Rodada %1: contra o nº</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Rodada %1: pontos</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>folga</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>O torneio acabou: em mais uma rodada, alguém repetiria o adversário.</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>A organização encerrou o torneio.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>O torneio acabou.</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 está de folga</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n partida por confronto</numerusform>
            <numerusform>%n partidas por confronto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>Isso leva no máximo cerca de %n minuto.</numerusform>
            <numerusform>Isso leva no máximo cerca de %n minutos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Esperando jogadores</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n jogador até agora</numerusform>
            <numerusform>%n jogadores até agora</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>A rodada %1 de %2 acabou</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1, você terminou em %2º lugar.</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, você está fora do torneio.</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, você folga nesta rodada. Isso conta como vitória.</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1, você joga contra %2.</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, você está no torneio. Seu tabuleiro abre sozinho quando a próxima rodada começar.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Começar a rodada %1</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>No desempate, fica na frente quem enfrentou adversários com mais pontos (Buchholz) e, depois, quem venceu os que têm mais (Sonneborn–Berger). A folga conta como vitória sobre um igual.</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Tirar %1 do torneio? As partidas inacabadas dessa pessoa contam como derrotas.</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>Sair do torneio? Suas partidas inacabadas contam como derrotas.</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>Encerrar o torneio agora? As partidas inacabadas não contam para ninguém.</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>O primeiro celular que abrir este link continua como %1 neste torneio.</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>Rodada %1: você joga contra %2.</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>A organização encerrou este confronto.</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>Este confronto acabou.</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>A próxima partida começa sozinha em alguns segundos.</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>Rodada %1, partida %2 de %3.</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>desfazer voltar</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>refazer</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>dica</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>ameaças ameacas</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>desfechos</translation>
    </message>
    <message>
        <source>review</source>
        <translation>revisar</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>jogadas</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nível nivel</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>reiniciar nova</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>desistir abandonar</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>save</source>
        <translation>salvar</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>ajuda ?</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>sair</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>ficar</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>trocar</translation>
    </message>
    <message>
        <source>add</source>
        <translation>adicionar</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>sim s</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>não nao n</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>Jogo da velha contra o computador</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>Duas pessoas em um teclado</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>Quatro em linha; o computador começa</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Continua uma partida salva</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>Desenha uma posição</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>Converte um registro</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>O que O deve jogar?</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>Uma jogada por linha do arquivo</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>Quem vence no 4×4?</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>Quatro em linha, após quatro jogadas</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>Quais respostas seguram o empate?</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>Próxima jogada, com todos os núcleos</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>Onde o jogador O errou?</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>Examina a fundo uma partida salva</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>Cinco vitórias em três jogadas</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>O arquivo “%1” não existe. O comando vem primeiro e é um destes: %2.</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>Joga jogo da velha, ou qualquer k em linha, no terminal</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>Mostra ou converte uma partida</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>Pede a jogada do computador, e o porquê</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>Acha o resultado exato para quem tem a vez</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>Dá o valor de cada jogada válida</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>Avalia cada jogada de uma partida</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>Cria desafios com solução comprovada</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>Comandos, cada um com seu --help; play é o padrão:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemplos:</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>O servidor de %1 está fora do ar.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>O servidor de %1 fechou a conexão sem responder.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>O servidor de %1 enviou uma resposta que não é HTTP.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>O servidor de %1 deu uma resposta que não pode ser repassada.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>O servidor de %1 não respondeu a tempo.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>Essa página não existe</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>Tente uma destas:</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>Esta página tenta de novo a cada poucos segundos.</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>Volte e recarregue para ver se o seu pedido teve efeito.</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>Não é possível acessar este jogo agora</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nova partida…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;Quem está jogando?</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Partidas…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>Apren&amp;der…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>Desa&amp;fios…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Abrir recen&amp;te</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>Salvar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>Salvar uma ima&amp;gem…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Convidar…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>Parar de compartil&amp;har</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>O&amp;utra janela</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>D&amp;esistir…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>Propor e&amp;mpate</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>&amp;Jogar de novo</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>&amp;Zerar o placar…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Início da partida</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Jogada &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Próxima jogada</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>Ú&amp;ltima jogada</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Reprod&amp;uzir</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>&amp;Jogar daqui</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>&amp;Voltar à partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>Mostrar a&amp;meaças</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>Mostrar des&amp;fechos</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>&amp;Analisar</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>Me m&amp;ostre</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Me conte</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Com jogo perfeito</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>&amp;Pensar mais</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>P&amp;ermitir dicas</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>&amp;Estudar esta posição</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Montar uma posição…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>&amp;Tornar linha principal</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>Jogadores e &amp;resultado…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>C&amp;omentar</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>E&amp;xcluir a variante</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>Colar uma &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>&amp;Copiar as jogadas</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>Copiar um &amp;link</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>Copiar uma &amp;imagem</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>&amp;Números das jogadas</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animações</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>S&amp;ons</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>Cores do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>O do sistema</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>&amp;Sobre o Gato</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem está jogando?</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>Contin&amp;uar</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jogada</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Estudo</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Treinador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>Aperte um tabuleiro para ampliá-lo, e de novo para ver todos.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Me mostre</translation>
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
        <translation>Adicionar todas a Partidas</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Há %n partida aqui.</numerusform>
            <numerusform>Há %n partidas aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Adicionadas a Partidas: %1 de %2.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Já estavam lá: %1.</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ilegíveis: %1; a primeira é a de número %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>Jogadores e resultado</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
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
        <translation>Fechar</translation>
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
        <translation>Ver o que aprender com ela</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>Fechar inscrições</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir inscrições</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>Outro celular…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>Jogar também</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Adicionar um gato</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>Abrir uma partida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Partidas do Gato</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>Registros SGF</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Registros do Piskvork</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salvar a partida</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Salvar uma imagem</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>Salvar uma folha de desafios</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Arquivos PDF</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nada foi salvo.</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>O nome deve terminar em %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Arquivo salvo como %1.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>Não há texto para colar. Copie antes as jogadas de uma partida.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>Partidas coladas</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Não foi possível abrir a partida.</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>Estas jogadas servem para mais de um jogo. Qual é?</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>Salvar as partidas</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>Um SGF só guarda partidas de dois, então %n partida ficaria de fora.</numerusform>
            <numerusform>Um SGF só guarda partidas de dois, então %n partidas ficariam de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>Salvar as outras</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>Salvar sem isso</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>Não foi possível salvar a partida.</translation>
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
        <translation>Qual jogo</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>Com quem</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Excluir todas…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>Outra partida entre estes jogadores, com o placar deles</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>Com qualquer um</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>Nenhuma partida atende às duas escolhas.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>Toda partida que você joga fica guardada aqui, terminada ou não.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Não foi possível abrir a partida.</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>Isto exclui para todos que jogam neste computador. Só os convidados ficam com as suas.</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>Os outros que jogaram ficam com as suas, e os placares não mudam.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>Excluir %n partida, com as anotações?</numerusform>
            <numerusform>Excluir %n partidas, com as anotações?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>Excluir todas as partidas desta lista, com anotações, resultados e estrelas?</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Excluir todas</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>Não foi possível excluir tudo.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>Não há lugar para convidados, então os visitantes só podem assistir.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Liberar o lugar do %1</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1 entrou como %2.</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Falta um convidado para %1…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Deixar %1 entrar de novo</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>Continuar em outro aparelho</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Link para continuar</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>Pelo teclado</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>Mova-se com as setas e jogue com Enter.</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>Os menus mostram os outros atalhos.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>O treinador</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>“Dica” sugere uma jogada e diz por quê. “Desfechos” marca cada jogada que comprovadamente vence (+), empata (=) ou perde (−), e em quantas jogadas suas. Depois da partida, “Revisar” acha a jogada que a decidiu.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversários</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>Clique em um jogador para mudar o nível do computador ou dar um nome. Com “Convidar”, outras pessoas da sua rede podem entrar pelo navegador.</translation>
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
        <translation>Desafios</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>Das suas revisões</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Revise uma partida, e os tipos de erro dela aparecerão aqui.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>Havia um torneio em andamento.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>Não foi possível compartilhar a partida.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1 (compartilhado)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizar…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>Nomes e ordem…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>Relógio e abertura…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Propor empate</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Quem está jogando?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>Outra &amp;pessoa…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nome e figura…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>Continuar em outro aparelho…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>Esquecer neste computador…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Jogar neste computador</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>Apagar este convidado…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 (convidado)</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Esquecer %1 neste computador? As partidas ficam guardadas, como as de um convidado.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Apagar %1 para sempre, com as partidas, as anotações e os desafios? Os adversários ficam com essas partidas, sem o nome.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>Outro aparelho só acessa esta janela enquanto ela estiver compartilhada.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Compartilhar agora</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Quem abrir o link em até dez minutos joga como %1, com as partidas e os desafios dessa pessoa.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>De quem</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nome e figura</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (opcional)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>Um torneio</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abrir inscrições</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>Abrir com Swap2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Quanto tempo vocês têm?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>Cada um entra pelo celular com um nome, e o Gato define os confrontos a cada rodada.</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>Ver o último</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>Continuar o último</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>A variante foi excluída.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>A partida inacabada ficou guardada.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>%1 pode continuar depois, com o mesmo placar.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Voltar a ela</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>Torneio — Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>Outro torneio…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Meu tabuleiro</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Jogadores…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Resultados…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nada foi salvo.</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>A tabela cruzada, para imprimir</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>A tabela cruzada, para planilha</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas as partidas</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>Meu tabuleiro: sua vez</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>Parar de compartilhar o torneio? Ele fica guardado, e os relógios esperam até você retomá-lo em Convidar.</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Parar de compartilhar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>Jogadas até a vitória</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>Salvar uma &amp;folha…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>De &amp;novo</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Reproduzir</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Estudar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Próximo</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>Preparando uma folha de desafios…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Vencer em %n</numerusform>
            <numerusform>Vencer em %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR code do link</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>Limpar a lista</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>Encerrar agora…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>Escolha um confronto e depois o resultado. Isso encerra a partida dele que estiver em andamento.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>Rodada %1: %2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>Termine uma partida para vê-la aqui.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vitórias com ajuda</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>Ajuda é usar uma dica, Desfechos ou desfazer. A partida não conta se um jogador ou o nível mudou durante ela, ou se começou de um arquivo, de um estudo ou de uma posição montada.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>Barra cheia: comprovado. Vazada: estimativa.</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>Pensando mais…</translation>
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
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1: %2, %n vitória</numerusform>
            <numerusform>%1: %2, %n vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Mudar quem joga como %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>Outra pessoa…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Quem joga como %1?</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Mudar o nome…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Nome do %1</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Liberar o lugar</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ vencido</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>Nome (opcional)</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Quem joga como %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Nome do %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Montar uma posição</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>Estudar</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Jogar…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>&amp;Vez de</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Alternando</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>Clique em uma casa para pôr ou tirar uma peça.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>Compartilhar esta partida</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Quem joga?</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>Os convidados entram pelo navegador de um celular ou computador da sua rede, sem instalar nada. Quem tiver o link pode assistir.</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>Os mesmos jogadores de agora</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>Eu e um convidado</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>Dois convidados</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>Eu e dois convidados</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>Um convidado contra o computador</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>Um torneio…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>A partida continua, e os convidados recuperam seus lugares.</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>Começa uma nova partida.</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>Esta partida tem poucos lugares, então começa uma nova: %1.</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>A partida continua, com o computador nos lugares que sobrarem.</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>A partida continua de onde está.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>Link desta partida</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Endereço deste computador</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>Não conecta?</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>Só abre neste computador.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>Os dois aparelhos devem estar na mesma rede. O celular pode estar usando dados móveis, e o Wi-Fi de visitantes costuma isolar os aparelhos.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>O firewall deste computador deve liberar o Gato na porta TCP %1.</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>Se o painel mostrar vários endereços, tente outro. Uma VPN em qualquer dos aparelhos pode esconder a rede local.</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>O link começa com http://, e não com https://.</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>Se ninguém conseguir se conectar, confira isto:</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Os navegadores se recusam a abrir a porta %1. Escolha outra com --port.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>A porta %1 está em uso, então a partida foi compartilhada na porta %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>Os convidados só acessam esta partida enquanto ela estiver compartilhada.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Compartilhar agora</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 — Enter joga, Esc apaga</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>É a sua vez na partida.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>Escolha uma coluna.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>Escolha uma casa.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>A partida salva estava danificada, então esta é nova. O arquivo danificado foi guardado como %1.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Você pode jogar, mas esta partida não será salva. %1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Não foi possível trazer as partidas de outra janela. O Gato tentará de novo na próxima vez que abrir. %1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>A partida salva estava danificada, então esta é nova. As anteriores continuam em Partidas.</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Não é possível mostrar algumas partidas. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Continuar sem salvar</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>O resto desta janela muda de idioma quando o compartilhamento parar.</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>O Gato que está aberto não conseguiu ler esses argumentos.</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>Aberto no Gato que já estava em execução.</translation>
    </message>
</context>
</TS>
