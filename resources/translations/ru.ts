<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>Крестики-нолики, четыре в ряд, гомоку и всё, что между ними, — для 2–8 игроков.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Свободная программа под лицензией MIT. Создана с помощью Qt %1 (лицензия GNU LGPL 3.0). Подробности — в файле NOTICES.md, установленном вместе с руководством.</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>последний ход</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>в линии</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>запрещено</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>Результат отменён.</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Гость (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Хозяин</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 отменяет ваш ход.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 берёт ход назад.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 отменяет ход другого игрока: %2.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 возвращает отменённый ход.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 возвращает партию к более ранней позиции.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 очищает доску.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>Началась следующая партия.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 начинает реванш.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 начинает новую партию.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 возвращается к неоконченной партии.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 садится за стол.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 уходит.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 освобождает ваше место.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>%1 освобождает место игрока: %2.</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 открывает для гостя место «%2».</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>%1 меняет игрока на месте «%2»: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1 теперь без имени.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>%1: новое имя — %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 выключает подсказки.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 включает подсказки.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 обнуляет счёт.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 закрывает доступ. Партия сохранена.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 снова открывает доступ к партии.</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 возобновляет партию.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1 выбирает сторону: %2.</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 соглашается.</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 отказывается.</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 отзывает предложение.</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 объявляет ничью.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 решает добавить два знака.</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>Прошлая партия закончилась вничью.</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>Прошлую партию выиграли вы.</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Победитель прошлой партии — %1.</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>Идёт партия с часами, так что это значит сдаться.</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>Закончить партию вничью?</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>Идёт партия с часами. Никто не сможет играть, пока доступ к этому окну не откроют снова. Тогда часы пойдут с того же места.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Партия прервётся, а в ней есть и другие игроки: %1. Она сохранится, и её можно будет продолжить.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Будет отменён чужой ход: %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Будет отменён результат партии, в которой есть и другие игроки: %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>Без места останутся: %1.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Сдаться в этой партии?</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>Счёт этих игроков обнулится.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>партия</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Сохранено в %1.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Не удалось записать вывод.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>Компьютер в этой партии не играет.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Уровень компьютера — %1.</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>Уровни: random, easy, medium, hard и best.</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>Сохранить партию перед выходом?</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[д/н]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>Новая партия.</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>Партия окончена. Введите «да» или «нет», а можно — «отменить», «разбор» или «сохранить».</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Ход отменён.</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>Стороны остаются прежними.</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>Игроки поменялись сторонами.</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>Тогда ещё два знака.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>До свидания!</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Поиск займёт %1 с… Ctrl-C — остановить.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Нужно число от %1 до %2.</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>Темы для этой игры: %1.</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>Сколько ходов победителя до конца; по умолчанию 2</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>Приём, например fork, или defend (защита)</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>Сколько задач; по умолчанию 1</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>Составить те же задачи снова</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>Вывести JSON для программ</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>Начальное значение (seed) — целое число от 0.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>Поиск остановлен досрочно.</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Первые ходы: %1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 ходит и выигрывает ходом %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 ходит и добивается ничьей ходом %2.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>%1 ходит и проигрывает; упорнее всего ход %2.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>%1 ходит и проигрывает.</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>Неизвестно: поиск закончился раньше, чем нашлось доказательство.</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>выигрывает в %n ход</numerusform>
            <numerusform>выигрывает в %n хода</numerusform>
            <numerusform>выигрывает в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>выигрывает</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>ведёт к ничьей</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>проигрывает в %n ход</numerusform>
            <numerusform>проигрывает в %n хода</numerusform>
            <numerusform>проигрывает в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>проигрывает</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>оценка %1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>слишком сложно оценить</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>Самый поучительный — ход %1.</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Ходов ещё не было.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>Ходы: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>Отмечено: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>При лучшей игре партия закончится через %n ход, считая обе стороны.</numerusform>
            <numerusform>При лучшей игре партия закончится через %n хода, считая обе стороны.</numerusform>
            <numerusform>При лучшей игре партия закончится через %n ходов, считая обе стороны.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Просмотрено позиций: %1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>Другую партию можно выбрать через --game N:</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>Ходит %1. Считаются ходы обеих сторон.</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>Разбирать нечего: ходов нет.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>Партию решил ход %1.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Какую партию открыть: .gato, .sgf, .psq или ходы текстом</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>Номер партии, если в файле их несколько; по умолчанию первая</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>Записать партию; в .sgf или .psq, если так кончается имя</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>random, easy, medium, hard или best (по умолчанию)</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>Миллисекунды на ход; по умолчанию 1000, для four — 10000</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>Узнать, кто выигрывает, но не как скоро; так быстрее</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>Прекратить через столько миллисекунд</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>Предел поиска в миллисекундах; по умолчанию 10000</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>Только столько лучших ходов, но глубоко; 0 — все ходы</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>Миллисекунды на каждую позицию</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>Ограничить поиск числом позиций, а не временем</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>Потоки для поиска; по умолчанию 1, 0 — все ядра</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>Сделать выбор компьютера повторяемым</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>Отвечать на каждую строку ходов строкой JSON</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>Время — целое число миллисекунд от 0 до 4294967295.</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>Число узлов — целое, от 0.</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Потоков может быть от 1 до %1; 0 — все ядра.</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>--batch читает партии со стандартного ввода и не принимает ни файл, ни --moves.</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>Укажите --preset или --size.</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>Число вариантов — целое, от 0.</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>--seats: к партии в терминале нельзя присоединиться, поэтому мест open быть не может.</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>Чтобы узнать больше, введите «помощь».</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Взять назад свой последний ход</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>Всё-таки сделать его снова</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>Узнать хороший ход и чем он хорош</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>Показать, где каждый игрок построил бы линию</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>Показать, какие ходы ведут к победе, ничьей или поражению</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>Оценить каждый сделанный ход</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>Показать сделанные ходы</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>Показать уровень компьютера; следом можно указать другой</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>Очистить доску, сохранив счёт</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>Сдаться в этой партии</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Предложить ничью</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>Сохранить партию в файл; следом можно указать имя</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Показать эту справку</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>Выйти; то же делает Ctrl-C</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Здесь возможно только %1.</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>В строке может быть максимум %n символ.</numerusform>
            <numerusform>В строке может быть максимум %n символа.</numerusform>
            <numerusform>В строке может быть максимум %n символов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%2: ход %1 запрещён — получатся две открытые тройки, вместе с %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%2: ход %1 запрещён — получится длинный ряд (больше пяти), вместе с %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>%2: ход %1 запрещён — получатся две четвёрки, вместе с %3.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Победитель&#xa0;— %1: соперник сдался.</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Победитель по времени — %1.</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Победитель — %1: у соперника фол.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Победитель — %1.</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>соперник сдался</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>по времени</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>по соглашению</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>из-за фола</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: «Сдаюсь».</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Ваше время вышло.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: время вышло.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: поражение из-за фола.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: остались только запрещённые ходы.</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>Swap2: один расставляет, другой выбирает сторону</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>Свободный: ходы по очереди с самого начала</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>Выберите сторону</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: выбор стороны</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Дебют: сделайте ход за сторону «%1»</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>%1: ход за сторону «%2»</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>Swap2: один игрок ставит первые знаки, а другой выбирает, за какую сторону играть.</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Сделайте три хода: %1, %2 и снова %1. Потом соперник выберет сторону, так что сохраняйте равенство.</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Сделайте два хода: %2, затем %1. Потом соперник выберет сторону, так что сохраняйте равенство.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Следующий ход: %1. Выберите сторону или добавьте два знака и передайте выбор.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Следующий ход: %1. Выберите сторону.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>Добавить два</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Выбрать: %1</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>Часы пойдут, когда все места будут заняты.</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>Часы пойдут, когда оба игрока сделают первый ход.</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Ваш ход: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>У вас меньше %n секунды.</numerusform>
            <numerusform>У вас меньше %n секунд.</numerusform>
            <numerusform>У вас меньше %n секунд.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>Он выигрывает не позже чем через %n ход.</numerusform>
            <numerusform>Он выигрывает не позже чем через %n хода.</numerusform>
            <numerusform>Он выигрывает не позже чем через %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>Против безошибочной игры любой ход в конце концов проигрывает.</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 достраивает вашу линию и выигрывает.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>Ход %1 закрывает линию, которую дали бы %2.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>Ход %1 создаёт сразу две угрозы (%2), а закрыть можно только одну.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>Ход %1 создаёт сразу две угрозы (%2) — этого может хватить для победы.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 начинает атаку, которая, похоже, выигрывает.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>Ход %1 при любом ответе выигрывает не позже чем через %n ход.</numerusform>
            <numerusform>Ход %1 при любом ответе выигрывает не позже чем через %n хода.</numerusform>
            <numerusform>Ход %1 при любом ответе выигрывает не позже чем через %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 ведёт к победе при любом ответе.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 надёжен: при лучшей игре обеих сторон будет ничья.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 — самый упорный: против безошибочной игры проигрывает любой ход.</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>Ход %1 строит четвёрку, которую не закрыть: для стороны «%2» на %3 фол.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>Четвёрку не закрыть, поэтому любой ход проигрывает.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 выглядит сильнейшим, но это оценка, а не доказательство.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Доказано</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ходом %1 вы ничего не упустили.</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Вы сыграли %1 — этот ход слишком сложно оценить.</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Ходом %1 вы упустили победу; выигрывал ход %2.</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Ваш ход %1 ведёт к форсированному проигрышу; спасал ход %2.</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Вы сыграли %1; ход %2 выглядит лучше.</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1: ход %2 ничего не упускает.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: ход %2 упускает победу; выигрывал ход %3.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: ход %2, похоже, упускает победу; %3 выглядит лучше.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: ход %2 ведёт к форсированному проигрышу; спасал ход %3.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: ход %2 ведёт к проигрышу; %3 выглядит лучше.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: сыграно %2, хотя ход %3 выигрывал сразу.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: партия уже была проиграна, но ход %2 сразу даёт сопернику линию; упорнее было %3.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>%1: ход %2 сразу даёт сопернику линию; ход %3 этого не допускал.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1: ход %2 слишком сложно оценить.</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>По этим правилам при лучшей игре выигрывает тот, кто начинает.</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>По этим правилам при лучшей игре выходит ничья.</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>По этим правилам при лучшей игре проигрывает тот, кто начинает.</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>%1: а если сыграть %2?</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>При лучшей игре — ничья</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>Похоже, шансы равны</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1: победа при лучшей игре</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Похоже, впереди %1</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>Позиция скопирована в виде строк со знаками.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>Ходы скопированы.</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>Ссылка скопирована.</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>Она короткая и работает, пока открыт доступ к этому окну.</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>В ней только эта позиция: весь анализ в ссылку не помещается.</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>Её можно вставить в любой Gato. Чтобы ссылка открывалась на телефоне, сначала нажмите «Позвать».</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>Картинка скопирована.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>Партия не сохранена: такой папки нет.</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Не удалось прочитать файл (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Партия не сохранена (%1).</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>Файл партии может занимать до 32 МиБ, а этот больше.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>Это не партия: Gato читает файлы .gato, .sgf и .psq, списки ходов вроде h8 i9 и диаграммы из x, o и точек.</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>В партии вместе с вариантами может быть не больше 100 000 ходов.</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>Глубина вложения вариантов — не больше 1000.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Это файл %1, Gato такие не читает. Преобразуйте партию в SGF или .psq либо скопируйте и вставьте её ходы.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Партию нельзя сохранить как .%1. Выберите .gato, .sgf или .psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>Здесь ошибка в SGF: скобка пропущена или стоит не на месте.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Запись %1 в дереве ходов — не ход или не следует ни за каким ходом.</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>Это короткая ссылка, самой партии в ней нет. Откройте её в браузере.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>Номер хода %1 идёт не по порядку. Не пропущены ли ходы?</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«%1» может быть и ходом, и номером хода. Записывайте все ходы одинаково и ставьте точку после номера.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>Пары чисел неоднозначны: разные программы считают от разных углов. Записывайте клетку буквой столбца и номером ряда, например h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Эти ходы подходят к нескольким играм (%1). Укажите нужную.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Здесь ошибка в JSON (%1).</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Формата %1 не существует; в «format» должно быть 1, 2 или 3.</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Файл записан в формате %1, для него нужна более новая версия Gato.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>Вместо «%1» должен быть размер доски, как в «Piskvorky 15x15».</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>Вместо «%1» должен быть ход, например 8,8 или 8,8,250.</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>Имя слишком длинное: у одной буквы больше 30 диакритических знаков.</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>В .psq можно записать только «пять в ряд» для двоих, где X начинает на пустой доске, без падения знаков и поддавков. Сохраните эту партию как .gato.</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>В файле SGF могут быть только два игрока. Сохраните эту партию как .gato.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>В лиге «%1» действуют правила, которые Gato не применяет, поэтому партия считается обычной игрой «пять в ряд».</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>Здесь партия обрывается без линии — возможно, из-за просрочки времени.</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>%2: четвёрку не закрыть, потому что на %1 фол. Победитель — %3.</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>В .psq нельзя записать результат без линии. Чтобы он не пропал, сохраните партию как .gato или .sgf.</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>Здесь игрок пасует, ходит дважды или расставляет знаки. Партия открыта до этого места.</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>%n вариант содержал недопустимый ход и обрывается перед ним.</numerusform>
            <numerusform>%n варианта содержали недопустимый ход и обрываются перед ним.</numerusform>
            <numerusform>%n вариантов содержали недопустимый ход и обрываются перед ним.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>Здесь %n партия; открыта первая.</numerusform>
            <numerusform>Здесь %n партии; открыта первая.</numerusform>
            <numerusform>Здесь %n партий; открыта первая.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>В файле всего %n партия.</numerusform>
            <numerusform>В файле всего %n партии.</numerusform>
            <numerusform>В файле всего %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>«%1» может быть и ходом, и оценкой решателя для предыдущих ходов. Уберите пробел или оценку.</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>В этой ссылке нет ходов, понятных Gato. Скачайте партию с того сайта или скопируйте её ходы.</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>Это запись партии в го или другую игру, а не в «пять в ряд».</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>Текст не читается как %1, поэтому имена, пометки и комментарии могут быть искажены. Возможно, он в неуказанной кодировке, например GBK: сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>В записи указан не тот результат, который дают её ходы по этим правилам. Решают ходы.</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>Данные о часах, дебюте или окончании партии не удалось прочитать, они пропущены.</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>В .psq не записываются ни часы, ни Swap2.</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>В ходах встречается 0, поэтому отсчёт ведётся с 0.</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>Эта строка принята за заголовок, а не за ходы.</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>Ходы прочитаны по правилам игры: %1.</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>В .psq не записываются варианты, комментарии, пометки и название соревнования.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>Как бы он ни назывался, это файл .gato в формате JSON.</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>Партия открыта до этого хода.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>Когда заполнятся остальные столбцы, по числу свободных клеток этот ряд достанется вам.</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>Она в нечётном ряду, а по мере заполнения доски нечётные ряды достаются тому, кто начинал.</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>Она в чётном ряду, а по мере заполнения доски чётные ряды достаются тому, кто ходил вторым.</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>Выждите ходом %1 и не ходите под %2. У соперника (%3) кончатся другие ходы, и ему придётся пойти под угрозу.</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>Ход %1 ведёт к отложенной угрозе на %2. У соперника (%3) кончатся другие ходы, и ему придётся пойти под неё.</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Ход %1 ведёт к четвёрке, которую сопернику не закрыть из-за фола, — например, после %2.</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>Ход %1 ведёт к двум угрозам одна над другой, на %2, — например, после %3.</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>Ход %1 ведёт к вилке на %2 — например, после %3.</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>Ищите в середине доски.</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>Ищите в левой части доски.</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>Ищите в правой части доски.</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>Здесь в конце концов выигрывает тихий ход.</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>Хитрости здесь не помогут: стройте свои линии и мешайте чужим.</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>Завершение линии</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Закрытие линии</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Угроза над угрозой</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>Серия угроз</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Цугцванг</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>Открытая тройка</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Вилка 4×3</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Вилка 3×3</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>Ловля на фол</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>Защита от вилки</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>Упущенная линия</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>Незакрытая линия</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>Ход под угрозу</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>Упущенная вилка</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>Допущенная вилка</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>Упущенная серия угроз</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>Допущенная серия угроз</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>Можно подготовить сразу две угрозы, хотя на это уйдёт несколько ходов. Начните с того, что отмечено.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>Найдите свою линию, в которой не хватает одного знака.</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>Соперник вот-вот построит линию. Сможете помешать?</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>Один ход создаёт сразу две угрозы, а закрыть можно только одну.</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>Создайте две угрозы одну над другой. Закрыв нижнюю, соперник откроет верхнюю.</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>Создавайте угрозу за угрозой. Каждую придётся закрывать, а последнюю закрыть не выйдет.</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>Держите угрозу наготове и ждите, пока у соперника кончатся безопасные ходы.</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>Постройте тройку, открытую с обоих концов.</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>Один ход строит четвёрку и открытую тройку.</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>Один ход строит две открытые тройки.</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>Постройте четвёрку, которую сопернику не закрыть из-за фола.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>Создайте угрозу, на которую придётся ответить.</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>Соперник вот-вот создаст сразу две угрозы. Сможете помешать?</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>У соперника наготове угроза. Не ходите под неё.</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>Соперник может выиграть серией угроз. Сможете помешать?</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>Ход %1 создаёт две угрозы одну над другой, на %2. Закрыв нижнюю, соперник откроет верхнюю.</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Ход %1 начинает серию угроз: %2. Каждую придётся закрывать, а последнюю закрыть не выйдет.</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 строит открытую тройку. Её придётся закрыть, пока она не стала открытой четвёркой.</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 строит четвёрку и открытую тройку. Сопернику придётся закрыть четвёрку, и тогда выиграет тройка.</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 строит сразу две открытые тройки, а одним камнем обе не закрыть.</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>Ход %1 грозит достроить линию на %2 — её придётся закрыть.</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Ход %1 не даёт сопернику поставить вилку на %2.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>Спросите ещё раз, чтобы узнать ход.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3: сыграно %1, хотя ход %2 выигрывал сразу.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Вы сыграли %1, хотя ход %2 достраивал вашу линию.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>%4: нужно было закрыть на %3. У соперника (%1) на одной линии стояли %2.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>У соперника (%1) на одной линии стояли %2. Вам нужно было закрыть на %3.</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>%5: сыграно %1, прямо под %2, где соперник (%3) достраивает линию. Ход %4 был безопасен.</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>Вы сыграли %1, прямо под %2, где соперник (%3) достраивает линию. Ход %4 был безопасен.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>%3: сыграно %1, хотя ход %2 создавал неотразимую угрозу.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>Вы сыграли %1, хотя ход %2 создавал неотразимую угрозу.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>%5: сыграно %1, и теперь соперник (%2) может пойти %3 — всех угроз уже не закрыть. Ход %4 этого не допускал.</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>После вашего хода %1 соперник (%2) может пойти %3 — всех угроз уже не закрыть. Ход %4 этого не допускал.</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>%3: сыграно %1, хотя выигрывала серия угроз: %2.</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>Вы сыграли %1, хотя выигрывала серия угроз: %2.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>%5: сыграно %1, и теперь соперник (%2) может выиграть серией угроз: %3. Ход %4 этого не допускал.</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>После вашего хода %1 соперник (%2) может выиграть серией угроз: %3. Ход %4 этого не допускал.</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>Что вам удалось: ход %1, %2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>Что вам удалось: %n ход без ошибок.</numerusform>
            <numerusform>Что вам удалось: %n хода без ошибок.</numerusform>
            <numerusform>Что вам удалось: %n ходов без ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1: линию можно достроить прямо сейчас на %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1: угроза ждёт в нечётном ряду — %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>%1: угроза ждёт в чётном ряду — %2.</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>Одним ходом линию никому не достроить.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>Играйте в крестики-нолики, четыре в ряд, гомоку и всё, что между ними. Игра открывается там, где вы остановились.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>Какую партию открыть: .gato, .sgf, .psq или ходы текстом</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>Сразу открыть доступ, с местом для гостя</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>Здесь нельзя открыть окно. Попробуйте gato-cli.</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>Уже запущенный Gato не отвечает, поэтому этот работает без сохранения.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>Урок: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1: в %n партии (%2)</numerusform>
            <numerusform>%1: в %n партиях (%2)</numerusform>
            <numerusform>%1: в %n партиях (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>Позиция, которая вам не далась, ждёт новой попытки.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Попробовать снова</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>Это помогло бы в партиях, которые вы разбирали.</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>Начните отсюда. Каждый урок займёт несколько минут.</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Продолжите с того места, где остановились.</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>Вы прошли все уроки.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Задача дня</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>Постройте линию</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>Три в ряд — это победа. Нажмите на маленький крестик.</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>Три в ряд!</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>Линия может идти и сверху вниз.</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>Да! Пропуск был посередине.</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>А ещё — из угла в угол.</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>Да! Это тоже линия.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Закройте линию</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>Нолики хотят занять клетку с маленьким ноликом. Займите её первыми!</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Закрыто!</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>Два нолика стоят на одной линии. Найдите третью клетку и займите её.</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>Смотрите и из угла в угол.</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>Закрыто! Проверяйте это перед каждым ходом.</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>Победа важнее защиты</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>У вас обоих по два в линии, но ход ваш. Выигрывайте!</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>Да! Если можно выиграть, закрывать незачем.</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>Сначала спросите себя: могу ли я выиграть? И лишь потом: надо ли закрывать?</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>Да! Вы успели раньше.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Вилка</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>Два в линии при свободной третьей клетке — это угроза. Создайте одним ходом две угрозы. Потом достройте ту линию, которую нолики не закроют.</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>Это вилка: нолики могут закрыть только одну угрозу.</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>Найдите свободную клетку, где пересекаются две ваши линии.</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>Вилку ставят там, где пересекаются две линии.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Помешайте вилке</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>Теперь вы играете ноликами. Нижний ряд и левый столбец крестиков пересекаются в углу. Не дайте поставить там вилку.</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>Вилки у крестиков не будет.</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>Крестики могут поставить вилку в любом из двух свободных углов, а оба вам не занять. Создайте угрозу, которую придётся закрывать не в углу.</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>Крестикам надо закрываться — на вилку нет времени.</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>Больше никаких поражений</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>Вы играете ноликами, а крестики начали с угла. Безопасна только одна клетка — та, через которую идёт больше всего линий.</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>Соперник занял угол — занимайте центр.</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>Центр у крестиков. Через угол идут три линии, а через боковую клетку — только две.</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>Соперник занял центр — занимайте угол.</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>Крестики готовят вилку. Снова выберите клетку, через которую идёт много линий.</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>Теперь закрывайте каждую линию, и будет ничья.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Четыре в ряд</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>Фишки падают на нижнее свободное место. Постройте четыре в ряд.</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>Четыре в ряд!</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>Диагонали проглядеть легче всего. Ищите ступеньки, идущие вверх.</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>Закройте тройку</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>У жёлтых три фишки в столбце. Поставьте свою туда, где была бы четвёртая.</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>Тройки по диагонали заметить труднее. Поднимитесь по жёлтым ступенькам.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>Через средний столбец идёт больше линий, чем через любой другой. Начните с него.</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>При безошибочной игре выигрывает только этот первый ход.</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>Соперник поставил фишку на вашу. Не отдавайте середину.</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>И снова победу сохраняет только ход в середину.</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>Открытые концы</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>Постройте три в ряд так, чтобы оба конца были свободны. Соперник закроет только один.</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>Две угрозы сразу — это вилка.</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>Теперь вы играете жёлтыми. У двух красных фишек открыты оба конца. Закройте один, вплотную к ним.</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>Закрывайте двойку в нижнем ряду, пока она не стала тройкой.</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>Не ходите под угрозу</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>Пустой кружок показывает, где жёлтые достроили бы линию. Угроза ждёт, пока заполнится место под ней. Не заполняйте его сами.</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>До своей угрозы жёлтым по-прежнему не дотянуться.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>Прежде чем бросить фишку, посмотрите на место над тем, куда она упадёт. Не достроят ли там жёлтые линию?</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>Безопасно. Перед каждым ходом смотрите на клетку выше.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>Угроза над угрозой</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>У вас две угрозы, одна над другой. Заполните место под ними и посмотрите, к чему приведёт защита жёлтых.</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>Закрыв нижнюю угрозу, соперник открывает верхнюю.</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>У вас уже есть угроза в среднем столбце, через одну клетку. Найдите справа ход, который создаст угрозу по диагонали прямо под ней.</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>Семёрка</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>Тройка в ряд и тройка по диагонали, сходясь, похожи на цифру 7. Поставьте фишку в угол семёрки.</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>Ряд и диагональ кончаются в одном столбце, поэтому семёрка даёт угрозу над угрозой.</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>Серии угроз</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>Угроза оставляет сопернику единственный ход. Бросьте фишку в средний столбец, под свою диагональную тройку, и посмотрите, что позволит вам сделать его защита.</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>Вы выбрали ход за соперника.</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>Вы играете жёлтыми. Угрожайте без передышки, и у соперника не будет свободного хода. Тройку по диагонали дают два хода: выберите тот, что в среднем столбце.</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>Угроза, защита, угроза, защита — и вот угроз уже слишком много.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Цугцванг</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>Пропускать ход нельзя. Займите последнее безопасное место, и жёлтым придётся пойти под вашу угрозу.</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>Когда ходить надо, а любой ход проигрывает, это называется цугцванг.</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>Вы играете жёлтыми. Найдите свою угрозу и выждите, сделав ход в другом месте.</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>Красным оставалось только пойти под неё.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Чётные и нечётные угрозы</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>Когда остальные столбцы заполнены, нечётные ряды последнего достаются тому, кто начинал. Начинали вы, а g5 — в ряду 5. Не ходите под эту клетку: выждите слева, а потом поставьте фишку на жёлтую.</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>Тому, кто начинает, нужна угроза в нечётном ряду.</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>Вы играете жёлтыми и ходили вторыми, поэтому чётные ряды достаются вам. Ваша угроза c6 — в ряду 6. Займите сейчас ряд 2 в этом столбце, и остальные чётные ряды тоже будут вашими.</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>Тому, кто ходит вторым, нужна угроза в чётном ряду.</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>Отвечайте в тот же столбец</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>Вы играете жёлтыми, и у вас есть угроза в чётном ряду. Красные только что сыграли c3. Ставьте свою фишку на красную — сейчас и после каждого хода красных.</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>Отвечая сверху, вы получаете чётные ряды, а там ваши линии.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Четвёрки</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>Пять в ряд — это победа. Камни, которым не хватает только одного, называются четвёркой. Достройте свою.</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>Пять в ряд!</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>Четвёрка бывает и с разрывом.</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>У белых четвёрка. Четвёрку нужно закрывать сразу.</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>Открытые тройки</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>У вашей тройки есть место с обоих концов: это открытая тройка. Сделайте из неё четвёрку с двумя свободными концами.</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>Открытую четвёрку не остановить. Поэтому закрывать надо уже открытую тройку.</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>Теперь открытая тройка у белых. Закройте её вплотную.</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>Из тройки, закрытой с одного конца, выйдет лишь четвёрка, которую можно закрыть.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>Тройка с разрывом не менее опасна. Закройте её.</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>Годится и разрыв, и любой из концов.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Вилка 4×3</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>Найдите пункт, где пересекаются ваши ряд и столбец. Ход туда строит сразу четвёрку и открытую тройку.</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>Белым пришлось закрыть четвёрку, а на тройку времени не осталось.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Вилка 3×3</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>У вас две двойки. Найдите пункт, который превратит обе в открытые тройки.</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>Белые могут закрыть только одну из них.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>Выигрыш на четвёрках</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>У белых открытая тройка, но сначала им придётся закрывать каждую вашу четвёрку. Постройте в ряду 8 четвёрку, которая добавит камень и в столбец j. Затем постройте в этом столбце четвёрку, которая добавит камень в ряд 7.</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>У белых не было ни одного свободного хода.</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>Защита с угрозой</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>У белых две открытые тройки, и одним ходом обе не закрыть. Но на четвёрку надо отвечать. Постройте четвёрку, которая закроет одну тройку, а потом закройте другую.</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>Четвёрка дала вам два хода подряд.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>В Swap2 один игрок ставит первые камни обоих цветов, а другой выбирает сторону. Вы выбрали белых, но у чёрных открытая тройка. Защищаться нужно сразу.</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>Прежде чем выбрать сторону, посмотрите, какие камни работают вместе.</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>Здесь первые чёрные камни стоят рядом, а белые — далеко друг от друга, поэтому вы выбрали чёрных. Покажите почему.</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>Расставляя камни, давайте сторонам равные шансы: выбирать будет соперник.</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>Фолы в рэндзю</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>В рэндзю чёрным нельзя строить длинный ряд — шесть и больше. Значок показывает, где он получился бы. Выиграйте, построив ровно пять.</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>Чёрным нужно ровно пять.</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>Ещё чёрным нельзя одним камнем строить две открытые тройки или две четвёрки. А вот четвёрку с тройкой — можно. Найдите их.</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>Вилкой 4×3 чёрные и выигрывают в рэндзю.</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>Ловушки рэндзю</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>Вы играете белыми, а у них фолов нет. Чёрным нельзя ходить на значок. Постройте четвёрку с разрывом именно там.</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>Чёрным нельзя закрыться, даже чтобы спасти партию.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>случайный</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>лёгкий</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>средний</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>сложный</translation>
    </message>
    <message>
        <source>best</source>
        <translation>лучший</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>нужен IP-адрес или localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>нужно число от 0 до 65535</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>нужно имя вроде games.example.org</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>Адрес для приёма соединений; 0.0.0.0 — все интерфейсы</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>Порт для приёма соединений; 0 — любой свободный</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>Ещё одно имя, доступное браузерам; можно повторять</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>По&amp;метить клетки</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>&amp;Оценить ход</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Без оценки</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>или %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>Вы попросили отменить ход. Ждём ответа…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>Вы предложили ничью. Ждём ответа…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>Вы попросили обнулить счёт. Ждём ответа…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: «Предлагаю ничью».</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: «Предлагаю обнулить счёт».</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: «Прошу отменить результат и играть дальше».</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1: «Прошу отменить ход %2, а с ним и результат».</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1: «Прошу отменить ход %2».</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1: «Прошу отменить ход %2 и все ходы после него».</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>Принять ничью</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Обнулить</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>Использование</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>ПАРАМЕТРЫ</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Показать эту справку</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Показать версию</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>Неожиданный аргумент «%1». Попробуйте --help.</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>Для %1 нужно одно значение, указанное один раз. Попробуйте --help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>%1 не принимает такое значение. Попробуйте --help.</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>Укажите путь к папке.</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>Где хранить партии; по умолчанию в системной папке данных</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>classic, four, gomoku, party или renju; другие флаги важнее</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>Доска, например 7x6 или 15; каждая сторона от 1 до 26</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>Укажите размер в виде 7x6 или 15.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>У %1 свои правила (%2), флагами их не изменить.</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>Минуты каждому и секунды добавки за ход, например 5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>Один игрок ставит три знака, другой выбирает сторону</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>Укажите в виде 5+3.</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>Кто играет каждым знаком, например human,hard. Уровни:
random, easy, medium, hard и best.
В окне с открытым доступом open ждёт гостя</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>В этой игре %n игрок, и каждому нужно одно место.</numerusform>
            <numerusform>В этой игре %n игрока, и каждому нужно одно место.</numerusform>
            <numerusform>В этой игре %n игроков, и каждому нужно одно место.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>Начальные ходы, например &quot;b2 a1&quot; или 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>Начальная позиция, например XO./.X./...</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>Кто ходит первым; по умолчанию — по числу знаков</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>У %1 своя начальная позиция, флагами её не изменить.</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Выигрыш в %n ход</numerusform>
            <numerusform>Выигрыш в %n хода</numerusform>
            <numerusform>Выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Проигрыш в %n ход</numerusform>
            <numerusform>Проигрыш в %n хода</numerusform>
            <numerusform>Проигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Шансы %1%</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>Может спасти</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>При лучшей игре выигрыш в 2 хода (+2) наступает на вашем втором ходу, проигрыш в 2 хода (−2) — сразу после него, а = означает ничью.</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>Исход ни одного хода не доказан.</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>Исход остальных ходов не доказан.</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>Выигрывают и другие ходы. Эти — самые быстрые из найденных.</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>Остальные ходы проигрывают, или их исход не доказан.</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>Ход со знаком ? может спасти. Остальные проигрывают.</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>Любой ход проигрывает.</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>Остальные ходы проигрывают.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>Вас ждёт %n партия</numerusform>
            <numerusform>Вас ждут %n партии</numerusform>
            <numerusform>Вас ждут %n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>Один браузер может быть не более чем за %n столом. Сначала покиньте или закройте стол в разделе «Партии».</numerusform>
            <numerusform>Один браузер может быть не более чем за %n столами. Сначала покиньте или закройте один из них в разделе «Партии».</numerusform>
            <numerusform>Один браузер может быть не более чем за %n столами. Сначала покиньте или закройте один из них в разделе «Партии».</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Играть (%1)</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>Хозяин поменял места, и теперь вы зритель.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>Все места заняты, поэтому вы зритель.</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>Если одно из них было вашим, попросите хозяина освободить его.</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>Пока вы не нажмёте «%1», можно только смотреть.</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>Этот гость уже ушёл, поэтому ничего не изменилось.</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>Связь потеряна, или хозяин закрыл доступ. Пробуем снова…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Связь потеряна. Пробуем снова…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>«Линия проигрывает» — только для двух игроков.</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>Число «В ряд» должно быть от 2 до длины большей стороны доски.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>здесь</translation>
    </message>
    <message>
        <source>you</source>
        <translation>вы</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>на связи</translation>
    </message>
    <message>
        <source>away</source>
        <translation>не на связи</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Имя: %1</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>Освободить место: %1 (%2)</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Снова впустить: %1</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Ничья.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>Не окончена.</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>Меньше суток назад</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n день назад</numerusform>
            <numerusform>%n дня назад</numerusform>
            <numerusform>%n дней назад</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Анализ: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>Не удаётся показать %n повреждённую партию.</numerusform>
            <numerusform>Не удаётся показать %n повреждённые партии.</numerusform>
            <numerusform>Не удаётся показать %n повреждённых партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>Ваши партии хранятся на компьютере хозяина, пока вы их не удалите или хозяин не сотрёт ваши данные.</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>Хранится %n ваша последняя партия.</numerusform>
            <numerusform>Хранятся %n ваши последние партии.</numerusform>
            <numerusform>Хранятся %n ваших последних партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>Они удаляются через %n день после вашего последнего посещения, а стол — через столько же после последнего изменения или через сутки, если никто не играл и не был приглашён.</numerusform>
            <numerusform>Они удаляются через %n дня после вашего последнего посещения, а стол — через столько же после последнего изменения или через сутки, если никто не играл и не был приглашён.</numerusform>
            <numerusform>Они удаляются через %n дней после вашего последнего посещения, а стол — через столько же после последнего изменения или через сутки, если никто не играл и не был приглашён.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>Этот браузер может быть за %n столом и находит столы по своему файлу cookie.</numerusform>
            <numerusform>Этот браузер может быть за %n столами и находит их по своему файлу cookie.</numerusform>
            <numerusform>Этот браузер может быть за %n столами и находит их по своему файлу cookie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>Выйти из-за стола? Ваше место сможет занять кто-то другой.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>Закрыть этот стол? Его ссылка и счёт пропадут. Партии у всех сохранятся.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Закрыть стол</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>Удалить эту партию из вашего списка вместе с вашими заметками? У других она сохранится, счёт не изменится.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>Игроки и счёт</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>побед:</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>Вид гомоку</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>Часы и дебют</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё партию</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Ваше имя (необязательно)</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>Освободить моё место</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>Начать свою партию</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Обнулить счёт</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Разрешить подсказки</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Выключить подсказки</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>Отправьте ссылку другим игрокам:</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>Ссылка на этот стол</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>Нажмите ещё раз, чтобы сделать ход.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>На клавиатуре используйте стрелки и Enter или просто введите ход.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>Любая доска, до 8 игроков</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>Игроки в порядке ходов</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>Выбрать всех игроков</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>Позвать друга в новую партию</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>К партии</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Позвать</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-код ссылки</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>Ссылка на этот стол появится после первого хода или с новой партией.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>Ходов ещё не было.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>Имена здесь есть только у игроков.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>Начать с ними</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>Начать за новым столом</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>С теми, кто за этим столом, или за новым столом со своей ссылкой?</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ищем подсказку…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>Ваш ход в пути. Не закрывайте страницу: он будет отправляться снова, пока не дойдёт.</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>Ответа нет, так что действие могло не выполниться.</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>Для этой страницы слишком длинно. Откройте в окне Gato.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Сообщения</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Столы</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>У вас пока нет столов.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Прошлые партии</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>Прошлых партий нет.</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>Более ранние</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Вас ждут</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>Чему учит эта партия</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Учиться</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Пройден</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>По вашим разборам</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Разберите партию, и здесь появятся виды ошибок из неё.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Узнать ответ</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>При лучшей игре</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>К турниру</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Участвовать</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>К моей доске</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>Выйти из турнира</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Сколько у вас времени?</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>Дебют Swap2 в гомоку и рэндзю</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>Создать турнир</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>Каждый входит под своим именем, а Gato составляет пары тур за туром.</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>Показать на проекторе</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Туры</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Другой телефон</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Добавить кота</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Закрыть запись</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Открыть запись</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Завершить сейчас</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>Таблица для печати</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Сохранить в CSV</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>Сохранить партии в SGF</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>Ходов до победы</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>Изучить позицию</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Исходы</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Пометки</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>Сделать главным вариантом</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>Игроки и результат</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Соревнование</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Расчёт</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>Думать дольше</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Начало партии</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Последний ход</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>У кого был перевес</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>Номера ходов</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>Выйти из варианта</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>Удалить вариант</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расставить позицию</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ставить</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Чей ход</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>Или пустая доска:</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Вставить партию</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>Ходы, диаграмма, ссылка или SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>Копировать ссылку или ходы</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>Ссылка на этот анализ</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>Копировать ходы</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>Ссылка показывает анализ таким, какой он сейчас, с вариантами и комментариями.</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>Он хранится в разделе «Партии».</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>Вернуть вариант</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Предложить ничью</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>Здесь часы остановились, но настоящие, возможно, ещё идут.</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>Часы тоже остановлены.</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>Ваше время вышло. Открыть партию</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>Создать короткую ссылку</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Имя (необязательно)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>Продолжить на другом устройстве</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>Показать ссылку и QR-код</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Ссылка для продолжения</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>У меня есть ссылка с другого устройства</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьих</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Пораж.</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>Побеждён без помощи</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>К столу</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>Gato нужен один файл cookie, чтобы знать, какое место ваше. Разрешите cookie для этого сайта и попробуйте снова.</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Имя и картинка: %1</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Кто откроет ссылку в ближайшие десять минут, будет играть как %1 — со всеми партиями и задачами этого игрока.</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Забыть на этом устройстве: %1</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Забыть игрока «%1» на этом устройстве? Партии сохранятся, но вернуть их сможет только другое устройство, где они есть, или хозяин окна с открытым доступом.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Это устройство получит партии, задачи и места игрока «%1».</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Продолжить как %1</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Играет %1. Сменить</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>Варианты и комментарии слишком длинны для этой страницы. Откройте их в окне Gato.</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>Такого анализа нет. Возможно, ссылка обрезана или данные его автора здесь больше не хранятся.</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>Продолжить на этом телефоне</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>Такого стола нет. Его закрыл хозяин, или он удалён, простояв %n день без игры. Попросите новую ссылку или начните свою партию.</numerusform>
            <numerusform>Такого стола нет. Его закрыл хозяин, или он удалён, простояв %n дня без игры. Попросите новую ссылку или начните свою партию.</numerusform>
            <numerusform>Такого стола нет. Его закрыл хозяин, или он удалён, простояв %n дней без игры. Попросите новую ссылку или начните свою партию.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>К партии: %1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>К неоконченной партии</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыбка</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Яблоко</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Кораблик</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Домик</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Шарик</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Машинка</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Птичка</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Гриб</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Без картинки</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Не совсем: ход %1 сейчас не выигрывает.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Не совсем: после %1 соперник (%2) ходит %3 и выигрывает.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Не совсем: после %1 соперник (%2) ходит %3 и затем выигрывает. Следите за номерами.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Не совсем: после %1 соперник (%2) отвечает %3, и выиграть вовремя не получится.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>Не совсем: после %1 соперник (%2) отвечает %3, и ваше положение ухудшается.</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>Решено, и весь урок пройден. Отлично!</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>Решено с первой попытки!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>Идея: %1.</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>Идея: сначала подумать, что ответит соперник.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>Эта задача вернётся через несколько дней.</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>Осталась только эта задача. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>Задача дня решена. Завтра будет новая.</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>Неосторожный ход здесь быстро проигрывает. Найдите надёжный.</translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>Сегодня ✓</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>%1: выигрыш в %n ход</numerusform>
            <numerusform>%1: выигрыш в %n хода</numerusform>
            <numerusform>%1: выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1: найдите защиту</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1: найдите лучший ход</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Ищем задачу…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>Расчёт занял слишком много времени, поэтому попытка не в счёт. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Сыграйте %1.</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Хорошо: сопернику (%1) пришлось закрыть на %2. Теперь завершите защиту.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>Верно. Соперник (%1) отвечает %2. У вас остался %n ход.</numerusform>
            <numerusform>Верно. Соперник (%1) отвечает %2. У вас осталось %n хода.</numerusform>
            <numerusform>Верно. Соперник (%1) отвечает %2. У вас осталось %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>В ваших последних партиях ошибок не осталось. Когда ошибётесь, здесь можно будет попробовать снова.</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>Такой задачи для этих правил не нашлось.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>Решена %n задача</numerusform>
            <numerusform>Решены %n задачи</numerusform>
            <numerusform>Решено %n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1: %2 из %3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>Не ходите под угрозу</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>Защита от серии угроз</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>Любой выигрыш</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>Закончить вничью</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Взять назад</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>Очистить доску</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Вернуться к той партии</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Сменить игроков</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Освободить место</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>Обнулить счёт</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Закрыть доступ</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Начать новую партию</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1, затем %2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Победитель: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>не идёт в счёт</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Анализ: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>Ход %1, «%2»: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Поля «%1» не существует.</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Не хватает поля «%1».</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Поле «%1» должно быть целым числом.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Поле «%1» должно быть true или false.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Поле «%1» должно быть текстом.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Поле «%1» должно быть списком.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>Поле «%1» должно быть объектом.</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>Каждая сторона доски должна быть от 1 до 26 клеток.</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>Число знаков в ряд (k) должно быть от 2 до длины большей стороны доски.</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>Игроков должно быть от 2 до 8.</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>Поддавки — только для двух игроков.</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>Доска заполнится раньше, чем кому-нибудь хватит ходов на линию.</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>Готовые игры: classic, four, gomoku, party и renju.</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>Начинать должен один из игроков.</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>Рэндзю — это пять в ряд для двоих; с другими правилами оно не сочетается.</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1: в рэндзю этот ход запрещён.</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>Сдаваться и играть с часами можно только в партии двух игроков.</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>Если партия решилась не на доске, у неё должен быть победитель и окончание resigned, time или foul.</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>На часах может быть от 1 секунды до 180 минут, а добавка — от 0 до 600 секунд за ход.</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>Единственный дебютный регламент — Swap2. Он для игры «пять в ряд» вдвоём, с пустой доски.</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>Сначала нужно выбрать сторону.</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>Сейчас такой выбор недоступен.</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>Это не ход.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Это за пределами доски.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Эта клетка занята.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>Этот столбец заполнен.</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>Знак упадёт ниже этой клетки.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>Партия ещё не окончена.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>Нет хода, который можно отменить.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>Нет хода, который можно вернуть.</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>Решить можно только игру для двоих.</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>В позиции должно быть по строке на каждый ряд доски и по знаку или «.» на каждую клетку.</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>В позиции могут быть только знаки игроков и «.» для пустых клеток.</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>В начальной позиции не может быть готовой линии.</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>При ходах по очереди такого числа знаков не получится, поэтому укажите, кто начинает.</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>У вас нет места за этим столом, поэтому можно только смотреть.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Это может сделать только хозяин.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Сейчас не ваш ход.</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>Позиция на доске уже изменилась, поэтому действие не выполнено.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Все места заняты.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>У вас уже есть место.</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>На этом месте нет гостя.</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>На этом устройстве такое имя уже занято.</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>Один человек не может занимать два места.</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>В имени может быть не больше 24 символов.</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>Место — это human, open, random, easy, medium, hard или best.</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>На каждого игрока должно быть одно место.</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>Хотя бы одно место должно быть для человека.</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>Нет неоконченной партии, к которой можно вернуться.</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>В этой партии подсказки выключены.</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>Пока никто не присоединился, сдаваться некому.</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>Пока стороны не выбраны, подсказок нет.</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>Владелец сервера выключил подсказки, расчёт, анализ и задачи.</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>Это место не свободно.</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>Среди ваших партий такой нет. Она удалена или чужая — тогда попросите ссылку на неё.</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>Этот человек не играет на этом устройстве.</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>Ссылка уже использована, или ей больше десяти минут. Получите новую на другом устройстве.</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>Больше игроков на этом устройстве не поместится. Сначала забудьте одного из них.</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>У вас уже предельное число анализов или коротких ссылок. Сначала удалите какой-нибудь анализ.</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>На сервере больше нет места. Попробуйте позже.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Другое предложение ещё ждёт ответа.</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>В этом уже отказано. Попросить снова можно после следующего хода.</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>В турнирной партии так нельзя.</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>Такого турнира нет.</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>Это может сделать только организатор турнира.</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>Турнир больше не принимает игроков. Попросите организатора открыть запись.</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>В турнире может быть не больше 128 игроков.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Этот турнир окончен.</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>Турнир начался, поэтому число туров и часы уже не изменить.</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>Тур ещё идёт.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>Для турнира нужны хотя бы два игрока.</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>Участнику турнира нужно имя.</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>В турнире может быть от 1 до 127 туров, а во встрече — от 1 до 10 партий.</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>Очки считаются от 0 с шагом в пол-очка, а их сумма не больше числа партий во встрече.</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>Включать и выключать подсказки можно только до первого хода или первой подсказки, чтобы стороны были в равных условиях.</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>Компьютер занят. Спросите чуть позже.</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>Такого стола нет. Возможно, он удалён.</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>На сервере нет места для ещё одного стола.</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>Создавать и удалять столы и турниры этого окна может только его хозяин.</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>Здесь больше нет места для вариантов и комментариев. Сначала удалите что-нибудь.</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>В комментарии может быть не больше 2000 символов.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>Диск заполнен, поэтому ничего не изменилось.</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>База данных заблокирована другой программой, поэтому ничего не изменилось.</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>База данных повреждена. Она оставлена как есть.</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>База данных создана более новой версией Gato. Она оставлена как есть.</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>База данных занята другим Gato.</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>Это база данных другой программы. Она оставлена как есть.</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>Здесь нет базы данных.</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>Файл -wal рядом с базой данных относится к базе, которой здесь уже нет. Верните её или уберите файл -wal.</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>Файл .lock рядом с базой данных создан не Gato. Уберите его.</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>Не удаётся создать папку данных: на её месте находится файл.</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>Место этой базы данных заняла другая база или другой Gato, поэтому ничего не изменилось. Gato нужно перезапустить.</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>Не удалось прочитать или записать базу данных, поэтому ничего не изменилось.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>В ряд</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>Сколько знаков подряд образуют линию</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>От 2 до 8</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>Знаки падают</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>Знаки падают вниз по столбцу</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>Линия проигрывает</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>Кто построил линию, тот проиграл</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>Длинные ряды не в счёт</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>Линия длиннее k не засчитывается</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Рэндзю</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>X нельзя строить длинный ряд, две четвёрки или две открытые тройки</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>Свободное</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Ровно пять</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>Четыре в ряд</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Гомоку</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Компания</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Рэндзю</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>Ровно пять</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Свои правила</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>ровно %n в ряд</numerusform>
            <numerusform>ровно %n в ряд</numerusform>
            <numerusform>ровно %n в ряд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n в ряд</numerusform>
            <numerusform>%n в ряд</numerusform>
            <numerusform>%n в ряд</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>знаки падают</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>линия проигрывает</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>рэндзю</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>По очереди выбирайте столбец. Ваш знак падает в его нижнюю свободную клетку.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>По очереди ставьте свой знак в свободную клетку.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>Кто построит %n в ряд по горизонтали, вертикали или диагонали, тот проиграл.</numerusform>
            <numerusform>Кто построит %n в ряд по горизонтали, вертикали или диагонали, тот проиграл.</numerusform>
            <numerusform>Кто построит %n в ряд по горизонтали, вертикали или диагонали, тот проиграл.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>Кто первым построит %n в ряд по горизонтали, вертикали или диагонали, тот выиграл.</numerusform>
            <numerusform>Кто первым построит %n в ряд по горизонтали, вертикали или диагонали, тот выиграл.</numerusform>
            <numerusform>Кто первым построит %n в ряд по горизонтали, вертикали или диагонали, тот выиграл.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>Более длинная линия не засчитывается.</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>Стороне «%1» нельзя одним ходом строить длинный ряд (больше пяти), две четвёрки или две открытые тройки, если только этот ход не даёт пятёрку. Такие пункты — фолы — отмечены. Если других не осталось, сторона «%1» проигрывает. Сторона «%2» может ходить куда угодно.</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>Следите за тем, кто ходит после вас: вы последний, кто может ему помешать.</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>Если доска заполнится раньше, будет ничья.</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>Введите столбец: от 1 до %1 или от a до %2.</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>Введите число от 1 до %1 или клетку, например %2.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>Сколько можно хранить столов, анализов и коротких ссылок</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>Сколько хранить стол после последнего изменения, а игрока — после последнего посещения</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>Запретить подсказки, расчёт, анализ и задачи, например для соревнования</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>Такой файл уже есть. Укажите новый.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Укажите файл в существующей папке.</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Заменённая база данных сохранена как %1.</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>Файлы базы данных были удалены или перемещены, поэтому она записана заново.</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Удалено столов по сроку давности: %1.</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>Обслуживает страницу и REST API Gato и хранит все столы в базе данных.</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>Скопировать базу данных в новый файл и выйти, даже если она используется</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>Проверить резервную копию, заменить ею базу данных и выйти</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>Выбор — это stay, swap или add.</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>Передайте токен в виде «Authorization: Bearer TOKEN».</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>Тело запроса — не JSON: %1, байт %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>Тело запроса должно быть объектом JSON.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>В поле «mark» должен быть один из знаков этой игры.</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>Уровень — это random, easy, medium, hard или best.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>По этому адресу ничего нет.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>Этот адрес принимает только %1.</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>Страница принимает только формы в URL-кодировке.</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>В форме нет ни хода, ни известного действия.</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>В форме нужны стол или партия и известное действие.</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>В форме нужно известное действие.</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>Запрос пришёл с другого сайта, поэтому не выполнен.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>Задачи: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>Первый ход и один из путей до конца.</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>Красные</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтые</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёные</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синие</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовые</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовые</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Бирюзовые</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>Бежевые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Глубина %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>Разбор варианта</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>Листайте ходы. Вопросительный знак отмечает ошибку.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>Решающий ход</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>Решающий ход варианта</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>Поучительный ход</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>Если хотите, играйте дальше: тренер ответит на каждый ход.</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>Именно так</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Не этот ход</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ход %1 не лучше. Посмотрите, что будет дальше, и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>Здесь, на ходу %1, вы сыграли %2.</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>%2: здесь, на ходу %1, сыграно %3.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Найдите ход получше</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>Показ варианта</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>Пробуем ходы</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>Начало партии</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Ход %1 из %2</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>Нажмите на клетку, чтобы поставить или убрать знак.</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>Нажмите на клетку, чтобы поставить или убрать пометку «%1».</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>Сделайте на доске ход получше.</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>Нажмите на клетку, чтобы узнать: «А если пойти сюда?»</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>Сама партия не изменится.</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>Пробуйте ходы за любую сторону.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Победитель — %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Буква</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Крестик</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1: думаю…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Попробуйте лучше %1</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>Такую игру предсказывает расчёт. Пролистайте её назад или попробуйте другой ход.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Ищем лучший ход…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Разбираем партию…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>Эти правила</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Исходы</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>Они видны, когда ваш ход.</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Показаны шансы стороны «%1» при хорошей игре обоих соперников.</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>Нажмите на вариант, чтобы разыграть его.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Расчёт</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>Выигрыш в пределах %n хода</numerusform>
            <numerusform>Выигрыш в пределах %n ходов</numerusform>
            <numerusform>Выигрыш в пределах %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>Проигрыш в пределах %n хода</numerusform>
            <numerusform>Проигрыш в пределах %n ходов</numerusform>
            <numerusform>Проигрыш в пределах %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Решающего хода не было: у стороны «%1» с самого начала был форсированный выигрыш, и она его не упустила.</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>Ход, из-за которого партия проиграна, не найден.</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>Никто не ошибся: ни один ход ничего не упустил.</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>Ход, который один решил бы партию, не найден.</translation>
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
        <translation>Компьютер (%1)</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Прежний игрок (%1)</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Компьютер (%1)</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>Гость по ссылке</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>Игрок на этом устройстве</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>Друг по ссылке</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>Друг рядом</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хозяин</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Игрок без имени</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Свободно</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 теперь играет и на другом устройстве.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>%1: ход %2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 — победа!</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Вы победили (%1)!</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ждём игрока на место «%1»</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ваш ход (%1)</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1 думает…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Ход: %1</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>Время вышло, но соперник не мог выиграть. Ничья.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Ничья по соглашению.</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>Ничья.</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>Вы сыграли %2 за сторону «%1».</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>За сторону «%1» сыграно %2.</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>%1: ход %3 за сторону «%2».</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Вы сыграли %1.</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>Следующую партию начинаете вы.</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Первый ход в следующей партии: %1.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ещё? Начинаете вы (%1).</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>Ещё? Первый ход: %1.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>Счёт: %1, ничьих %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>%1: взята %n подсказка.</numerusform>
            <numerusform>%1: взяты %n подсказки.</numerusform>
            <numerusform>%1: взято %n подсказок.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>Эта партия не идёт в счёт.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ Ваша первая победа на уровне «%1»!</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>Хорошая игра. Часто партию решает один-единственный ход.</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>Вы всё время выигрываете. Позвать кота посильнее?</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>Этот кот — крепкий орешек. Позвать кота помягче?</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>Играть на уровне «%1»</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>%1: построена линия.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Тур %1: № соперника</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Тур %1: очки</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>без пары</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>Турнир окончен: в следующем туре кому-то достался бы прежний соперник.</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>Организатор завершил турнир.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Турнир окончен.</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 — без пары</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n партия во встрече</numerusform>
            <numerusform>%n партии во встрече</numerusform>
            <numerusform>%n партий во встрече</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>Это займёт примерно до %n минуты.</numerusform>
            <numerusform>Это займёт примерно до %n минут.</numerusform>
            <numerusform>Это займёт примерно до %n минут.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n минута</numerusform>
            <numerusform>%n минуты</numerusform>
            <numerusform>%n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>Ждём игроков</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>Пока %n игрок</numerusform>
            <numerusform>Пока %n игрока</numerusform>
            <numerusform>Пока %n игроков</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Тур %1 из %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Тур %1 из %2 окончен</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>%1, вы заняли %2-е место.</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, вы выбыли из турнира.</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, в этом туре вы без пары. Это засчитывается как победа.</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>%1, ваш соперник — %2.</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1, вы в турнире. Ваша доска откроется сама, когда начнётся следующий тур.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>Начать тур %1</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>При равенстве очков выше тот, чьи соперники набрали больше (Бухгольц), а затем тот, кто обыграл набравших больше (Зоннеборн — Бергер). Тур без пары считается победой над равным.</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Убрать игрока «%1» из турнира? Неоконченные партии этого игрока будут считаться проигранными.</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>Выйти из турнира? Ваши неоконченные партии будут считаться проигранными.</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>Завершить турнир сейчас? Неоконченные партии не будут засчитаны никому.</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Игрок «%1» продолжит турнир на телефоне, который первым откроет эту ссылку.</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>Тур %1: ваш соперник — %2.</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>Организатор завершил эту встречу.</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>Эта встреча окончена.</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>Следующая партия начнётся сама через несколько секунд.</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>Тур %1, партия %2 из %3.</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>отменить назад</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>вернуть</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>угрозы</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>исходы</translation>
    </message>
    <message>
        <source>review</source>
        <translation>разбор</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>ходы</translation>
    </message>
    <message>
        <source>level</source>
        <translation>уровень</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>заново сброс новая</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>сдаться сдаюсь</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>save</source>
        <translation>сохранить</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>помощь справка ?</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>выход выйти</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>оставить</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>поменять</translation>
    </message>
    <message>
        <source>add</source>
        <translation>добавить</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>да д</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>нет н</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>Крестики-нолики против компьютера</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>Вдвоём за одной клавиатурой</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>Четыре в ряд; начинает компьютер</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Продолжить сохранённую партию</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>Нарисовать позицию</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>Преобразовать запись партии</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>Как пойти ноликам?</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>По ходу на каждую строку файла</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>Кто выигрывает на доске 4×4?</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>Четыре в ряд после четырёх ходов</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>Какие ответы сохраняют ничью?</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>Следующий ход сохранённой партии, на всех ядрах</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>Где ошиблись нолики?</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>Глубже разобрать сохранённую партию</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>Пять задач на выигрыш в три хода</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>Файла «%1» нет. Первой указывается команда, одна из этих: %2.</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>Играть в терминале в крестики-нолики или любые «k в ряд»</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>Вывести партию или преобразовать её</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>Узнать ход компьютера и его причину</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>Найти точный исход для стороны, чей ход</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>Оценить каждый допустимый ход</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>Оценить каждый ход партии</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>Составить задачи с доказанным решением</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>Команды, у каждой свой --help; по умолчанию play:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Примеры:</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Сервер по адресу %1 не работает.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Сервер по адресу %1 закрыл соединение, не ответив.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Сервер по адресу %1 ответил не по протоколу HTTP.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Сервер по адресу %1 прислал ответ, который нельзя передать дальше.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>Сервер по адресу %1 не ответил вовремя.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>Такой страницы нет</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>Попробуйте одну из этих:</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>Страница повторяет попытку каждые несколько секунд.</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>Вернитесь назад и обновите страницу, чтобы проверить, выполнен ли запрос.</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>Эта игра сейчас недоступна</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Новая партия…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;Кто играет?</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>&amp;Партии…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>&amp;Учиться…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>З&amp;адачи…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>Неда&amp;вние файлы</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>Сох&amp;ранить как…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>Сохранить карт&amp;инку…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>Позва&amp;ть…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>Закр&amp;ыть доступ</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>Дру&amp;гое окно</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Вы&amp;ход</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>С&amp;даться…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>Предложить ни&amp;чью</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>&amp;Ещё партию</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>О&amp;бнулить счёт…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Начало партии</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;Предыдущий ход</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Следующий ход</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>Пос&amp;ледний ход</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>Повто&amp;р</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Играть отс&amp;юда</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>&amp;К партии</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>Показывать &amp;угрозы</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>Показывать &amp;исходы</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>Рас&amp;чёт</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>П&amp;оказать</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>Узнать ответ</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>При лучшей игре</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>&amp;Думать дольше</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>Ра&amp;зрешить подсказки</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>&amp;Изучить позицию</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Расставить позицию…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>&amp;Сделать главным вариантом</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>И&amp;гроки и результат…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>&amp;Комментарий</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>&amp;Удалить вариант</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>&amp;Вставить партию</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>Копировать &amp;ходы</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>Копировать сс&amp;ылку</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>Копировать к&amp;артинку</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>&amp;Номера ходов</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>&amp;Звуки</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>&amp;Системные цвета</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлые</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмные</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>&amp;О Gato</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>&amp;Дальше</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>П&amp;ауза</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Ход</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>Нажмите на доску, чтобы увеличить её, и ещё раз, чтобы увидеть все.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>Добавить все в «Партии»</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>Здесь %n партия.</numerusform>
            <numerusform>Здесь %n партии.</numerusform>
            <numerusform>Здесь %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Добавлено в «Партии»: %1 из %2.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Уже были: %1.</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Не прочитано: %1, первая из них — № %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>Игроки и результат</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Соревнование</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation>Чему учит эта партия</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>Закрыть запись</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Открыть запись</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>Другой телефон…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Убрать…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>Тоже играть</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>Добавить кота</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>Партии Gato</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>Записи SGF</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>Записи Piskvork</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Сохранить картинку</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>Сохранить лист с задачами</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Файлы PDF</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Ничего не сохранено.</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>Имя должно оканчиваться на %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Сохранено в %1.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>Вставлять нечего. Сначала скопируйте ходы партии.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>Вставленные партии</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Не удалось открыть партию.</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>Эти ходы подходят к нескольким играм. Какая нужна?</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>Сохранить партии</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>В SGF записываются только партии двух игроков, поэтому %n партия будет пропущена.</numerusform>
            <numerusform>В SGF записываются только партии двух игроков, поэтому %n партии будут пропущены.</numerusform>
            <numerusform>В SGF записываются только партии двух игроков, поэтому %n партий будут пропущены.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>Сохранить остальные</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>Сохранить без этого</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>Не удалось сохранить партию.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>Какая игра</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>С кем</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё партию</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Удалить все…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>Ещё одна партия тех же игроков, с их счётом</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>С кем угодно</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>Нет партий, подходящих под оба условия.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>Здесь хранятся все ваши партии, даже неоконченные.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Не удалось открыть партию.</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>Партии удалятся у всех, кто играет на этом компьютере. Они останутся только у гостей.</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>У других участников партии останутся, а счёт не изменится.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>Удалить %n партию вместе с заметками?</numerusform>
            <numerusform>Удалить %n партии вместе с заметками?</numerusform>
            <numerusform>Удалить %n партий вместе с заметками?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>Удалить все партии из этого списка вместе с заметками, результатами и звёздами?</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Удалить все</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>Удалить удалось не всё.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>Мест для гостей нет, поэтому посетители могут только смотреть.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Освободить</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Освободить место «%1»</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>%1 за столом (%2).</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Ждём гостя на место «%1»…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Снова впустить: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>Продолжить на другом устройстве</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>Ссылка для продолжения</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать ссылку</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>С клавиатуры</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>Выбирайте клетку стрелками и ходите клавишей Enter.</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>Остальные сочетания клавиш указаны в меню.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>«Подсказка» предлагает ход и объясняет его. «Исходы» отмечают ходы, для которых доказан выигрыш (+), ничья (=) или проигрыш (−), и через сколько ваших ходов это случится. После партии «Разбор» находит ход, который её решил.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>Нажмите на игрока, чтобы сменить уровень компьютера или задать имя. Кнопка «Позвать» позволит другим людям в вашей сети присоединиться из браузера.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>Учиться</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>По вашим разборам</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>Разберите партию, и здесь появятся виды ошибок из неё.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>Остался неоконченный турнир.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продолжить его</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>Не удалось открыть доступ к партии.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1 (доступ открыт)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Свои правила…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>Имена и порядок…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>Часы и дебют…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>Отозвать</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Предложить ничью</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Согласиться</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё партию</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>&amp;Новый игрок…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Имя и картинка…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>Продолжить на другом устройстве…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>Забыть на этом компьютере…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Играть на этом компьютере</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>Стереть данные гостя…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 (гость)</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Забыть игрока «%1» на этом компьютере? Партии сохранятся как гостевые.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Навсегда стереть игрока «%1» вместе с партиями, заметками и задачами? У соперников эти партии останутся, но без имени.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>Другое устройство может подключиться к этому окну, только пока открыт доступ.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Открыть доступ</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>Кто откроет ссылку в ближайшие десять минут, будет играть как %1 — со всеми партиями и задачами этого игрока.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>Чьи</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Имя и картинка</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Имя (необязательно)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Открыть запись</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>Дебют Swap2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>Сколько у вас времени?</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Туры</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>Каждый входит с телефона под своим именем, а Gato составляет пары тур за туром.</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>Показать прошлый</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>Продолжить прошлый</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>Вариант удалён.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>Неоконченная партия сохранена.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>Партию «%1» можно продолжить позже, с тем же счётом.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Вернуться к ней</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>Турнир — Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>Другой турнир…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>Моя доска</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Игроки…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Результаты…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Ничего не сохранено.</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>Турнирная таблица для печати</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>Турнирная таблица в CSV</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>Моя доска: ваш ход</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>Закрыть доступ к турниру? Он сохранится, а часы будут стоять, пока вы не продолжите его через «Позвать».</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Закрыть доступ</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>Ходов до победы</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>Сохранить &amp;лист…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>&amp;Ещё раз</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>Пов&amp;тор</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Дальше</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>Составляем лист с задачами…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>В %n ход</numerusform>
            <numerusform>В %n хода</numerusform>
            <numerusform>В %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR-код ссылки</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>Очистить список</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>Завершить…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>Выберите встречу, а затем её результат. Если в ней идёт партия, она завершится.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>Тур %1: %2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>Доиграйте партию, и она появится здесь.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>Победа с помощью — это победа с подсказкой, «Исходами» или отменой хода. Партия не учитывается, если в ней сменился игрок или уровень либо если она начата из файла, анализа или расставленной позиции.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>Закрашено&#xa0;— доказано, контур&#xa0;— оценка.</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>Думаю дольше…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>Вид гомоку</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Ничьи: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1: %2, %n победа</numerusform>
            <numerusform>%1: %2, %n победы</numerusform>
            <numerusform>%1: %2, %n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Сменить игрока: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>Новый игрок…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1: кто играет?</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Изменить имя…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Имя: %1</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Освободить место</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ побеждён</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>Имя (необязательно)</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>%1: кто играет</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>Имя: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Расставить позицию</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>Изучить</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Сыграть…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Ставить</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>Чей &amp;ход</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>Нажмите на клетку, чтобы поставить или убрать знак.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>Позвать в игру</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Позвать</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>Гости присоединяются из браузера на телефоне или компьютере в вашей сети, ничего не устанавливая. Смотреть может любой, у кого есть ссылка.</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>Те же игроки, что сейчас</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>Я и гость</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>Два гостя</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>Я и два гостя</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>Гость против компьютера</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>Турнир…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>Партия продолжится, а гости вернутся на свои места.</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>Начнётся новая партия.</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>В этой партии мало мест, поэтому начнётся новая: %1.</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>Партия продолжится, а оставшиеся места займёт компьютер.</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>Партия продолжится с того же места.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>Ссылка на эту партию</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Адрес этого компьютера</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>Нет связи?</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>Только для этого компьютера.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>Оба устройства должны быть в одной сети. Телефон может работать через мобильный интернет, а в гостевом Wi-Fi устройства часто не видят друг друга.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Брандмауэр этого компьютера должен пропускать подключения к Gato на TCP-порт %1.</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>Если на панели несколько адресов, попробуйте другой. VPN на любом из устройств может скрывать локальную сеть.</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>Ссылка начинается с http://, а не с https://.</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>Если никто не может подключиться, проверьте вот что:</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>Браузеры отказываются открывать порт %1. Выберите другой через --port.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>Порт %1 занят, поэтому доступ к игре открыт на порту %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Доступ</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>Гости могут попасть в эту партию, только пока открыт доступ.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>Открыть доступ</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>%1 — Enter: сыграть, Esc: стереть</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>В партии ваш ход.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>Выберите столбец.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>Выберите клетку.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Сохранённая партия повреждена, поэтому начата новая. Повреждённый файл сохранён как %1.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Играть можно, но эта партия не сохранится. %1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Не удалось перенести партии из другого окна. Gato попробует снова при следующем запуске. %1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>Сохранённая партия повреждена, поэтому начата новая. Ваши прежние партии остались в разделе «Партии».</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>Некоторые партии не удаётся показать. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Играть без сохранения</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>Остальная часть окна сменит язык, когда доступ будет закрыт.</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>Уже запущенный Gato не смог прочитать эти аргументы.</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>Открыто в уже запущенном Gato.</translation>
    </message>
</context>
</TS>
