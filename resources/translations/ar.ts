<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>About</name>
    <message>
        <source>Noughts and crosses, four in a row, gomoku and every game between, for 2 to 8 players.</source>
        <translation>إكس أو، وأربعة في صف، وغوموكو، وكل ما بينها من ألعاب، لعدد من 2 إلى 8 لاعبين.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Made with Qt %1, under the GNU LGPL 3.0. NOTICES.md, installed with the manual, says more.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>برنامج حر برخصة MIT. صُنع باستخدام Qt %1 برخصة GNU LGPL 3.0. تجد المزيد في الملف NOTICES.md المثبّت مع الدليل.</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>empty</source>
        <translation>فارغة</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>آخر نقلة</translation>
    </message>
    <message>
        <source>in the line</source>
        <translation>ضمن الخط</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>ممنوعة</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>The result no longer stands.</source>
        <translation>أُلغيت النتيجة.</translation>
    </message>
    <message>
        <source>A guest (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>ضيف (%1)</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>المضيف</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>%1 took back your move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُلغيت نقلتك بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 took back a move.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُلغيت نقلة بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 took back a move by %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>أُلغيت نقلة %2 بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 put back the move that was taken back.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُعيدت النقلة الملغاة بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 took the game back to an earlier position.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>عادت المباراة إلى وضعية سابقة بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 reset the board.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُفرغت اللوحة بطلب من %1.</translation>
    </message>
    <message>
        <source>The next game has begun.</source>
        <translation>بدأت المباراة التالية.</translation>
    </message>
    <message>
        <source>%1 started a rematch.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>بدأت مباراة أخرى بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 started a new game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>بدأت مباراة جديدة بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 went back to an unfinished game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>استؤنفت مباراة غير مكتملة بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 joined.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>معنا الآن %1.</translation>
    </message>
    <message>
        <source>%1 left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>تمت مغادرة %1.</translation>
    </message>
    <message>
        <source>%1 freed your seat.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُخلي مقعدك بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 freed the seat of %2.</source>
        <extracomment>%1 and %2 are players.</extracomment>
        <translation>أُخلي مقعد %2 بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 opened the seat of %2 for a guest.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>أُتيح مقعد %2 لضيف بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 changed who plays %2: %3.</source>
        <extracomment>%1 is a player, %2 a side, %3 a kind of player.</extracomment>
        <translation>تغيّر لاعب %2 بطلب من %1: %3.</translation>
    </message>
    <message>
        <source>%1 has no name now.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>صار %1 بلا اسم.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>صار اسم %1 الآن %2.</translation>
    </message>
    <message>
        <source>%1 turned hints off.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُوقفت التلميحات بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 turned hints on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>فُعّلت التلميحات بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 cleared the score.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>صُفّرت النقاط بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 stopped sharing. The game is kept.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>توقفت المشاركة بطلب من %1. المباراة محفوظة.</translation>
    </message>
    <message>
        <source>%1 is sharing the game again.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>عادت مشاركة المباراة بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 reopened the game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>فُتحت المباراة من جديد بطلب من %1.</translation>
    </message>
    <message>
        <source>%1 chose to play as %2.</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>وقع اختيار %1 على %2.</translation>
    </message>
    <message>
        <source>%1 agreed.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>جاء رد %1 بالموافقة.</translation>
    </message>
    <message>
        <source>%1 said no.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>جاء رد %1 بالرفض.</translation>
    </message>
    <message>
        <source>%1 withdrew the offer.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>سُحب العرض بطلب من %1.</translation>
    </message>
    <message>
        <source>The draw was agreed.</source>
        <translation>تم الاتفاق على التعادل.</translation>
    </message>
    <message>
        <source>%1 declared a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>أُعلن التعادل بقرار من %1.</translation>
    </message>
    <message>
        <source>%1 chose to add two marks.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>وقع اختيار %1 على إضافة علامتين.</translation>
    </message>
    <message>
        <source>The last game was a draw.</source>
        <translation>انتهت المباراة السابقة بالتعادل.</translation>
    </message>
    <message>
        <source>You won the last game.</source>
        <translation>فزت بالمباراة السابقة.</translation>
    </message>
    <message>
        <source>%1 won the last game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>انتهت المباراة السابقة بفوز %1.</translation>
    </message>
    <message>
        <source>A timed game is under way, so this resigns it.</source>
        <translation>تجري الآن مباراة بوقت محدد، لذا يُعدّ هذا استسلامًا فيها.</translation>
    </message>
    <message>
        <source>End this game in a draw?</source>
        <translation>هل تنهي هذه المباراة بالتعادل؟</translation>
    </message>
    <message>
        <source>A timed game is under way. Nobody can play on until this window is shared again, and its clocks then go on from where they are.</source>
        <translation>تجري الآن مباراة بوقت محدد. لن يستطيع أحد متابعتها حتى تُشارَك هذه النافذة من جديد، وعندها تستأنف الساعتان من حيث توقفتا.</translation>
    </message>
    <message>
        <source>This interrupts the game with %1. It is kept, and can be resumed.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>سيقطع هذا المباراة مع %1. ستبقى محفوظة ويمكن استئنافها.</translation>
    </message>
    <message>
        <source>This takes back a move by %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>سيلغي هذا إحدى نقلات %1.</translation>
    </message>
    <message>
        <source>This takes back the result of the game with %1.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>سيلغي هذا نتيجة المباراة مع %1.</translation>
    </message>
    <message>
        <source>This leaves %1 without a seat.</source>
        <extracomment>%1 is a list of players.</extracomment>
        <translation>سيترك هذا %1 بلا مقعد.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>هل تستسلم في هذه المباراة؟</translation>
    </message>
    <message>
        <source>This sets the score of these players back to 0.</source>
        <translation>سيعيد هذا نقاط هؤلاء اللاعبين إلى 0.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>game</source>
        <comment>a file&apos;s name</comment>
        <translation>مباراة</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>تعذّرت كتابة المخرجات.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>The computer has no seat in this game.</source>
        <translation>ليس للحاسوب مقعد في هذه المباراة.</translation>
    </message>
    <message>
        <source>The computer’s level is %1.</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>مستوى الحاسوب: %1.</translation>
    </message>
    <message>
        <source>The levels are random, easy, medium, hard and best.</source>
        <translation>المستويات هي random وeasy وmedium وhard وbest.</translation>
    </message>
    <message>
        <source>Save this game before you go?</source>
        <translation>هل تحفظ هذه المباراة قبل أن تغادر؟</translation>
    </message>
    <message>
        <source>[y/n]</source>
        <translation>[نعم/لا]</translation>
    </message>
    <message>
        <source>New game.</source>
        <translation>مباراة جديدة.</translation>
    </message>
    <message>
        <source>The game is over. Type yes or no, or else undo, review or save.</source>
        <translation>انتهت المباراة. اكتب «نعم» أو «لا»، أو «تراجع» أو «مراجعة» أو «حفظ».</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>تم التراجع.</translation>
    </message>
    <message>
        <source>The sides stay as they are.</source>
        <translation>يبقى الطرفان كما هما.</translation>
    </message>
    <message>
        <source>The sides are swapped.</source>
        <translation>تم تبديل الطرفين.</translation>
    </message>
    <message>
        <source>Two more marks, then.</source>
        <translation>إذن، علامتان أخريان.</translation>
    </message>
    <message>
        <source>Goodbye.</source>
        <translation>إلى اللقاء.</translation>
    </message>
    <message>
        <source>Searching for %1 s… Ctrl-C stops.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>جارٍ البحث لمدة %1 ث… اضغط Ctrl-C للإيقاف.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>يجب أن تكون القيمة من %1 إلى %2.</translation>
    </message>
    <message>
        <source>The themes of this game are: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>مواضيع هذه اللعبة هي: %1.</translation>
    </message>
    <message>
        <source>The winner’s own moves to the end; 2 by default</source>
        <translation>عدد نقلات الفائز حتى النهاية؛ الافتراضي 2</translation>
    </message>
    <message>
        <source>An idea, such as fork, or defend</source>
        <translation>فكرة مثل fork، أو defend للدفاع</translation>
    </message>
    <message>
        <source>How many puzzles; 1 by default</source>
        <translation>عدد الألغاز؛ الافتراضي 1</translation>
    </message>
    <message>
        <source>Make the same puzzles again</source>
        <translation>إنشاء الألغاز نفسها من جديد</translation>
    </message>
    <message>
        <source>Print JSON, for programs</source>
        <translation>طباعة JSON، للبرامج</translation>
    </message>
    <message>
        <source>A seed is a whole number, 0 or more.</source>
        <translation>البذرة عدد صحيح، 0 أو أكثر.</translation>
    </message>
    <message>
        <source>The search was stopped early.</source>
        <translation>أُوقف البحث مبكرًا.</translation>
    </message>
    <message>
        <source>First moves: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>النقلات الأولى: %1</translation>
    </message>
    <message>
        <source>%1 to move wins, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>الدور على %1، ويفوز بلعب %2.</translation>
    </message>
    <message>
        <source>%1 to move draws, by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>الدور على %1، ويتعادل بلعب %2.</translation>
    </message>
    <message>
        <source>%1 to move loses, and lasts longest by playing %2.</source>
        <extracomment>%1 is X or O, %2 a cell.</extracomment>
        <translation>الدور على %1، ويخسر، وأطول صمود له بلعب %2.</translation>
    </message>
    <message>
        <source>%1 to move loses.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>الدور على %1، ويخسر.</translation>
    </message>
    <message>
        <source>Unknown: the search ended before it had a proof.</source>
        <translation>غير معروف: انتهى البحث قبل الوصول إلى إثبات.</translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <translation>
            <numerusform>فوز في %n نقلة</numerusform>
            <numerusform>فوز في نقلة واحدة</numerusform>
            <numerusform>فوز في نقلتين</numerusform>
            <numerusform>فوز في %n نقلات</numerusform>
            <numerusform>فوز في %n نقلة</numerusform>
            <numerusform>فوز في %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>تعادل</translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <translation>
            <numerusform>خسارة في %n نقلة</numerusform>
            <numerusform>خسارة في نقلة واحدة</numerusform>
            <numerusform>خسارة في نقلتين</numerusform>
            <numerusform>خسارة في %n نقلات</numerusform>
            <numerusform>خسارة في %n نقلة</numerusform>
            <numerusform>خسارة في %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>loses</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>estimate %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>التقدير ‎%1</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>سليمة</translation>
    </message>
    <message>
        <source>too deep to judge</source>
        <translation>أعمق من أن تُقيَّم</translation>
    </message>
    <message>
        <source>The move to learn from is move %1.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>النقلة التي تتعلّم منها هي النقلة %1.</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>لم يلعب أحد بعد.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 is a run of moves.</extracomment>
        <translation>النقلات: %1</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>الخانات المميّزة: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best play ends the game in %n move(s), counting both sides.</source>
        <translation>
            <numerusform>بأفضل لعب تنتهي المباراة في %n نقلة، بحساب نقلات الطرفين.</numerusform>
            <numerusform>بأفضل لعب تنتهي المباراة في نقلة واحدة، بحساب نقلات الطرفين.</numerusform>
            <numerusform>بأفضل لعب تنتهي المباراة في نقلتين، بحساب نقلات الطرفين.</numerusform>
            <numerusform>بأفضل لعب تنتهي المباراة في %n نقلات، بحساب نقلات الطرفين.</numerusform>
            <numerusform>بأفضل لعب تنتهي المباراة في %n نقلة، بحساب نقلات الطرفين.</numerusform>
            <numerusform>بأفضل لعب تنتهي المباراة في %n نقلة، بحساب نقلات الطرفين.</numerusform>
        </translation>
    </message>
    <message>
        <source>Positions searched: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>الوضعيات المفحوصة: %1</translation>
    </message>
    <message>
        <source>Choose another game with --game N:</source>
        <translation>اختر مباراة أخرى بالخيار ‎--game N:</translation>
    </message>
    <message>
        <source>%1 to move. Distances count both sides’ moves.</source>
        <extracomment>%1 is X or O.</extracomment>
        <translation>الدور على %1. تشمل الأعداد نقلات الطرفين.</translation>
    </message>
    <message>
        <source>There are no moves to review.</source>
        <translation>لا نقلات للمراجعة.</translation>
    </message>
    <message>
        <source>Move %1 decided the game.</source>
        <extracomment>%1 is a move’s number.</extracomment>
        <translation>النقلة %1 حسمت المباراة.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>مباراة لفتحها: ‎.gato أو ‎.sgf أو ‎.psq أو نقلات مكتوبة</translation>
    </message>
    <message>
        <source>Which game of a file that has several; the first by default</source>
        <translation>رقم المباراة في ملف فيه عدة مباريات؛ الافتراضي الأولى</translation>
    </message>
    <message>
        <source>Write the game, as .sgf or .psq if the name ends so</source>
        <translation>كتابة المباراة، بصيغة ‎.sgf أو ‎.psq إن انتهى الاسم بذلك</translation>
    </message>
    <message>
        <source>random, easy, medium, hard or best (the default)</source>
        <translation>المستوى: random أو easy أو medium أو hard أو best (الافتراضي)</translation>
    </message>
    <message>
        <source>Milliseconds to think; 1000 by default, 10000 at four</source>
        <translation>مدة التفكير بالملّي ثانية؛ الافتراضي 1000، وفي four يكون 10000</translation>
    </message>
    <message>
        <source>Find who wins, but not how soon; quicker</source>
        <translation>معرفة الفائز دون عدد النقلات؛ أسرع</translation>
    </message>
    <message>
        <source>Give up after this many milliseconds</source>
        <translation>التوقف بعد هذه المدة بالملّي ثانية</translation>
    </message>
    <message>
        <source>Milliseconds to search at most; 10000 by default</source>
        <translation>أقصى مدة للبحث بالملّي ثانية؛ الافتراضي 10000</translation>
    </message>
    <message>
        <source>Only the best so many moves, in depth; 0 for every move</source>
        <translation>التعمّق في هذا العدد من أفضل النقلات فقط؛ 0 لكل النقلات</translation>
    </message>
    <message>
        <source>Milliseconds for each position</source>
        <translation>المدة لكل وضعية بالملّي ثانية</translation>
    </message>
    <message>
        <source>Limit the search by positions, in place of the clock</source>
        <translation>تقييد البحث بعدد الوضعيات بدلًا من الوقت</translation>
    </message>
    <message>
        <source>Threads to search on; 1 by default, 0 for every core</source>
        <translation>عدد خيوط البحث؛ الافتراضي 1، و0 لكل الأنوية</translation>
    </message>
    <message>
        <source>Make the computer repeat its choices</source>
        <translation>جعل الحاسوب يكرر اختياراته</translation>
    </message>
    <message>
        <source>Answer each line of moves with a line of JSON</source>
        <translation>الرد على كل سطر من النقلات بسطر JSON</translation>
    </message>
    <message>
        <source>A time is whole milliseconds, from 0 to 4294967295.</source>
        <translation>المدة عدد صحيح بالملّي ثانية، من 0 إلى 4294967295.</translation>
    </message>
    <message>
        <source>Nodes are a whole number, 0 or more.</source>
        <translation>عدد العُقد عدد صحيح، 0 أو أكثر.</translation>
    </message>
    <message>
        <source>Threads are from 1 to %1, or 0 for every core.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>عدد الخيوط من 1 إلى %1، أو 0 لكل الأنوية.</translation>
    </message>
    <message>
        <source>--batch reads its games from standard input, and takes no file or --moves.</source>
        <translation>الخيار ‎--batch يقرأ مبارياته من الدخل القياسي، ولا يقبل ملفًا ولا ‎--moves.</translation>
    </message>
    <message>
        <source>Use --preset or --size.</source>
        <translation>استخدم ‎--preset أو ‎--size.</translation>
    </message>
    <message>
        <source>Lines are a whole number, 0 or more.</source>
        <translation>عدد المسارات عدد صحيح، 0 أو أكثر.</translation>
    </message>
    <message>
        <source>--seats: Nobody can join a game in the terminal, so no seat can be open.</source>
        <translation>الخيار ‎--seats: لا يمكن لأحد الانضمام إلى مباراة في الطرفية، فلا يصح أن يكون أي مقعد open.</translation>
    </message>
    <message>
        <source>For more, type help.</source>
        <translation>للمزيد، اكتب «مساعدة».</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>التراجع عن نقلتك الأخيرة</translation>
    </message>
    <message>
        <source>Play it again after all</source>
        <translation>إعادة النقلة الملغاة</translation>
    </message>
    <message>
        <source>Ask for a good move, and why it is good</source>
        <translation>طلب نقلة جيدة، مع السبب</translation>
    </message>
    <message>
        <source>Show where each player would make a line</source>
        <translation>إظهار أين يكمل كل لاعب خطًا</translation>
    </message>
    <message>
        <source>Show which moves win, draw or lose</source>
        <translation>إظهار نقلات الفوز والتعادل والخسارة</translation>
    </message>
    <message>
        <source>Judge each move so far</source>
        <translation>تقييم كل نقلة حتى الآن</translation>
    </message>
    <message>
        <source>List the moves so far</source>
        <translation>سرد النقلات حتى الآن</translation>
    </message>
    <message>
        <source>Show the computer’s level; another may follow</source>
        <translation>إظهار مستوى الحاسوب؛ أتبعه بمستوى آخر لتغييره</translation>
    </message>
    <message>
        <source>Empty the board, and keep the score</source>
        <translation>إفراغ اللوحة مع إبقاء النقاط</translation>
    </message>
    <message>
        <source>Give up this game</source>
        <translation>الاستسلام في هذه المباراة</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>عرض التعادل</translation>
    </message>
    <message>
        <source>Keep the game in a file; a name may follow</source>
        <translation>حفظ المباراة في ملف؛ يمكن إتباعه باسم</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>إظهار هذه المساعدة</translation>
    </message>
    <message>
        <source>Leave; so does Ctrl-C</source>
        <translation>الخروج؛ وكذلك Ctrl-C</translation>
    </message>
    <message>
        <source>It can only be %1 here.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>القيمة الوحيدة الممكنة هنا هي %1.</translation>
    </message>
    <message numerus="yes">
        <source>A line can have at most %n character(s).</source>
        <translation>
            <numerusform>أقصى عدد لمحارف السطر: %n.</numerusform>
            <numerusform>أقصى عدد لمحارف السطر: %n.</numerusform>
            <numerusform>أقصى عدد لمحارف السطر: %n.</numerusform>
            <numerusform>أقصى عدد لمحارف السطر: %n.</numerusform>
            <numerusform>أقصى عدد لمحارف السطر: %n.</numerusform>
            <numerusform>أقصى عدد لمحارف السطر: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>%1 is forbidden to %2: it would make two open threes, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>الخانة %1 ممنوعة على %2: ستصنع ثلاثيتين مفتوحتين مع %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make more than five in a row, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>الخانة %1 ممنوعة على %2: ستصنع أكثر من خمسة في صف مع %3.</translation>
    </message>
    <message>
        <source>%1 is forbidden to %2: it would make two fours, with %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>الخانة %1 ممنوعة على %2: ستصنع رباعيتين مع %3.</translation>
    </message>
    <message>
        <source>%1 won by resignation.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الفوز من نصيب %1 باستسلام الخصم.</translation>
    </message>
    <message>
        <source>%1 won on time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الفوز من نصيب %1 بنفاد وقت الخصم.</translation>
    </message>
    <message>
        <source>%1 won by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الفوز من نصيب %1 بمخالفة الخصم.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>بالاستسلام</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>بنفاد الوقت</translation>
    </message>
    <message>
        <source>by agreement</source>
        <translation>بالاتفاق</translation>
    </message>
    <message>
        <source>by a foul</source>
        <translation>بمخالفة</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>لقد استسلمت.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>انتهت المباراة باستسلام %1.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>نفد وقتك.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>نفد وقت %1.</translation>
    </message>
    <message>
        <source>%1 lost by a foul.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>انتهت المباراة بخسارة %1 بمخالفة.</translation>
    </message>
    <message>
        <source>%1 has only forbidden moves left.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>لم يبقَ أمام %1 إلا نقلات ممنوعة.</translation>
    </message>
    <message>
        <source>Swap2: one sets up, the other picks a side</source>
        <translation>افتتاح Swap2: لاعب يرتّب والآخر يختار طرفه</translation>
    </message>
    <message>
        <source>Free: take turns from the start</source>
        <translation>حر: بالتناوب من البداية</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا ساعة</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 is a number of minutes.</extracomment>
        <translation>‏%1 د</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>‏%1 ث</translation>
    </message>
    <message>
        <source>Choose your side</source>
        <translation>اختر طرفك</translation>
    </message>
    <message>
        <source>%1 to choose a side</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الدور على %1 لاختيار طرف</translation>
    </message>
    <message>
        <source>Opening: play a move for %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>الافتتاح: العب نقلة عن %1</translation>
    </message>
    <message>
        <source>%1 to play a move for %2</source>
        <extracomment>%1 is a player, %2 a side.</extracomment>
        <translation>الدور على %1 للعب نقلة عن %2</translation>
    </message>
    <message>
        <source>Swap2: one player places the first marks, and the other chooses which side to play.</source>
        <translation>افتتاح Swap2: يضع لاعب العلامات الأولى، ويختار الآخر الطرف الذي يلعب به.</translation>
    </message>
    <message>
        <source>Play for %1, %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>العب عن %1 ثم %2 ثم %1. بعدها يختار اللاعب الآخر طرفه، فحافظ على التكافؤ.</translation>
    </message>
    <message>
        <source>Play for %2 and %1. The other player then picks a side, so keep it even.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>العب عن %2 ثم %1. بعدها يختار اللاعب الآخر طرفه، فحافظ على التكافؤ.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side, or add two marks and pass the choice.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>الدور التالي على %1. اختر طرفًا، أو أضف علامتين واترك الاختيار لخصمك.</translation>
    </message>
    <message>
        <source>%1 moves next. Pick a side.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>الدور التالي على %1. اختر طرفًا.</translation>
    </message>
    <message>
        <source>Add two</source>
        <translation>أضف اثنتين</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>اختر %1</translation>
    </message>
    <message>
        <source>The clocks start when every seat is taken.</source>
        <translation>تبدأ الساعتان حين تُشغل كل المقاعد.</translation>
    </message>
    <message>
        <source>The clocks start once both players have moved.</source>
        <translation>تبدأ الساعتان بعد أن يلعب كلا اللاعبين.</translation>
    </message>
    <message>
        <source>Your move: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>دورك: %1</translation>
    </message>
    <message numerus="yes">
        <source>You have less than %n second(s).</source>
        <translation>
            <numerusform>بقي لك أقل من %n ثانية.</numerusform>
            <numerusform>بقي لك أقل من ثانية واحدة.</numerusform>
            <numerusform>بقي لك أقل من ثانيتين.</numerusform>
            <numerusform>بقي لك أقل من %n ثوانٍ.</numerusform>
            <numerusform>بقي لك أقل من %n ثانية.</numerusform>
            <numerusform>بقي لك أقل من %n ثانية.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>It wins within %n move(s).</source>
        <translation>
            <numerusform>إنها تفوز خلال %n نقلة.</numerusform>
            <numerusform>إنها تفوز خلال نقلة واحدة.</numerusform>
            <numerusform>إنها تفوز خلال نقلتين.</numerusform>
            <numerusform>إنها تفوز خلال %n نقلات.</numerusform>
            <numerusform>إنها تفوز خلال %n نقلة.</numerusform>
            <numerusform>إنها تفوز خلال %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against perfect play, every move loses in the end.</source>
        <translation>أمام اللعب المثالي، كل النقلات تخسر في النهاية.</translation>
    </message>
    <message>
        <source>%1 completes your line and wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تكمل خطك وتفوز.</translation>
    </message>
    <message>
        <source>%1 blocks the line that %2 would make.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>النقلة %1 تسدّ الخط الذي كانت ستصنعه %2.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), and only one can be stopped.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>النقلة %1 تصنع تهديدين معًا (%2)، ولا يمكن صدّ إلا واحد منهما.</translation>
    </message>
    <message>
        <source>%1 makes two threats at once (%2), which may be enough to win.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>النقلة %1 تصنع تهديدين معًا (%2)، وقد يكفي ذلك للفوز.</translation>
    </message>
    <message>
        <source>%1 starts an attack that seems to win.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تبدأ هجومًا يبدو رابحًا.</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins within %n move(s), whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>
            <numerusform>النقلة %1 تفوز خلال %n نقلة، مهما كان الرد.</numerusform>
            <numerusform>النقلة %1 تفوز خلال نقلة واحدة، مهما كان الرد.</numerusform>
            <numerusform>النقلة %1 تفوز خلال نقلتين، مهما كان الرد.</numerusform>
            <numerusform>النقلة %1 تفوز خلال %n نقلات، مهما كان الرد.</numerusform>
            <numerusform>النقلة %1 تفوز خلال %n نقلة، مهما كان الرد.</numerusform>
            <numerusform>النقلة %1 تفوز خلال %n نقلة، مهما كان الرد.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leads to a win, whatever the reply.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تقود إلى الفوز، مهما كان الرد.</translation>
    </message>
    <message>
        <source>%1 is safe: with best play on both sides, the game is a draw.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 آمنة: بأفضل لعب من الطرفين تنتهي المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>%1 holds out longest: every move loses against perfect play.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 هي الأطول صمودًا: كل النقلات تخسر أمام اللعب المثالي.</translation>
    </message>
    <message>
        <source>%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.</source>
        <extracomment>%1 is a cell, %2 a side, %3 a list of cells.</extracomment>
        <translation>النقلة %1 تصنع رباعية لا تُصدّ: قواعد رينجو تمنع %2 من السدّ في %3.</translation>
    </message>
    <message>
        <source>The four can’t be blocked, so every move loses.</source>
        <translation>لا يمكن سدّ الرباعية، فكل النقلات تخسر.</translation>
    </message>
    <message>
        <source>%1 looks strongest, but that is an estimate and no proof.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تبدو الأقوى، لكن هذا تقدير لا إثبات.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>مؤكَّد</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>تقدير</translation>
    </message>
    <message>
        <source>You gave nothing away with %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>لم تفرّط في شيء بالنقلة %1.</translation>
    </message>
    <message>
        <source>You played %1, which was too deep to judge.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>لعبتَ %1، وهي أعمق من أن تُقيَّم.</translation>
    </message>
    <message>
        <source>You let a win slip with %1; %2 would have won.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>أضعت الفوز بالنقلة %1؛ وكانت %2 ستفوز.</translation>
    </message>
    <message>
        <source>You allowed a forced loss with %1; %2 would have held.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>سمحت بخسارة حتمية بالنقلة %1؛ وكانت %2 ستصمد.</translation>
    </message>
    <message>
        <source>You played %1; %2 looks better.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>لعبتَ %1؛ وتبدو %2 أفضل.</translation>
    </message>
    <message>
        <source>%1 gave nothing away with %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>لم يضِع شيء من %1 بالنقلة %2.</translation>
    </message>
    <message>
        <source>%1 let a win slip with %2; %3 would have won.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>ضاع الفوز من %1 بالنقلة %2؛ وكانت %3 ستفوز.</translation>
    </message>
    <message>
        <source>%1 seems to have let a win slip with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>يبدو أن الفوز ضاع من %1 بالنقلة %2؛ وتبدو %3 أفضل.</translation>
    </message>
    <message>
        <source>%1 allowed a forced loss with %2; %3 would have held.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>صارت خسارة %1 حتمية بالنقلة %2؛ وكانت %3 ستصمد.</translation>
    </message>
    <message>
        <source>%1 allowed a loss with %2; %3 looks better.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>النقلة %2 فتحت الباب لخسارة %1؛ وتبدو %3 أفضل.</translation>
    </message>
    <message>
        <source>%1 played %2, when %3 would have won at once.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>كانت نقلة %1 في %2، مع أن %3 كانت ستفوز فورًا.</translation>
    </message>
    <message>
        <source>%1 was lost anyway, but %2 allowed a line at once; %3 would have lasted longer.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>كانت خسارة %1 حتمية أصلًا، لكن %2 سمحت بخط فوري؛ وكانت %3 ستصمد أطول.</translation>
    </message>
    <message>
        <source>%1 allowed a line at once with %2; %3 would not have.</source>
        <extracomment>%1 is a player, %2 and %3 cells.</extracomment>
        <translation>نقلة %1 في %2 سمحت بخط فوري؛ وما كانت %3 لتسمح به.</translation>
    </message>
    <message>
        <source>%1 played %2, which was too deep to judge.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>نقلة %1 في %2 أعمق من أن تُقيَّم.</translation>
    </message>
    <message>
        <source>With best play, whoever starts wins under these rules.</source>
        <translation>بأفضل لعب، يفوز البادئ في ظل هذه القواعد.</translation>
    </message>
    <message>
        <source>With best play, these rules give a draw.</source>
        <translation>بأفضل لعب، تؤدي هذه القواعد إلى التعادل.</translation>
    </message>
    <message>
        <source>With best play, whoever starts loses under these rules.</source>
        <translation>بأفضل لعب، يخسر البادئ في ظل هذه القواعد.</translation>
    </message>
    <message>
        <source>What if %1 plays %2?</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>ماذا لو لعب %1 في %2؟</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <extracomment>%1 is a side, %2 a sentence.</extracomment>
        <translation>من جهة %1: %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>تعادل، بأفضل لعب</translation>
    </message>
    <message>
        <source>It looks even</source>
        <translation>يبدو الوضع متكافئًا</translation>
    </message>
    <message>
        <source>%1 wins, with best play</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>يفوز %1، بأفضل لعب</translation>
    </message>
    <message>
        <source>%1 seems to be ahead</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>يبدو أن %1 متقدم</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>The position was copied, as rows of marks.</source>
        <translation>نُسخت الوضعية على هيئة صفوف من العلامات.</translation>
    </message>
    <message>
        <source>The moves were copied.</source>
        <translation>نُسخت النقلات.</translation>
    </message>
    <message>
        <source>The link was copied.</source>
        <translation>نُسخ الرابط.</translation>
    </message>
    <message>
        <source>It is a short one, which opens while this window is shared.</source>
        <translation>إنه رابط قصير، يعمل ما دامت مشاركة هذه النافذة قائمة.</translation>
    </message>
    <message>
        <source>It has only this position, as the whole study is too long for a link.</source>
        <translation>فيه هذه الوضعية فقط، لأن الدراسة كلها أطول من أن يسعها رابط.</translation>
    </message>
    <message>
        <source>It can be pasted into any Gato. For one that opens on a phone, press Share first.</source>
        <translation>يمكن لصقه في أي نسخة من Gato. للحصول على رابط يُفتح على الهاتف، اضغط «شارك» أولًا.</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>نُسخت الصورة.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>There is no such file.</source>
        <translation>هذا الملف غير موجود.</translation>
    </message>
    <message>
        <source>The game was not saved: there is no such folder.</source>
        <translation>لم تُحفظ المباراة: المجلد غير موجود.</translation>
    </message>
    <message>
        <source>This is a folder, and not a file.</source>
        <translation>هذا مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>تعذّرت قراءة الملف (%1).</translation>
    </message>
    <message>
        <source>The game was not saved (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>لم تُحفظ المباراة (%1).</translation>
    </message>
    <message>
        <source>A game file can be at most 32 MiB, and this is larger.</source>
        <translation>أقصى حجم لملف المباراة 32 ميبيبايت، وهذا أكبر.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>This is no game: Gato reads .gato, .sgf and .psq files, lists of moves such as h8 i9, and diagrams of x, o and dots.</source>
        <translation>هذه ليست مباراة: يقرأ Gato ملفات ‎.gato و‎.sgf و‎.psq، وقوائم النقلات مثل h8 i9، والرسوم المكوّنة من x وo والنقاط.</translation>
    </message>
    <message>
        <source>A game can have at most 100,000 moves, with its variations.</source>
        <translation>أقصى عدد لنقلات المباراة 100,000 نقلة، مع تفريعاتها.</translation>
    </message>
    <message>
        <source>Variations can be nested at most 1,000 deep.</source>
        <translation>أقصى عمق لتداخل التفريعات 1,000 مستوى.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Gato does not read. Convert the game to SGF or .psq, or copy its moves and paste them.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>هذا ملف %1، ولا يقرؤه Gato. حوّل المباراة إلى SGF أو ‎.psq، أو انسخ نقلاتها والصقها.</translation>
    </message>
    <message>
        <source>A game can’t be saved as .%1. Choose .gato, .sgf or .psq.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>لا يمكن حفظ مباراة بصيغة ‎.%1. اختر ‎.gato أو ‎.sgf أو ‎.psq.</translation>
    </message>
    <message>
        <source>The SGF is broken here: a bracket is missing or out of place.</source>
        <translation>في نص SGF خلل هنا: قوس ناقص أو في غير موضعه.</translation>
    </message>
    <message>
        <source>Entry %1 of the tree of moves is no move, or follows none.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>العنصر %1 في شجرة النقلات ليس نقلة، أو لا يتبع أي نقلة.</translation>
    </message>
    <message>
        <source>This is a short link, which does not hold the game. Open it in a browser.</source>
        <translation>هذا رابط قصير لا يحمل المباراة. افتحه في متصفح.</translation>
    </message>
    <message>
        <source>The move number %1 is out of order. Are moves missing?</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>رقم النقلة %1 خارج الترتيب. هل هناك نقلات ناقصة؟</translation>
    </message>
    <message>
        <source>“%1” could be a move, or a move’s number. Write every move in the same way, and put a full stop after a move’s number.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>قد يكون «%1» نقلة أو رقم نقلة. اكتب كل النقلات بطريقة واحدة، وضع نقطة بعد رقم النقلة.</translation>
    </message>
    <message>
        <source>Pairs of numbers are ambiguous: programs count them from different corners. Write a cell as its column’s letter and its row’s number, such as h8.</source>
        <translation>أزواج الأرقام ملتبسة: فالبرامج تعدّها من زوايا مختلفة. اكتب الخانة بحرف عمودها ورقم صفها، مثل h8.</translation>
    </message>
    <message>
        <source>These moves fit more than one game (%1). Say which it is.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>هذه النقلات تناسب أكثر من لعبة (%1). حدّد اللعبة المقصودة.</translation>
    </message>
    <message>
        <source>The JSON is broken here (%1).</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>في نص JSON خلل هنا (%1).</translation>
    </message>
    <message>
        <source>There is no format %1; “format” should be 1, 2 or 3.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>لا توجد صيغة %1؛ يجب أن تكون قيمة «format» هي 1 أو 2 أو 3.</translation>
    </message>
    <message>
        <source>The file is in format %1, which needs a newer version of Gato.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>الملف بالصيغة %1، وهي تحتاج إلى إصدار أحدث من Gato.</translation>
    </message>
    <message>
        <source>“%1” should give the board’s size, as “Piskvorky 15x15” does.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>يجب أن يذكر «%1» حجم اللوحة، كما في «Piskvorky 15x15».</translation>
    </message>
    <message>
        <source>“%1” should be a move, such as 8,8 or 8,8,250.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>يجب أن يكون «%1» نقلة، مثل 8,8 أو 8,8,250.</translation>
    </message>
    <message>
        <source>A name is too long: it has over 30 accents on one letter.</source>
        <translation>أحد الأسماء طويل جدًا: فيه أكثر من 30 حركة على حرف واحد.</translation>
    </message>
    <message>
        <source>A .psq holds only five in a row for two players, started by X on an empty board, without gravity or misère. Save this game as .gato.</source>
        <translation>لا يحفظ ملف ‎.psq إلا لعبة خمسة في صف للاعبَين، يبدؤها X على لوحة فارغة، بلا سقوط للعلامات ولا قاعدة «الخط يخسر». احفظ هذه المباراة بصيغة ‎.gato.</translation>
    </message>
    <message>
        <source>An SGF file holds only two players. Save this game as .gato.</source>
        <translation>لا يتسع ملف SGF إلا للاعبَين. احفظ هذه المباراة بصيغة ‎.gato.</translation>
    </message>
    <message>
        <source>The league “%1” has rules that Gato does not apply, so the game is judged as plain five in a row.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>للدوري «%1» قواعد لا يطبّقها Gato، لذا تُعامل المباراة على أنها خمسة في صف عادية.</translation>
    </message>
    <message>
        <source>The game stops here without a line, perhaps by a loss on time.</source>
        <translation>تتوقف المباراة هنا بلا خط، ربما بسبب نفاد الوقت.</translation>
    </message>
    <message>
        <source>%2 can’t block the four, since renju forbids %1. So %3 wins.</source>
        <extracomment>%1 is a cell, %2 and %3 sides.</extracomment>
        <translation>لا يستطيع %2 سدّ الرباعية، لأن قواعد رينجو تمنع %1. لذا يفوز %3.</translation>
    </message>
    <message>
        <source>A .psq holds no result without a line. Save the game as .gato or .sgf to keep that.</source>
        <translation>لا يحفظ ملف ‎.psq نتيجة بلا خط. احفظ المباراة بصيغة ‎.gato أو ‎.sgf للاحتفاظ بها.</translation>
    </message>
    <message>
        <source>Here a player passes, moves twice or has marks set up. The game was opened up to there.</source>
        <translation>هنا يتخطى لاعب دوره، أو يلعب مرتين، أو توضع له علامات جاهزة. فُتحت المباراة حتى هذا الموضع.</translation>
    </message>
    <message numerus="yes">
        <source>%n variation(s) had an illegal move, and stop before it.</source>
        <translation>
            <numerusform>وُجدت نقلة غير قانونية في %n تفريعة، فحُذفت هي وما بعدها.</numerusform>
            <numerusform>وُجدت نقلة غير قانونية في تفريعة واحدة، فحُذفت هي وما بعدها.</numerusform>
            <numerusform>وُجدت نقلة غير قانونية في تفريعتين، فحُذفت هي وما بعدها.</numerusform>
            <numerusform>وُجدت نقلة غير قانونية في %n تفريعات، فحُذفت هي وما بعدها.</numerusform>
            <numerusform>وُجدت نقلة غير قانونية في %n تفريعة، فحُذفت هي وما بعدها.</numerusform>
            <numerusform>وُجدت نقلة غير قانونية في %n تفريعة، فحُذفت هي وما بعدها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here, and the first was opened.</source>
        <translation>
            <numerusform>يوجد هنا %n مباراة، وقد فُتحت الأولى.</numerusform>
            <numerusform>يوجد هنا مباراة واحدة، وقد فُتحت الأولى.</numerusform>
            <numerusform>يوجد هنا مباراتان، وقد فُتحت الأولى.</numerusform>
            <numerusform>يوجد هنا %n مباريات، وقد فُتحت الأولى.</numerusform>
            <numerusform>يوجد هنا %n مباراة، وقد فُتحت الأولى.</numerusform>
            <numerusform>يوجد هنا %n مباراة، وقد فُتحت الأولى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>ليس في الملف سوى %n مباراة.</numerusform>
            <numerusform>ليس في الملف سوى مباراة واحدة.</numerusform>
            <numerusform>ليس في الملف سوى مباراتين.</numerusform>
            <numerusform>ليس في الملف سوى %n مباريات.</numerusform>
            <numerusform>ليس في الملف سوى %n مباراة.</numerusform>
            <numerusform>ليس في الملف سوى %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could be a move, or a solver’s score for the moves before it. Leave out the space, or the score.</source>
        <extracomment>%1 is text from the file.</extracomment>
        <translation>قد يكون «%1» نقلة، أو تقييمًا من برنامج حلّ للنقلات التي قبله. احذف المسافة أو التقييم.</translation>
    </message>
    <message>
        <source>This link holds no moves that Gato can read. Download the game from that site, or copy its moves.</source>
        <translation>ليس في هذا الرابط نقلات يستطيع Gato قراءتها. نزّل المباراة من ذلك الموقع، أو انسخ نقلاتها.</translation>
    </message>
    <message>
        <source>This is a record of Go or of another game, and not of five in a row.</source>
        <translation>هذا سجل للعبة غو أو لعبة أخرى، وليس للعبة خمسة في صف.</translation>
    </message>
    <message>
        <source>The text can’t be read as %1, so names, labels and comments may be wrong. It may be in an encoding that it doesn’t name, such as GBK: save it as UTF-8.</source>
        <extracomment>%1 is a format.</extracomment>
        <translation>تتعذّر قراءة النص بترميز %1، لذا قد تكون الأسماء والتسميات والتعليقات خاطئة. ربما كان بترميز لا يذكره، مثل GBK: احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The record states another result than its moves give under these rules. The moves decide.</source>
        <translation>يذكر السجل نتيجة غير التي تعطيها نقلاته بهذه القواعد. العبرة بالنقلات.</translation>
    </message>
    <message>
        <source>Its clock, opening or ending could not be read, and was left out.</source>
        <translation>تعذّرت قراءة ساعة المباراة أو افتتاحها أو نهايتها، فأُهمل ذلك.</translation>
    </message>
    <message>
        <source>A .psq holds no clock, and no Swap2.</source>
        <translation>لا يحفظ ملف ‎.psq الساعة ولا افتتاح Swap2.</translation>
    </message>
    <message>
        <source>The moves hold a 0, so they were counted from 0.</source>
        <translation>في النقلات الرقم 0، لذا بدأ العدّ من 0.</translation>
    </message>
    <message>
        <source>This line was taken for a title, and not for moves.</source>
        <translation>عُدّ هذا السطر عنوانًا لا نقلات.</translation>
    </message>
    <message>
        <source>The moves were read as this game: %1.</source>
        <extracomment>%1 is a list of games.</extracomment>
        <translation>قُرئت النقلات على أنها من هذه اللعبة: %1.</translation>
    </message>
    <message>
        <source>A .psq holds no variations, comments, labels or event.</source>
        <translation>لا يحفظ ملف ‎.psq التفريعات ولا التعليقات ولا التسميات ولا الحدث.</translation>
    </message>
    <message>
        <source>Whatever its name, it is a .gato file, in JSON.</source>
        <translation>أيًا كان اسمه، فهو ملف ‎.gato بصيغة JSON.</translation>
    </message>
    <message>
        <source>The game was opened up to that move.</source>
        <translation>فُتحت المباراة حتى تلك النقلة.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, %2 a number, %3 the cause.</extracomment>
        <translation>الملف %1، السطر %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a number, %2 the cause.</extracomment>
        <translation>السطر %1: %2</translation>
    </message>
</context>
<context>
    <name>Idea</name>
    <message>
        <source>As the other columns fill up here, the count of free cells gives you that row.</source>
        <translation>مع امتلاء الأعمدة الأخرى هنا، يجعل عدد الخانات الفارغة ذلك الصف من نصيبك.</translation>
    </message>
    <message>
        <source>It is on an odd row, and as the board fills up, odd rows fall to whoever started.</source>
        <translation>إنه في صف فردي، ومع امتلاء اللوحة تكون الصفوف الفردية من نصيب البادئ.</translation>
    </message>
    <message>
        <source>It is on an even row, and as the board fills up, even rows fall to whoever played second.</source>
        <translation>إنه في صف زوجي، ومع امتلاء اللوحة تكون الصفوف الزوجية من نصيب اللاعب الثاني.</translation>
    </message>
    <message>
        <source>Wait with %1, and don’t play under %2. %3 will run out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>انتظر بالنقلة %1، ولا تلعب تحت %2. ستنفد نقلات %3 الأخرى، فلا يبقى إلا اللعب تحتها.</translation>
    </message>
    <message>
        <source>%1 leads to a threat on %2 that waits. %3 runs out of other moves, and must play under it.</source>
        <extracomment>%1 and %2 are cells, %3 the opponent.</extracomment>
        <translation>النقلة %1 تقود إلى تهديد ينتظر في %2. ستنفد نقلات %3 الأخرى، فلا يبقى إلا اللعب تحته.</translation>
    </message>
    <message>
        <source>%1 leads to a four that renju forbids them to block, as after %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>النقلة %1 تقود إلى رباعية تمنع قواعد رينجو خصمك من سدّها، كما يحدث بعد %2.</translation>
    </message>
    <message>
        <source>%1 leads to two threats on top of each other, on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>النقلة %1 تقود إلى تهديدين أحدهما فوق الآخر في %2، كما يحدث بعد %3.</translation>
    </message>
    <message>
        <source>%1 leads to a fork on %2, as after %3.</source>
        <extracomment>%1 is a cell, %2 a list of cells, %3 a run of moves.</extracomment>
        <translation>النقلة %1 تقود إلى شوكة في %2، كما يحدث بعد %3.</translation>
    </message>
    <message>
        <source>Look in the middle of the board.</source>
        <translation>انظر إلى وسط اللوحة.</translation>
    </message>
    <message>
        <source>Look on the left of the board.</source>
        <translation>انظر إلى يسار اللوحة.</translation>
    </message>
    <message>
        <source>Look on the right of the board.</source>
        <translation>انظر إلى يمين اللوحة.</translation>
    </message>
    <message>
        <source>A quiet move wins here, in the long run.</source>
        <translation>نقلة هادئة تفوز هنا على المدى البعيد.</translation>
    </message>
    <message>
        <source>No trick decides here: add to your lines, and stand in the way of theirs.</source>
        <translation>لا حيلة تحسم الأمر هنا: قوِّ خطوطك، واعترض خطوط خصمك.</translation>
    </message>
    <message>
        <source>Making a line</source>
        <translation>إكمال الخط</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>السدّ</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>الشوكة</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>تهديدان متراكبان</translation>
    </message>
    <message>
        <source>Forcing run</source>
        <translation>سلسلة تهديدات</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>زوغزوانغ</translation>
    </message>
    <message>
        <source>Open three</source>
        <translation>ثلاثية مفتوحة</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>رباعية وثلاثية</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>ثلاثية مزدوجة</translation>
    </message>
    <message>
        <source>Foul trap</source>
        <translation>فخ المخالفة</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>تهديد</translation>
    </message>
    <message>
        <source>Stopping a fork</source>
        <translation>منع الشوكة</translation>
    </message>
    <message>
        <source>Missing your own line</source>
        <translation>تفويت خطك</translation>
    </message>
    <message>
        <source>Not blocking a line</source>
        <translation>ترك خط بلا سدّ</translation>
    </message>
    <message>
        <source>Playing under a threat</source>
        <translation>اللعب تحت تهديد</translation>
    </message>
    <message>
        <source>Missing a fork</source>
        <translation>تفويت شوكة</translation>
    </message>
    <message>
        <source>Allowing a fork</source>
        <translation>السماح بشوكة</translation>
    </message>
    <message>
        <source>Missing a forcing run</source>
        <translation>تفويت سلسلة تهديدات</translation>
    </message>
    <message>
        <source>Allowing a forcing run</source>
        <translation>السماح بسلسلة تهديدات</translation>
    </message>
    <message>
        <source>You can prepare two threats at once, though it takes a few moves. Build on what is marked.</source>
        <translation>يمكنك التحضير لتهديدين معًا، وإن احتاج ذلك إلى بضع نقلات. ابنِ على الخانات المميّزة.</translation>
    </message>
    <message>
        <source>Look for a line of yours that lacks only one mark.</source>
        <translation>ابحث عن خط لك تنقصه علامة واحدة.</translation>
    </message>
    <message>
        <source>They are about to make a line. Can you stop it?</source>
        <translation>يوشك خصمك أن يكمل خطًا. هل تستطيع منعه؟</translation>
    </message>
    <message>
        <source>One move makes two threats at once, and only one can be stopped.</source>
        <translation>نقلة واحدة تصنع تهديدين معًا، ولا يمكن صدّ إلا واحد منهما.</translation>
    </message>
    <message>
        <source>Make two threats on top of each other. Blocking the lower one opens the upper.</source>
        <translation>اصنع تهديدين أحدهما فوق الآخر. سدّ الأسفل يفتح الأعلى.</translation>
    </message>
    <message>
        <source>Make one threat after another. Each must be blocked, until one can’t be.</source>
        <translation>اصنع تهديدًا بعد تهديد. لا بد من سدّ كل واحد، حتى يأتي ما لا يُسدّ.</translation>
    </message>
    <message>
        <source>Keep a threat waiting, and let them run out of safe moves.</source>
        <translation>أبقِ تهديدًا في الانتظار، ودع نقلات خصمك الآمنة تنفد.</translation>
    </message>
    <message>
        <source>Make a three that is open at both ends.</source>
        <translation>اصنع ثلاثية مفتوحة من الجهتين.</translation>
    </message>
    <message>
        <source>One move makes a four and an open three.</source>
        <translation>نقلة واحدة تصنع رباعية وثلاثية مفتوحة.</translation>
    </message>
    <message>
        <source>One move makes two open threes.</source>
        <translation>نقلة واحدة تصنع ثلاثيتين مفتوحتين.</translation>
    </message>
    <message>
        <source>Make a four that renju forbids them to block.</source>
        <translation>اصنع رباعية تمنع قواعد رينجو خصمك من سدّها.</translation>
    </message>
    <message>
        <source>Make a threat that they must answer.</source>
        <translation>اصنع تهديدًا يضطر خصمك إلى الرد عليه.</translation>
    </message>
    <message>
        <source>They are about to make two threats at once. Can you stop that?</source>
        <translation>يوشك خصمك أن يصنع تهديدين معًا. هل تستطيع منع ذلك؟</translation>
    </message>
    <message>
        <source>One of their threats is waiting. Don’t play under it.</source>
        <translation>لخصمك تهديد ينتظر. لا تلعب تحته.</translation>
    </message>
    <message>
        <source>They could win with one threat after another. Can you stop that?</source>
        <translation>قد يفوز خصمك بتهديد بعد تهديد. هل تستطيع منع ذلك؟</translation>
    </message>
    <message>
        <source>%1 makes two threats on top of each other, on %2. Blocking the lower one opens the upper.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>النقلة %1 تصنع تهديدين أحدهما فوق الآخر في %2. سدّ الأسفل يفتح الأعلى.</translation>
    </message>
    <message>
        <source>%1 starts a run of threats: %2. Each must be blocked, and the last one can’t be.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>النقلة %1 تبدأ سلسلة تهديدات: %2. لا بد من سدّ كل واحد، والأخير لا يُسدّ.</translation>
    </message>
    <message>
        <source>%1 makes an open three, which must be stopped before it becomes an open four.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تصنع ثلاثية مفتوحة، ولا بد من إيقافها قبل أن تصير رباعية مفتوحة.</translation>
    </message>
    <message>
        <source>%1 makes a four and an open three. They must block the four, and then the three wins.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تصنع رباعية وثلاثية مفتوحة. على خصمك أن يسدّ الرباعية، ثم تفوز الثلاثية.</translation>
    </message>
    <message>
        <source>%1 makes two open threes at once, and one stone can’t block both.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 تصنع ثلاثيتين مفتوحتين معًا، ولا يكفي حجر واحد لسدّهما.</translation>
    </message>
    <message>
        <source>%1 threatens a line on %2, which must be blocked.</source>
        <extracomment>%1 is a cell, %2 a list of cells.</extracomment>
        <translation>النقلة %1 تهدد بخط في %2، ولا بد من سدّه.</translation>
    </message>
    <message>
        <source>%1 stops the fork that they could have made on %2.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>النقلة %1 تمنع الشوكة التي كان يمكن لخصمك صنعها في %2.</translation>
    </message>
    <message>
        <source>Ask again for the move.</source>
        <translation>اطلب مرة أخرى لترى النقلة.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have won at once.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>كانت نقلة %3 في %1، مع أن %2 كانت ستفوز فورًا.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made your line.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>لعبتَ %1، مع أن %2 كانت ستكمل خطك.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. %4 needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell, %4 a player.</extracomment>
        <translation>كانت لدى %1 الخانات %2 على خط واحد. وكان على %4 السدّ في %3.</translation>
    </message>
    <message>
        <source>%1 had %2 in a line. You needed to block on %3.</source>
        <extracomment>%1 is the opponent, %2 a list of cells, %3 a cell.</extracomment>
        <translation>كانت لدى %1 الخانات %2 على خط واحد. وكان عليك السدّ في %3.</translation>
    </message>
    <message>
        <source>%5 played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent, %5 a player.</extracomment>
        <translation>كانت نقلة %5 في %1، تحت %2 مباشرة، حيث يكتمل خط %3. وكانت %4 آمنة.</translation>
    </message>
    <message>
        <source>You played %1, right under %2, where %3 makes a line. %4 was safe.</source>
        <extracomment>%1, %2 and %4 are cells, %3 the opponent.</extracomment>
        <translation>لعبتَ %1، تحت %2 مباشرة، حيث يكتمل خط %3. وكانت %4 آمنة.</translation>
    </message>
    <message>
        <source>%3 played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells, %3 a player.</extracomment>
        <translation>كانت نقلة %3 في %1، مع أن %2 كانت ستصنع تهديدًا لا يُصدّ.</translation>
    </message>
    <message>
        <source>You played %1, when %2 would have made a threat that can’t be met.</source>
        <extracomment>%1 and %2 are cells.</extracomment>
        <translation>لعبتَ %1، مع أن %2 كانت ستصنع تهديدًا لا يُصدّ.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent, %5 a player.</extracomment>
        <translation>بعد نقلة %5 في %1، صار بإمكان %2 لعب %3، بتهديدات أكثر من أن تُصدّ. وكانت %4 ستمنع ذلك.</translation>
    </message>
    <message>
        <source>After your %1, %2 can play %3, with a threat too many to stop. %4 would have prevented that.</source>
        <extracomment>%1, %3 and %4 are cells, %2 the opponent.</extracomment>
        <translation>بعد نقلتك %1، صار بإمكان %2 لعب %3، بتهديدات أكثر من أن تُصدّ. وكانت %4 ستمنع ذلك.</translation>
    </message>
    <message>
        <source>%3 played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves, %3 a player.</extracomment>
        <translation>كانت نقلة %3 في %1، مع أن الفوز كان ممكنًا بتهديد بعد تهديد: %2.</translation>
    </message>
    <message>
        <source>You played %1, when one threat after another would have won: %2.</source>
        <extracomment>%1 is a cell, %2 a run of moves.</extracomment>
        <translation>لعبتَ %1، مع أن الفوز كان ممكنًا بتهديد بعد تهديد: %2.</translation>
    </message>
    <message>
        <source>%5 played %1, and now %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves, %5 a player.</extracomment>
        <translation>بعد نقلة %5 في %1، صار بإمكان %2 الفوز بتهديد بعد تهديد: %3. وكانت %4 ستمنع ذلك.</translation>
    </message>
    <message>
        <source>After your %1, %2 can win with one threat after another: %3. %4 would have prevented that.</source>
        <extracomment>%1 and %4 are cells, %2 the opponent, %3 a run of moves.</extracomment>
        <translation>بعد نقلتك %1، صار بإمكان %2 الفوز بتهديد بعد تهديد: %3. وكانت %4 ستمنع ذلك.</translation>
    </message>
    <message>
        <source>What you did well: move %1, %2 (%3).</source>
        <extracomment>%1 is a move’s number, %2 a cell, %3 an idea’s name.</extracomment>
        <translation>ما أحسنت فيه: النقلة %1 في %2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>What you did well: %n move(s) gave nothing away.</source>
        <translation>
            <numerusform>ما أحسنت فيه: %n نقلة بلا أي تفريط.</numerusform>
            <numerusform>ما أحسنت فيه: نقلة واحدة بلا أي تفريط.</numerusform>
            <numerusform>ما أحسنت فيه: نقلتان بلا أي تفريط.</numerusform>
            <numerusform>ما أحسنت فيه: %n نقلات بلا أي تفريط.</numerusform>
            <numerusform>ما أحسنت فيه: %n نقلة بلا أي تفريط.</numerusform>
            <numerusform>ما أحسنت فيه: %n نقلة بلا أي تفريط.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would make a line now on %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>يستطيع %1 إكمال خط الآن في %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an odd row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>ينتظر %1 في صف فردي: %2.</translation>
    </message>
    <message>
        <source>%1 is waiting on an even row: %2.</source>
        <extracomment>%1 is a side, %2 a list of cells.</extracomment>
        <translation>ينتظر %1 في صف زوجي: %2.</translation>
    </message>
    <message>
        <source>Nobody is one move from a line.</source>
        <translation>لا أحد على بُعد نقلة واحدة من خط.</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Play noughts and crosses, four in a row, gomoku and every game between. It opens where you left off.</source>
        <translation>العب إكس أو، وأربعة في صف، وغوموكو، وكل ما بينها. يُفتح البرنامج من حيث توقفت.</translation>
    </message>
    <message>
        <source>A game to open: .gato, .sgf, .psq, or moves as text</source>
        <translation>مباراة لفتحها: ‎.gato أو ‎.sgf أو ‎.psq أو نقلات مكتوبة</translation>
    </message>
    <message>
        <source>Share at once, with a seat for a guest</source>
        <translation>المشاركة فورًا، مع مقعد لضيف</translation>
    </message>
    <message>
        <source>No window can be opened here. Try gato-cli.</source>
        <translation>لا يمكن فتح نافذة هنا. جرّب gato-cli.</translation>
    </message>
    <message>
        <source>The Gato that is running does not answer, so this one plays without saving.</source>
        <translation>نسخة Gato العاملة لا تستجيب، لذا تعمل هذه النسخة بلا حفظ.</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>Lesson: %1</source>
        <extracomment>%1 is a lesson’s title.</extracomment>
        <translation>درس: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: in %n game(s) of %2</source>
        <extracomment>%1 is an idea’s name, %2 a game’s name.</extracomment>
        <translation>
            <numerusform>%1: في %n مباراة من لعبة %2</numerusform>
            <numerusform>%1: في مباراة واحدة من لعبة %2</numerusform>
            <numerusform>%1: في مباراتين من لعبة %2</numerusform>
            <numerusform>%1: في %n مباريات من لعبة %2</numerusform>
            <numerusform>%1: في %n مباراة من لعبة %2</numerusform>
            <numerusform>%1: في %n مباراة من لعبة %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A position that gave you trouble is ready for another try.</source>
        <translation>وضعية صعبت عليك جاهزة لمحاولة أخرى.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>جرّبها مجددًا</translation>
    </message>
    <message>
        <source>This would have helped in the games that you reviewed.</source>
        <translation>كان هذا سيفيدك في المباريات التي راجعتها.</translation>
    </message>
    <message>
        <source>Start here. Each lesson takes a few minutes.</source>
        <translation>ابدأ من هنا. يستغرق كل درس بضع دقائق.</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>تابع من حيث توقفت.</translation>
    </message>
    <message>
        <source>You have finished every lesson.</source>
        <translation>أكملت كل الدروس.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Make a line</source>
        <translation>اصنع خطًا</translation>
    </message>
    <message>
        <source>Three in a row wins. Press the small X.</source>
        <translation>ثلاثة في صف تفوز. اضغط علامة X الصغيرة.</translation>
    </message>
    <message>
        <source>Three in a row!</source>
        <translation>ثلاثة في صف!</translation>
    </message>
    <message>
        <source>A line can go up and down too.</source>
        <translation>يمكن أن يكون الخط عموديًا أيضًا.</translation>
    </message>
    <message>
        <source>Yes! The gap was in the middle.</source>
        <translation>نعم! كان الفراغ في الوسط.</translation>
    </message>
    <message>
        <source>And it can go from corner to corner.</source>
        <translation>ويمكن أن يمتد من زاوية إلى زاوية.</translation>
    </message>
    <message>
        <source>Yes! That is a line too.</source>
        <translation>نعم! هذا خط أيضًا.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>سدّ الطريق</translation>
    </message>
    <message>
        <source>O wants the cell with the small O. Take it first!</source>
        <translation>يريد O الخانة التي فيها O صغيرة. خذها قبله!</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>سددت الطريق!</translation>
    </message>
    <message>
        <source>O has two in a line. Find the third cell, and take it.</source>
        <translation>لدى O علامتان على خط واحد. جد الخانة الثالثة وخذها.</translation>
    </message>
    <message>
        <source>Look from corner to corner too.</source>
        <translation>انظر من زاوية إلى زاوية أيضًا.</translation>
    </message>
    <message>
        <source>Blocked! Look for this before every move.</source>
        <translation>سددت الطريق! انتبه لهذا قبل كل نقلة.</translation>
    </message>
    <message>
        <source>Win before you block</source>
        <translation>الفوز قبل السدّ</translation>
    </message>
    <message>
        <source>You both have two in a line, but it is your turn. Win!</source>
        <translation>لدى كل منكما علامتان على خط واحد، لكن الدور دورك. هيا إلى الفوز!</translation>
    </message>
    <message>
        <source>Yes! If you can win, there is no need to block.</source>
        <translation>نعم! إن كنت تستطيع الفوز فلا حاجة إلى السدّ.</translation>
    </message>
    <message>
        <source>First ask: can I win? Only then: must I block?</source>
        <translation>اسأل أولًا: هل أستطيع الفوز؟ وبعدها فقط: هل عليّ أن أسدّ؟</translation>
    </message>
    <message>
        <source>Yes! You were quicker.</source>
        <translation>نعم! كنت الأسرع.</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>الشوكة</translation>
    </message>
    <message>
        <source>Two in a line, with the third cell free, is a threat. Make two threats with one move. Then finish the one that O doesn’t block.</source>
        <translation>علامتان على خط واحد وخانته الثالثة فارغة: هذا تهديد. اصنع تهديدين بنقلة واحدة، ثم أكمل الذي لا يسدّه O.</translation>
    </message>
    <message>
        <source>That is a fork: O can block only one threat.</source>
        <translation>هذه شوكة: لا يستطيع O أن يسدّ إلا تهديدًا واحدًا.</translation>
    </message>
    <message>
        <source>Find the free cell where two of your lines cross.</source>
        <translation>جد الخانة الفارغة التي يتقاطع فيها خطان من خطوطك.</translation>
    </message>
    <message>
        <source>A fork is made where two lines cross.</source>
        <translation>تُصنع الشوكة حيث يتقاطع خطان.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>امنع الشوكة</translation>
    </message>
    <message>
        <source>Now you are O. X’s bottom row and left column cross in a corner. Don’t let X fork there.</source>
        <translation>أنت الآن O. يتقاطع صف X السفلي وعموده الأيسر في زاوية. لا تدع X يصنع شوكة هناك.</translation>
    </message>
    <message>
        <source>No fork for X.</source>
        <translation>لا شوكة لدى X.</translation>
    </message>
    <message>
        <source>X could fork in either free corner, and you can’t take both. Make a threat whose block is no corner.</source>
        <translation>يستطيع X صنع شوكة في أي من الزاويتين الفارغتين، ولا يمكنك أخذهما معًا. اصنع تهديدًا لا يكون سدّه في زاوية.</translation>
    </message>
    <message>
        <source>X must block, and has no time to fork.</source>
        <translation>على X أن يسدّ، ولا وقت لديه للشوكة.</translation>
    </message>
    <message>
        <source>Never lose again</source>
        <translation>لا خسارة بعد اليوم</translation>
    </message>
    <message>
        <source>You are O, and X has started in a corner. Only one cell is safe: the one that lies on the most lines.</source>
        <translation>أنت O، وقد بدأ X في زاوية. خانة واحدة فقط آمنة: التي يمرّ بها أكبر عدد من الخطوط.</translation>
    </message>
    <message>
        <source>Against a corner, take the centre.</source>
        <translation>إن بدأ خصمك بزاوية، فخذ المركز.</translation>
    </message>
    <message>
        <source>X has the centre. A corner lies on three lines, and a side on only two.</source>
        <translation>أخذ X المركز. تمرّ بالزاوية ثلاثة خطوط، وبالخانة الجانبية خطان فقط.</translation>
    </message>
    <message>
        <source>Against the centre, take a corner.</source>
        <translation>إن بدأ خصمك بالمركز، فخذ زاوية.</translation>
    </message>
    <message>
        <source>X is preparing a fork. Again, choose a cell that lies on many lines.</source>
        <translation>يحضّر X لشوكة. اختر مرة أخرى خانة تمرّ بها خطوط كثيرة.</translation>
    </message>
    <message>
        <source>Now block every line, and the game is a draw.</source>
        <translation>الآن سدّ كل خط، وستنتهي المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>أربعة في صف</translation>
    </message>
    <message>
        <source>Discs fall to the lowest free place. Make four in a row.</source>
        <translation>تسقط الأقراص إلى أدنى خانة فارغة. اصنع أربعة في صف.</translation>
    </message>
    <message>
        <source>Four in a row!</source>
        <translation>أربعة في صف!</translation>
    </message>
    <message>
        <source>Slanting lines are the easiest to miss. Look for steps going up.</source>
        <translation>الخطوط المائلة أكثر ما يفوت العين. ابحث عن درجات صاعدة.</translation>
    </message>
    <message>
        <source>Block a three</source>
        <translation>سدّ الثلاثية</translation>
    </message>
    <message>
        <source>Yellow has three in a column. Put your disc where the fourth would go.</source>
        <translation>لدى الأصفر ثلاثة أقراص في عمود. ضع قرصك مكان الرابع.</translation>
    </message>
    <message>
        <source>Slanting threes are harder to see. Follow Yellow’s steps going up.</source>
        <translation>الثلاثيات المائلة أصعب رؤية. تتبّع درجات الأصفر الصاعدة.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>More lines go through the middle column than through any other. Start there.</source>
        <translation>تمرّ بالعمود الأوسط خطوط أكثر من أي عمود آخر. ابدأ منه.</translation>
    </message>
    <message>
        <source>With perfect play, this is the only first move that wins.</source>
        <translation>باللعب المثالي، هذه هي النقلة الأولى الوحيدة التي تفوز.</translation>
    </message>
    <message>
        <source>They have played on top of you. Don’t give up the middle.</source>
        <translation>لعب خصمك فوق قرصك. لا تتخلَّ عن الوسط.</translation>
    </message>
    <message>
        <source>Once more, the middle is the only move that keeps the win.</source>
        <translation>مرة أخرى، الوسط هو النقلة الوحيدة التي تحافظ على الفوز.</translation>
    </message>
    <message>
        <source>Open ends</source>
        <translation>مفتوح من الجهتين</translation>
    </message>
    <message>
        <source>Make three in a row with a free place at both ends. They can block only one.</source>
        <translation>اصنع ثلاثة في صف مع خانة فارغة في كل جهة. لن يسدّ خصمك إلا واحدة.</translation>
    </message>
    <message>
        <source>Two threats at once are a fork.</source>
        <translation>تهديدان معًا هما شوكة.</translation>
    </message>
    <message>
        <source>Now you are Yellow. Red’s two discs have open ends. Close one, right next to them.</source>
        <translation>أنت الآن الأصفر. قرصا الأحمر مفتوحان من الجهتين. أغلق إحداهما، بجوار القرصين مباشرة.</translation>
    </message>
    <message>
        <source>Stop two in a row on the floor, before they are three.</source>
        <translation>أوقف القرصين المتجاورين في الصف السفلي قبل أن يصيرا ثلاثة.</translation>
    </message>
    <message>
        <source>Never play under a threat</source>
        <translation>لا تلعب تحت تهديد أبدًا</translation>
    </message>
    <message>
        <source>The hollow disc shows where Yellow would make a line. It waits until the place under it is filled. Don’t be the one to fill it.</source>
        <translation>يبيّن القرص المفرغ أين يكمل الأصفر خطه. إنه ينتظر امتلاء الخانة التي تحته، فلا تكن أنت من يملؤها.</translation>
    </message>
    <message>
        <source>Yellow’s threat is still out of reach.</source>
        <translation>ما زال تهديد الأصفر بعيد المنال.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the place above where it lands. Would Yellow make a line there?</source>
        <translation>قبل أن تُسقط قرصًا، انظر إلى الخانة التي فوق مكان سقوطه. هل يكمل الأصفر خطًا هناك؟</translation>
    </message>
    <message>
        <source>Safe. Look one place higher before every move.</source>
        <translation>نقلة آمنة. انظر إلى الخانة الأعلى قبل كل نقلة.</translation>
    </message>
    <message>
        <source>Stacked threats</source>
        <translation>تهديدان متراكبان</translation>
    </message>
    <message>
        <source>You have two threats, one on top of the other. Fill the place under them, and see what Yellow’s block does.</source>
        <translation>لديك تهديدان، أحدهما فوق الآخر. املأ الخانة التي تحتهما، وانظر ماذا يحدث حين يسدّ الأصفر.</translation>
    </message>
    <message>
        <source>Blocking the lower threat opens the upper one.</source>
        <translation>سدّ التهديد الأسفل يفتح الأعلى.</translation>
    </message>
    <message>
        <source>You already have a threat in the middle column, one place up. Find a move on the right that makes a slanting threat just under it.</source>
        <translation>لديك تهديد في العمود الأوسط، على ارتفاع خانة. جد نقلة على اليمين تصنع تهديدًا مائلًا تحته مباشرة.</translation>
    </message>
    <message>
        <source>The seven</source>
        <translation>شكل 7</translation>
    </message>
    <message>
        <source>A row of three and a slanting three that meet look like a 7. Put down the corner of the 7.</source>
        <translation>حين تلتقي ثلاثية أفقية بثلاثية مائلة تشبهان الرقم 7. ضع قرصك في زاوية الرقم 7.</translation>
    </message>
    <message>
        <source>The row and the slant end in one column, so a seven makes stacked threats.</source>
        <translation>ينتهي الخطان الأفقي والمائل في عمود واحد، لذا يصنع شكل 7 تهديدين متراكبين.</translation>
    </message>
    <message>
        <source>Forcing runs</source>
        <translation>سلاسل التهديدات</translation>
    </message>
    <message>
        <source>A threat leaves them only one move. Drop a disc in the middle column, under your slanting three, and see what their block lets you do next.</source>
        <translation>لا يترك التهديد لخصمك إلا نقلة واحدة. أسقط قرصًا في العمود الأوسط، تحت ثلاثيتك المائلة، وانظر ما يتيحه لك سدّه بعد ذلك.</translation>
    </message>
    <message>
        <source>You chose their move for them.</source>
        <translation>أنت من اختار لخصمك نقلته.</translation>
    </message>
    <message>
        <source>You are Yellow. Keep threatening, and they never get a free move. Two moves make a slanting three: choose the one in the middle column.</source>
        <translation>أنت الأصفر. واصل التهديد، ولن يجد خصمك نقلة حرة. هناك نقلتان تصنعان ثلاثية مائلة: اختر التي في العمود الأوسط.</translation>
    </message>
    <message>
        <source>Threat, block, threat, block, and then one too many.</source>
        <translation>تهديد فسدّ، وتهديد فسدّ، ثم تهديد لا يُصدّ.</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>زوغزوانغ</translation>
    </message>
    <message>
        <source>Nobody may pass. Take the last safe place, and Yellow must play under your threat.</source>
        <translation>لا يجوز لأحد تخطي دوره. خذ آخر خانة آمنة، فيضطر الأصفر إلى اللعب تحت تهديدك.</translation>
    </message>
    <message>
        <source>Having to move, when every move loses, is called zugzwang.</source>
        <translation>الاضطرار إلى اللعب حين تكون كل النقلات خاسرة يُسمّى «زوغزوانغ».</translation>
    </message>
    <message>
        <source>You are Yellow. Find your threat, and then wait somewhere else.</source>
        <translation>أنت الأصفر. جد تهديدك، ثم انتظر في مكان آخر.</translation>
    </message>
    <message>
        <source>Red had nothing left but to play under it.</source>
        <translation>لم يبقَ للأحمر إلا اللعب تحته.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>التهديدات الفردية والزوجية</translation>
    </message>
    <message>
        <source>When the other columns are full, whoever started gets the odd rows of the last one. You started, and g5 is on row 5. Don’t play under it: wait on the left, and then play on top of Yellow’s disc.</source>
        <translation>حين تمتلئ الأعمدة الأخرى، ينال البادئ الصفوف الفردية من العمود الأخير. أنت بدأت، والخانة g5 في الصف 5. لا تلعب تحتها: انتظر على اليسار، ثم العب فوق قرص الأصفر.</translation>
    </message>
    <message>
        <source>Whoever starts wants a threat on an odd row.</source>
        <translation>من يبدأ يريد تهديدًا في صف فردي.</translation>
    </message>
    <message>
        <source>You are Yellow, and played second, so the even rows come to you. Your c6 is on row 6. Take row 2 of that column now, and the other even rows will follow.</source>
        <translation>أنت الأصفر، وقد لعبت ثانيًا، فالصفوف الزوجية من نصيبك. خانتك c6 في الصف 6. خذ الصف 2 من ذلك العمود الآن، وستتبعه بقية الصفوف الزوجية.</translation>
    </message>
    <message>
        <source>Whoever plays second wants a threat on an even row.</source>
        <translation>من يلعب ثانيًا يريد تهديدًا في صف زوجي.</translation>
    </message>
    <message>
        <source>Answer in the same column</source>
        <translation>الرد في العمود نفسه</translation>
    </message>
    <message>
        <source>You are Yellow, with a threat on an even row. Red has just played c3. Drop your disc on top of Red’s, now and after each of Red’s moves.</source>
        <translation>أنت الأصفر، ولديك تهديد في صف زوجي. لعب الأحمر c3 للتو. أسقط قرصك فوق قرصه، الآن وبعد كل نقلة له.</translation>
    </message>
    <message>
        <source>Answering on top gives you the even rows, where your lines are.</source>
        <translation>الرد فوق قرص الخصم يمنحك الصفوف الزوجية، حيث خطوطك.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>الرباعيات</translation>
    </message>
    <message>
        <source>Five in a row wins. Stones that lack only one more are called a four. Finish yours.</source>
        <translation>خمسة في صف تفوز. الأحجار التي ينقصها حجر واحد تُسمّى رباعية. أكمل رباعيتك.</translation>
    </message>
    <message>
        <source>Five in a row!</source>
        <translation>خمسة في صف!</translation>
    </message>
    <message>
        <source>A four can have a gap in it.</source>
        <translation>قد يكون في الرباعية فراغ.</translation>
    </message>
    <message>
        <source>White has a four. A four must be blocked at once.</source>
        <translation>لدى الأبيض رباعية. لا بد من سدّ الرباعية فورًا.</translation>
    </message>
    <message>
        <source>Open threes</source>
        <translation>الثلاثيات المفتوحة</translation>
    </message>
    <message>
        <source>Your three has room at both ends: it is an open three. Make it a four with both ends free.</source>
        <translation>لثلاثيتك متسع من الجهتين: إنها ثلاثية مفتوحة. اجعلها رباعية مفتوحة من الجهتين.</translation>
    </message>
    <message>
        <source>An open four can’t be stopped. So an open three must be.</source>
        <translation>الرباعية المفتوحة لا يمكن إيقافها، لذا لا بد من إيقاف الثلاثية المفتوحة.</translation>
    </message>
    <message>
        <source>Now White has the open three. Block right next to it.</source>
        <translation>الثلاثية المفتوحة الآن للأبيض. سدّها بحجر ملاصق لها.</translation>
    </message>
    <message>
        <source>Closed at one end, it can only become a four that you can block.</source>
        <translation>بعد إغلاقها من جهة، لن تصير إلا رباعية تستطيع سدّها.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Stop it.</source>
        <translation>الثلاثية التي فيها فراغ لا تقل خطرًا. أوقفها.</translation>
    </message>
    <message>
        <source>The gap will do, and so will either end.</source>
        <translation>يكفي السدّ في الفراغ، أو في أي من الجهتين.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>رباعية وثلاثية</translation>
    </message>
    <message>
        <source>Find the point where your row and your column cross. It makes a four and an open three at once.</source>
        <translation>جد النقطة التي يتقاطع فيها صفك وعمودك. إنها تصنع رباعية وثلاثية مفتوحة معًا.</translation>
    </message>
    <message>
        <source>White had to block the four, and had no time for the three.</source>
        <translation>اضطر الأبيض إلى سدّ الرباعية، ولم يجد وقتًا للثلاثية.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>الثلاثية المزدوجة</translation>
    </message>
    <message>
        <source>You have two pairs. Find the point that makes both into open threes.</source>
        <translation>لديك زوجان من الأحجار. جد النقطة التي تجعلهما ثلاثيتين مفتوحتين.</translation>
    </message>
    <message>
        <source>White can block only one of them.</source>
        <translation>لا يستطيع الأبيض أن يسدّ إلا واحدة منهما.</translation>
    </message>
    <message>
        <source>Winning by fours</source>
        <translation>الفوز بالرباعيات</translation>
    </message>
    <message>
        <source>White has an open three, but each four of yours must be blocked first. Make a four in row 8 that also adds to column j. Then make a four in that column that also adds to row 7.</source>
        <translation>لدى الأبيض ثلاثية مفتوحة، لكن عليه أن يسدّ كل رباعية لك أولًا. اصنع رباعية في الصف 8 تضيف حجرًا إلى العمود j أيضًا. ثم اصنع رباعية في ذلك العمود تضيف حجرًا إلى الصف 7 أيضًا.</translation>
    </message>
    <message>
        <source>White never had a free move.</source>
        <translation>لم يجد الأبيض نقلة حرة واحدة.</translation>
    </message>
    <message>
        <source>Defending with a threat</source>
        <translation>الدفاع بالتهديد</translation>
    </message>
    <message>
        <source>White has two open threes, and one block can’t stop both. But a four must be answered. Make a four that blocks one three, and then block the other.</source>
        <translation>لدى الأبيض ثلاثيتان مفتوحتان، ولا يكفي سدّ واحد لإيقافهما. لكن الرباعية لا بد من الرد عليها. اصنع رباعية تسدّ إحدى الثلاثيتين، ثم سدّ الأخرى.</translation>
    </message>
    <message>
        <source>A four gave you two moves in a row.</source>
        <translation>منحتك الرباعية نقلتين متتاليتين.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>افتتاح Swap2</translation>
    </message>
    <message>
        <source>In Swap2, one player puts down the first stones of both colours, and the other chooses a side. You chose White, but Black has an open three. You must defend at once.</source>
        <translation>في افتتاح Swap2 يضع لاعب الأحجار الأولى من اللونين، ويختار الآخر طرفه. اخترت الأبيض، لكن لدى الأسود ثلاثية مفتوحة. عليك الدفاع فورًا.</translation>
    </message>
    <message>
        <source>Before you choose a side, look at which stones work together.</source>
        <translation>قبل أن تختار طرفك، انظر أي الأحجار يدعم بعضها بعضًا.</translation>
    </message>
    <message>
        <source>Here Black’s first stones were put together, and White’s far apart, so you chose Black. Show why.</source>
        <translation>هنا وُضعت أحجار الأسود الأولى متقاربة، وأحجار الأبيض متباعدة، فاخترت الأسود. أرنا السبب.</translation>
    </message>
    <message>
        <source>When you put down the stones, make both sides equally good: the other player chooses.</source>
        <translation>حين تضع الأحجار، اجعل الطرفين متكافئين: فاللاعب الآخر هو من يختار.</translation>
    </message>
    <message>
        <source>Renju’s fouls</source>
        <translation>مخالفات رينجو</translation>
    </message>
    <message>
        <source>In renju, Black may not make six in a row. The sign shows where that would be. Win with exactly five.</source>
        <translation>في رينجو لا يجوز للأسود صنع ستة في صف. تبيّن الإشارة أين يحدث ذلك. حقق الفوز بخمسة بالضبط.</translation>
    </message>
    <message>
        <source>Black needs exactly five.</source>
        <translation>يحتاج الأسود إلى خمسة بالضبط.</translation>
    </message>
    <message>
        <source>Nor may Black make two open threes, or two fours, with one stone. But a four and a three are allowed. Find them.</source>
        <translation>ولا يجوز للأسود صنع ثلاثيتين مفتوحتين أو رباعيتين بحجر واحد. أما رباعية وثلاثية فمسموح بهما. جدهما.</translation>
    </message>
    <message>
        <source>Four-three is how Black wins at renju.</source>
        <translation>بالرباعية والثلاثية يفوز الأسود في رينجو.</translation>
    </message>
    <message>
        <source>Renju’s traps</source>
        <translation>فخاخ رينجو</translation>
    </message>
    <message>
        <source>You are White, who has no fouls. Black may not play on the sign. Make a four with its gap exactly there.</source>
        <translation>أنت الأبيض، ولا مخالفات عليك. لا يجوز للأسود اللعب على الإشارة. اصنع رباعية يكون فراغها هناك بالضبط.</translation>
    </message>
    <message>
        <source>Black may not block, even to save the game.</source>
        <translation>لا يجوز للأسود السدّ، ولو لإنقاذ المباراة.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>random</source>
        <translation>عشوائي</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>best</source>
        <translation>خبير</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>expected an IP address or localhost</source>
        <translation>المطلوب عنوان IP أو localhost</translation>
    </message>
    <message>
        <source>expected a number from 0 to 65535</source>
        <translation>المطلوب عدد من 0 إلى 65535</translation>
    </message>
    <message>
        <source>expected a name like games.example.org</source>
        <translation>المطلوب اسم مثل games.example.org</translation>
    </message>
    <message>
        <source>Address to listen on; 0.0.0.0 for every interface</source>
        <translation>عنوان الاستماع؛ 0.0.0.0 لكل الواجهات</translation>
    </message>
    <message>
        <source>Port to listen on; 0 picks a free one</source>
        <translation>منفذ الاستماع؛ 0 لاختيار منفذ متاح</translation>
    </message>
    <message>
        <source>A further name that browsers may use; may be repeated</source>
        <translation>اسم إضافي يمكن للمتصفحات استخدامه؛ يجوز تكراره</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>&amp;Mark cells</source>
        <translation>&amp;رموز الخانات</translation>
    </message>
    <message>
        <source>&amp;Judge the move</source>
        <translation>ت&amp;قييم النقلة</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>بلا إشارة</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>or %1</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>أو %1</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>You have asked to take back. Waiting for the answer…</source>
        <translation>طلبت التراجع. في انتظار الرد…</translation>
    </message>
    <message>
        <source>You have offered a draw. Waiting for the answer…</source>
        <translation>عرضت التعادل. في انتظار الرد…</translation>
    </message>
    <message>
        <source>You have asked to clear the score. Waiting for the answer…</source>
        <translation>طلبت تصفير النقاط. في انتظار الرد…</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>عرض تعادل من %1.</translation>
    </message>
    <message>
        <source>%1 asks to set the score back to 0.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>طلب من %1 بإعادة النقاط إلى 0.</translation>
    </message>
    <message>
        <source>%1 asks to cancel the result, and play on.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>طلب من %1 بإلغاء النتيجة ومتابعة اللعب.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2, and the result with it.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>طلب من %1 بالتراجع عن %2، وإلغاء النتيجة معها.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>طلب من %1 بالتراجع عن %2.</translation>
    </message>
    <message>
        <source>%1 asks to take back %2 and every move since.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>طلب من %1 بالتراجع عن %2 وكل نقلة بعدها.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>اسمح</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>ارفض</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>اقبل التعادل</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>صفّرها</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>أبقِها</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Usage</source>
        <translation>الاستخدام</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>خيارات</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>المعاملات</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>إظهار هذه المساعدة</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>إظهار الإصدار</translation>
    </message>
    <message>
        <source>“%1” was not expected. Try --help.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>لم يكن «‎%1» متوقعًا. جرّب ‎--help.</translation>
    </message>
    <message>
        <source>%1 needs one value, given once. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>يحتاج الخيار ‎%1 إلى قيمة واحدة، تُعطى مرة واحدة. جرّب ‎--help.</translation>
    </message>
    <message>
        <source>%1 cannot take that value. Try --help.</source>
        <extracomment>%1 is a flag.</extracomment>
        <translation>لا يقبل الخيار ‎%1 هذه القيمة. جرّب ‎--help.</translation>
    </message>
    <message>
        <source>Give the path of a folder.</source>
        <translation>اذكر مسار مجلد.</translation>
    </message>
    <message>
        <source>Where games are kept; by default the system’s data folder</source>
        <translation>مكان حفظ المباريات؛ الافتراضي مجلد بيانات النظام</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>classic, four, gomoku, party or renju; other flags override it</source>
        <translation>اللعبة: classic أو four أو gomoku أو party أو renju؛ وللخيارات الأخرى الأولوية عليها</translation>
    </message>
    <message>
        <source>The board, such as 7x6 or 15; each side from 1 to 26</source>
        <translation>حجم اللوحة، مثل ‎7x6 أو 15؛ كل ضلع من 1 إلى 26</translation>
    </message>
    <message>
        <source>Write a size as 7x6, or as 15.</source>
        <translation>اكتب الحجم هكذا: ‎7x6 أو 15.</translation>
    </message>
    <message>
        <source>%1 has its own rules (%2), which flags cannot change.</source>
        <extracomment>%1 is a file, %2 the rules.</extracomment>
        <translation>للملف %1 قواعده الخاصة (%2)، ولا تغيّرها الخيارات.</translation>
    </message>
    <message>
        <source>Minutes each, and seconds added a move, such as 5+3</source>
        <translation>الدقائق لكل لاعب، والثواني المضافة لكل نقلة، مثل ‎5+3</translation>
    </message>
    <message>
        <source>One player places three marks, the other picks a side</source>
        <translation>يضع لاعب ثلاث علامات، ويختار الآخر طرفه</translation>
    </message>
    <message>
        <source>Write it as 5+3.</source>
        <translation>اكتبها هكذا: ‎5+3.</translation>
    </message>
    <message>
        <source>Who plays each mark, such as human,hard. Levels:
random, easy, medium, hard and best.
In a shared window, open waits for a guest</source>
        <translation>من يلعب بكل علامة، مثل human,hard. المستويات
هي random وeasy وmedium وhard وbest.
في النافذة المشتركة، ينتظر المقعد open ضيفًا</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n player(s), and each needs one seat.</source>
        <translation>
            <numerusform>في هذه المباراة %n لاعب، ولكل لاعب مقعد واحد.</numerusform>
            <numerusform>في هذه المباراة لاعب واحد، ولكل لاعب مقعد واحد.</numerusform>
            <numerusform>في هذه المباراة لاعبان، ولكل لاعب مقعد واحد.</numerusform>
            <numerusform>في هذه المباراة %n لاعبين، ولكل لاعب مقعد واحد.</numerusform>
            <numerusform>في هذه المباراة %n لاعبًا، ولكل لاعب مقعد واحد.</numerusform>
            <numerusform>في هذه المباراة %n لاعب، ولكل لاعب مقعد واحد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves to play first, such as &quot;b2 a1&quot; or 5,7</source>
        <translation>نقلات تُلعب أولًا، مثل &quot;b2 a1&quot; أو 5,7</translation>
    </message>
    <message>
        <source>A position to start from, such as XO./.X./...</source>
        <translation>وضعية للبدء منها، مثل XO./.X./...‎</translation>
    </message>
    <message>
        <source>Who moves first; by default the counts of marks say</source>
        <translation>من يلعب أولًا؛ يتحدد افتراضيًا من عدد العلامات</translation>
    </message>
    <message>
        <source>%1 has its own start, which flags cannot change.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>للملف %1 بدايته الخاصة، ولا تغيّرها الخيارات.</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>فوز في %n نقلة</numerusform>
            <numerusform>فوز في نقلة واحدة</numerusform>
            <numerusform>فوز في نقلتين</numerusform>
            <numerusform>فوز في %n نقلات</numerusform>
            <numerusform>فوز في %n نقلة</numerusform>
            <numerusform>فوز في %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>خسارة في %n نقلة</numerusform>
            <numerusform>خسارة في نقلة واحدة</numerusform>
            <numerusform>خسارة في نقلتين</numerusform>
            <numerusform>خسارة في %n نقلات</numerusform>
            <numerusform>خسارة في %n نقلة</numerusform>
            <numerusform>خسارة في %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>الفرصة %1%</translation>
    </message>
    <message>
        <source>May hold</source>
        <translation>قد تصمد</translation>
    </message>
    <message>
        <source>With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just after it, and = is a draw.</source>
        <translation>بأفضل لعب، يأتي الفوز في نقلتين (‎+2) مع نقلتك الثانية، والخسارة في نقلتين (‎−2) بعدها مباشرة، و= تعني التعادل.</translation>
    </message>
    <message>
        <source>No move is proven.</source>
        <translation>لا نقلة مؤكَّدة النتيجة.</translation>
    </message>
    <message>
        <source>The other moves are not proven.</source>
        <translation>نتيجة النقلات الأخرى غير مؤكَّدة.</translation>
    </message>
    <message>
        <source>More moves win. These are the quickest found.</source>
        <translation>هناك نقلات فائزة أخرى. هذه أسرع ما وُجد.</translation>
    </message>
    <message>
        <source>Everything else loses, or is not proven.</source>
        <translation>كل ما عدا ذلك يخسر، أو غير مؤكَّد.</translation>
    </message>
    <message>
        <source>A move with ? may hold. Everything else loses.</source>
        <translation>النقلة التي عليها ? قد تصمد. كل ما عداها يخسر.</translation>
    </message>
    <message>
        <source>Every move loses.</source>
        <translation>كل النقلات تخسر.</translation>
    </message>
    <message>
        <source>Everything else loses.</source>
        <translation>كل ما عدا ذلك يخسر.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>في انتظارك %n مباراة</numerusform>
            <numerusform>في انتظارك مباراة واحدة</numerusform>
            <numerusform>في انتظارك مباراتان</numerusform>
            <numerusform>في انتظارك %n مباريات</numerusform>
            <numerusform>في انتظارك %n مباراة</numerusform>
            <numerusform>في انتظارك %n مباراة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One browser can be at %n table(s). Leave or close one under “Games” first.</source>
        <translation>
            <numerusform>أقصى ما يُتاح للمتصفح الواحد %n طاولة. غادر طاولة أو أغلقها من «المباريات» أولًا.</numerusform>
            <numerusform>أقصى ما يُتاح للمتصفح الواحد طاولة واحدة. غادر طاولة أو أغلقها من «المباريات» أولًا.</numerusform>
            <numerusform>أقصى ما يُتاح للمتصفح الواحد طاولتان. غادر طاولة أو أغلقها من «المباريات» أولًا.</numerusform>
            <numerusform>أقصى ما يُتاح للمتصفح الواحد %n طاولات. غادر طاولة أو أغلقها من «المباريات» أولًا.</numerusform>
            <numerusform>أقصى ما يُتاح للمتصفح الواحد %n طاولة. غادر طاولة أو أغلقها من «المباريات» أولًا.</numerusform>
            <numerusform>أقصى ما يُتاح للمتصفح الواحد %n طاولة. غادر طاولة أو أغلقها من «المباريات» أولًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>انضم بدور %1</translation>
    </message>
    <message>
        <source>The host changed the seats, so you are watching now.</source>
        <translation>غيّر المضيف المقاعد، فأنت الآن تشاهد.</translation>
    </message>
    <message>
        <source>Every seat is taken, so you are watching.</source>
        <translation>كل المقاعد مشغولة، فأنت تشاهد.</translation>
    </message>
    <message>
        <source>If one was yours, ask the host to free it.</source>
        <translation>إن كان أحدها لك، فاطلب من المضيف إخلاءه.</translation>
    </message>
    <message>
        <source>You can only watch until you press “%1”.</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>يمكنك المشاهدة فقط حتى تضغط «%1».</translation>
    </message>
    <message>
        <source>That guest had already gone, so nothing was done.</source>
        <translation>كان ذلك الضيف قد غادر، فلم يتغيّر شيء.</translation>
    </message>
    <message>
        <source>The connection is lost, or the host has stopped sharing. Trying again…</source>
        <translation>انقطع الاتصال، أو أوقف المضيف المشاركة. تجري إعادة المحاولة…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>انقطع الاتصال. تجري إعادة المحاولة…</translation>
    </message>
    <message>
        <source>“A line loses” is for two players only.</source>
        <translation>قاعدة «الخط يخسر» للاعبَين اثنين فقط.</translation>
    </message>
    <message>
        <source>“In a row” must be from 2 up to the longer side of the board.</source>
        <translation>يجب أن يكون «طول الخط» من 2 إلى طول الضلع الأطول للوحة.</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>هذا الجهاز</translation>
    </message>
    <message>
        <source>you</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>متصل</translation>
    </message>
    <message>
        <source>away</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>اسم %1</translation>
    </message>
    <message>
        <source>Free the seat of %1 (%2)</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>إخلاء مقعد %1 (%2)</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>السماح بعودة %1</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>تعادل.</translation>
    </message>
    <message>
        <source>Unfinished.</source>
        <translation>غير مكتملة.</translation>
    </message>
    <message>
        <source>Less than a day ago</source>
        <translation>قبل أقل من يوم</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>قبل %n يوم</numerusform>
            <numerusform>قبل يوم واحد</numerusform>
            <numerusform>قبل يومين</numerusform>
            <numerusform>قبل %n أيام</numerusform>
            <numerusform>قبل %n يومًا</numerusform>
            <numerusform>قبل %n يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>دراسة: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) can’t be shown.</source>
        <translation>
            <numerusform>يتعذّر عرض %n مباراة بسبب التلف.</numerusform>
            <numerusform>يتعذّر عرض مباراة واحدة بسبب التلف.</numerusform>
            <numerusform>يتعذّر عرض مباراتين بسبب التلف.</numerusform>
            <numerusform>يتعذّر عرض %n مباريات بسبب التلف.</numerusform>
            <numerusform>يتعذّر عرض %n مباراة بسبب التلف.</numerusform>
            <numerusform>يتعذّر عرض %n مباراة بسبب التلف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games are kept on the host’s computer, until you delete them or the host erases you.</source>
        <translation>تُحفظ مبارياتك على حاسوب المضيف، حتى تحذفها أو يمحو المضيف بياناتك.</translation>
    </message>
    <message numerus="yes">
        <source>Your latest %n game(s) are kept.</source>
        <translation>
            <numerusform>لا تُحفظ أي مباراة.</numerusform>
            <numerusform>تُحفظ آخر مباراة لك.</numerusform>
            <numerusform>تُحفظ آخر مباراتين لك.</numerusform>
            <numerusform>تُحفظ آخر %n مباريات لك.</numerusform>
            <numerusform>تُحفظ آخر %n مباراة لك.</numerusform>
            <numerusform>تُحفظ آخر %n مباراة لك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go %n day(s) after your last visit, and a table as long after it last changed; after one day, if nobody has played or been invited.</source>
        <translation>
            <numerusform>تُحذف بعد %n يوم من آخر زيارة لك، وتُحذف الطاولة بعد المدة نفسها من آخر تغيير فيها؛ أو بعد يوم واحد إن لم يلعب أحد ولم يُدعَ أحد.</numerusform>
            <numerusform>تُحذف بعد يوم واحد من آخر زيارة لك، وتُحذف الطاولة بعد المدة نفسها من آخر تغيير فيها؛ أو بعد يوم واحد إن لم يلعب أحد ولم يُدعَ أحد.</numerusform>
            <numerusform>تُحذف بعد يومين من آخر زيارة لك، وتُحذف الطاولة بعد المدة نفسها من آخر تغيير فيها؛ أو بعد يوم واحد إن لم يلعب أحد ولم يُدعَ أحد.</numerusform>
            <numerusform>تُحذف بعد %n أيام من آخر زيارة لك، وتُحذف الطاولة بعد المدة نفسها من آخر تغيير فيها؛ أو بعد يوم واحد إن لم يلعب أحد ولم يُدعَ أحد.</numerusform>
            <numerusform>تُحذف بعد %n يومًا من آخر زيارة لك، وتُحذف الطاولة بعد المدة نفسها من آخر تغيير فيها؛ أو بعد يوم واحد إن لم يلعب أحد ولم يُدعَ أحد.</numerusform>
            <numerusform>تُحذف بعد %n يوم من آخر زيارة لك، وتُحذف الطاولة بعد المدة نفسها من آخر تغيير فيها؛ أو بعد يوم واحد إن لم يلعب أحد ولم يُدعَ أحد.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This browser can be at %n table(s), and finds them by its cookie.</source>
        <translation>
            <numerusform>يمكن لهذا المتصفح الجلوس إلى %n طاولة، ويجد طاولاته بملف تعريف الارتباط.</numerusform>
            <numerusform>يمكن لهذا المتصفح الجلوس إلى طاولة واحدة، ويجد طاولاته بملف تعريف الارتباط.</numerusform>
            <numerusform>يمكن لهذا المتصفح الجلوس إلى طاولتين، ويجد طاولاته بملف تعريف الارتباط.</numerusform>
            <numerusform>يمكن لهذا المتصفح الجلوس إلى %n طاولات، ويجد طاولاته بملف تعريف الارتباط.</numerusform>
            <numerusform>يمكن لهذا المتصفح الجلوس إلى %n طاولة، ويجد طاولاته بملف تعريف الارتباط.</numerusform>
            <numerusform>يمكن لهذا المتصفح الجلوس إلى %n طاولة، ويجد طاولاته بملف تعريف الارتباط.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave this table? Someone else may take your seat.</source>
        <translation>هل تغادر هذه الطاولة؟ قد يأخذ غيرك مقعدك.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Close this table? Its link and its score go with it. Everyone keeps their games.</source>
        <translation>هل تغلق هذه الطاولة؟ سيزول معها رابطها ونقاطها. ويحتفظ الجميع بمبارياتهم.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>إغلاق الطاولة</translation>
    </message>
    <message>
        <source>Delete this game from your list, with your notes on it? The others keep it, and the score stays.</source>
        <translation>هل تحذف هذه المباراة من قائمتك، مع ملاحظاتك عليها؟ يحتفظ بها الآخرون، وتبقى النقاط كما هي.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>Players and score</source>
        <translation>اللاعبون والنقاط</translation>
    </message>
    <message>
        <source>wins:</source>
        <translation>مرات الفوز:</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>التعادلات</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>نقلتك</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Kind of gomoku</source>
        <translation>نوع غوموكو</translation>
    </message>
    <message>
        <source>Clock and opening</source>
        <translation>الساعة والافتتاح</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>الافتتاح</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>إفراغ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>تحديث</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>اسمك (اختياري)</translation>
    </message>
    <message>
        <source>Leave my seat</source>
        <translation>مغادرة مقعدي</translation>
    </message>
    <message>
        <source>Play a game of my own</source>
        <translation>بدء مباراة خاصة بي</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>تصفير النقاط</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>السماح بالتلميحات</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>إيقاف التلميحات</translation>
    </message>
    <message>
        <source>Send this link to whoever should join:</source>
        <translation>أرسل هذا الرابط إلى من تريد أن ينضم:</translation>
    </message>
    <message>
        <source>Link to this table</source>
        <translation>رابط هذه الطاولة</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>نسخ الرابط</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Tap again to play there.</source>
        <translation>المس مرة أخرى لتلعب هناك.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>On a keyboard, use the arrow keys and Enter, or just type the move.</source>
        <translation>على لوحة المفاتيح، استخدم الأسهم وEnter، أو اكتب النقلة مباشرة.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Any board, up to 8 players</source>
        <translation>أي لوحة، وحتى 8 لاعبين</translation>
    </message>
    <message>
        <source>Players, in order of play</source>
        <translation>اللاعبون، بترتيب اللعب</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>اختيار كل مقعد</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share. Each must be one short word.</extracomment>
        <translation>العب</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Invite a friend to a new game</source>
        <translation>ادعُ صديقًا إلى مباراة جديدة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>العودة إلى المباراة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>شارك</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>رمز QR للرابط</translation>
    </message>
    <message>
        <source>This table gets its link with the first move, or with a new game.</source>
        <translation>تحصل هذه الطاولة على رابطها مع النقلة الأولى، أو مع مباراة جديدة.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Nobody has moved yet.</source>
        <translation>لم يلعب أحد بعد.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>الأسماء</translation>
    </message>
    <message>
        <source>Only players have names here.</source>
        <translation>الأسماء هنا للاعبين فقط.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Start with these people</source>
        <translation>ابدأ مع هؤلاء</translation>
    </message>
    <message>
        <source>Start at a new table</source>
        <translation>ابدأ على طاولة جديدة</translation>
    </message>
    <message>
        <source>With the people at this table, or at a new table with a link of its own?</source>
        <translation>مع الجالسين إلى هذه الطاولة، أم على طاولة جديدة لها رابطها الخاص؟</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>المعتاد</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>جارٍ البحث عن تلميح…</translation>
    </message>
    <message>
        <source>Your move is on its way. Keep this page open, and it is sent again until it arrives.</source>
        <translation>نقلتك في الطريق. أبقِ هذه الصفحة مفتوحة، وسيُعاد إرسالها حتى تصل.</translation>
    </message>
    <message>
        <source>No answer came, so that may not have been done.</source>
        <translation>لم يصل رد، فربما لم يُنفَّذ ذلك.</translation>
    </message>
    <message>
        <source>That is too long for this page. Gato’s window opens it.</source>
        <translation>هذا أطول مما تسعه هذه الصفحة. يمكن فتحه في نافذة Gato.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>الرسائل</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>الطاولات</translation>
    </message>
    <message>
        <source>You are at no table yet.</source>
        <translation>لم تجلس إلى أي طاولة بعد.</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>المباريات السابقة</translation>
    </message>
    <message>
        <source>There are no past games.</source>
        <translation>لا مباريات سابقة.</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>مباريات أقدم</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>في انتظارك</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>راجع هذه المباراة</translation>
    </message>
    <message>
        <source>See what to learn from it</source>
        <translation>انظر ماذا تتعلّم منها</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>مكتمل</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>من مراجعاتك</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>راجع مباراة، وستظهر هنا أنواع الأخطاء فيها.</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>التهديدات</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>أخبرني</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>باللعب المثالي</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>بطولة</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Go to my board</source>
        <translation>إلى لوحتي</translation>
    </message>
    <message>
        <source>Leave the tournament</source>
        <translation>مغادرة البطولة</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>كم لديكم من الوقت؟</translation>
    </message>
    <message>
        <source>Open gomoku and renju with Swap2</source>
        <translation>افتتاح غوموكو ورينجو بطريقة Swap2</translation>
    </message>
    <message>
        <source>Make the tournament</source>
        <translation>إنشاء البطولة</translation>
    </message>
    <message>
        <source>Everyone joins with a name, and Gato pairs them round by round.</source>
        <translation>ينضم كل لاعب باسمه، ويحدد Gato المواجهات جولة بعد جولة.</translation>
    </message>
    <message>
        <source>Show on the projector</source>
        <translation>إظهار على جهاز العرض</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>هاتف آخر</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>إضافة قط</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>إغلاق التسجيل</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>فتح التسجيل</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>إنهاء الآن</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>اعتماد</translation>
    </message>
    <message>
        <source>Cross-table, to print</source>
        <translation>جدول النتائج، للطباعة</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>حفظ بصيغة CSV</translation>
    </message>
    <message>
        <source>Save the games as SGF</source>
        <translation>حفظ المباريات بصيغة SGF</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Win in</source>
        <translation>نقلات الفوز</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>Study this position</source>
        <translation>دراسة هذه الوضعية</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>دراسة</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>العواقب</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>الرموز</translation>
    </message>
    <message>
        <source>Make it the main line</source>
        <translation>اجعلها المسار الرئيسي</translation>
    </message>
    <message>
        <source>Players and result</source>
        <translation>اللاعبون والنتيجة</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>الحدث</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Think longer</source>
        <translation>فكّر أكثر</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>بداية المباراة</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>آخر نقلة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>من كان متقدمًا</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>أرقام النقلات</translation>
    </message>
    <message>
        <source>Leave the variation</source>
        <translation>مغادرة التفريعة</translation>
    </message>
    <message>
        <source>Delete the variation</source>
        <translation>حذف التفريعة</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>ضع</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>الدور على</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Or an empty board:</source>
        <translation>أو لوحة فارغة:</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>لصق مباراة</translation>
    </message>
    <message>
        <source>Moves, a diagram, a link or SGF</source>
        <translation>نقلات أو رسم أو رابط أو SGF</translation>
    </message>
    <message>
        <source>Copy the link or the moves</source>
        <translation>نسخ الرابط أو النقلات</translation>
    </message>
    <message>
        <source>Link to this study</source>
        <translation>رابط هذه الدراسة</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>نسخ النقلات</translation>
    </message>
    <message>
        <source>A link shows the study as it is now, with its variations and comments.</source>
        <translation>يعرض الرابط الدراسة كما هي الآن، بتفريعاتها وتعليقاتها.</translation>
    </message>
    <message>
        <source>It is kept in Games.</source>
        <translation>إنها محفوظة في «المباريات».</translation>
    </message>
    <message>
        <source>Bring the variation back</source>
        <translation>استعادة التفريعة</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>عرض التعادل</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>سحب العرض</translation>
    </message>
    <message>
        <source>The clock here has stopped. The real one may still be running.</source>
        <translation>توقفت الساعة هنا، وقد تكون الساعة الفعلية ما زالت تعمل.</translation>
    </message>
    <message>
        <source>The clocks have stopped too.</source>
        <translation>توقفت الساعتان أيضًا.</translation>
    </message>
    <message>
        <source>Your time ran out. See the game</source>
        <translation>نفد وقتك. شاهد المباراة</translation>
    </message>
    <message>
        <source>Make a short link</source>
        <translation>إنشاء رابط قصير</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>الاسم (اختياري)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Continue on another device</source>
        <translation>المتابعة على جهاز آخر</translation>
    </message>
    <message>
        <source>Show a link and a QR code</source>
        <translation>إظهار رابط ورمز QR</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>رابط المتابعة</translation>
    </message>
    <message>
        <source>I have a link from another device</source>
        <translation>لديّ رابط من جهاز آخر</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Beaten without help</source>
        <translation>هزمته بلا مساعدة</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>العودة إلى الطاولة</translation>
    </message>
    <message>
        <source>Gato needs one cookie to know which seat is yours. Allow cookies for this site, and try again.</source>
        <translation>يحتاج Gato إلى ملف تعريف ارتباط واحد ليعرف مقعدك. اسمح بملفات تعريف الارتباط لهذا الموقع، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>Name and picture of %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>اسم %1 والصورة</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>من يفتح الرابط خلال عشر دقائق يلعب باسم %1، مع ما لهذا الشخص من مباريات وألغاز.</translation>
    </message>
    <message>
        <source>Forget %1 on this device</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>نسيان %1 على هذا الجهاز</translation>
    </message>
    <message>
        <source>Forget %1 on this device? Their games are kept, but only another device that has them, or the host of a shared window, can bring them back.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>هل تريد نسيان %1 على هذا الجهاز؟ تبقى المباريات محفوظة، لكن لن يستعيدها إلا جهاز آخر عليه هذا الشخص، أو مضيف نافذة مشتركة.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>نسيان</translation>
    </message>
    <message>
        <source>This device gets the games, puzzles and seats of %1.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>يحصل هذا الجهاز على ما يخص %1 من مباريات وألغاز ومقاعد.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>تابع باسم %1</translation>
    </message>
    <message>
        <source>%1 is playing. Change</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>اللعب باسم %1. تغيير</translation>
    </message>
    <message>
        <source>Its variations and comments are too long for this page. Gato’s window opens them.</source>
        <translation>تفريعاتها وتعليقاتها أطول مما تسعه هذه الصفحة. يمكن فتحها في نافذة Gato.</translation>
    </message>
    <message>
        <source>There is no such study. The link may be cut short, or its maker is no longer kept here.</source>
        <translation>هذه الدراسة غير موجودة. قد يكون الرابط ناقصًا، أو لم تعد بيانات صاحبها محفوظة هنا.</translation>
    </message>
    <message>
        <source>Go on with this phone</source>
        <translation>تابع بهذا الهاتف</translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>هذه الطاولة غير موجودة. أغلقها مضيفها، أو انتهت صلاحيتها بعد %n يوم بلا لعب. اطلب رابطًا جديدًا، أو ابدأ مباراة خاصة بك.</numerusform>
            <numerusform>هذه الطاولة غير موجودة. أغلقها مضيفها، أو انتهت صلاحيتها بعد يوم واحد بلا لعب. اطلب رابطًا جديدًا، أو ابدأ مباراة خاصة بك.</numerusform>
            <numerusform>هذه الطاولة غير موجودة. أغلقها مضيفها، أو انتهت صلاحيتها بعد يومين بلا لعب. اطلب رابطًا جديدًا، أو ابدأ مباراة خاصة بك.</numerusform>
            <numerusform>هذه الطاولة غير موجودة. أغلقها مضيفها، أو انتهت صلاحيتها بعد %n أيام بلا لعب. اطلب رابطًا جديدًا، أو ابدأ مباراة خاصة بك.</numerusform>
            <numerusform>هذه الطاولة غير موجودة. أغلقها مضيفها، أو انتهت صلاحيتها بعد %n يومًا بلا لعب. اطلب رابطًا جديدًا، أو ابدأ مباراة خاصة بك.</numerusform>
            <numerusform>هذه الطاولة غير موجودة. أغلقها مضيفها، أو انتهت صلاحيتها بعد %n يوم بلا لعب. اطلب رابطًا جديدًا، أو ابدأ مباراة خاصة بك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game: %1</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>العودة إلى المباراة: %1</translation>
    </message>
    <message>
        <source>Back to the unfinished game</source>
        <translation>العودة إلى المباراة غير المكتملة</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>شجرة</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>House</source>
        <translation>بيت</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>بالون</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>عصفور</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>فطر</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>بلا صورة</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Not quite: %1 does not win now.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>ليس تمامًا: النقلة %1 لا تفوز الآن.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and wins.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>ليس تمامًا: بعد %1، يلعب %2 في %3 ويفوز.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 plays %3 and goes on to win. Follow the numbers.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>ليس تمامًا: بعد %1، يلعب %2 في %3 ويمضي إلى الفوز. تتبّع الأرقام.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and there is no win in time.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>ليس تمامًا: بعد %1، يرد %2 في %3، فلا يتحقق الفوز في النقلات المتاحة.</translation>
    </message>
    <message>
        <source>Not quite: after %1, %2 answers %3, and you are worse off.</source>
        <extracomment>%1 and %3 are cells, %2 a side.</extracomment>
        <translation>ليس تمامًا: بعد %1، يرد %2 في %3، فيسوء وضعك.</translation>
    </message>
    <message>
        <source>Solved, and that is the whole lesson. Well done!</source>
        <translation>حللته، وبهذا اكتمل الدرس. أحسنت!</translation>
    </message>
    <message>
        <source>Solved, at the first try!</source>
        <translation>حللته من أول محاولة!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>حللته!</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is an idea’s name.</extracomment>
        <translation>الفكرة: %1.</translation>
    </message>
    <message>
        <source>The idea: look at their reply first.</source>
        <translation>الفكرة: انظر إلى رد خصمك أولًا.</translation>
    </message>
    <message>
        <source>It will come back in a few days.</source>
        <translation>سيعود إليك بعد بضعة أيام.</translation>
    </message>
    <message>
        <source>This is the only one left. Try it once more.</source>
        <translation>لم يبقَ غيره. جرّبه مرة أخرى.</translation>
    </message>
    <message>
        <source>You have solved today’s puzzle. A new one comes tomorrow.</source>
        <translation>حللت لغز اليوم. يأتيك لغز جديد غدًا.</translation>
    </message>
    <message>
        <source>A careless move loses quickly here. Find one that doesn’t.</source>
        <translation>النقلة المتسرعة تخسر سريعًا هنا. جد نقلة لا تخسر.</translation>
    </message>
    <message>
        <source>Today ✓</source>
        <translation>اليوم ✓</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>أخطائي</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message numerus="yes">
        <source>%1 to move and win in %n</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>
            <numerusform>يلعب %1 ويفوز في %n نقلة</numerusform>
            <numerusform>يلعب %1 ويفوز في نقلة واحدة</numerusform>
            <numerusform>يلعب %1 ويفوز في نقلتين</numerusform>
            <numerusform>يلعب %1 ويفوز في %n نقلات</numerusform>
            <numerusform>يلعب %1 ويفوز في %n نقلة</numerusform>
            <numerusform>يلعب %1 ويفوز في %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move and defend</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>يلعب %1 ويدافع</translation>
    </message>
    <message>
        <source>%1 to move: find the best</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>الدور على %1: جد أفضل نقلة</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>جارٍ البحث عن لغز…</translation>
    </message>
    <message>
        <source>That took too long to work out, so it counts neither way. Try again.</source>
        <translation>طال حساب هذه النقلة، فلن تُحسب لك ولا عليك. حاول مجددًا.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>العب %1.</translation>
    </message>
    <message>
        <source>Good: %1 had to block on %2. Now finish the defence.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>جيد: اضطر %1 إلى السدّ في %2. والآن أكمل الدفاع.</translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 answers %2. You have %n move(s) left.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>
            <numerusform>صحيح. يرد %1 في %2. بقيت لك %n نقلة.</numerusform>
            <numerusform>صحيح. يرد %1 في %2. بقيت لك نقلة واحدة.</numerusform>
            <numerusform>صحيح. يرد %1 في %2. بقيت لك نقلتان.</numerusform>
            <numerusform>صحيح. يرد %1 في %2. بقيت لك %n نقلات.</numerusform>
            <numerusform>صحيح. يرد %1 في %2. بقيت لك %n نقلة.</numerusform>
            <numerusform>صحيح. يرد %1 في %2. بقيت لك %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake is left in your latest games. When you make one, it will be here to try again.</source>
        <translation>لم يبقَ خطأ في مبارياتك الأخيرة. حين تخطئ، ستجد الوضعية هنا لتحاول مجددًا.</translation>
    </message>
    <message>
        <source>No such puzzle was found under these rules.</source>
        <translation>لم يُعثر على لغز كهذا بهذه القواعد.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>لم تحل أي لغز</numerusform>
            <numerusform>حللت لغزًا واحدًا</numerusform>
            <numerusform>حللت لغزين</numerusform>
            <numerusform>حللت %n ألغاز</numerusform>
            <numerusform>حللت %n لغزًا</numerusform>
            <numerusform>حللت %n لغز</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <extracomment>%1 is a lesson’s title, %2 and %3 numbers.</extracomment>
        <translation>%1: ‏%2 من %3</translation>
    </message>
    <message>
        <source>Don’t play under it</source>
        <translation>لا تلعب تحته</translation>
    </message>
    <message>
        <source>Stopping a run</source>
        <translation>إيقاف سلسلة تهديدات</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>الدفاع</translation>
    </message>
    <message>
        <source>Any win</source>
        <translation>أي فوز</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>End in a draw</source>
        <translation>إنهاء بالتعادل</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Reset the board</source>
        <translation>إفراغ اللوحة</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>العودة إلى تلك المباراة</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>تغيير اللاعبين</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>إخلاء المقعد</translation>
    </message>
    <message>
        <source>Clear the score</source>
        <translation>تصفير النقاط</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>إيقاف المشاركة</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>بدء المباراة الجديدة</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1, then %2</source>
        <extracomment>%1 is a list of players, %2 a name.</extracomment>
        <translation>%1، ثم %2</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n نقلة</numerusform>
            <numerusform>نقلة واحدة</numerusform>
            <numerusform>نقلتان</numerusform>
            <numerusform>%n نقلات</numerusform>
            <numerusform>%n نقلة</numerusform>
            <numerusform>%n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الفائز: %1</translation>
    </message>
    <message>
        <source>for no point</source>
        <translation>بلا نقطة</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>دراسة: %1</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>Move %1, “%2”: %3</source>
        <extracomment>%1 is a move’s number, %2 what was typed, %3 the cause.</extracomment>
        <translation>النقلة %1، «%2»: %3</translation>
    </message>
    <message>
        <source>There is no field called “%1”.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>لا يوجد حقل باسم «%1».</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>الحقل «%1» مفقود.</translation>
    </message>
    <message>
        <source>The field “%1” must be a whole number.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>يجب أن يكون الحقل «%1» عددًا صحيحًا.</translation>
    </message>
    <message>
        <source>The field “%1” must be true or false.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>يجب أن يكون الحقل «%1» إما true وإما false.</translation>
    </message>
    <message>
        <source>The field “%1” must be text.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>يجب أن يكون الحقل «%1» نصًا.</translation>
    </message>
    <message>
        <source>The field “%1” must be a list.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>يجب أن يكون الحقل «%1» قائمة.</translation>
    </message>
    <message>
        <source>The field “%1” must be an object.</source>
        <extracomment>%1 is a field of JSON.</extracomment>
        <translation>يجب أن يكون الحقل «%1» كائنًا.</translation>
    </message>
    <message>
        <source>Each side of the board must be from 1 to 26 cells.</source>
        <translation>يجب أن يكون كل ضلع من اللوحة من 1 إلى 26 خانة.</translation>
    </message>
    <message>
        <source>The number in a row (k) must be from 2 up to the longer side of the board.</source>
        <translation>يجب أن يكون طول الخط (k) من 2 إلى طول الضلع الأطول للوحة.</translation>
    </message>
    <message>
        <source>There must be from 2 to 8 players.</source>
        <translation>يجب أن يكون عدد اللاعبين من 2 إلى 8.</translation>
    </message>
    <message>
        <source>Misère is for two players only.</source>
        <translation>قاعدة «الخط يخسر» للاعبَين اثنين فقط.</translation>
    </message>
    <message>
        <source>The board would be full before anyone had enough moves for a line.</source>
        <translation>ستمتلئ اللوحة قبل أن يلعب أحد نقلات تكفي لخط.</translation>
    </message>
    <message>
        <source>The presets are classic, four, gomoku, party and renju.</source>
        <translation>الألعاب الجاهزة هي classic وfour وgomoku وparty وrenju.</translation>
    </message>
    <message>
        <source>The starter is not one of the players.</source>
        <translation>البادئ ليس من اللاعبين.</translation>
    </message>
    <message>
        <source>Renju is five in a row for two players, and goes with no other rule.</source>
        <translation>رينجو هي خمسة في صف للاعبَين، ولا تجتمع مع أي قاعدة أخرى.</translation>
    </message>
    <message>
        <source>Renju forbids %1 that move.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>قواعد رينجو تمنع %1 من هذه النقلة.</translation>
    </message>
    <message>
        <source>Resigning and clocks are for games of two players.</source>
        <translation>الاستسلام والساعات للمباريات بين لاعبَين فقط.</translation>
    </message>
    <message>
        <source>A game that the board did not decide needs a winner, and must end as resigned, time or foul.</source>
        <translation>المباراة التي لم تُحسم على اللوحة تحتاج إلى فائز، ويجب أن تكون نهايتها resigned أو time أو foul.</translation>
    </message>
    <message>
        <source>A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.</source>
        <translation>مدة الساعة من ثانية واحدة إلى 180 دقيقة، وتضيف من 0 إلى 600 ثانية لكل نقلة.</translation>
    </message>
    <message>
        <source>The only opening is Swap2. It is for five in a row between two players, from an empty board.</source>
        <translation>الافتتاح الوحيد هو Swap2، وهو للعبة خمسة في صف بين لاعبَين، من لوحة فارغة.</translation>
    </message>
    <message>
        <source>A side must be chosen first.</source>
        <translation>يجب اختيار طرف أولًا.</translation>
    </message>
    <message>
        <source>That choice is not open now.</source>
        <translation>هذا الاختيار غير متاح الآن.</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>هذه ليست نقلة.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>هذا خارج اللوحة.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>هذه الخانة مشغولة.</translation>
    </message>
    <message>
        <source>That column is full.</source>
        <translation>هذا العمود ممتلئ.</translation>
    </message>
    <message>
        <source>A mark would fall past that cell.</source>
        <translation>ستسقط العلامة إلى ما تحت هذه الخانة.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>لم تنتهِ المباراة بعد.</translation>
    </message>
    <message>
        <source>There is no move to undo.</source>
        <translation>لا نقلة للتراجع عنها.</translation>
    </message>
    <message>
        <source>There is no move to redo.</source>
        <translation>لا نقلة لإعادتها.</translation>
    </message>
    <message>
        <source>Only a game of two players can be solved.</source>
        <translation>لا يمكن حلّ إلا مباراة بين لاعبَين.</translation>
    </message>
    <message>
        <source>The position must have one row for each of the board’s, and one mark or “.” for each cell.</source>
        <translation>يجب أن يكون في الوضعية صف لكل صف من اللوحة، وعلامة أو «.» لكل خانة.</translation>
    </message>
    <message>
        <source>A position can hold only the players’ marks, and “.” for an empty cell.</source>
        <translation>لا تقبل الوضعية إلا علامات اللاعبين، و«.» للخانة الفارغة.</translation>
    </message>
    <message>
        <source>A position to start from can’t hold a finished line.</source>
        <translation>لا يصح أن يكون في وضعية البداية خط مكتمل.</translation>
    </message>
    <message>
        <source>Taking turns can’t give these numbers of marks, so say who starts.</source>
        <translation>لا تنتج هذه الأعداد من العلامات عن اللعب بالتناوب، فحدّد من يبدأ.</translation>
    </message>
    <message>
        <source>You have no seat at this table, so you can only watch.</source>
        <translation>ليس لك مقعد على هذه الطاولة، فيمكنك المشاهدة فقط.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>المضيف وحده يستطيع ذلك.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>ليس هذا دورك.</translation>
    </message>
    <message>
        <source>The board had already changed, so nothing was done.</source>
        <translation>كانت اللوحة قد تغيّرت، فلم يُنفَّذ شيء.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>كل المقاعد مشغولة.</translation>
    </message>
    <message>
        <source>You already have a seat.</source>
        <translation>لديك مقعد بالفعل.</translation>
    </message>
    <message>
        <source>No guest has that seat.</source>
        <translation>لا ضيف في هذا المقعد.</translation>
    </message>
    <message>
        <source>Someone else on this device has that name.</source>
        <translation>هذا الاسم لشخص آخر على هذا الجهاز.</translation>
    </message>
    <message>
        <source>One person can’t have two seats.</source>
        <translation>لا يمكن لشخص واحد أن يشغل مقعدين.</translation>
    </message>
    <message>
        <source>A name can have at most 24 characters.</source>
        <translation>أقصى طول للاسم 24 حرفًا.</translation>
    </message>
    <message>
        <source>A seat is human, open, random, easy, medium, hard or best.</source>
        <translation>المقعد إما human أو open أو random أو easy أو medium أو hard أو best.</translation>
    </message>
    <message>
        <source>There must be one seat for each player.</source>
        <translation>يجب أن يكون لكل لاعب مقعد واحد.</translation>
    </message>
    <message>
        <source>At least one seat must be for a person.</source>
        <translation>يجب أن يكون مقعد واحد على الأقل لشخص.</translation>
    </message>
    <message>
        <source>There is no unfinished game to go back to.</source>
        <translation>لا مباراة غير مكتملة للعودة إليها.</translation>
    </message>
    <message>
        <source>Hints are off in this game.</source>
        <translation>التلميحات متوقفة في هذه المباراة.</translation>
    </message>
    <message>
        <source>Nobody has joined yet, so there is nobody to resign to.</source>
        <translation>لم ينضم أحد بعد، فلا خصم تستسلم له.</translation>
    </message>
    <message>
        <source>There are no hints until the sides have been chosen.</source>
        <translation>لا تلميحات قبل اختيار الطرفين.</translation>
    </message>
    <message>
        <source>This server’s host has turned off hints, analysis, study and puzzles.</source>
        <translation>أوقف مضيف هذا الخادم التلميحات والتحليل والدراسة والألغاز.</translation>
    </message>
    <message>
        <source>That seat is not open.</source>
        <translation>هذا المقعد غير متاح.</translation>
    </message>
    <message>
        <source>That game is not among yours. It was deleted, or it is someone else’s, who can send you a link to it.</source>
        <translation>هذه المباراة ليست من مبارياتك. إما أنها حُذفت، وإما أنها لشخص آخر يمكنه أن يرسل إليك رابطها.</translation>
    </message>
    <message>
        <source>That person does not play on this device.</source>
        <translation>هذا الشخص لا يلعب على هذا الجهاز.</translation>
    </message>
    <message>
        <source>That link has been used, or is over ten minutes old. Ask the other device for a new one.</source>
        <translation>استُخدم هذا الرابط، أو مضى عليه أكثر من عشر دقائق. اطلب رابطًا جديدًا من الجهاز الآخر.</translation>
    </message>
    <message>
        <source>This device has as many people as it can hold. Forget one first.</source>
        <translation>بلغ هذا الجهاز أقصى عدد من الأشخاص. اختر «نسيان» لأحدهم أولًا.</translation>
    </message>
    <message>
        <source>You have as many studies, or short links, as are kept here. Delete a study first.</source>
        <translation>بلغت أقصى عدد يُحفظ هنا من الدراسات أو الروابط القصيرة. احذف دراسة أولًا.</translation>
    </message>
    <message>
        <source>This server has no room for more. Try again later.</source>
        <translation>لا متسع للمزيد في هذا الخادم. حاول لاحقًا.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>هناك عرض آخر ينتظر الرد.</translation>
    </message>
    <message>
        <source>That was refused. You can ask again after the next move.</source>
        <translation>رُفض هذا الطلب. يمكنك تكراره بعد النقلة التالية.</translation>
    </message>
    <message>
        <source>That can’t be done in a tournament’s game.</source>
        <translation>لا يمكن فعل ذلك في مباراة ضمن بطولة.</translation>
    </message>
    <message>
        <source>There is no such tournament.</source>
        <translation>هذه البطولة غير موجودة.</translation>
    </message>
    <message>
        <source>Only the tournament’s organiser can do that.</source>
        <translation>منظّم البطولة وحده يستطيع ذلك.</translation>
    </message>
    <message>
        <source>This tournament takes no more players. Ask its organiser to open the door.</source>
        <translation>لا تقبل هذه البطولة لاعبين جددًا. اطلب من منظّمها فتح التسجيل.</translation>
    </message>
    <message>
        <source>A tournament has at most 128 players.</source>
        <translation>أقصى عدد في البطولة 128 لاعبًا.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>انتهت هذه البطولة.</translation>
    </message>
    <message>
        <source>The tournament has begun, so its rounds and its clock stay as they are.</source>
        <translation>بدأت البطولة، فتبقى جولاتها وساعتها كما هي.</translation>
    </message>
    <message>
        <source>A round is still being played.</source>
        <translation>ما زالت هناك جولة جارية.</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>تحتاج البطولة إلى لاعبَين على الأقل.</translation>
    </message>
    <message>
        <source>A player in a tournament needs a name.</source>
        <translation>يحتاج اللاعب في البطولة إلى اسم.</translation>
    </message>
    <message>
        <source>A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.</source>
        <translation>في البطولة من 1 إلى 127 جولة، وفي المواجهة من 1 إلى 10 مباريات.</translation>
    </message>
    <message>
        <source>Points come in halves, from 0, and add up to no more than the pairing’s games.</source>
        <translation>تُحسب النقاط بالأنصاف بدءًا من 0، ولا يزيد مجموعها على عدد مباريات المواجهة.</translation>
    </message>
    <message>
        <source>Hints can be switched only before a game’s first move or hint, so that both sides have the same.</source>
        <translation>لا يمكن تفعيل التلميحات أو إيقافها إلا قبل أول نقلة أو تلميح في المباراة، ليتساوى الطرفان.</translation>
    </message>
    <message>
        <source>The computer is busy. Ask again in a moment.</source>
        <translation>الحاسوب مشغول. اطلب مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>There is no such table. It may have been removed.</source>
        <translation>هذه الطاولة غير موجودة. ربما أُزيلت.</translation>
    </message>
    <message>
        <source>This server has no room for another table.</source>
        <translation>لا متسع لطاولة أخرى في هذا الخادم.</translation>
    </message>
    <message>
        <source>Only this window’s owner makes and removes its tables and tournaments.</source>
        <translation>صاحب هذه النافذة وحده ينشئ طاولاتها وبطولاتها ويزيلها.</translation>
    </message>
    <message>
        <source>There is no room for more variations or comments here. Delete some first.</source>
        <translation>لا متسع هنا لمزيد من التفريعات أو التعليقات. احذف بعضها أولًا.</translation>
    </message>
    <message>
        <source>A comment can have at most 2,000 characters.</source>
        <translation>أقصى طول للتعليق 2,000 حرف.</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was changed.</source>
        <translation>قرص التخزين ممتلئ، فلم يتغيّر شيء.</translation>
    </message>
    <message>
        <source>Another program has locked the database, so nothing was changed.</source>
        <translation>أقفل برنامج آخر قاعدة البيانات، فلم يتغيّر شيء.</translation>
    </message>
    <message>
        <source>The database is damaged. It was left as it is.</source>
        <translation>قاعدة البيانات تالفة. تُركت كما هي.</translation>
    </message>
    <message>
        <source>The database is from a newer version of Gato. It was left as it is.</source>
        <translation>قاعدة البيانات من إصدار أحدث من Gato. تُركت كما هي.</translation>
    </message>
    <message>
        <source>Another Gato is using the database.</source>
        <translation>نسخة أخرى من Gato تستخدم قاعدة البيانات.</translation>
    </message>
    <message>
        <source>This is another program’s database. It was left as it is.</source>
        <translation>هذه قاعدة بيانات برنامج آخر. تُركت كما هي.</translation>
    </message>
    <message>
        <source>There is no database here.</source>
        <translation>لا توجد قاعدة بيانات هنا.</translation>
    </message>
    <message>
        <source>The -wal file beside the database belongs to one that has gone. Put that one back, or move the -wal file away.</source>
        <translation>ملف ‎-wal المجاور لقاعدة البيانات يخص قاعدة لم تعد موجودة. أعد تلك القاعدة، أو انقل ملف ‎-wal إلى مكان آخر.</translation>
    </message>
    <message>
        <source>The .lock file beside the database is not Gato’s. Move it away.</source>
        <translation>ملف ‎.lock المجاور لقاعدة البيانات لا يخص Gato. انقله إلى مكان آخر.</translation>
    </message>
    <message>
        <source>The data folder can’t be made, because a file is in its place.</source>
        <translation>يتعذّر إنشاء مجلد البيانات، لوجود ملف في مكانه.</translation>
    </message>
    <message>
        <source>Another database or another Gato has taken this one’s place, so nothing was changed. Gato must be started again.</source>
        <translation>حلّت قاعدة بيانات أخرى أو نسخة أخرى من Gato محل هذه، فلم يتغيّر شيء. يجب إعادة تشغيل Gato.</translation>
    </message>
    <message>
        <source>The database could not be read or written, so nothing was changed.</source>
        <translation>تعذّرت قراءة قاعدة البيانات أو الكتابة فيها، فلم يتغيّر شيء.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>طول الخط</translation>
    </message>
    <message>
        <source>How many in a row make a line</source>
        <translation>عدد العلامات المتتالية التي تصنع خطًا</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>From 2 to 8</source>
        <translation>من 2 إلى 8</translation>
    </message>
    <message>
        <source>Marks fall</source>
        <translation>العلامات تسقط</translation>
    </message>
    <message>
        <source>Marks fall down their column</source>
        <translation>تسقط العلامات إلى أسفل عمودها</translation>
    </message>
    <message>
        <source>A line loses</source>
        <translation>الخط يخسر</translation>
    </message>
    <message>
        <source>Making a line loses</source>
        <translation>من يصنع خطًا يخسر</translation>
    </message>
    <message>
        <source>Longer lines don’t count</source>
        <translation>الخط الأطول لا يُحسب</translation>
    </message>
    <message>
        <source>A line longer than k counts for nothing</source>
        <translation>الخط الأطول من k لا يُحسب</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>رينجو</translation>
    </message>
    <message>
        <source>X may not make six, two fours or two open threes</source>
        <translation>لا يجوز للاعب X صنع ستة أو رباعيتين أو ثلاثيتين مفتوحتين</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>الأسلوب الحر</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>خمسة بالضبط</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Classic</source>
        <translation>إكس أو</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>أربعة في صف</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>غوموكو</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>جماعية</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>رينجو</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>خمسة بالضبط</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message numerus="yes">
        <source>exactly %n in a row</source>
        <translation>
            <numerusform>%n في صف بالضبط</numerusform>
            <numerusform>%n في صف بالضبط</numerusform>
            <numerusform>%n في صف بالضبط</numerusform>
            <numerusform>%n في صف بالضبط</numerusform>
            <numerusform>%n في صف بالضبط</numerusform>
            <numerusform>%n في صف بالضبط</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in a row</source>
        <translation>
            <numerusform>%n في صف</numerusform>
            <numerusform>%n في صف</numerusform>
            <numerusform>%n في صف</numerusform>
            <numerusform>%n في صف</numerusform>
            <numerusform>%n في صف</numerusform>
            <numerusform>%n في صف</numerusform>
        </translation>
    </message>
    <message>
        <source>marks fall</source>
        <translation>العلامات تسقط</translation>
    </message>
    <message>
        <source>a line loses</source>
        <translation>الخط يخسر</translation>
    </message>
    <message>
        <source>renju</source>
        <translation>رينجو</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>%n لاعبين</numerusform>
            <numerusform>%n لاعبًا</numerusform>
            <numerusform>%n لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to choose a column. Your mark falls to its lowest free cell.</source>
        <translation>يختار كل لاعب في دوره عمودًا، فتسقط علامته إلى أدنى خانة فارغة فيه.</translation>
    </message>
    <message>
        <source>Take turns to put your mark on a free cell.</source>
        <translation>يضع كل لاعب في دوره علامته في خانة فارغة.</translation>
    </message>
    <message numerus="yes">
        <source>Whoever makes %n in a row, across, down or diagonally, loses.</source>
        <translation>
            <numerusform>يخسر من يصفّ %n علامة على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يخسر من يصفّ علامة واحدة على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يخسر من يصفّ علامتين على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يخسر من يصفّ %n علامات على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يخسر من يصفّ %n علامة على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يخسر من يصفّ %n علامة على خط أفقي أو عمودي أو مائل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n in a row, across, down or diagonally, wins.</source>
        <translation>
            <numerusform>يفوز أول من يصفّ %n علامة على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يفوز أول من يصفّ علامة واحدة على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يفوز أول من يصفّ علامتين على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يفوز أول من يصفّ %n علامات على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يفوز أول من يصفّ %n علامة على خط أفقي أو عمودي أو مائل.</numerusform>
            <numerusform>يفوز أول من يصفّ %n علامة على خط أفقي أو عمودي أو مائل.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer line counts for nothing.</source>
        <translation>الخط الأطول لا يُحسب.</translation>
    </message>
    <message>
        <source>%1 may not make more than five, two fours or two open threes with one move, unless it makes five. Such cells are marked. If no other is left, %1 loses. %2 may play anywhere.</source>
        <extracomment>%1 and %2 are sides.</extracomment>
        <translation>لا يجوز أن يصنع %1 بنقلة واحدة أكثر من خمسة، أو رباعيتين، أو ثلاثيتين مفتوحتين، إلا إن صنعت النقلة خمسة. على هذه الخانات إشارة، وإن لم يبقَ غيرها خسر %1. أما %2 فيلعب حيث يشاء.</translation>
    </message>
    <message>
        <source>Watch the player after you: you are the last who can stop them.</source>
        <translation>راقب اللاعب الذي يليك: فأنت آخر من يستطيع إيقافه.</translation>
    </message>
    <message>
        <source>If the board fills first, it is a draw.</source>
        <translation>إن امتلأت اللوحة قبل ذلك، فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>Type a column: 1 to %1, or a to %2.</source>
        <extracomment>%1 is a number, %2 a letter.</extracomment>
        <translation>اكتب عمودًا: من 1 إلى %1، أو من a إلى %2.</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1, or a cell such as %2.</source>
        <extracomment>%1 is a number, %2 a cell.</extracomment>
        <translation>اكتب رقمًا من 1 إلى %1، أو خانة مثل %2.</translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message>
        <source>How many tables may be stored, and studies, and short links</source>
        <translation>أقصى عدد يُحفظ من الطاولات، ومن الدراسات، ومن الروابط القصيرة</translation>
    </message>
    <message>
        <source>How long a table is kept after its last change, and a person after their last visit</source>
        <translation>مدة حفظ الطاولة بعد آخر تغيير فيها، والشخص بعد آخر زيارة له</translation>
    </message>
    <message>
        <source>Refuse hints, analysis, study and puzzles, as for a contest</source>
        <translation>رفض التلميحات والتحليل والدراسة والألغاز، كما في المسابقات</translation>
    </message>
    <message>
        <source>That exists already. Name a new file.</source>
        <translation>هذا موجود بالفعل. اذكر اسم ملف جديد.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>اذكر ملفًا في مجلد موجود.</translation>
    </message>
    <message>
        <source>The database that was replaced is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>حُفظت قاعدة البيانات السابقة باسم %1.</translation>
    </message>
    <message>
        <source>Its files were deleted or moved, so the database was stored anew.</source>
        <translation>حُذفت ملفات قاعدة البيانات أو نُقلت، فخُزّنت من جديد.</translation>
    </message>
    <message>
        <source>Tables removed for their age: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>الطاولات المُزالة لقِدمها: %1.</translation>
    </message>
    <message>
        <source>Serves Gato’s page and REST API, and keeps every table in a database.</source>
        <translation>يقدّم صفحة Gato وواجهة REST API، ويحفظ كل الطاولات في قاعدة بيانات.</translation>
    </message>
    <message>
        <source>Copy the database to a new file and exit, even while it is in use</source>
        <translation>نسخ قاعدة البيانات إلى ملف جديد ثم الخروج، ولو كانت قيد الاستخدام</translation>
    </message>
    <message>
        <source>Check a backup, put it in place of the database, and exit</source>
        <translation>فحص نسخة احتياطية ووضعها مكان قاعدة البيانات ثم الخروج</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>A choice is stay, swap or add.</source>
        <translation>الاختيار إما stay أو swap أو add.</translation>
    </message>
    <message>
        <source>Send your token as “Authorization: Bearer TOKEN”.</source>
        <translation>أرسل رمزك هكذا: «Authorization: Bearer TOKEN».</translation>
    </message>
    <message>
        <source>The body is not JSON: %1, at byte %2.</source>
        <extracomment>%1 is the cause, %2 a number.</extracomment>
        <translation>متن الطلب ليس JSON: ‏%1، عند البايت %2.</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>يجب أن يكون متن الطلب كائن JSON.</translation>
    </message>
    <message>
        <source>The field “mark” must be one of this game’s marks.</source>
        <translation>يجب أن يكون الحقل «mark» إحدى علامات هذه المباراة.</translation>
    </message>
    <message>
        <source>A level is random, easy, medium, hard or best.</source>
        <translation>المستوى إما random أو easy أو medium أو hard أو best.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>لا شيء في هذا العنوان.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <extracomment>%1 is a list of HTTP methods.</extracomment>
        <translation>لا يقبل هذا العنوان إلا %1.</translation>
    </message>
    <message>
        <source>The page takes only URL-encoded forms.</source>
        <translation>لا تقبل الصفحة إلا النماذج المرمّزة بترميز URL.</translation>
    </message>
    <message>
        <source>The form holds neither a move nor a known action.</source>
        <translation>ليس في النموذج نقلة ولا إجراء معروف.</translation>
    </message>
    <message>
        <source>The form needs a table or a game, and a known action.</source>
        <translation>يحتاج النموذج إلى طاولة أو مباراة، وإلى إجراء معروف.</translation>
    </message>
    <message>
        <source>The form needs a known action.</source>
        <translation>يحتاج النموذج إلى إجراء معروف.</translation>
    </message>
    <message>
        <source>That came from another site, so it was ignored.</source>
        <translation>جاء هذا من موقع آخر، فتم تجاهله.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Puzzles: %1</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>ألغاز: %1</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الحلول</translation>
    </message>
    <message>
        <source>The first move, and one way to the end.</source>
        <translation>النقلة الأولى، وأحد الطرق إلى النهاية.</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Red</source>
        <extracomment>A side, called by the colour of its discs. It stands where a player&apos;s name would.</extracomment>
        <translation>الأحمر</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>الأصفر</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>الأخضر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>الأزرق</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>البنفسجي</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>الوردي</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>الفيروزي</translation>
    </message>
    <message>
        <source>Beige</source>
        <translation>البيج</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>الأسود</translation>
    </message>
    <message>
        <source>White</source>
        <translation>الأبيض</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Depth %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>العمق %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Review of the variation</source>
        <translation>مراجعة التفريعة</translation>
    </message>
    <message>
        <source>Step through the moves. A question mark shows a slip.</source>
        <translation>تصفّح النقلات واحدة واحدة. علامة الاستفهام تدل على هفوة.</translation>
    </message>
    <message>
        <source>The deciding move</source>
        <translation>النقلة الحاسمة</translation>
    </message>
    <message>
        <source>The variation’s deciding move</source>
        <translation>النقلة الحاسمة في التفريعة</translation>
    </message>
    <message>
        <source>The move to learn from</source>
        <translation>النقلة التي تتعلّم منها</translation>
    </message>
    <message>
        <source>Play on, if you like: the coach answers each move.</source>
        <translation>تابع اللعب إن شئت: سيرد المدرّب على كل نقلة.</translation>
    </message>
    <message>
        <source>That’s it</source>
        <translation>هذه هي</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>ليست هذه</translation>
    </message>
    <message>
        <source>%1 is no better. See what follows, and then try again.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>النقلة %1 ليست أفضل. انظر ماذا يتبعها، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>Here, at move %1, you played %2.</source>
        <extracomment>%1 is a move’s number, %2 a cell.</extracomment>
        <translation>هنا، في النقلة %1، لعبتَ %2.</translation>
    </message>
    <message>
        <source>Here, at move %1, %2 played %3.</source>
        <extracomment>%1 is a move’s number, %2 a player, %3 a cell.</extracomment>
        <translation>هنا، في النقلة %1، وقع اختيار %2 على %3.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>جد النقلة الأفضل</translation>
    </message>
    <message>
        <source>Showing the line</source>
        <translation>عرض المسار</translation>
    </message>
    <message>
        <source>Trying moves</source>
        <translation>تجربة النقلات</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>بداية المباراة</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>النقلة %1 من %2</translation>
    </message>
    <message>
        <source>Press a cell to place a mark, or to take one off.</source>
        <translation>اضغط خانة لوضع علامة أو إزالتها.</translation>
    </message>
    <message>
        <source>Press a cell to put %1 on it, or to take that off.</source>
        <extracomment>%1 is a mark, such as a triangle.</extracomment>
        <translation>اضغط خانة لوضع الرمز «%1» عليها أو إزالته.</translation>
    </message>
    <message>
        <source>Play a better move on the board.</source>
        <translation>العب نقلة أفضل على اللوحة.</translation>
    </message>
    <message>
        <source>Press a cell to ask “what if they go there?”</source>
        <translation>اضغط خانة لتسأل: «ماذا لو لعب خصمي هنا؟»</translation>
    </message>
    <message>
        <source>The game stays as it is.</source>
        <translation>تبقى المباراة كما هي.</translation>
    </message>
    <message>
        <source>Try moves for either side.</source>
        <translation>جرّب نقلات لأي من الطرفين.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>فاز %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>حرف</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>مربع</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>دائرة</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>إكس</translation>
    </message>
    <message>
        <source>%1: thinking…</source>
        <extracomment>%1 is a button’s label.</extracomment>
        <translation>%1: جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Try %1 instead</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>جرّب %1 بدلًا منها</translation>
    </message>
    <message>
        <source>The line</source>
        <translation>المسار</translation>
    </message>
    <message>
        <source>This is the play that the analysis expects. Step back through it, or try another move.</source>
        <translation>هذا هو اللعب الذي يتوقعه التحليل. ارجع فيه نقلة نقلة، أو جرّب نقلة أخرى.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>جارٍ البحث عن أفضل نقلة…</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>جارٍ فحص المباراة…</translation>
    </message>
    <message>
        <source>These rules</source>
        <translation>هذه القواعد</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>التهديدات</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>العواقب</translation>
    </message>
    <message>
        <source>They are shown when it is your turn.</source>
        <translation>تظهر حين يأتي دورك.</translation>
    </message>
    <message>
        <source>The chances are those of %1, if both sides play well.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>هذه فرص %1، إن أحسن الطرفان اللعب.</translation>
    </message>
    <message>
        <source>Press a line to play it out.</source>
        <translation>اضغط مسارًا لتراه على اللوحة.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>التحليل</translation>
    </message>
    <message numerus="yes">
        <source>Win within %n</source>
        <translation>
            <numerusform>فوز خلال %n نقلة</numerusform>
            <numerusform>فوز خلال نقلة واحدة</numerusform>
            <numerusform>فوز خلال نقلتين</numerusform>
            <numerusform>فوز خلال %n نقلات</numerusform>
            <numerusform>فوز خلال %n نقلة</numerusform>
            <numerusform>فوز خلال %n نقلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss within %n</source>
        <translation>
            <numerusform>خسارة خلال %n نقلة</numerusform>
            <numerusform>خسارة خلال نقلة واحدة</numerusform>
            <numerusform>خسارة خلال نقلتين</numerusform>
            <numerusform>خسارة خلال %n نقلات</numerusform>
            <numerusform>خسارة خلال %n نقلة</numerusform>
            <numerusform>خسارة خلال %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>No move decided this game: %1 had a forced win from the start, and never let it go.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>لم تحسم أي نقلة هذه المباراة: كان لدى %1 فوز حتمي من البداية، ولم يفرّط فيه.</translation>
    </message>
    <message>
        <source>No move was found to have lost this game.</source>
        <translation>لم يُعثر على نقلة سبّبت خسارة هذه المباراة.</translation>
    </message>
    <message>
        <source>Nobody slipped: every move kept what there was.</source>
        <translation>لم يخطئ أحد: كل نقلة حافظت على الوضع.</translation>
    </message>
    <message>
        <source>No one move was found to have decided this game.</source>
        <translation>لم يُعثر على نقلة بعينها حسمت هذه المباراة.</translation>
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
        <translation>الحاسوب (%1)</translation>
    </message>
    <message>
        <source>An earlier player (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>لاعب سابق (%1)</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>الحاسوب (%1)</translation>
    </message>
    <message>
        <source>A guest, by link</source>
        <translation>ضيف، عبر رابط</translation>
    </message>
    <message>
        <source>Someone on this device</source>
        <translation>شخص على هذا الجهاز</translation>
    </message>
    <message>
        <source>A friend, by link</source>
        <translation>صديق، عبر رابط</translation>
    </message>
    <message>
        <source>A friend, here</source>
        <translation>صديق، هنا</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>اللاعب %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>المضيف</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>شخص بلا اسم</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>مقعد شاغر</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>%1 now plays on another device too.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>صار بإمكان %1 اللعب على جهاز آخر أيضًا.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>%1 is a game’s name, %2 a list of players.</extracomment>
        <translation>%1 مع %2</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <extracomment>%1 is a player, %2 a cell.</extracomment>
        <translation>نقلة %1: ‏%2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>You win as %1!</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>فزت بدور %1!</translation>
    </message>
    <message>
        <source>Waiting for someone to join as %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>في انتظار من ينضم بدور %1</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>دورك (%1)</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>في انتظار نقلة %1…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>الدور على %1</translation>
    </message>
    <message>
        <source>Time ran out, but the other player could not win. It’s a draw.</source>
        <translation>نفد الوقت، لكن اللاعب الآخر لم يكن ليستطيع الفوز. النتيجة تعادل.</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>تعادل بالاتفاق.</translation>
    </message>
    <message>
        <source>It’s a draw.</source>
        <translation>النتيجة تعادل.</translation>
    </message>
    <message>
        <source>You played %2 for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>لعبتَ %2 عن %1.</translation>
    </message>
    <message>
        <source>%2 was played for %1.</source>
        <extracomment>%1 is a side, %2 a cell.</extracomment>
        <translation>لُعبت %2 عن %1.</translation>
    </message>
    <message>
        <source>%1 played %3 for %2.</source>
        <extracomment>%1 is a name, %2 a side, %3 a cell.</extracomment>
        <translation>نقلة %1 عن %2: ‏%3.</translation>
    </message>
    <message>
        <source>You played %1.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>لعبتَ %1.</translation>
    </message>
    <message>
        <source>You start the next game.</source>
        <translation>أنت تبدأ المباراة التالية.</translation>
    </message>
    <message>
        <source>%1 starts the next game.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>تبدأ المباراة التالية بنقلة %1.</translation>
    </message>
    <message>
        <source>Play again? You start as %1.</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>مرة أخرى؟ ستبدأ بدور %1.</translation>
    </message>
    <message>
        <source>Play again? %1 starts.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>مرة أخرى؟ البداية: %1.</translation>
    </message>
    <message>
        <source>Score: %1, draws %2</source>
        <extracomment>%1 is each player’s wins, %2 a number.</extracomment>
        <translation>النقاط: %1، التعادلات %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has used %n hint(s).</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>
            <numerusform>التلميحات المستخدمة من %1: ‏%n.</numerusform>
            <numerusform>التلميحات المستخدمة من %1: ‏%n.</numerusform>
            <numerusform>التلميحات المستخدمة من %1: ‏%n.</numerusform>
            <numerusform>التلميحات المستخدمة من %1: ‏%n.</numerusform>
            <numerusform>التلميحات المستخدمة من %1: ‏%n.</numerusform>
            <numerusform>التلميحات المستخدمة من %1: ‏%n.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game earns no point.</source>
        <translation>لا تُحسب نقطة لهذه المباراة.</translation>
    </message>
    <message>
        <source>★ Your first win against %1!</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>★ أول فوز لك على المستوى «%1»!</translation>
    </message>
    <message>
        <source>Well played. A game often turns on a single move.</source>
        <translation>أحسنت اللعب. كثيرًا ما تحسم المباراةَ نقلةٌ واحدة.</translation>
    </message>
    <message>
        <source>You keep winning. Ready for a stronger cat?</source>
        <translation>انتصاراتك تتوالى. هل أنت مستعد لقط أقوى؟</translation>
    </message>
    <message>
        <source>This cat is a tough one. Would you like a gentler one?</source>
        <translation>هذا القط عنيد. هل تريد قطًا ألطف؟</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>العب ضد المستوى «%1»</translation>
    </message>
    <message>
        <source>%1 made a line.</source>
        <extracomment>%1 is a player.</extracomment>
        <translation>اكتمل خط %1.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Nothing was changed.</source>
        <translation>لم يتغيّر شيء.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Round %1: against no.</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>الجولة %1: رقم الخصم</translation>
    </message>
    <message>
        <source>Round %1: points</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>الجولة %1: النقاط</translation>
    </message>
    <message>
        <source>bye</source>
        <translation>إعفاء</translation>
    </message>
    <message>
        <source>The tournament is over: in another round, somebody would meet the same player again.</source>
        <translation>انتهت البطولة: لو لُعبت جولة أخرى لواجه أحدهم اللاعب نفسه مرة ثانية.</translation>
    </message>
    <message>
        <source>The organiser has finished the tournament.</source>
        <translation>أنهى المنظّم البطولة.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>انتهت البطولة.</translation>
    </message>
    <message>
        <source>%1 has a bye</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>إعفاء من الجولة: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) a pairing</source>
        <translation>
            <numerusform>%n مباراة لكل مواجهة</numerusform>
            <numerusform>مباراة واحدة لكل مواجهة</numerusform>
            <numerusform>مباراتان لكل مواجهة</numerusform>
            <numerusform>%n مباريات لكل مواجهة</numerusform>
            <numerusform>%n مباراة لكل مواجهة</numerusform>
            <numerusform>%n مباراة لكل مواجهة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes up to about %n minute(s).</source>
        <translation>
            <numerusform>يستغرق ذلك نحو %n دقيقة على الأكثر.</numerusform>
            <numerusform>يستغرق ذلك نحو دقيقة واحدة على الأكثر.</numerusform>
            <numerusform>يستغرق ذلك نحو دقيقتين على الأكثر.</numerusform>
            <numerusform>يستغرق ذلك نحو %n دقائق على الأكثر.</numerusform>
            <numerusform>يستغرق ذلك نحو %n دقيقة على الأكثر.</numerusform>
            <numerusform>يستغرق ذلك نحو %n دقيقة على الأكثر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%n دقائق</numerusform>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>%n دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for players</source>
        <translation>في انتظار اللاعبين</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) so far</source>
        <translation>
            <numerusform>%n لاعب حتى الآن</numerusform>
            <numerusform>لاعب واحد حتى الآن</numerusform>
            <numerusform>لاعبان حتى الآن</numerusform>
            <numerusform>%n لاعبين حتى الآن</numerusform>
            <numerusform>%n لاعبًا حتى الآن</numerusform>
            <numerusform>%n لاعب حتى الآن</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>الجولة %1 من %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 is over</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>انتهت الجولة %1 من %2</translation>
    </message>
    <message>
        <source>%1, you finish in place %2.</source>
        <extracomment>%1 is a name, %2 a number.</extracomment>
        <translation>يا %1، مركزك النهائي هو %2.</translation>
    </message>
    <message>
        <source>%1, you are out of the tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>يا %1، أنت خارج البطولة.</translation>
    </message>
    <message>
        <source>%1, you have a bye this round. It counts as a win.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>يا %1، لديك إعفاء من هذه الجولة، ويُحسب فوزًا.</translation>
    </message>
    <message>
        <source>%1, you are playing %2.</source>
        <extracomment>%1 is a name, %2 the opponent.</extracomment>
        <translation>يا %1، مواجهتك مع %2.</translation>
    </message>
    <message>
        <source>%1, you are in. Your board opens by itself when the next round starts.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>يا %1، تم تسجيلك. ستُفتح لوحتك تلقائيًا حين تبدأ الجولة التالية.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Start round %1</source>
        <extracomment>%1 is a round’s number.</extracomment>
        <translation>ابدأ الجولة %1</translation>
    </message>
    <message>
        <source>Ties go to whoever met opponents with more points (Buchholz), and then to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.</source>
        <translation>عند تساوي النقاط يتقدم من واجه خصومًا أكثر نقاطًا (بوخهولز)، ثم من هزم خصومًا أكثر نقاطًا (سونبورن–بيرغر). ويُحسب الإعفاء فوزًا على خصم مساوٍ.</translation>
    </message>
    <message>
        <source>Take %1 out of the tournament? Games of theirs that are not finished count as lost.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>هل تُخرج %1 من البطولة؟ ستُحسب مباريات هذا اللاعب غير المكتملة خسارة.</translation>
    </message>
    <message>
        <source>Leave the tournament? Games of yours that are not finished count as lost.</source>
        <translation>هل تغادر البطولة؟ ستُحسب مبارياتك غير المكتملة خسارة.</translation>
    </message>
    <message>
        <source>Finish the tournament now? Games that are not finished count for nobody.</source>
        <translation>هل تنهي البطولة الآن؟ لن تُحسب المباريات غير المكتملة لأحد.</translation>
    </message>
    <message>
        <source>The first phone to open this link goes on for %1 in this tournament.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>أول هاتف يفتح هذا الرابط يتابع باسم %1 في هذه البطولة.</translation>
    </message>
    <message>
        <source>Round %1: you play %2.</source>
        <extracomment>%1 is a round’s number, %2 the opponent.</extracomment>
        <translation>الجولة %1: مواجهتك مع %2.</translation>
    </message>
    <message>
        <source>The organiser has ended this pairing.</source>
        <translation>أنهى المنظّم هذه المواجهة.</translation>
    </message>
    <message>
        <source>This pairing is over.</source>
        <translation>انتهت هذه المواجهة.</translation>
    </message>
    <message>
        <source>The next game starts by itself in a few seconds.</source>
        <translation>تبدأ المباراة التالية تلقائيًا بعد ثوانٍ.</translation>
    </message>
    <message>
        <source>Round %1, game %2 of %3.</source>
        <extracomment>%1, %2 and %3 are numbers.</extracomment>
        <translation>الجولة %1، المباراة %2 من %3.</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>undo back</source>
        <translation>تراجع رجوع</translation>
    </message>
    <message>
        <source>redo</source>
        <translation>إعادة اعادة</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>تهديدات</translation>
    </message>
    <message>
        <source>outcomes</source>
        <translation>عواقب</translation>
    </message>
    <message>
        <source>review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>نقلات</translation>
    </message>
    <message>
        <source>level</source>
        <translation>مستوى</translation>
    </message>
    <message>
        <source>reset restart new</source>
        <translation>إفراغ افراغ جديد</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>help ?</source>
        <translation>مساعدة ؟ ?</translation>
    </message>
    <message>
        <source>quit exit q</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>stay</source>
        <translation>بقاء</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>add</source>
        <translation>إضافة اضافة</translation>
    </message>
    <message>
        <source>yes y</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>no n</source>
        <translation>لا</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Noughts and crosses against the computer</source>
        <translation>إكس أو ضد الحاسوب</translation>
    </message>
    <message>
        <source>Two people at one keyboard</source>
        <translation>شخصان على لوحة مفاتيح واحدة</translation>
    </message>
    <message>
        <source>Four in a row; the computer starts</source>
        <translation>أربعة في صف؛ يبدأ الحاسوب</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>متابعة مباراة محفوظة</translation>
    </message>
    <message>
        <source>Draw a position</source>
        <translation>رسم وضعية</translation>
    </message>
    <message>
        <source>Convert a record</source>
        <translation>تحويل سجل مباراة</translation>
    </message>
    <message>
        <source>What should O play?</source>
        <translation>ماذا ينبغي أن يلعب O؟</translation>
    </message>
    <message>
        <source>A move for each line of a file</source>
        <translation>نقلة لكل سطر من ملف</translation>
    </message>
    <message>
        <source>Who wins on 4×4?</source>
        <translation>من يفوز على لوحة 4×4؟</translation>
    </message>
    <message>
        <source>Four in a row, after four moves</source>
        <translation>أربعة في صف، بعد أربع نقلات</translation>
    </message>
    <message>
        <source>Which replies hold the draw?</source>
        <translation>أي الردود يحافظ على التعادل؟</translation>
    </message>
    <message>
        <source>A saved game’s next move, on every core</source>
        <translation>النقلة التالية في مباراة محفوظة، بكل الأنوية</translation>
    </message>
    <message>
        <source>Where did O go wrong?</source>
        <translation>أين أخطأ O؟</translation>
    </message>
    <message>
        <source>Look harder at a saved game</source>
        <translation>فحص أعمق لمباراة محفوظة</translation>
    </message>
    <message>
        <source>Five wins in three moves</source>
        <translation>خمسة ألغاز للفوز في ثلاث نقلات</translation>
    </message>
    <message>
        <source>There is no file “%1”. A command comes first, and is one of: %2.</source>
        <extracomment>%1 is what was typed, %2 a list of words.</extracomment>
        <translation>لا يوجد ملف باسم «%1». يأتي الأمر أولًا، وهو أحد هذه: %2.</translation>
    </message>
    <message>
        <source>Play noughts and crosses, or any k in a row, in the terminal</source>
        <translation>لعب إكس أو، أو أي لعبة k في صف، في الطرفية</translation>
    </message>
    <message>
        <source>Print a game, or convert it</source>
        <translation>طباعة مباراة أو تحويلها</translation>
    </message>
    <message>
        <source>Ask for the computer’s move, and why</source>
        <translation>طلب نقلة الحاسوب، مع السبب</translation>
    </message>
    <message>
        <source>Find the exact result for the side to move</source>
        <translation>إيجاد النتيجة الدقيقة لصاحب الدور</translation>
    </message>
    <message>
        <source>Give the value of every legal move</source>
        <translation>بيان قيمة كل نقلة قانونية</translation>
    </message>
    <message>
        <source>Judge each move of a game</source>
        <translation>تقييم كل نقلة في مباراة</translation>
    </message>
    <message>
        <source>Make puzzles with a proven solution</source>
        <translation>إنشاء ألغاز لها حل مؤكَّد</translation>
    </message>
    <message>
        <source>Commands, each with its own --help; play is the default:</source>
        <translation>الأوامر، ولكل منها ‎--help خاص به؛ والافتراضي play:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>أمثلة:</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>The server behind %1 is down.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>الخادم الذي خلف %1 متوقف.</translation>
    </message>
    <message>
        <source>The server behind %1 closed the connection without answering.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>الخادم الذي خلف %1 أغلق الاتصال دون رد.</translation>
    </message>
    <message>
        <source>The server behind %1 sent an answer that is not HTTP.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>الخادم الذي خلف %1 أرسل ردًا ليس بصيغة HTTP.</translation>
    </message>
    <message>
        <source>The server behind %1 answered in a way that can&apos;t be passed on.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>الخادم الذي خلف %1 أرسل ردًا لا يمكن تمريره.</translation>
    </message>
    <message>
        <source>The server behind %1 didn&apos;t answer in time.</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>الخادم الذي خلف %1 لم يرد في الوقت المحدد.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>هذه الصفحة غير موجودة</translation>
    </message>
    <message>
        <source>Try one of these:</source>
        <translation>جرّب إحدى هذه الصفحات:</translation>
    </message>
    <message>
        <source>This page tries again every few seconds.</source>
        <translation>تعيد هذه الصفحة المحاولة كل بضع ثوانٍ.</translation>
    </message>
    <message>
        <source>Go back and reload, to see whether your request took effect.</source>
        <translation>ارجع وأعد تحميل الصفحة، لترى هل نُفّذ طلبك.</translation>
    </message>
    <message>
        <source>This game can&apos;t be reached right now</source>
        <translation>يتعذّر الوصول إلى هذه اللعبة الآن</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Actions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>مباراة &amp;جديدة…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>The first of the four ways round: Play, Learn, Games, Share.</extracomment>
        <translation>العب</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;من يلعب؟</translation>
    </message>
    <message>
        <source>&amp;Games…</source>
        <translation>الم&amp;باريات…</translation>
    </message>
    <message>
        <source>&amp;Learn…</source>
        <translation>&amp;تعلّم…</translation>
    </message>
    <message>
        <source>Pu&amp;zzles…</source>
        <translation>الأل&amp;غاز…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>فت&amp;ح…</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>الملفات الأخ&amp;يرة</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>حف&amp;ظ</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>حفظ ب&amp;اسم…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>حفظ ص&amp;ورة…</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;شارك…</translation>
    </message>
    <message>
        <source>S&amp;top sharing</source>
        <translation>إي&amp;قاف المشاركة</translation>
    </message>
    <message>
        <source>Another win&amp;dow</source>
        <translation>&amp;نافذة أخرى</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>إ&amp;فراغ اللوحة</translation>
    </message>
    <message>
        <source>Res&amp;ign…</source>
        <translation>ا&amp;ستسلام…</translation>
    </message>
    <message>
        <source>O&amp;ffer a draw</source>
        <translation>عر&amp;ض التعادل</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>ال&amp;عب مجددًا</translation>
    </message>
    <message>
        <source>&amp;Clear the score…</source>
        <translation>ت&amp;صفير النقاط…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;بداية المباراة</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>النقلة ال&amp;سابقة</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>النقلة التال&amp;ية</translation>
    </message>
    <message>
        <source>&amp;Latest move</source>
        <translation>آ&amp;خر نقلة</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>إعادة العر&amp;ض</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>العب من &amp;هنا</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>العو&amp;دة إلى المباراة</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;تلميح</translation>
    </message>
    <message>
        <source>Show threat&amp;s</source>
        <translation>إظهار الت&amp;هديدات</translation>
    </message>
    <message>
        <source>Show &amp;outcomes</source>
        <translation>إظهار ال&amp;عواقب</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>ت&amp;حليل</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;مراجعة</translation>
    </message>
    <message>
        <source>Show &amp;me</source>
        <translation>أ&amp;رني</translation>
    </message>
    <message>
        <source>Tell me</source>
        <translation>أخبرني</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>باللعب المثالي</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>&amp;Think longer</source>
        <translation>&amp;فكّر أكثر</translation>
    </message>
    <message>
        <source>&amp;Allow hints</source>
        <translation>ال&amp;سماح بالتلميحات</translation>
    </message>
    <message>
        <source>S&amp;tudy this position</source>
        <translation>&amp;دراسة هذه الوضعية</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>إعداد &amp;وضعية…</translation>
    </message>
    <message>
        <source>M&amp;ake it the main line</source>
        <translation>ا&amp;جعلها المسار الرئيسي</translation>
    </message>
    <message>
        <source>Playe&amp;rs and result…</source>
        <translation>اللاعبون وال&amp;نتيجة…</translation>
    </message>
    <message>
        <source>C&amp;omment</source>
        <translation>&amp;تعليق</translation>
    </message>
    <message>
        <source>&amp;Delete the variation</source>
        <translation>&amp;حذف التفريعة</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>&amp;لصق مباراة</translation>
    </message>
    <message>
        <source>&amp;Copy the moves</source>
        <translation>ن&amp;سخ النقلات</translation>
    </message>
    <message>
        <source>Copy a &amp;link</source>
        <translation>نسخ را&amp;بط</translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation>نسخ &amp;صورة</translation>
    </message>
    <message>
        <source>Move &amp;numbers</source>
        <translation>أر&amp;قام النقلات</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>المؤثرات ال&amp;حركية</translation>
    </message>
    <message>
        <source>S&amp;ounds</source>
        <translation>الأ&amp;صوات</translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation>ألوان ال&amp;نظام</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;فاتح</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;داكن</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About Gato</source>
        <translation>&amp;حول Gato</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>Pla&amp;y on</source>
        <translation>&amp;متابعة اللعب</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>إي&amp;قاف مؤقت</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;نقلة</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;دراسة</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>ال&amp;مدرّب</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardView</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::BoardWall</name>
    <message>
        <source>Press a board to enlarge it, and again to see them all.</source>
        <translation>اضغط لوحة لتكبيرها، واضغطها ثانية لرؤية الكل.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CoachCard</name>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CollectionDialog</name>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Add all to Games</source>
        <translation>إضافة الكل إلى «المباريات»</translation>
    </message>
    <message numerus="yes">
        <source>There are %n game(s) here.</source>
        <translation>
            <numerusform>يوجد هنا %n مباراة.</numerusform>
            <numerusform>يوجد هنا مباراة واحدة.</numerusform>
            <numerusform>يوجد هنا مباراتان.</numerusform>
            <numerusform>يوجد هنا %n مباريات.</numerusform>
            <numerusform>يوجد هنا %n مباراة.</numerusform>
            <numerusform>يوجد هنا %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Added to Games: %1 of %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>أُضيف إلى «المباريات»: %1 من %2.</translation>
    </message>
    <message>
        <source>There already: %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>الموجود من قبل: %1.</translation>
    </message>
    <message>
        <source>Not readable: %1, the first of them number %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>ما تعذّرت قراءته: %1، وأوله رقم %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::CommentBox</name>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
</context>
<context>
    <name>gato::desktop::DescriptionDialog</name>
    <message>
        <source>Players and result</source>
        <translation>اللاعبون والنتيجة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>الحدث</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Dialog</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EncouragementCards</name>
    <message>
        <source>See what to learn from it</source>
        <translation>انظر ماذا تتعلّم منها</translation>
    </message>
</context>
<context>
    <name>gato::desktop::EntrantsDialog</name>
    <message>
        <source>Close the door</source>
        <translation>إغلاق التسجيل</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>فتح التسجيل</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Another phone…</source>
        <translation>هاتف آخر…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Play too</source>
        <translation>العب معهم</translation>
    </message>
    <message>
        <source>Add a cat</source>
        <translation>إضافة قط</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>لم يتغيّر شيء.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GameFiles</name>
    <message>
        <source>Open a game</source>
        <translation>فتح مباراة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Gato games</source>
        <translation>مباريات Gato</translation>
    </message>
    <message>
        <source>SGF records</source>
        <translation>سجلات SGF</translation>
    </message>
    <message>
        <source>Piskvork records</source>
        <translation>سجلات Piskvork</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>حفظ المباراة</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>حفظ صورة</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>الصور</translation>
    </message>
    <message>
        <source>Save a sheet of puzzles</source>
        <translation>حفظ ورقة ألغاز</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>ملفات PDF</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>لم يُحفظ شيء.</translation>
    </message>
    <message>
        <source>The name must end in %1.</source>
        <extracomment>%1 is a file name’s ending.</extracomment>
        <translation>يجب أن ينتهي الاسم بالامتداد ‎%1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the moves of a game first.</source>
        <translation>لا نص للصقه. انسخ نقلات مباراة أولًا.</translation>
    </message>
    <message>
        <source>Pasted games</source>
        <translation>المباريات الملصقة</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>تعذّر فتح المباراة.</translation>
    </message>
    <message>
        <source>These moves fit more than one game. Which is it?</source>
        <translation>هذه النقلات تناسب أكثر من لعبة. أيها تقصد؟</translation>
    </message>
    <message>
        <source>Save the games</source>
        <translation>حفظ المباريات</translation>
    </message>
    <message numerus="yes">
        <source>An SGF holds only games of two, so %n game(s) would be left out.</source>
        <translation>
            <numerusform>لا يحفظ ملف SGF إلا المباريات بين لاعبَين، لذا ستُستبعد %n مباراة.</numerusform>
            <numerusform>لا يحفظ ملف SGF إلا المباريات بين لاعبَين، لذا ستُستبعد مباراة واحدة.</numerusform>
            <numerusform>لا يحفظ ملف SGF إلا المباريات بين لاعبَين، لذا ستُستبعد مباراتان.</numerusform>
            <numerusform>لا يحفظ ملف SGF إلا المباريات بين لاعبَين، لذا ستُستبعد %n مباريات.</numerusform>
            <numerusform>لا يحفظ ملف SGF إلا المباريات بين لاعبَين، لذا ستُستبعد %n مباراة.</numerusform>
            <numerusform>لا يحفظ ملف SGF إلا المباريات بين لاعبَين، لذا ستُستبعد %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the others</source>
        <translation>حفظ الباقي</translation>
    </message>
    <message>
        <source>Save without that</source>
        <translation>حفظ بدون ذلك</translation>
    </message>
    <message>
        <source>The game could not be saved.</source>
        <translation>تعذّر حفظ المباراة.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesDialog</name>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>أي لعبة</translation>
    </message>
    <message>
        <source>With whom</source>
        <translation>مع من</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>حذف الكل…</translation>
    </message>
    <message>
        <source>Another game between these players, with their score</source>
        <translation>مباراة أخرى بين هؤلاء اللاعبين، بنقاطهم</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>With anyone</source>
        <translation>مع أي شخص</translation>
    </message>
    <message>
        <source>No game fits both choices.</source>
        <translation>لا مباراة تطابق الاختيارين.</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, finished or not.</source>
        <translation>تُحفظ هنا كل مباراة تلعبها، اكتملت أم لم تكتمل.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>تعذّر فتح المباراة.</translation>
    </message>
    <message>
        <source>This deletes for everyone who plays on this computer. Only guests keep theirs.</source>
        <translation>يشمل الحذف كل من يلعب على هذا الحاسوب. الضيوف وحدهم يحتفظون بمبارياتهم.</translation>
    </message>
    <message>
        <source>Anyone else who played keeps theirs, and scores stay as they are.</source>
        <translation>يحتفظ كل لاعب آخر بنسخته، وتبقى النقاط كما هي.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s), with the notes?</source>
        <translation>
            <numerusform>هل تريد حذف %n مباراة، مع الملاحظات؟</numerusform>
            <numerusform>هل تريد حذف مباراة واحدة، مع الملاحظات؟</numerusform>
            <numerusform>هل تريد حذف مباراتين، مع الملاحظات؟</numerusform>
            <numerusform>هل تريد حذف %n مباريات، مع الملاحظات؟</numerusform>
            <numerusform>هل تريد حذف %n مباراة، مع الملاحظات؟</numerusform>
            <numerusform>هل تريد حذف %n مباراة، مع الملاحظات؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete every game of this list, with its notes, results and stars?</source>
        <translation>هل تريد حذف كل مباريات هذه القائمة، مع ملاحظاتها ونتائجها ونجومها؟</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>حذف الكل</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>تعذّر حذف بعضها.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::GuestList</name>
    <message>
        <source>No seat is for a guest, so visitors can only watch.</source>
        <translation>لا مقعد لضيف، فيمكن للزوار المشاهدة فقط.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>إخلاء المقعد</translation>
    </message>
    <message>
        <source>Free the seat of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>إخلاء مقعد %1</translation>
    </message>
    <message>
        <source>%1 has joined as %2.</source>
        <extracomment>%1 is a name, %2 a side.</extracomment>
        <translation>معنا الآن %1 بدور %2.</translation>
    </message>
    <message>
        <source>Waiting for a guest to join as %1…</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>في انتظار ضيف ينضم بدور %1…</translation>
    </message>
    <message>
        <source>Let %1 join again</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>السماح بعودة %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HandoverDialog</name>
    <message>
        <source>Continue on another device</source>
        <translation>المتابعة على جهاز آخر</translation>
    </message>
    <message>
        <source>Link to continue with</source>
        <translation>رابط المتابعة</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>نسخ الرابط</translation>
    </message>
</context>
<context>
    <name>gato::desktop::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>By keyboard</source>
        <translation>بلوحة المفاتيح</translation>
    </message>
    <message>
        <source>Move with the arrows, and play with Enter.</source>
        <translation>تنقّل بالأسهم، والعب بمفتاح Enter.</translation>
    </message>
    <message>
        <source>The menus show the other shortcuts.</source>
        <translation>تجد بقية الاختصارات في القوائم.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>المدرّب</translation>
    </message>
    <message>
        <source>Hint suggests a move and says why. Outcomes marks each move that is proven to win (+), draw (=) or lose (−), and in how many of your moves. After a game, Review finds the move that decided it.</source>
        <translation>يقترح «تلميح» نقلة ويشرح السبب. وتميّز «العواقب» كل نقلة ثبت أنها تفوز (+) أو تتعادل (=) أو تخسر (−)، وبعد كم من نقلاتك. وبعد المباراة، تجد «مراجعة» النقلة التي حسمتها.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>الخصوم</translation>
    </message>
    <message>
        <source>Click a player to change the computer’s level or to give a name. Share lets others on your network join from a browser.</source>
        <translation>انقر لاعبًا لتغيير مستوى الحاسوب أو لتسميته. يتيح زر «شارك» لمن على شبكتك الانضمام من المتصفح.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::LearnDialog</name>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>From your reviews</source>
        <translation>من مراجعاتك</translation>
    </message>
    <message>
        <source>Review a game, and its kinds of mistake will be listed here.</source>
        <translation>راجع مباراة، وستظهر هنا أنواع الأخطاء فيها.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MainWindow</name>
    <message>
        <source>A tournament was under way.</source>
        <translation>كانت هناك بطولة جارية.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>تابعها</translation>
    </message>
    <message>
        <source>The game could not be shared.</source>
        <translation>تعذّرت مشاركة المباراة.</translation>
    </message>
    <message>
        <source>%1 (shared)</source>
        <extracomment>%1 is a game’s name.</extracomment>
        <translation>%1 (مشتركة)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>تخصيص…</translation>
    </message>
    <message>
        <source>Names and order…</source>
        <translation>الأسماء والترتيب…</translation>
    </message>
    <message>
        <source>Clock and opening…</source>
        <translation>الساعة والافتتاح…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::NoticeCard</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OfferCard</name>
    <message>
        <source>Withdraw</source>
        <translation>سحب العرض</translation>
    </message>
</context>
<context>
    <name>gato::desktop::OwnBoardDialog</name>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>عرض التعادل</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PeopleDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Someone &amp;new…</source>
        <translation>شخص &amp;جديد…</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>الشخص</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>الاسم والصورة…</translation>
    </message>
    <message>
        <source>Continue on another device…</source>
        <translation>المتابعة على جهاز آخر…</translation>
    </message>
    <message>
        <source>Forget on this computer…</source>
        <translation>نسيان على هذا الحاسوب…</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>اللعب على هذا الحاسوب</translation>
    </message>
    <message>
        <source>Erase this guest…</source>
        <translation>محو هذا الضيف…</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>‏%1 (ضيف)</translation>
    </message>
    <message>
        <source>Forget %1 on this computer? Their games are kept, as a guest’s.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>هل تريد نسيان %1 على هذا الحاسوب؟ تبقى المباريات محفوظة كمباريات ضيف.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>نسيان</translation>
    </message>
    <message>
        <source>Erase %1 for good, with their games, notes and puzzles? Those who played them keep those games, without the name.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>هل تريد محو %1 نهائيًا، مع ما لهذا الشخص من مباريات وملاحظات وألغاز؟ يحتفظ خصومه بتلك المباريات، دون الاسم.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>محو</translation>
    </message>
    <message>
        <source>Another device can reach this window only while it is shared.</source>
        <translation>لا يصل جهاز آخر إلى هذه النافذة إلا أثناء مشاركتها.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>شارك الآن</translation>
    </message>
    <message>
        <source>Whoever opens the link within ten minutes plays as %1, with their games and puzzles.</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>من يفتح الرابط خلال عشر دقائق يلعب باسم %1، مع ما لهذا الشخص من مباريات وألغاز.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonBox</name>
    <message>
        <source>Whose</source>
        <translation>لمن</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PersonDialog</name>
    <message>
        <source>Someone new</source>
        <translation>شخص جديد</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>الاسم والصورة</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>الاسم (اختياري)</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlanDialog</name>
    <message>
        <source>A tournament</source>
        <translation>بطولة</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>فتح التسجيل</translation>
    </message>
    <message>
        <source>Open with Swap2</source>
        <translation>الافتتاح بطريقة Swap2</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>How long do you have?</source>
        <translation>كم لديكم من الوقت؟</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Everyone joins from a phone with a name, and Gato pairs them round by round.</source>
        <translation>ينضم كل لاعب باسمه من هاتفه، ويحدد Gato المواجهات جولة بعد جولة.</translation>
    </message>
    <message>
        <source>Show the last one</source>
        <translation>عرض البطولة السابقة</translation>
    </message>
    <message>
        <source>Go on with the last one</source>
        <translation>متابعة البطولة السابقة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PlayersDialog</name>
    <message>
        <source>Who plays?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Presenter</name>
    <message>
        <source>The variation was deleted.</source>
        <translation>حُذفت التفريعة.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>استعادتها</translation>
    </message>
    <message>
        <source>The unfinished game has been kept.</source>
        <translation>حُفظت المباراة غير المكتملة.</translation>
    </message>
    <message>
        <source>%1 can go on later, with the same score.</source>
        <extracomment>%1 is a game and its players.</extracomment>
        <translation>يمكن متابعة مباراة %1 لاحقًا، بالنقاط نفسها.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>العودة إليها</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Projector</name>
    <message>
        <source>Tournament — Gato</source>
        <translation>البطولة — Gato</translation>
    </message>
    <message>
        <source>Another tournament…</source>
        <translation>بطولة أخرى…</translation>
    </message>
    <message>
        <source>My board</source>
        <translation>لوحتي</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>اللاعبون…</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>النتائج…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>لم يُحفظ شيء.</translation>
    </message>
    <message>
        <source>The cross-table, to print</source>
        <translation>جدول النتائج، للطباعة</translation>
    </message>
    <message>
        <source>The cross-table, for a spreadsheet</source>
        <translation>جدول النتائج، لبرامج الجداول</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل المباريات</translation>
    </message>
    <message>
        <source>My board: your move</source>
        <translation>لوحتي: دورك</translation>
    </message>
    <message>
        <source>Stop sharing the tournament? It is kept, and its clocks wait until you go on with it from Share.</source>
        <translation>هل توقف مشاركة البطولة؟ ستبقى محفوظة، وتتوقف ساعاتها حتى تتابعها من «شارك».</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>إيقاف المشاركة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::PuzzleDialog</name>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Moves to the win</source>
        <translation>عدد النقلات حتى الفوز</translation>
    </message>
    <message>
        <source>Save a &amp;sheet…</source>
        <translation>حفظ &amp;ورقة…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;تلميح</translation>
    </message>
    <message>
        <source>Try &amp;again</source>
        <translation>&amp;حاول مجددًا</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>إعادة ال&amp;عرض</translation>
    </message>
    <message>
        <source>S&amp;tudy</source>
        <translation>&amp;دراسة</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>التال&amp;ي</translation>
    </message>
    <message>
        <source>Making a sheet of puzzles…</source>
        <translation>جارٍ إعداد ورقة ألغاز…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>فوز في %n نقلة</numerusform>
            <numerusform>فوز في نقلة واحدة</numerusform>
            <numerusform>فوز في نقلتين</numerusform>
            <numerusform>فوز في %n نقلات</numerusform>
            <numerusform>فوز في %n نقلة</numerusform>
            <numerusform>فوز في %n نقلة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gato::desktop::QrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>رمز QR للرابط</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RecentFiles</name>
    <message>
        <source>Clear the list</source>
        <translation>مسح القائمة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsDialog</name>
    <message>
        <source>Finish now…</source>
        <translation>إنهاء الآن…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Choose a pairing, and then its result. That ends any game that it is playing.</source>
        <translation>اختر مواجهة، ثم نتيجتها. هذا ينهي أي مباراة جارية فيها.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <extracomment>%1 is a round’s number, %2 a game and its result.</extracomment>
        <translation>الجولة %1: ‏%2</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ResultsPage</name>
    <message>
        <source>Finish a game to see it here.</source>
        <translation>أكمل مباراة لتراها هنا.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>فوز بمساعدة</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Help is a hint, Outcomes or an undo. A game doesn’t count if a player or the level changed in it, or if it began from a file, a study or a set-up.</source>
        <translation>المساعدة هي التلميح أو «العواقب» أو التراجع. لا تُحسب المباراة إن تغيّر فيها لاعب أو المستوى، أو إن بدأت من ملف أو دراسة أو وضعية مُعدّة.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ReviewStrip</name>
    <message>
        <source>Solid bars are proven, hollow ones estimates.</source>
        <translation>الأشرطة المصمتة مؤكَّدة، والمفرغة تقديرية.</translation>
    </message>
    <message>
        <source>Thinking longer…</source>
        <translation>جارٍ التفكير أكثر…</translation>
    </message>
</context>
<context>
    <name>gato::desktop::RulesForm</name>
    <message>
        <source>Kind of gomoku</source>
        <translation>نوع غوموكو</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ScoreBoard</name>
    <message>
        <source>Draws: %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>التعادلات: %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatChip</name>
    <message numerus="yes">
        <source>%1: %2, %n win(s)</source>
        <extracomment>%1 is a side, %2 a name.</extracomment>
        <translation>
            <numerusform>%1: ‏%2، مرات الفوز %n</numerusform>
            <numerusform>%1: ‏%2، مرات الفوز %n</numerusform>
            <numerusform>%1: ‏%2، مرات الفوز %n</numerusform>
            <numerusform>%1: ‏%2، مرات الفوز %n</numerusform>
            <numerusform>%1: ‏%2، مرات الفوز %n</numerusform>
            <numerusform>%1: ‏%2، مرات الفوز %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Change who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>تغيير من يلعب بدور %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatMenu</name>
    <message>
        <source>Someone new…</source>
        <translation>شخص جديد…</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>من يلعب بدور %1؟</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>اسم %1</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>إخلاء المقعد</translation>
    </message>
    <message>
        <source>%1  ★ beaten</source>
        <extracomment>%1 is a level.</extracomment>
        <translation>%1  ★ هزمته</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SeatsForm</name>
    <message>
        <source>Name (optional)</source>
        <translation>الاسم (اختياري)</translation>
    </message>
    <message>
        <source>Who plays %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>من يلعب بدور %1</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <extracomment>%1 is a side.</extracomment>
        <translation>اسم %1</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SetupDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>إعداد وضعية</translation>
    </message>
    <message>
        <source>Study it</source>
        <translation>ادرسها</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>العبها…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;ضع</translation>
    </message>
    <message>
        <source>To &amp;move</source>
        <translation>ال&amp;دور على</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>Click a cell to place a mark, or to take one off.</source>
        <translation>انقر خانة لوضع علامة أو إزالتها.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::ShareDialog</name>
    <message>
        <source>Share this game</source>
        <translation>مشاركة هذه المباراة</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>شارك</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>Guests join from the browser of a phone or computer on your network, with nothing to install. Anyone who has the link can watch.</source>
        <translation>ينضم الضيوف من متصفح هاتف أو حاسوب على شبكتك، دون تثبيت أي شيء. ويمكن لكل من لديه الرابط أن يشاهد.</translation>
    </message>
    <message>
        <source>The same players as now</source>
        <translation>اللاعبون الحاليون أنفسهم</translation>
    </message>
    <message>
        <source>Me and a guest</source>
        <translation>أنا وضيف</translation>
    </message>
    <message>
        <source>Two guests</source>
        <translation>ضيفان</translation>
    </message>
    <message>
        <source>Me and two guests</source>
        <translation>أنا وضيفان</translation>
    </message>
    <message>
        <source>A guest against the computer</source>
        <translation>ضيف ضد الحاسوب</translation>
    </message>
    <message>
        <source>A tournament…</source>
        <translation>بطولة…</translation>
    </message>
    <message>
        <source>The game goes on, and guests get their seats back.</source>
        <translation>تستمر المباراة، ويستعيد الضيوف مقاعدهم.</translation>
    </message>
    <message>
        <source>A new game starts.</source>
        <translation>تبدأ مباراة جديدة.</translation>
    </message>
    <message>
        <source>This game has too few seats, so a new one starts: %1.</source>
        <extracomment>%1 is the rules.</extracomment>
        <translation>مقاعد هذه المباراة لا تكفي، لذا تبدأ مباراة جديدة: %1.</translation>
    </message>
    <message>
        <source>The game goes on, with the computer in any seat that is left.</source>
        <translation>تستمر المباراة، ويشغل الحاسوب أي مقعد متبقٍّ.</translation>
    </message>
    <message>
        <source>The game goes on from where it is.</source>
        <translation>تستمر المباراة من حيث هي.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SharePanel</name>
    <message>
        <source>Link to this game</source>
        <translation>رابط هذه المباراة</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>عنوان هذا الحاسوب</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>نسخ الرابط</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Can’t connect?</source>
        <translation>تعذّر الاتصال؟</translation>
    </message>
    <message>
        <source>Only this computer can open this link.</source>
        <translation>لا يفتح هذا الرابط إلا على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Both devices must be on the same network. A phone may be on mobile data, and guest Wi-Fi often keeps devices apart.</source>
        <translation>يجب أن يكون الجهازان على الشبكة نفسها. قد يكون الهاتف على بيانات الجوال، وكثيرًا ما تعزل شبكة Wi-Fi للضيوف الأجهزة بعضها عن بعض.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let Gato in, on TCP port %1.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>يجب أن يسمح جدار حماية هذا الحاسوب بالاتصال ببرنامج Gato، على منفذ TCP رقم %1.</translation>
    </message>
    <message>
        <source>If the panel lists several addresses, try another. A VPN on either device can hide the local network.</source>
        <translation>إن ظهرت عدة عناوين، فجرّب عنوانًا آخر. قد تحجب شبكة VPN على أي من الجهازين الشبكة المحلية.</translation>
    </message>
    <message>
        <source>The link starts with http://, and not https://.</source>
        <translation>يبدأ الرابط هكذا: http://‎، وليس https://‎.</translation>
    </message>
    <message>
        <source>If nobody can connect, check these:</source>
        <translation>إن لم يستطع أحد الاتصال، فتحقق مما يلي:</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Sharing</name>
    <message>
        <source>Browsers refuse to open port %1. Choose another with --port.</source>
        <extracomment>%1 is a port.</extracomment>
        <translation>ترفض المتصفحات فتح المنفذ %1. اختر غيره بالخيار ‎--port.</translation>
    </message>
    <message>
        <source>Port %1 is in use, so the game is shared on port %2.</source>
        <extracomment>%1 and %2 are ports.</extracomment>
        <translation>المنفذ %1 مستخدم، لذا تُشارَك المباراة على المنفذ %2.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::SideBar</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>المشاركة</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Guests can reach this game only while it is shared.</source>
        <translation>لا يصل الضيوف إلى هذه المباراة إلا أثناء مشاركتها.</translation>
    </message>
    <message>
        <source>Share now</source>
        <translation>شارك الآن</translation>
    </message>
</context>
<context>
    <name>gato::desktop::StatusLine</name>
    <message>
        <source>%1 — Enter plays it, Esc clears it</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>النقلة %1 — اضغط Enter للعبها، أو Esc لمسحها</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>حان دورك في المباراة.</translation>
    </message>
    <message>
        <source>Choose a column.</source>
        <translation>اختر عمودًا.</translation>
    </message>
    <message>
        <source>Choose a cell.</source>
        <translation>اختر خانة.</translation>
    </message>
</context>
<context>
    <name>gato::desktop::TermsForm</name>
    <message>
        <source>Opening</source>
        <translation>الافتتاح</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
</context>
<context>
    <name>gato::desktop::WindowStore</name>
    <message>
        <source>The saved game was damaged, so this is a new one. The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>كانت المباراة المحفوظة تالفة، فهذه مباراة جديدة. حُفظ الملف التالف باسم %1.</translation>
    </message>
    <message>
        <source>You can play, but this game will not be saved. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>يمكنك اللعب، لكن هذه المباراة لن تُحفظ. %1</translation>
    </message>
    <message>
        <source>The games of another window could not be brought in. Gato will try again at its next start. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>تعذّر جلب مباريات نافذة أخرى. سيحاول Gato مجددًا عند تشغيله القادم. %1</translation>
    </message>
    <message>
        <source>The saved game was damaged, so this is a new one. Your earlier games are still in Games.</source>
        <translation>كانت المباراة المحفوظة تالفة، فهذه مباراة جديدة. ما زالت مبارياتك السابقة في «المباريات».</translation>
    </message>
    <message>
        <source>Some games can’t be shown. %1</source>
        <extracomment>%1 is the cause.</extracomment>
        <translation>يتعذّر عرض بعض المباريات. %1</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>تابع اللعب بلا حفظ</translation>
    </message>
</context>
<context>
    <name>gato::desktop::Windows</name>
    <message>
        <source>The rest of this window changes its language when sharing stops.</source>
        <translation>تتغيّر لغة بقية هذه النافذة حين تتوقف المشاركة.</translation>
    </message>
    <message>
        <source>The Gato that is running could not read those arguments.</source>
        <translation>لم تستطع نسخة Gato العاملة قراءة هذه المعاملات.</translation>
    </message>
    <message>
        <source>Opened in the Gato that is running.</source>
        <translation>تم الفتح في نسخة Gato العاملة.</translation>
    </message>
</context>
</TS>
