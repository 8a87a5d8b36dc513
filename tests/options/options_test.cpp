#include "options/data_dir_flag.h"
#include "options/game_flags.h"
#include "wording/wording.h"

#include <CLI/CLI.hpp>
#include <QProcess>
#include <QTest>

using namespace gato;
using namespace Qt::StringLiterals;

namespace {

const Wording& words() {
    return Wording::english();
}

struct Parsed {
    explicit Parsed(const QString& line)
        : exit(parseCommandLine(app, words(), QProcess::splitCommand(line))) {}

    CLI::App app;
    RuleFlags rules{app, words()};
    SeatsFlag seats{app, words()};
    DataDirFlag dataDir{app, words()};
    std::optional<ExitCode> exit;
};

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void theHelpAsksForNoValueAfterASwitch() {
        const QString help = QString::fromStdString(Parsed{" "}.app.help()).simplified();
        QVERIFY2(help.contains("--gravity Marks fall"), qPrintable(help));
    }

    void flagsGiveRulesOrSayWhyNot_data() {
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* line, const char* answer) {
            QTest::newRow(line) << QString::fromUtf8(answer);
        };
        row(" ", "3×3 · 3 in a row");
        row("--size 9", "9×9 · 5 in a row");
        row("--size \" 7 X 4 \"", "7×4 · 4 in a row");
        row("--size=7×6 -k4 --gravity", "7×6 · 4 in a row · marks fall");
        row("--size 9x5 --preset FOUR", "9×5 · 4 in a row · marks fall");
        row("--preset party --players 2 --gravity=false", "6×5 · 3 in a row");
        row("--preset gomoku --exact --misere", "15×15 · exactly 5 in a row · a line loses");
        row("--preset chess",
            "--preset chess: The presets are classic, four, gomoku, party and renju.");
        row("--size big", "--size big: Write a size as 7x6, or as 15.");
        row("--size 27", "Each side of the board must be from 1 to 26 cells.");
        row("--players two", "There must be from 2 to 8 players.");
        row("--preset party", "6×5 · 3 in a row · marks fall · 3 players");
        row("--preset party --misere", "Misère is for two players only.");
    }

    void flagsGiveRulesOrSayWhyNot() {
        QFETCH(QString, answer);
        const Parsed parsed{QString::fromUtf8(QTest::currentDataTag())};
        QVERIFY(!parsed.exit);
        const auto rules = parsed.rules.rules();
        QCOMPARE(rules ? words().summary(*rules) : rules.error(), answer);
    }

    void flagsMayRepeatAFilesRulesButNotChangeThem() {
        const auto check = [](const QString& line) {
            return Parsed{line}.rules.rulesBeside(u"a.gato"_s, Rules::four());
        };
        QVERIFY(check({}) == Rules::four());
        QVERIFY(check(u"--preset four -k 4"_s) == Rules::four());
        QCOMPARE(
            check(u"--exact"_s).error(),
            u"a.gato has its own rules (7×6 · 4 in a row · marks fall), which flags cannot change."_s);
    }

    void thereIsOneSeatForEachPlayer() {
        const auto seats = [](const QString& line) {
            return Parsed{line}.seats.seats(Rules::party());
        };
        QVERIFY(seats({}) == againstComputer(3, Level::Easy));
        QVERIFY((seats(u"--seats \"Best, human;open\""_s) ==
                 Lineup{Player::computer(Level::Best), Player::human(), Player::open()}));
        QVERIFY(seats(u"--seats human,easy"_s).error().contains(u"has 3 players"));
        QVERIFY(seats(u"--seats human,easy,guest"_s).error().contains(u"A seat is human"));
    }

    void theDataFolderCanBeChosen() {
        QCOMPARE(Parsed{u"--data-dir año"_s}.dataDir.folder().path(), u"año"_s);
        QCOMPARE(Parsed{{}}.dataDir.folder().dirName(), u"gato"_s);
    }

    void anEmptyDataFolderIsRefused() {
        CLI::App app;
        DataDirFlag dataDir{app, words()};
        QCOMPARE(parseCommandLine(app, words(), {u"--data-dir"_s, {}}), BadInput);
    }

    void aBadArgumentEndsTheProgram() {
        for (const char* line : {"--colour", "stray", "--size", "-k 3 -k 4", "--gravity=perhaps"}) {
            QCOMPARE(Parsed{QString::fromUtf8(line)}.exit, BadInput);
        }
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "options_test.moc"
