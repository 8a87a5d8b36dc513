#include "printing.h"
#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

Result<Game> tryRows(const char* rows, const Rules& rules = Rules::classic(),
                     std::optional<Mark> starter = std::nullopt) {
    const auto marks = parseSetup(rules, rows);
    return marks ? Game::setUp(rules, *marks, starter) : std::unexpected(marks.error());
}

} // namespace

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void aSetupIsAPositionWithoutMoves() {
        Game game = tryRows("XX./OO./...").value();
        QVERIFY(game.moves().empty());
        QCOMPARE(game.undo().error(), Error::NothingToUndo);
        QCOMPARE(game.hash(), played("1 4 2 5").hash());
        QVERIFY(game != played("1 4 2 5"));
        QVERIFY(game != Game{});
        QCOMPARE(game.play("a3").error(), Error::Taken);
        QVERIFY(game.play("c3"));
        QCOMPARE(game.winner(), Mark::X);
        QCOMPARE(game.restarted(), tryRows(" x x .\r\n\r\noo.\n...\n").value());
        QVERIFY(game.restarted().undone().empty());
    }

    void theCountsSayWhoMoves() {
        QCOMPARE(tryRows("X../.../...")->turn(), Mark::O);
        QCOMPARE(tryRows("O../.../...")->turn(), Mark::X);
        QCOMPARE(tryRows("XO./.../...")->turn(), Mark::X);
        QCOMPARE(tryRows("XO./.../...", Rules::classic(), Mark::O)->turn(), Mark::O);
        QCOMPARE(tryRows("XA./.../...", rulesOf({.players = 3}))->turn(), Mark::O);
        QCOMPARE(tryRows("XX./.../...").error(), Error::NeedsStarter);
        QCOMPARE(tryRows("XX./.../...", Rules::classic(), Mark::X)->turn(), Mark::X);
    }

    void anImpossiblePositionIsRefusedWithItsCause() {
        QCOMPARE(tryRows("XXX/OO./...").error(), Error::LineInSetup);
        QCOMPARE(tryRows("XO./...").error(), Error::BadRows);
        QCOMPARE(tryRows("XO../.../...").error(), Error::BadRows);
        QCOMPARE(tryRows("XO?/.../...").error(), Error::BadMark);
        QCOMPARE(tryRows("XOA/.../...").error(), Error::BadMark);
        QCOMPARE(tryRows(".../X../...", rulesOf({.gravity = true})).error(), Error::Floating);
        QCOMPARE(tryRows("X../.../...", Rules::classic(), Mark::A).error(), Error::BadStarter);
        QCOMPARE(Game::setUp(Rules::classic(), {{{3, 0}}}).error(), Error::OffBoard);
        QCOMPARE(Game::setUp(Rules::classic(), {{{0, 0}}, {{0, 0}}}).error(), Error::Taken);
        Setup twice = tryRows("XOX/XOO/OXX")->setup();
        twice.push_back(twice.front());
        QCOMPARE(Game::setUp(Rules::classic(), twice).error(), Error::Taken);
    }

    void aRunThatIsTooLongIsNoLine() {
        const Rules rules = rulesOf({.width = 5, .height = 2, .k = 3, .exact = true});
        QCOMPARE(tryRows("XXXX./OO.OO", rules)->status(), Status::Playing);
    }

    void resetAndRematchReturnToTheSetup() {
        const Game start = tryRows("OO./XX./...", Rules::classic(), Mark::O).value();
        Match match{start};
        QVERIFY(match.play("c3"));
        QCOMPARE(match.rematch().value(), Mark::O);
        QCOMPARE(match.game(), start);
        QVERIFY(match.play("a1"));
        match.reset();
        QCOMPARE(match.game(), start);
        QCOMPARE(match.score().of(Mark::O), 1);
    }
};

const bool setupAdded = gato::test::addSuite<SetupTest>("setup");

#include "setup_test.moc"
