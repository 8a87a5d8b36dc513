#include "brain/clocks.h"
#include "brain/inbox.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace std::chrono_literals;
using gato::brain::Clocks;
using gato::brain::Inbox;

namespace {

constexpr int patienceMs = 60'000;

/// The real pbrain-gato, told to move at once.
class Program : public QProcess {
public:
    explicit Program(const QStringList& arguments = {}) {
        start(qEnvironmentVariable("GATO_BIN_DIR") + "/pbrain-gato", arguments);
        if (arguments.isEmpty()) {
            write("INFO timeout_turn 0\n");
        }
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() override { finish(); }

    /// The next line after `lines`, which only a flush can deliver.
    QByteArray ask(const QByteArray& lines) {
        write(lines + "\r\n");
        while (!canReadLine() && waitForReadyRead(patienceMs)) {
        }
        return readLine().trimmed();
    }

    /// Closes its input, and returns the exit code.
    int finish() {
        closeWriteChannel();
        waitForFinished(patienceMs);
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }
};

bool isMove(const QByteArray& reply) {
    return QRegularExpression{R"(^\d+,\d+$)"}.match(reply).hasMatch();
}

QByteArray board(const QByteArray& own, const QByteArray& opponent) {
    return "BOARD\n" + opponent.split(' ').join(",2\n") + ",2\n" + own.split(' ').join(",1\n") +
           ",1\nDONE";
}

} // namespace

class BrainTest : public QObject {
    Q_OBJECT

private slots:
    void hasHelpAndAVersionAndRefusesOtherArguments() {
        Program help{{"--help"}};
        QCOMPARE(help.finish(), 0);
        const QByteArray usage = help.readAll();
        for (const char* topic : {"Gomocup", "Yixin-Board", "renju", "Swap2", "max_node"}) {
            QVERIFY2(usage.contains(topic), topic);
        }
        Program version{{"--version"}};
        QCOMPARE(version.finish(), 0);
        QCOMPARE(version.readAll().trimmed(), "pbrain-gato " GATO_VERSION);
        Program wrong{{"--fast"}};
        QCOMPARE(wrong.finish(), 2);
        QCOMPARE(wrong.readAllStandardError().count('\n'), 1);
    }

    void playsRenjuWithoutAFoul() {
        Program brain;
        QCOMPARE(brain.ask("START 15"), "OK");
        const QByteArray threat = board("7,7 5,9 5,8 7,8 6,13", "6,9 6,10 6,11 6,12 0,14");
        QCOMPARE(brain.ask(threat), "6,8");
        const QByteArray reply = brain.ask("INFO rule 4\n" + threat);
        QVERIFY(isMove(reply) && reply != "6,8");
    }

    void playsRenjuForYixinBoard_data() {
        QTest::addColumn<QByteArray>("greeting");
        QTest::newRow("known by a command") << QByteArray{"yxshowinfo\nINFO rule 2\nSTART 15"};
        QTest::newRow("known by its START") << QByteArray{"INFO rule 2\nstart 15 15"};
    }

    void playsRenjuForYixinBoard() {
        QFETCH(QByteArray, greeting);
        Program brain;
        QCOMPARE(brain.ask(greeting), "OK");
        const QByteArray reply =
            brain.ask("yxhashclear\n" + board("7,7 5,9 5,8 7,8 6,13", "6,9 6,10 6,11 6,12 0,14"));
        QVERIFY2(isMove(reply) && reply != "6,8", reply);
    }

    void tellsYixinBoardWhatIsForbidden() {
        Program brain;
        QCOMPARE(brain.ask("INFO rule 2\nstart 15 15"), "OK");
        QCOMPARE(brain.ask("yxshowforbid"), "FORBID .");
        const QByteArray twoThrees = "yx" + board("4,11 5,11 6,9 6,10", "0,0 1,0 2,0 3,0");
        QCOMPARE(brain.ask(twoThrees + "\nyxshowforbid"), "FORBID 0611.");
        QCOMPARE(brain.ask("INFO rule 0\nyxshowforbid"), "FORBID .");
        // The next move is that of the marks listed as 1, and the brain answers with the others.
        QCOMPARE(brain.ask("turn 14,14"), "4,0");

        const QByteArray four =
            board("0,14 14,14 14,0 9,0 9,14 0,7 14,7", "4,11 5,11 6,9 6,10 0,0 1,0 2,0 3,0");
        QCOMPARE(brain.ask("INFO rule 2\n" + four), "4,0");
        QCOMPARE(brain.ask("yxshowforbid"), "FORBID 0611.");
    }

    void aLevelOfYixinBoardEndsAnHoursThought() {
        Program brain;
        QCOMPARE(brain.ask("START 15 15"), "OK");
        QVERIFY(isMove(brain.ask("INFO max_node 10000\nINFO timeout_turn 3600000\nturn 7,7")));
    }

    void yxstopEndsAnHoursThoughtAndIsNotAnswered() {
        Program brain;
        QCOMPARE(brain.ask("INFO max_node -1\nINFO timeout_turn 3600000\nSTART 15 15\nturn 7,7"),
                 "OK");
        QVERIFY(isMove(brain.ask("yxstop")));
        QCOMPARE(brain.ask("yxstop\nRESTART"), "OK");
    }

    void theTimeLeftOutlastsTheStartThatFollowsIt() {
        Clocks clocks;
        clocks.setMatch(180s);
        clocks.setLeft(15s);
        clocks.startGame();
        QVERIFY(clocks.timeToThink() < 1s);
        clocks.spend(1s);
        clocks.startGame();
        QVERIFY(clocks.timeToThink() > 10s);
    }

    void opensWithSwap2() {
        Program brain;
        QCOMPARE(brain.ask("START 15"), "OK");
        const QByteArrayList offer =
            brain.ask("INFO timeout_turn 300\nSWAP2BOARD\nDONE").split(' ');
        QCOMPARE(QSet(offer.begin(), offer.end()).size(), 3);
        QVERIFY(std::ranges::all_of(offer, isMove));
        QCOMPARE(brain.ask("SWAP2BOARD\n7,7\n0,0\n7,8\nDONE"), "SWAP");
        QVERIFY(isMove(brain.ask("SWAP2BOARD\n0,0\n7,7\n14,14\n7,8\n0,14\nDONE")));
    }

    void saysWhoItIsAndWhatItDoesNotKnow() {
        Program brain;
        QVERIFY(brain.ask("\nINFO folder C:\\Some Where\nINFO rule\nabout")
                    .startsWith("name=\"Gato\""));
        QVERIFY(brain.ask("YXDRAW").startsWith("UNKNOWN"));
    }

    void twoBrainsPlayAWholeGame() {
        std::array<Program, 2> brains;
        for (Program& brain : brains) {
            QCOMPARE(brain.ask("RECTSTART 7,6"), "OK");
        }
        QByteArrayList moves;
        QByteArray reply = brains[0].ask("BEGIN");
        for (; isMove(reply); reply = brains[moves.size() % 2].ask("TURN " + reply)) {
            QVERIFY(!moves.contains(reply));
            moves += reply;
        }
        QVERIFY(moves.size() >= 9);
        QVERIFY2(reply.startsWith("ERROR") && reply.contains("over"), reply);
    }

    void countsFromZeroAtTheTopLeft() {
        Program brain;
        QCOMPARE(brain.ask("RECTSTART 20,5"), "OK");
        QCOMPARE(brain.ask(board("19,0 19,1 19,2 19,3", "0,0 1,0 2,0 3,0")), "19,4");
        QCOMPARE(brain.ask(board("19,0 19,1 19,2", "0,0 1,0 2,0 3,0")), "4,0");
    }

    void takesBackAndRestarts() {
        Program brain;
        QCOMPARE(brain.ask("start  15 "), "OK");
        QCOMPARE(brain.ask(board("9,9 9,11 11,9", "0,0 1,0 2,0 3,0")), "4,0");
        QCOMPARE(brain.ask("TAKEBACK 4,0"), "OK");
        QCOMPARE(brain.ask("TAKEBACK 3,0"), "OK");
        QCOMPARE(brain.ask("TURN 4 , 0"), "3,0");
        QCOMPARE(brain.ask("RESTART"), "OK");
        QVERIFY(isMove(brain.ask("TURN 0,0")));
    }

    void playsExactlyFiveRoundAnOverline() {
        Program brain;
        QCOMPARE(brain.ask("START 15"), "OK");
        const auto six = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,14");
        QCOMPARE(brain.ask(six), "3,0");
        QCOMPARE(brain.ask("INFO rule 1\n" + six), "4,9");
        // In this order, the six cannot be built without passing through five.
        QCOMPARE(brain.ask(board("1,0 2,0 3,0 4,0 0,0 5,0", "0,9 1,9 2,9 3,9 9,14 12,3")), "4,9");
    }

    void aRefusalNamesItsCauseAndChangesNothing_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* lines, const char* cause) {
            QTest::newRow(QByteArray{lines}.replace('\n', ';'))
                << QByteArray{lines} << QByteArray{cause};
        };
        row("START 27", "26");
        row("START 99999999999999999999", "26");
        row("START 4", "too small");
        row("START", "size");
        row("START 15 15 15", "size");
        row("START 15 27", "26");
        row("RECTSTART 15", "height");
        row("TURN 15,0", "board");
        row("TURN 0,-1", "board");
        row("TURN 4,0", "taken");
        row("TURN 1,2,3", "X,Y");
        row("TAKEBACK 7,7", "no mark");
        row("BOARD\n1,1\nDONE", "OWNER");
        row("BOARD\n1,1,1\n1,1,2\nDONE", "twice");
        row("BOARD\n1,1,3\n2,2,1\nDONE", "1 for mine");
        row("BOARD\n1,1,2\n2,1,2\n3,1,2\n4,1,2\n5,1,2\nDONE", "over");
        row("SWAP2BOARD\n7,7\nDONE", "three, or five");
        row("INFO rule 9\nTURN 7,7", "Caro");
        row("INFO rule 2\nTURN 7,7", "Continuous");
    }

    void aRefusalNamesItsCauseAndChangesNothing() {
        QFETCH(QByteArray, lines);
        QFETCH(QByteArray, cause);
        Program brain;
        QCOMPARE(brain.ask("START 15"), "OK");
        QCOMPARE(brain.ask(board("4,1 4,2 4,3", "0,0 1,0 2,0 3,0")), "4,0");
        const QByteArray reply = brain.ask(lines);
        QVERIFY2(reply.startsWith("ERROR ") && reply.contains(cause), reply);
        QCOMPARE(brain.ask("INFO rule 0\nTURN 14,14"), "4,4");
    }

    void needsAStart() {
        Program brain;
        for (const char* lines : {"BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", "BOARD\nDONE"}) {
            QVERIFY(brain.ask(lines).contains("START"));
        }
    }

    void startsWithAWidthAndAHeight() {
        Program brain;
        QCOMPARE(brain.ask("START 15 15"), "OK");
        QVERIFY(brain.ask("TURN 15,14").startsWith("ERROR"));
        QVERIFY(isMove(brain.ask("TURN 14,14")));
        QCOMPARE(brain.ask("START 20 5"), "OK");
        QCOMPARE(brain.ask(board("19,0 19,1 19,2 19,3", "0,0 1,0 2,0 3,0")), "19,4");
    }

    void endsInTheMiddleOfAnHoursThought_data() {
        QTest::addColumn<QByteArray>("between");
        for (const char* line : {"", "INFO time_left 3600000", "ABOUT", "TURN 0,0", "nonsense"}) {
            QTest::addRow("after '%s'", line) << QByteArray{line};
        }
    }

    void endsInTheMiddleOfAnHoursThought() {
        QFETCH(QByteArray, between);
        Program brain;
        QCOMPARE(brain.ask("START 15"), "OK");
        brain.write("INFO timeout_turn 3600000\nTURN 7,7\n" + between + "\nEND\n");
        QVERIFY(brain.waitForFinished(patienceMs));
        QCOMPARE(brain.exitCode(), 0);
        QVERIFY(isMove(brain.readLine().trimmed()));
    }

    void movesNowInTheMiddleOfAnHoursThought() {
        Program brain;
        QCOMPARE(brain.ask("INFO timeout_turn 3600000\nSTART 15\nTURN 7,7"), "OK");
        QVERIFY(isMove(brain.ask("INFO time_left 3600000\nINFO timeout_turn 0")));
    }

    void onlyALaterLineCutsAThoughtShort() {
        const Inbox::Clock::time_point now;
        Inbox inbox;
        for (const char* line : {"TURN 7,7", "INFO timeout_turn 0", "INFO timeout_turn 5000"}) {
            inbox.put(line);
        }
        QVERIFY(inbox.take() == "TURN 7,7");
        QVERIFY(inbox.demandsHaste(now));
        QVERIFY(inbox.take() == "INFO timeout_turn 0");
        QVERIFY(!inbox.demandsHaste(now));
        inbox.close(now + 1s);
        QVERIFY(!inbox.demandsHaste(now));
        QVERIFY(inbox.demandsHaste(now + 1s));
    }

    void movesWithNoTimeLeftAndLittleMemory() {
        Program brain;
        QCOMPARE(brain.ask("START 20"), "OK");
        QVERIFY(isMove(brain.ask("INFO timeout_turn 3600000\nINFO time_left -40\n"
                                 "INFO max_memory 1000\nTURN 7,7")));
    }

    void theClocksLeaveAReserveAndNeverRunOut() {
        Clocks clocks;
        clocks.setTurn(250ms);
        QCOMPARE(clocks.timeToThink(), 225ms);
        clocks.setMatch(0ms);
        clocks.setLeft(0ms);
        QCOMPARE(clocks.timeToThink(), 225ms);

        clocks.setTurn(30s);
        clocks.setMatch(180s);
        auto used = 0ms;
        for (int move = 0; move < 338; ++move) {
            const auto time = clocks.timeToThink();
            clocks.spend(time);
            used += time;
        }
        QVERIFY(used > 170s && used < 180s);
        clocks.startGame();
        QVERIFY(clocks.timeToThink() > 10s);
    }
};

QTEST_GUILESS_MAIN(BrainTest)
#include "brain_test.moc"
