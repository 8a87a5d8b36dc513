// What the computer does in a Swap2 opening.
#include <gato/swap2.h>

#include "engine/endings.h"
#include "engine/team.h"

#include <algorithm>
#include <cmath>

namespace gato {
namespace {

constexpr std::chrono::seconds timeForAnOpeningMove{1};
constexpr int movesTried = 16;
/// So many of them get a second and longer look, with half of the budget.
constexpr int movesLookedAtAgain = 4;

struct Trial {
    Cell move;
    double lead = 1; ///< Of whoever is ahead.
};

Result<void> checkOpening(const Game& game) {
    if (game.rules().players() != 2) {
        return std::unexpected(Error::NeedsTwoPlayers);
    }
    return game.isOver() ? std::unexpected(Error::GameOver) : Result<void>{};
}

/// How the player to move stands, from -1 to 1.
double standingIn(const Game& game, engine::Team& team, engine::Budget budget, engine::Dice& dice) {
    const auto found = team.lead().estimate(game, budget.rest(), dice);
    if (found.value == Value::Win || found.value == Value::Loss) {
        return found.value == Value::Win ? 1 : -1;
    }
    return found.estimate;
}

} // namespace

Result<Cell> suggestEvenMove(const Game& game, const Limits& limits) {
    if (const auto checked = checkOpening(game); !checked) {
        return std::unexpected(checked.error());
    }
    engine::Team team{engine::Team::Terms::of(game, limits)};
    engine::Budget budget{limits, timeForAnOpeningMove};
    engine::Dice dice{engine::seedOf(limits) ^ game.hash()};
    std::vector<Trial> trials;
    for (const Cell move : game.legalMoves()) {
        trials.push_back({move});
    }
    dice.shuffle(trials);

    const auto tryFirst = [&](int most, engine::Budget part) {
        trials.resize(std::min<std::size_t>(most, trials.size()));
        auto left = static_cast<int>(trials.size());
        for (Trial& trial : trials) {
            if (const Game next = engine::after(game, trial.move); !next.isOver()) {
                trial.lead = std::abs(standingIn(next, team, part.share(1, left), dice));
            }
            --left;
        }
        std::ranges::stable_sort(trials, {}, &Trial::lead);
    };
    tryFirst(movesTried, budget.share(1, 2));
    tryFirst(movesLookedAtAgain, budget.rest());
    return trials.front().move;
}

Result<Mark> suggestSide(const Game& game, const Limits& limits) {
    if (const auto checked = checkOpening(game); !checked) {
        return std::unexpected(checked.error());
    }
    engine::Team team{engine::Team::Terms::of(game, limits)};
    engine::Dice dice{engine::seedOf(limits) ^ game.hash()};
    const double standing =
        standingIn(game, team, engine::Budget{limits, timeForAnOpeningMove}, dice);
    return standing >= 0 ? *game.turn() : game.rules().after(*game.turn());
}

} // namespace gato
