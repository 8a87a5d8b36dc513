#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

/// Renju with X to move, and these marks set up.
Game withMarks(std::string_view own, std::string_view others = "",
               const Rules& rules = Rules::renju()) {
    Setup marks;
    for (const auto& [list, mark] : {std::pair{own, Mark::X}, {others, Mark::O}}) {
        for (const QString& name : QString::fromUtf8(list).split(u' ', Qt::SkipEmptyParts)) {
            marks.push_back({parseMove(Game{rules}, name.toStdString()).value(), mark});
        }
    }
    return Game::setUp(rules, marks, Mark::X).value();
}

constexpr Cell h8{7, 7};
const Limits brief{.seed = 1, .nodes = 20'000};

} // namespace

class RenjuTest : public QObject {
    Q_OBJECT

private slots:
    void whatH8IsToX_data() {
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("others");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const char* own, const char* others,
                            const char* verdict) {
            QTest::newRow(name) << own << others << verdict;
        };
        row("two threes", "f8 g8 h6 h7", "", "threes");
        row("a split three", "e8 g8 h6 h7", "", "threes");
        row("one of them blocked", "f8 g8 h6 h7", "e8", "legal");
        row("one with no room for an open four", "f8 g8 h6 h7", "d8 j8", "legal");
        row("one whose four would lead to six", "f8 g8 h6 h7 c8 k8", "", "legal");
        row("a four and a three", "e8 f8 g8 h6 h7", "", "legal");
        row("two fours", "e8 f8 g8 h5 h6 h7", "d8 h4", "fours");
        row("two fours in one line", "e8 g8 i8 k8", "", "fours");
        row("six", "e8 f8 g8 i8 j8", "", "overline");
        row("five, whatever else", "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", "legal");
        // The split three's only four-point, f8, would make six in its column.
        row("a three whose four is forbidden", "e8 g8 h6 h7 f5 f6 f7 f9 f10", "i11 e7 i9 e9",
            "legal");
        row("a three whose four would be a five", "e8 g8 h6 h7 f4 f5 f6 f7", "", "legal");
    }

    void renjuTakesNoOtherRule() {
        QCOMPARE(
            Rules::make({.width = 9, .height = 9, .k = 5, .exact = true, .renju = true}).error(),
            Error::BadRenju);
    }

    void whatH8IsToX() {
        QFETCH(QString, own);
        QFETCH(QString, others);
        const Game game = withMarks(own.toStdString(), others.toStdString());
        const auto foul = game.foulAt(h8);
        const QStringList kinds{"overline", "fours", "threes"};
        QTEST(foul ? kinds[static_cast<int>(foul->kind)] : QString{"legal"}, "verdict");
        QCOMPARE(game.check(h8) == std::unexpected(Error::Forbidden), foul.has_value());
        QCOMPARE(std::ranges::count(game.legalMovesView(), h8), foul ? 0 : 1);
    }

    void aFoulNamesItsLines() {
        QCOMPARE(names(withMarks("e8 g8 h6 h7 a1").foulAt(h8)->marks), "e8 g8 h6 h7");
        QCOMPARE(names(withMarks("e8 f8 g8 h5 h6 h7").foulAt(h8)->marks), "e8 f8 g8 h5 h6 h7");
    }

    void oMayMakeAnyLine() {
        Game game = withMarks("", "e8 f8 g8 i8 j8");
        QVERIFY(game.play("a1") && game.forbidden().empty() && game.play(h8));
        QCOMPARE(game.winner(), Mark::O);
        QCOMPARE(Match{played("a1 h8 a2 h9 a3 h10 a4 h11 a5", Rules::renju())}.nextStarter(),
                 Mark::X);
    }

    void xLosesWithOnlyForbiddenMovesLeft() {
        const Rules strip = rulesOf({.width = 9, .height = 1, .k = 5, .renju = true});
        Game game = withMarks("a1 b1 c1 e1 f1", "g1", strip);
        QVERIFY(game.play("i1") && game.play("h1"));
        QCOMPARE(game.ending(), Ending::Foul);
        QCOMPARE(game.winner(), Mark::O);
        QVERIFY(!game.isForfeited());
        QVERIFY(game.legalMoves().empty() && game.undo() && !game.isOver());
    }

    void everyLevelPlaysRenjuLegally() {
        for (const Level level :
             {Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Best}) {
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                Game game{rulesOf({.width = 9, .height = 9, .k = 5, .renju = true})};
                while (!game.isOver()) {
                    const auto found = suggest(game, level, {.seed = seed, .nodes = 500}).value();

                    QVERIFY2(game.play(found.move), names(game.moves()).c_str());
                }
            }
        }
    }

    void bestWinsByAFoulAndAHintSaysWhyThereIsNoBlock() {
        const Game lost = played("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", Rules::renju());
        const auto hint = suggest(lost, Level::Best, brief).value();
        QVERIFY(lost.check(hint.move) && hint.proven && hint.reason == Reason::CannotBlock);
        QCOMPARE(names(hint.cells), "g7");

        const Game trap =
            Game::setUp(Rules::renju(), withMarks("h8 f6 f7 h7 g2 g8", "g6 g5 g4").setup(), Mark::O)
                .value();
        const auto win = suggest(trap, Level::Best, brief).value();
        QCOMPARE(nameOf(win.move), "g3");
        QCOMPARE(win.reason, Reason::ForcesFoul);
    }
};

const bool renjuAdded = addSuite<RenjuTest>("renju");

#include "renju_test.moc"
