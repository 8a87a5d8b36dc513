#include "engine/ideas/runs.h"

#include "engine/ideas/sight.h"

#include <algorithm>
#include <array>

namespace gato::engine {

namespace {

/// Beyond a few attacks, the shortest run is no plainer than any other, and far dearer to find.
constexpr std::array lengthsToTry{1, 2, 3, 4, 6, Rules::maxSide* Rules::maxSide};

} // namespace

std::vector<Cell> attacksIn(const Run& run) {
    std::vector<Cell> attacks;
    for (std::size_t ply = 0; ply < run.size(); ply += 2) {
        attacks.push_back(run[ply]);
    }
    return attacks;
}

Run RunFinder::from(Game& game) {
    for (const int attacks : lengthsToTry) {
        if (Run run = from(game, attacks); !run.empty()) {
            likely_ = attacksIn(run);
            return run;
        }
    }
    return {};
}

Run RunFinder::startingWith(Game& game, Cell move) {
    for (const int attacks : lengthsToTry) {
        if (Run run = startingWith(game, move, attacks); !run.empty()) {
            return run;
        }
    }
    return {};
}

Run RunFinder::from(Game& game, int attacks) {
    if (game.isOver() || failed_[game.hash()] >= attacks ||
        !budget_.spend(game.rules().cellCount())) {
        return {};
    }
    std::vector<Cell> moves = winningCells(game, game.rules().after(*game.turn()));
    if (moves.empty()) {
        moves = game.legalMoves();
        std::ranges::stable_partition(
            moves, [&](Cell move) { return std::ranges::count(likely_, move) > 0; });
    }
    for (const Cell move : moves) {
        if (Run run = startingWith(game, move, attacks); !run.empty()) {
            return run;
        }
    }
    failed_[game.hash()] = attacks;
    return {};
}

Run RunFinder::startingWith(Game& game, Cell move, int attacks) {
    if (!mayThreaten(game, move) || !game.play(move)) {
        return {};
    }
    Run run;
    const std::vector<Cell> threats = winningCells(game, lastMover(game));
    if (!threats.empty() && blowIn(game)) {
        run = {move};
    } else if (attacks > 1 && threats.size() == 1 && winningCells(game, *game.turn()).empty()) {
        game.play(threats.front()).value();
        run = from(game, attacks == lengthsToTry.back() ? attacks : attacks - 1);
        game.undo().value();
        if (!run.empty()) {
            run.insert(run.begin(), {move, threats.front()});
        }
    }
    game.undo().value();
    return run;
}

} // namespace gato::engine
