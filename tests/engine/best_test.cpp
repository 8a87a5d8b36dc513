#include "playing.h"
#include "solver/minimax.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

class BestTest : public QObject {
    Q_OBJECT

private slots:
    void isRightOnEveryUnfinishedClassicPosition_data() {
        QTest::addColumn<bool>("misere");
        QTest::newRow("normal") << false;
        QTest::newRow("misere") << true;
    }

    void isRightOnEveryUnfinishedClassicPosition() {
        QFETCH(bool, misere);
        auto games = everyUnfinishedPosition(rulesOf({.misere = misere}));
        QCOMPARE(games.size(), std::size_t{5478 - 958});
        Minimax minimax;
        for (Game& game : games) {
            const Suggestion best = suggested(game, Level::Best);
            const int score = minimax.score(game);
            QVERIFY2(minimax.scoreOf(game, best.move) == score, names(game.moves()).c_str());
            QVERIFY2(best.plies == Minimax::pliesOf(score), names(game.moves()).c_str());
            QVERIFY(best.proven);
        }
    }

    void isRightUnderAnyTwoPlayerRules() {
        Chance chance;
        for (int round = 0; round < 150; ++round) {
            const Rules rules = chance.rules(6, 2);
            Game game = chance.game(rules, std::max(0, rules.cellCount() - 7));
            if (rules.cellCount() - game.moves().size() > 8) {
                continue;
            }
            Minimax minimax;
            const Cell move = suggested(game, Level::Best, unhurried(round)).move;
            QCOMPARE(minimax.scoreOf(game, move), minimax.score(game));
        }
    }

    void winsNowAndDoesNotBlockOrDawdle() {
        const auto game = played("1 2 3 5 7"); // X O X
                                               // . O .
                                               // X . .
        for (int seed = 0; seed < 20; ++seed) {
            QCOMPARE(nameOf(suggested(game, Level::Best, unhurried(seed)).move), "b1");
        }
    }

    void variesAmongEqualMoves() {
        std::set<std::string> answers;
        for (int seed = 0; seed < 60; ++seed) {
            answers.insert(nameOf(suggested(played("5"), Level::Best, unhurried(seed)).move));
        }
        QCOMPARE(answers, (std::set<std::string>{"a1", "a3", "c1", "c3"}));
    }

    // With an hour allowed, these would not return in time if they went on thinking.
    void answersAtOnceWhenForcedOrProven() {
        const Rules gomoku = Rules::gomoku();
        QCOMPARE(nameOf(suggested(played("h8 g8 i8 a1 j8 a3 k8", gomoku), Level::Best).move), "l8");
        QCOMPARE(suggested(played("h8 a1 i8 a3 j8 a5", gomoku), Level::Best).plies, 3);
        QCOMPARE(nameOf(suggested(played("41414", Rules::four()), Level::Best).move), "d4");
        QCOMPARE(suggested(Game{gomoku}, Level::Best).reason, Reason::Estimate);
    }

    void keepsItsWinAtFourInARowAgainstAnyFourReplies() {
        const auto follow = [](const auto& self, const Game& game, int movesLeft) -> void {
            const Suggestion best = suggested(game, Level::Best, forNodes(0, game.hash()));
            const Game next = after(game, best.move);
            QVERIFY2(best.plies.value_or(0) % 2 == 1, names(game.moves()).c_str());
            for (const Cell reply : movesLeft > 0 ? next.legalMoves() : std::vector<Cell>{}) {
                self(self, after(next, reply), movesLeft - 1);
            }
        };
        follow(follow, Game{Rules::four()}, 4);
        QVERIFY(nameOf(suggested(played("d1 c1", Rules::four()), Level::Best).move) != "d2");
    }

    void opensGomokuInTheCentre() {
        for (int seed = 0; seed < 10; ++seed) {
            for (const Level level : {Level::Hard, Level::Best}) {
                QCOMPARE(nameOf(suggested(Game{Rules::gomoku()}, level, unhurried(seed)).move),
                         "h8");
            }
        }
    }

    void winsALargeBoardWithinTheMovesThatItPromises_data() {
        QTest::addColumn<bool>("exact");
        QTest::newRow("five or more") << false;
        QTest::newRow("exactly five") << true;
    }

    void winsALargeBoardWithinTheMovesThatItPromises() {
        QFETCH(bool, exact);
        int promises = 0;
        for (int seed = 0; seed < 4; ++seed) {
            Game game{rulesOf({.width = 15, .height = 15, .exact = exact})};
            std::size_t promisedEnd = 225;
            while (!game.isOver()) {
                const bool isBest = game.turn() == Mark::X;
                const auto [move, reason, cells, proven, plies, idea] =
                    suggested(game, isBest ? Level::Best : Level::Medium, forPolls(150, seed));
                if (reason == Reason::ForcedWin && proven) {
                    ++promises;
                    promisedEnd = std::min(promisedEnd, game.moves().size() + plies.value());
                }
                game.play(move).value();
            }
            QCOMPARE(game.winner(), Mark::X);
            QVERIFY(game.moves().size() <= promisedEnd);
        }
        QVERIFY(promises > 0);
    }

    void winsMoreThanItsShareAgainstTwoHardPlayers() {
        constexpr int games = 90;
        int wins = 0;
        for (int index = 0; index < games; ++index) {
            Game game = *Game::start(Rules::party(), markAt(index % 3));
            while (!game.isOver()) {
                const Level level = game.turn() == Mark::X ? Level::Best : Level::Hard;
                game.play(suggested(game, level, forNodes(20'000, index)).move).value();
            }
            wins += game.winner() == Mark::X ? 1 : 0;
        }
        QCOMPARE_GE(wins, games / 2);
    }

    void keepsAWonOpeningAtFourInARow() {
        std::set<std::string> answers;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Game game = played("f1 f2 b1 b2 f3", Rules::four());
            const Suggestion best = suggested(game, Level::Best, {.seed = seed, .nodes = 1});
            QVERIFY(best.proven);
            answers.insert(nameOf(best.move));
        }
        QVERIFY(std::ranges::includes(std::set<std::string>{"b3", "e1", "f4"}, answers));
    }
};

QTEST_APPLESS_MAIN(BestTest)
#include "best_test.moc"
