#include "engine/patterns/forcing.h"
#include "engine/patterns/fours.h"
#include "engine/patterns/tactics.h"
#include "playing.h"

#include <QTest>

using namespace gato;
using namespace gato::engine;
using namespace gato::test;

namespace {

Rules anyPatternRules(Chance& chance, int minSide, int maxSide) {
    return rulesOf({.width = chance.between(std::max(6, minSide), maxSide),
                    .height = chance.between(minSide, maxSide),
                    .k = chance.between(ShapeTable::minK, ShapeTable::maxK),
                    .exact = chance.between(0, 1) == 0});
}

/// A game in which nobody can make a line at once.
Game calmGame(Chance& chance, const Rules& rules) {
    Game game = chance.game(rules);
    while (!lineMoves(game).empty() || safeMoves(game) != game.legalMoves()) {
        game.undo().value();
    }
    return game;
}

/// Checks a claimed win with the rules alone against every defence, with the search's own attack.
bool winsWithin(const Game& game, int plies) {
    if (!lineMoves(game).empty()) {
        return plies >= 1;
    }
    Board board{game};
    const auto win = Forcing{board, Limits{}.memory, {}}.findWin(plies + 2);
    if (!win || plies < 3) {
        return false;
    }
    const Game attacked = after(game, win->move);
    return !attacked.isOver() && std::ranges::all_of(attacked.legalMoves(), [&](Cell defence) {
        const Game defended = after(attacked, defence);
        return !defended.isOver() && winsWithin(defended, plies - 2);
    });
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void shapesAreNamedAsPlayersNameThem() {
        const auto shapeAfter = [](const char* moves, Cell cell, bool exact = false) {
            const Board board{played(moves, rulesOf({.width = 15, .height = 15, .exact = exact}))};
            return shapeOf(board.shapesAt(0, spotOf(cell)), 0);
        };
        QCOMPARE(shapeAfter("f8 a1 g8", {7, 7}), Shape::WideThree);
        QCOMPARE(shapeAfter("f8 a1 g8", {8, 7}), Shape::OpenThree);
        QCOMPARE(shapeAfter("f8 e8 g8", {7, 7}), Shape::ClosedThree);
        QCOMPARE(shapeAfter("f8 e8 g8 j8", {7, 7}), Shape::Dead);
        QCOMPARE(shapeAfter("a8 a1 b8 a3 c8", {3, 7}), Shape::ClosedFour);
        QCOMPARE(shapeAfter("b8 a1 c8 a3 d8", {4, 7}), Shape::OpenFour);
        QCOMPARE(shapeAfter("a8 a1 b8 a3 c8 a5 e8 o1 f8", {3, 7}), Shape::Five);
        QCOMPARE(shapeAfter("a8 a1 b8 a3 c8 a5 e8 o1 f8", {3, 7}, true), Shape::Dead);
    }

    void theBoardSeesTheLinesThatTheRulesSee() {
        Chance chance;
        int lines = 0;
        for (int round = 0; round < 60; ++round) {
            const Game game = chance.game(anyPatternRules(chance, round % 3 == 0 ? 25 : 2, 26));
            const Board board{game};
            const auto wins = lineMoves(game);
            QCOMPARE(board.count(board.mover(), engine::Threat::Five),
                     static_cast<int>(wins.size()));
            for (const Cell cell : wins) {
                QCOMPARE(board.threatAt(board.mover(), spotOf(cell)), engine::Threat::Five);
                ++lines;
            }
        }
        QVERIFY(lines > 100);
    }

    void theOrderOfMovesAndThoseTakenBackLeaveNoTrace() {
        Board direct{played("h8 i9 j8 i8 i7 g9", Rules::gomoku())};
        Board roundabout{played("i7 g9 j8 i9", Rules::gomoku())};
        for (const Cell cell : {Cell{7, 8}, Cell{9, 8}}) {
            roundabout.play(spotOf(cell));
        }
        roundabout.undo();
        roundabout.undo();
        roundabout.play(spotOf({7, 7}));
        roundabout.play(spotOf({8, 7}));
        QCOMPARE(roundabout.key(), direct.key());
        QCOMPARE(Network{roundabout}.estimate(), Network{direct}.estimate());
    }

    void everyClaimedWinStandsAgainstEveryDefence() {
        Chance chance;
        int byThreats = 0;
        int byFours = 0;
        for (int round = 0; round < 400; ++round) {
            const Game game = calmGame(chance, anyPatternRules(chance, 5, 7));
            Budget budget;
            Board board{game};
            if (plainResult(board, 0)) {
                continue;
            }
            if (const auto win = Forcing{board, Limits{}.memory, {}}.findWin(7)) {
                ++byThreats;
                QVERIFY2(winsWithin(game, *win->plies), qPrintable(QString::number(round)));
            }
            if (const int score = winByFours(board, 0, budget); isWin(score)) {
                ++byFours;
                QVERIFY(Forcing(board, Limits{}.memory, {}).findWin(pliesOf(score) + 2));
            }
        }
        QVERIFY(byThreats > 20 && byFours > 5);
    }
};

QTEST_APPLESS_MAIN(PatternsTest)
#include "patterns_test.moc"
