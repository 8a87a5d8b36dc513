#include "engine/solver/solver.h"
#include "solver/minimax.h"
#include "support/games.h"
#include "support/properties.h"

#include <QTest>

#include <random>

using namespace gato;
using namespace gato::test;

namespace {

/// Whether the value, the distance and the worth of every move are those of plain minimax.
bool agrees(solver::Solver& solver, Minimax& minimax, Game game, Proof proof) {
    const int score = minimax.score(game);
    const Solution solution = solver.solve(game, {}, proof);
    const auto isBest = [&](Cell move) {
        const int after = minimax.scoreOf(game, move);
        return proof == Proof::Strong ? after == score : Minimax::valueOf(after) == solution.value;
    };
    return solution.value == Minimax::valueOf(score) &&
           solution.plies == (proof == Proof::Strong ? Minimax::pliesOf(score) : std::nullopt) &&
           isBest(solution.move.value()) && std::ranges::all_of(game.legalMoves(), [&](Cell move) {
               return solver.keeps(game, move, solution) == isBest(move);
           });
}

bool canEndAtOnce(Game& game) {
    return std::ranges::any_of(game.legalMoves(), [&](Cell move) {
        game.play(move).value();
        const bool ends = game.isOver();
        game.undo().value();
        return ends;
    });
}

/// Plays at random until @p free cells are left, and none if every move would end the game first.
/// It blocks threats where it can, for a position with a win in one tests little.
std::optional<Game> anyEnding(const Rules& rules, int free) {
    constexpr int blockingFrom = 30;
    std::mt19937 random(anyBetween(0, 1 << 30));
    Game game = Game::start(rules, markAt(anyBetween(0, 1))).value();
    for (int left = rules.cellCount(); left > free; --left) {
        auto moves = game.legalMoves();
        std::ranges::shuffle(moves, random);
        std::optional<Cell> chosen;
        for (const Cell move : moves) {
            game.play(move).value();
            const bool goesOn = !game.isOver();
            const bool quiet = goesOn && (left > blockingFrom || !canEndAtOnce(game));
            game.undo().value();
            chosen = goesOn ? move : chosen;
            if (quiet) {
                break;
            }
        }
        if (!chosen) {
            return std::nullopt;
        }
        game.play(*chosen).value();
    }
    return game;
}

/// Follows an ending to its close with one solver, whose table is often too small, and whose first
/// search is cut short: neither may leave anything false behind.
void checkEnding(const Rules& rules, int free) {
    auto game = anyEnding(rules, free);
    RC_PRE(game.has_value());
    Minimax minimax;
    solver::Solver solver{rules, anyBetween(0, 1) == 0 ? std::size_t{1} << 20 : 500};
    const Value early = solver.solve(*game, solver::Budget{{.nodes = anyBetween(0, 20)}}).value;
    RC_ASSERT(early == Value::Unknown || early == Minimax::valueOf(minimax.score(*game)));
    for (; !game->isOver(); game->play(anyLegalMove(*game)).value()) {
        RC_LOG() << names(game->moves()) << '\n';
        RC_ASSERT(agrees(solver, minimax, *game, Proof::Weak));
        RC_ASSERT(agrees(solver, minimax, *game, Proof::Strong));
    }
}

Rules anyVariant(int width, int height, int k, bool gravity) {
    return rulesOf({.width = width,
                    .height = height,
                    .k = k,
                    .gravity = gravity,
                    .misere = anyBetween(0, 4) == 4,
                    .exact = anyBetween(0, 3) == 3});
}

} // namespace

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void everyClassicPositionIsSolved_data() {
        QTest::addColumn<bool>("misere");
        QTest::newRow("normal") << false;
        QTest::newRow("misere") << true;
    }

    void everyClassicPositionIsSolved() {
        QFETCH(bool, misere);
        const Rules rules = rulesOf({.misere = misere});
        const auto games = everyUnfinishedPosition(rules);
        QCOMPARE(games.size(), std::size_t{5478 - 958});

        Minimax minimax;
        for (const Game& game : games) {
            for (const Proof proof : {Proof::Strong, Proof::Weak}) {
                solver::Solver solver{rules, 4096};
                QVERIFY2(agrees(solver, minimax, game, proof), names(game.moves()).c_str());
            }
        }
    }

    void agreesWithMinimaxUnderAnyRules() {
        QVERIFY(rc::check([] {
            const Rules rules = anyRules(7, 2);
            checkEnding(rules, rules.gravity() ? 11 : 7);
        }));
    }

    // One engine serves them all, so that what it keeps from one must not mislead it in the next.
    void agreesWithMinimaxOnSetupsThatNoGameReaches() {
        QVERIFY(rc::check([] {
            const bool gravity = anyBetween(0, 2) > 0;
            const Rules rules = anyVariant(anyBetween(4, 6), anyBetween(4, 5), 4, gravity);
            const auto ending = anyEnding(rules, gravity ? 11 : 7);
            RC_PRE(ending.has_value());
            Setup marks;
            for (const Cell cell : ending->moves()) {
                const Mark mark = *ending->at(cell);
                marks.push_back({cell, anyBetween(0, 7) == 7 ? rules.after(mark) : mark});
            }
            Engine engine;
            Minimax minimax;
            for (const Mark starter : {Mark::X, Mark::O}) {
                auto game = Game::setUp(rules, marks, starter);
                if (!game) {
                    return;
                }
                const int score = minimax.score(*game);
                const Solution solution = engine.solve(*game).value();
                RC_ASSERT(solution.value == Minimax::valueOf(score));
                RC_ASSERT(solution.plies == Minimax::pliesOf(score));
                const Cell best = engine.suggest(*game, Level::Best, {.nodes = 1'000'000})->move;
                RC_ASSERT(Minimax::valueOf(minimax.scoreOf(*game, best)) == solution.value);
            }
        }));
    }

    // Long enough for blockades and follow-up, on boards where they often just hold or just fail.
    void agreesWithMinimaxOnLongEndings() {
        QVERIFY(rc::check([] {
            const bool gravity = anyBetween(0, 19) > 0;
            checkEnding(anyVariant(anyBetween(4, 6), anyBetween(4, 5), 4, gravity),
                        gravity ? 12 : 10);
        }));
    }

    void agreesWithMinimaxOnEveryWidthOfBitboard() {
        QVERIFY(rc::check([] {
            const auto [width, height, k] = *rc::gen::element<std::array<int, 3>>(
                std::array{8, 7, 5}, std::array{8, 8, 5}, std::array{9, 5, 4}, std::array{10, 6, 4},
                std::array{16, 7, 5}, std::array{3, 26, 5}, std::array{17, 16, 7});
            checkEnding(anyVariant(width, height, k, anyBetween(0, 1) == 1), 6);
        }));
    }
};

QTEST_APPLESS_MAIN(AgreementTest)
#include "agreement_test.moc"
