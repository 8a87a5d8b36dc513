#include "support/games.h"
#include "support/suites.h"

#include <functional>
#include <random>

using namespace gato;
using namespace gato::test;
using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void aClockKeepsWithinItsLimits() {
        QVERIFY(Clock::make(1s, 0s) && Clock::make(3h, 600s));
        QVERIFY(!Clock::make(0s, 0s) && !Clock::make(3h + 1s, 0s));
        QVERIFY(!Clock::make(1s, -1s) && !Clock::make(1s, 601s));
    }

    void clocksStartAgainWhenPlayLeavesTheMovesThatWereGiven() {
        Game game = played("b2 a1 a2 c2");
        Clock clock = Clock::make(5min, 0s).value();
        clock.startAt(game);
        QVERIFY(game.undo() && game.undo());
        clock.restartTurn(game);
        QCOMPARE(clock.use().firstPly, 2U);

        clock.startAt(played("b2 a1 a2"));
        clock.spend(5s);
        QVERIFY(game.redo());
        clock.noteMove(game);
        QVERIFY(clock.use().moves.empty());
        QCOMPARE(clock.due(game), 60s);
    }

    void clocksStartOnceBothHaveMovedAndUndoGivesTimeBack() {
        Game game;
        Clock clock = Clock::make(5min, 3s).value();
        const auto move = [&](const char* cell, Clock::Time time) {
            clock.spend(time);
            game.play(cell).value();
            clock.noteMove(game);
        };
        clock.spend(20s);
        QCOMPARE(clock.due(game), 40s);
        move("b2", 0s);
        move("a1", 30s);
        move("a2", 10s);
        clock.spend(4s);
        QCOMPARE(clock.left(game, Mark::X), 293s);
        QCOMPARE(clock.due(game), 296s);
        QVERIFY(game.undo());
        clock.restartTurn(game);
        QCOMPARE(clock.left(game, Mark::X), 300s);
        QCOMPARE(clock.left(game, Mark::O), 300s);
        QVERIFY(game.redo());
        QCOMPARE(clock.left(game, Mark::X), 293s);
    }

    void aForfeitIsAResultThatCanBeReopened() {
        const Game open = played("b2 a1");
        Game game = open;
        QCOMPARE(game.forfeit(Mark::O, Ending::Resigned), Mark::X);
        QVERIFY(game != open && game.legalMovesView().empty() && !game.turn());
        QCOMPARE(Match{game}.score().of(Mark::X), 1);
        QCOMPARE(review(game).back().verdict, review(open).back().verdict);
        QCOMPARE(game.forfeit(Mark::X, Ending::Time).error(), Error::GameOver);
        game.reopen();
        QVERIFY(game == open);
        QCOMPARE(Game{Rules::party()}.forfeit(Mark::X, Ending::Time).error(), Error::OnlyForTwo);
    }

    void onlyAPlayerForfeitsAndNotByALineOrAFullBoard() {
        Game game;
        QCOMPARE(game.forfeit(markAt(2), Ending::Resigned).error(), Error::BadEnding);
        QCOMPARE(game.forfeit(Mark::X, Ending::Line).error(), Error::BadEnding);
        QCOMPARE(game.forfeit(Mark::X, Ending::Full).error(), Error::BadEnding);
        QVERIFY(!game.isOver());
    }

    void aDrawIsAResultThatCanBeReopened() {
        Game game{Rules::party()};
        QCOMPARE(game.draw(Ending::Resigned).error(), Error::BadEnding);
        QVERIFY(game.draw());
        QVERIFY(game.status() == Status::Drawn && game.legalMovesView().empty() && !game.winner());
        QCOMPARE(game.ending(), Ending::Agreed);
        QCOMPARE(Match{game}.score().draws, 1);
        QCOMPARE(game.draw().error(), Error::GameOver);
        game.reopen();
        QVERIFY(game == Game{Rules::party()});
    }

    void whoCanStillWinIsAsAPlainSearchSays() {
        const std::function<bool(const Game&, Mark)> canWin = [&](const Game& game, Mark mark) {
            return game.isOver() ? game.winner() == mark
                                 : std::ranges::any_of(game.legalMoves(), [&](Cell move) {
                                       Game next = game;
                                       return next.play(move) && canWin(next, mark);
                                   });
        };
        std::mt19937 dice{1};
        int hopeless = 0;
        for (int round = 0; round < 2000; ++round) {
            Game game{rulesOf({.width = 4,
                               .height = 3 + round % 2,
                               .k = 3 + round / 2 % 2,
                               .gravity = dice() % 2 == 0,
                               .misere = dice() % 4 == 0,
                               .exact = dice() % 4 == 0})};
            const auto moves = game.rules().cellCount() - 1 - dice() % 6;
            while (game.moves().size() < moves && !game.isOver()) {
                QVERIFY(game.play(game.legalMoves()[dice() % game.legalMoves().size()]));
            }
            const Mark mark = markAt(static_cast<int>(dice() % 2));
            QCOMPARE(canStillWin(game, mark), canWin(game, mark));
            hopeless += !game.isOver() && !canWin(game, mark) ? 1 : 0;
        }
        QVERIFY(hopeless > 100);
        QVERIFY(canStillWin(Game{Rules::gomoku()}, Mark::O));
    }
};

const bool clockAdded = addSuite<ClockTest>("clock");

#include "clock_test.moc"
