#include "desktop/api_client.h"
#include "desktop/desk.h"
#include "support/files.h"
#include "support/games.h"
#include "support/suites.h"

#include <QJsonArray>
#include <QProcess>

#include <csignal>

using namespace gato;
using namespace gato::test;

namespace {

/// The real program, killed when it goes out of scope.
class Gato : public QProcess {
public:
    Gato(const QTemporaryDir& data, const QStringList& arguments,
         const QString& platform = "offscreen") {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", platform);
        setProcessEnvironment(environment);
        start(qEnvironmentVariable("GATO_BIN_DIR") + "/gato",
              QStringList{"--data-dir", data.path(), "--host", "127.0.0.1", "--port", "0"} +
                  arguments);
    }
    ~Gato() override {
        kill();
        waitForFinished(patience);
    }

    QUrl link() {
        while (!canReadLine() && waitForReadyRead(patience)) {
        }
        return QString::fromUtf8(readLine()).remove("Listening on ").trimmed();
    }
    int result() {
        waitForFinished(patience);
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }
};

QString fieldOfSeats(const QJsonObject& table, const char* field) {
    QStringList values;
    for (const auto& seat : table["seats"].toArray()) {
        values += seat.toObject()[field].toString();
    }
    return values.join(u',');
}

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void killedAfterEveryMoveItLosesNothing() {
        const QTemporaryDir data;
        QStringList tokens;
        QJsonObject table;
        {
            Gato gato{data, {"--seats", "open,open", "--share"}};
            const QUrl link = gato.link();
            tokens = {join(link, "Ana"), join(link, "Bea")};
            table = callTable(link);
        }
        for (const char* move : {"a3", "a2", "b3", "b2", "c3"}) {
            Gato gato{data, {"--share"}};
            const QUrl link = gato.link();
            QCOMPARE(callTable(link), table);
            table = callTable(link, "/moves", QJsonObject{{"move", move}}, tokens.front());
            tokens.swapItemsAt(0, 1);
        }
        Desk desk{data.path()};
        QCOMPARE(desk.text("status"), "Ana (X) wins!");
        QCOMPARE(desk.state().score.of(Mark::X), 1);
        QVERIFY(!desk.shows("trouble"));
    }

    void killedInTheMiddleOfAFastGameItComesBackWhole() {
        const QTemporaryDir data;
        const QStringList arguments{"--size", "26", "-k", "26", "--seats", "open,open", "--share"};
        QStringList tokens;
        qsizetype acknowledged = 0;
        for (const int lifetime : {30, 70, 110}) {
            Gato gato{data, arguments};
            const QUrl link = gato.link();
            if (tokens.isEmpty()) {
                tokens = {join(link, "Ana"), join(link, "Bea")};
            }
            qsizetype moves = callTable(link)["game"].toObject()["moves"].toArray().size();
            QVERIFY(moves == acknowledged || moves == acknowledged + 1);
            QTimer::singleShot(lifetime, &gato, &QProcess::kill);
            while (callTable(link, "/moves", QJsonObject{{"move", moves + 1}}, tokens[moves % 2])
                       .contains("game")) {
                ++moves;
            }
            acknowledged = moves;
        }
        QVERIFY(std::ssize(Desk{data.path()}.state().game().moves()) >= acknowledged);
    }

    void twoProgramsOnOneFolderEachKeepTheirTable() {
        const QTemporaryDir data;
        for (const bool again : {false, true}) {
            Gato first{data, again ? QStringList{"--share"}
                                   : QStringList{"--preset", "party", "--share"}};
            const QUrl link = first.link();
            Gato second{data, {"--share"}};
            QCOMPARE(fieldOfSeats(callTable(second.link()), "kind"), "human,open");
            QCOMPARE(second.result(), 0);
            QCOMPARE(fieldOfSeats(callTable(link), "kind"), "human,easy,open");
        }
    }

#ifdef Q_OS_UNIX
    void aSecondProgramThatGetsNoAnswerPlaysWithoutSaving() {
        const QTemporaryDir data;
        Gato first{data, {"--preset", "party", "--share"}};
        const QUrl link = first.link();
        ::kill(static_cast<pid_t>(first.processId()), SIGSTOP);
        Gato second{data, {"--share"}};
        QCOMPARE(fieldOfSeats(callTable(second.link()), "kind"), "human,open");
        QVERIFY(second.readAllStandardError().contains("without saving"));
        ::kill(static_cast<pid_t>(first.processId()), SIGCONT);
        QCOMPARE(fieldOfSeats(callTable(link), "kind"), "human,easy,open");
    }
#endif

    void aFileOnTheCommandLineIsOpened() {
        const QTemporaryDir data;
        const QString path = data.filePath("niño.gato");
        QVERIFY(writeGameFile(path, Record::readyMade(played("4 4", Rules::four()), {"Ana", ""})));
        Gato gato{data, {path, "--share"}};
        const QJsonObject table = callTable(gato.link());
        QCOMPARE(table["game"].toObject()["moves"].toArray(), (QJsonArray{"d1", "d2"}));
        QCOMPARE(fieldOfSeats(table, "name"), "Ana,");
    }

    void flagsMayRepeatAFilesRulesButNotChangeThem() {
        const QTemporaryDir data;
        const QString path = data.filePath("four.gato");
        QVERIFY(writeGameFile(path, Record::readyMade(played("4 4", Rules::four()))));
        Gato changed{data, {path, "-k", "5"}};
        QCOMPARE(changed.result(), 2);
        QVERIFY(changed.readAllStandardError().contains("has its own rules"));

        Gato repeated{data, {path, "--preset", "four", "--share"}};
        QCOMPARE(callTable(repeated.link())["game"].toObject()["moves"].toArray().size(), 2);
    }

    void seatsBesideAFileKeepItsNames() {
        const QTemporaryDir data;
        const QString path = data.filePath("named.gato");
        QVERIFY(writeGameFile(path, Record::readyMade(played("b2 a1"), {"Ana", "Bea"})));
        Gato gato{data, {path, "--seats", "human,open", "--share"}};
        QCOMPARE(fieldOfSeats(callTable(gato.link()), "name"), "Ana,");
    }

    void aDamagedFileIsNamedAndTheWindowOpensAllTheSame() {
        const QTemporaryDir data;
        writeFile(data.filePath("bad.gato"), "{");
        Gato gato{data, {data.filePath("bad.gato"), "--share"}};
        QCOMPARE(callTable(gato.link())["id"].toString(), "desktop");
        QVERIFY(gato.readAllStandardError().contains("bad.gato"));
    }

    void qtsOwnArgumentsAreLeftToQt() {
        const QTemporaryDir data;
        const QString arguments =
            "-session 1a2b_3c -style fusion --preset four -platform offscreen "
            "--reverse -style=fusion -qwindowtitle Mine --share";
        Gato gato{data, arguments.split(u' '), "absent"};
        QCOMPARE(callTable(gato.link())["game"].toObject()["rows"].toArray().size(), 6);
    }

    void badInputIsOneLineAndExitCode2_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("size") << "--size 99";
        QTest::newRow("seats") << "--seats human";
        QTest::newRow("flag") << "--frobnicate";
        QTest::newRow("Qt's flag without its value") << "-style";
        QTest::newRow("file") << "missing.gato";
    }

    void badInputIsOneLineAndExitCode2() {
        QFETCH(QString, arguments);
        const QTemporaryDir data;
        Gato gato{data, arguments.split(u' ')};
        QCOMPARE(gato.result(), 2);
        QCOMPARE(gato.readAllStandardError().count('\n'), 1);
        QVERIFY(QDir{data.path()}.isEmpty());
    }

    void withoutADisplayThereIsHelpAndAClearFailure() {
        const QTemporaryDir data;
        Gato help{data, {"--help"}, "absent"};
        QCOMPARE(help.result(), 0);
        QVERIFY(help.readAllStandardOutput().contains("--share"));
#ifndef Q_OS_WIN // There Qt first shows a box, which nobody would close.
        Gato window{data, {}, "absent"};
        QCOMPARE(window.result(), 1);
        QVERIFY(window.readAllStandardError().contains("No window can be opened"));
#endif
    }
};

const bool programAdded = addSuite<ProgramTest>("program");

} // namespace

#include "program_test.moc"
