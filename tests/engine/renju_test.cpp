// Every claim under renju, against a plain search over Game.
#include "engine/patterns/deepening.h"
#include "playing.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

/// X has more marks than turns would give, so that fouls and false threes are common.
Game crowdedGame(Chance& chance, int side, int percentFilled) {
    const Rules rules = rulesOf({.width = side, .height = side, .k = 5, .renju = true});
    for (;;) {
        Setup marks;
        for (int index = 0; index < rules.cellCount(); ++index) {
            if (chance.between(0, 99) < percentFilled) {
                marks.push_back(
                    {rules.cellAt(index), chance.between(0, 9) < 6 ? Mark::X : Mark::O});
            }
        }
        const auto game = Game::setUp(rules, marks, markAt(chance.between(0, 1)));
        if (game && !game->isOver() && lineMoves(*game).empty()) {
            return *game;
        }
    }
}

bool plainlyWins(Game& game, Mark mark, int plies) {
    if (game.isOver() || plies == 0) {
        return game.winner() == mark;
    }
    const bool isToMove = game.turn() == mark;
    // A line at once, if there is one, saves looking at the other moves in depth.
    for (const int depth : {0, plies - 1}) {
        for (const Cell move : game.legalMoves()) {
            game.play(move).value();
            const bool settles = (depth > 0 || game.isOver() || plies == 1) &&
                                 plainlyWins(game, mark, depth) == isToMove;
            game.undo().value();
            if (settles) {
                return isToMove;
            }
        }
    }
    return !isToMove;
}

} // namespace

class RenjuTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardForbidsWhatTheRulesForbid() {
        Chance chance;
        int excused = 0;
        for (int round = 0; round < 1500; ++round) {
            Game game = crowdedGame(chance, 11, 35);
            engine::Board board{game};
            for (int step = 0; step < 8 && !game.isOver(); ++step) {
                for (const Cell cell :
                     game.turn() == Mark::X ? game.legalMoves() : std::vector<Cell>{}) {
                    QVERIFY(!board.isFoul(0, engine::spotOf(cell)));
                    excused +=
                        board.legalityAt(0, engine::spotOf(cell)) == engine::Legality::Doubtful ? 1
                                                                                                : 0;
                }
                for (const Cell cell : game.forbidden()) {
                    QVERIFY(board.isFoul(0, engine::spotOf(cell)));
                    QVERIFY(!board.fours(0).contains(engine::spotOf(cell)));
                }
                if (step % 3 == 2) {
                    game.undo().value();
                    board.undo();
                } else {
                    board.play(engine::spotOf(game.play(chance.pick(game.legalMoves())).value()));
                }
            }
        }
        QVERIFY(excused > 100);
    }

    void shortWinsAreExactlyThoseOfAPlainSearch() {
        Chance chance;
        int wins = 0;
        for (int round = 0; round < 500; ++round) {
            Game game = round % 2 == 0 ? crowdedGame(chance, 8, 70) : crowdedGame(chance, 9, 40);
            const Mark mark = markAt(chance.between(0, 1));
            const int plies = (round % 2 == 0 ? 4 : 2) + (game.turn() == mark ? 1 : 0);
            const bool expected = plainlyWins(game, mark, plies);
            QVERIFY2(Engine{}.winsWithin(game, mark, plies).value() == expected,
                     qPrintable(QString::number(round)));
            wins += expected ? 1 : 0;
        }
        QVERIFY(wins > 50);
    }

    void aSolutionIsThatOfAPlainSearch() {
        Chance chance;
        int stuck = 0;
        for (int round = 0; round < 400; ++round) {
            Game game = crowdedGame(chance, 7, 90);
            const Mark mover = *game.turn();
            const Solution found = solve(game).value();
            const int all = game.rules().cellCount();
            QCOMPARE(found.value == Value::Win, plainlyWins(game, mover, all));
            QCOMPARE(found.value == Value::Loss, plainlyWins(game, game.rules().after(mover), all));
            if (found.plies) {
                const Mark winner = found.value == Value::Win ? mover : game.rules().after(mover);
                QVERIFY(plainlyWins(game, winner, *found.plies) &&
                        !plainlyWins(game, winner, *found.plies - 1));
            }
            stuck += std::ranges::any_of(
                         game.legalMoves(),
                         [&](Cell move) { return after(game, move).ending() == Ending::Foul; })
                         ? 1
                         : 0;
        }
        QVERIFY(stuck > 0);
    }

    // The exact search has been held against the plain one, and reaches further.
    void whatThePatternsProveStandsAgainstEveryDefence() {
        Chance chance;
        int checked = 0;
        for (int round = 0; round < 400; ++round) {
            const Game game = crowdedGame(chance, 9, 25);
            const Suggestion found = suggested(game, Level::Best, forNodes(20'000));
            if (found.proven && found.plies && *found.plies <= 9) {
                const Mark winner =
                    *found.plies % 2 == 1 ? *game.turn() : game.rules().after(*game.turn());
                QVERIFY2(Engine{}.winsWithin(after(game, found.move), winner, *found.plies - 1)
                                 .value() == true,
                         qPrintable(QString::number(round)));
                checked += *found.plies > 4 ? 1 : 0;
            }
        }
        QVERIFY(checked > 50);
    }

    void aFalseThreeMakesNoFoul() {
        const Game game =
            played("g8 e8 h8 n12 i8 i2 j9 c12 j10 d12 k9 e12 l10 h9 i3 k10 i4 h7 i5 i9 i6 h5",
                   Rules::renju());
        const Suggestion found = suggested(game, Level::Best, forNodes(50'000));
        QCOMPARE(nameOf(found.move), "j8");
        QVERIFY(found.proven && found.plies == 3);
    }

    void solveProvesAWinInOne() {
        const Solution found = solve(played("h8 a1 i8 c1 j8 e1 k8 g1", Rules::renju())).value();
        QVERIFY(found.value == Value::Win && found.plies == 1);
    }
};

QTEST_APPLESS_MAIN(RenjuTest)
#include "renju_test.moc"
