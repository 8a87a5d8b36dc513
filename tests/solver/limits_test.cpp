#include "engine/solver/solver.h"
#include "support/allocations.h"
#include "support/games.h"

#include <QTest>
#include <QThread>

using namespace gato;
using namespace gato::test;
using namespace std::chrono_literals;

Q_DECLARE_METATYPE(RuleOptions)

namespace {

void addBoardsTooLargeToSolve() {
    QTest::addColumn<RuleOptions>("options");
    for (const int side : {7, 10, 26}) {
        const RuleOptions plain{.width = side + (side == 7 ? 1 : 0), .height = side, .k = 5};
        const auto add = [&](const char* name, bool RuleOptions::* rule) {
            RuleOptions options = plain;
            options.*rule = true;
            QTest::addRow("%d %s", side, name) << options;
        };
        add("gravity", &RuleOptions::gravity);
        add("misere", &RuleOptions::misere);
        add("exact", &RuleOptions::exact);
    }
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesAFinishedGameAndThreePlayers() {
        QCOMPARE(solve(played("1 4 2 5 3")).error(), Error::GameOver);
        QCOMPARE(solve(Game{Rules::party()}).error(), Error::NeedsTwoPlayers);
    }

    void stopsWhenToldAndClaimsNothing_data() { addBoardsTooLargeToSolve(); }

    void stopsWhenToldAndClaimsNothing() {
        QFETCH(RuleOptions, options);
        int polls = 0;
        const Limits limits{.shouldStop = [&] { return ++polls == 10; }};
        const auto solution = solve(Game{rulesOf(options)}, limits).value();
        QCOMPARE(solution.value, Value::Unknown);
        QVERIFY(!solution.move && !solution.plies);
        QCOMPARE(polls, 10);
        QVERIFY(solution.nodes < 3000);
    }

    void aNodeLimitIsKeptExactly_data() { addBoardsTooLargeToSolve(); }

    void aNodeLimitIsKeptExactly() {
        QFETCH(RuleOptions, options);
        const Game game{rulesOf(options)};
        const auto solution = solve(game, {.nodes = 1500}).value();
        QCOMPARE(solution.value, Value::Unknown);
        QCOMPARE(solution.nodes, 1500U);
    }

    void theDeepestSearchFitsASmallStack_data() {
        QTest::addColumn<RuleOptions>("options");
        QTest::newRow("misere") << RuleOptions{.width = 26, .height = 26, .k = 26, .misere = true};
        QTest::newRow("gravity") << RuleOptions{
            .width = 26, .height = 26, .k = 26, .gravity = true, .misere = true};
    }

    void theDeepestSearchFitsASmallStack() {
        QFETCH(RuleOptions, options);
        const Game game{rulesOf(options)};
        std::optional<bool> keeps = false;
        const std::unique_ptr<QThread> thread{QThread::create([&] {
            // Asking whether a move draws plays the board out at once.
            keeps = solver::Solver{game.rules(), 1 << 24}.keeps(
                game, {0, 0}, {.value = Value::Draw}, solver::Budget{{.nodes = 1000}});
        })};
        thread->setStackSize(512 << 10); // What macOS gives a thread.
        thread->start();
        QVERIFY(thread->wait());
        QVERIFY(keeps.value_or(true));
    }

    void stopsWhenItsTimeIsUp() {
        QCOMPARE(solve(Game{Rules::gomoku()}, {.time = 20ms})->value, Value::Unknown);
    }

    void theLongestTimeIsNoLimit() {
        QCOMPARE(solve(Game{}, {.time = std::chrono::milliseconds::max()})->value, Value::Draw);
    }

    void remembersItsProofsBetweenCalls() {
        const Game game{rulesOf({.width = 5, .height = 5, .k = 4, .gravity = true})};
        Engine engine;
        const auto first = engine.solve(game).value();
        QVERIFY(engine.solve(game)->nodes < first.nodes / 100);
    }

    void keepsToItsMemory() {
        const Game game{rulesOf({.width = 6, .height = 5, .k = 4, .gravity = true})};
        constexpr std::size_t memory = 300'000;
        const std::size_t taken =
            allocationsOf([&] {
                QCOMPARE(solve(game, {.memory = memory}, Proof::Weak)->value, Value::Draw);
            }).total;
        QVERIFY(taken > memory / 2);
        QVERIFY(taken <= memory);
    }

    void anEasyPositionTakesLittleMemory() {
        const auto taken =
            allocationsOf([] { QCOMPARE(solve(played("1111114455", Rules::four()))->plies, 3); });
        QVERIFY(taken.total < 100'000);
    }

    void provesShortWinsOnTheLargestBoard_data() {
        QTest::addColumn<RuleOptions>("options");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("plies");
        const QString twoPairs = "h8 a1 h9 a3 i10 z15 j10 z1"; // h10 makes two open threes.
        const RuleOptions five{.width = 26, .height = 26, .k = 5};
        RuleOptions exact = five;
        exact.exact = true;
        RuleOptions gravity = five;
        gravity.gravity = true;
        QTest::newRow("plain") << five << twoPairs << 5;
        QTest::newRow("exact") << exact << twoPairs << 5;
        QTest::newRow("gravity") << gravity << "v a w a x z" << 3;
        QTest::newRow("three") << RuleOptions{.width = 26, .height = 26, .k = 3} << "" << 5;
    }

    void provesShortWinsOnTheLargestBoard() {
        QFETCH(RuleOptions, options);
        QFETCH(QString, moves);
        QFETCH(int, plies);
        const Game game = played(moves.toStdString(), rulesOf(options));
        const auto solution = solve(game, {.nodes = 2000}).value();
        QCOMPARE(solution.value, Value::Win);
        QCOMPARE(solution.plies, plies);
    }

    // Hales and Jewett paired the cells of the endless board so that no nine in a row is possible.
    void provesADrawOnALargeBoardWithLongLines() {
        const Game game{rulesOf({.width = 12, .height = 12, .k = 9})};
        const auto solution = solve(game, {.nodes = 2000}).value();
        QCOMPARE(solution.value, Value::Draw);
    }
};

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits_test.moc"
