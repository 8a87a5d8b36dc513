#include "playing.h"
#include "support/allocations.h"

#include <QTest>

using namespace gato;
using namespace gato::test;
using namespace std::chrono_literals;

namespace {

constexpr std::ptrdiff_t mebibyte = 1 << 20;

std::ptrdiff_t memoryTakenBy(const Game& game, const Limits& limits) {
    return allocationsOf([&] { suggested(game, Level::Best, limits); }).mostHeld;
}

/// One for each kind of search, and none that it can finish.
std::vector<Game> hardGames() {
    return {played("4", rulesOf({.width = 8, .height = 6, .k = 4, .gravity = true})),
            played("h8 i9 j8 i8", Rules::gomoku()),
            played("m13 n14", rulesOf({.width = 26, .height = 26, .k = 9})),
            played("m13", rulesOf({.width = 26, .height = 26, .misere = true})),
            played("m13 n14", rulesOf({.width = 26, .height = 26, .players = 8}))};
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void oneStopEndsTheWholeSearch() {
        for (const Game& game : hardGames()) {
            for (const int stopAt : {1, 30, 100}) {
                int polls = 0;
                Limits limits = unhurried();
                limits.shouldStop = [&] { return ++polls == stopAt; };
                QVERIFY(game.check(suggested(game, Level::Best, limits).move));
                QCOMPARE(polls, stopAt);
            }
        }
    }

    void withNodesAndASeedBestRepeatsItself() {
        for (const Game& start : hardGames()) {
            const auto playOn = [&] {
                Engine engine;
                Game game = start;
                for (int move = 0; move < 4; ++move) {
                    game.play(engine.suggest(game, Level::Best, forNodes(2'000))->move).value();
                }
                return names(game.moves());
            };
            QCOMPARE(playOn(), playOn());
        }
    }

    void anEngineCanBeAskedAboutOtherRulesAndStarters() {
        Engine engine;
        QCOMPARE(engine.solve(played("5"))->value, Value::Draw);
        QCOMPARE(engine.solve(played("1", rulesOf({.misere = true})))->value, Value::Win);
        QCOMPARE(engine.solve(*playMoves(*Game::start(Rules::classic(), Mark::O), "5 2"))->value,
                 Value::Win);
        QVERIFY(engine.suggest(Game{Rules::party()}, Level::Best, forNodes(100)));
    }

    void anyTimeGivesAMove() {
        for (const Game& game : hardGames()) {
            for (const auto time : {-5ms, 0ms, 10ms}) {
                QVERIFY(game.check(suggested(game, Level::Best, {.time = time}).move));
            }
        }
    }

    void endlessTimeDoesNotOverflowIntoNone() {
        const Limits limits{.time = std::chrono::milliseconds::max()};
        QCOMPARE(suggested(played("1"), Level::Best, limits).reason, Reason::HoldsDraw);
    }

    void withoutTimeAnOpenThreeIsStillAnswered() {
        const Game game = played("h8 a1 i8 a15 j8", Rules::gomoku());
        const auto move = nameOf(suggested(game, Level::Best, {.time = 0ms}).move);
        QVERIFY(move == "g8" || move == "k8");
    }

    void memoryIsTakenOnlyWhenNeeded() { QVERIFY(memoryTakenBy(Game{}, unhurried()) < mebibyte); }

    void theMemoryBudgetIsKept() {
        const Game game = played("h8 i9 j8 i8", Rules::gomoku());
        Limits limits = forPolls(3000);
        const auto wanted = memoryTakenBy(game, limits);
        limits = forPolls(3000);
        limits.memory = 2 * mebibyte;
        QVERIFY(wanted > 2 * mebibyte);
        QVERIFY(memoryTakenBy(game, limits) <= 2 * mebibyte);
    }

    void noMemoryStillPlaysPerfectlyOnASmallBoard() {
        Limits limits = unhurried();
        limits.memory = 0;
        QCOMPARE(nameOf(suggested(played("1"), Level::Best, limits).move), "b2");
    }
};

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits_test.moc"
