#include "engine/review/review.h"

#include "engine/ideas/mistakes.h"
#include "engine/ideas/naming.h"
#include "engine/questions.h"
#include "engine/reasons.h"

#include <algorithm>

namespace gato::engine {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds timeForAPosition = 1s;
/// More than these would overflow when they are added up for a whole game.
constexpr std::chrono::milliseconds mostTimeForAPosition = std::chrono::years{1};
constexpr std::uint64_t mostNodesForAPosition = std::uint64_t{1} << 50;

/// The limits of the whole review, from those for each position.
Limits forAllPositions(Limits limits, int positions, int threads) {
    if (limits.time || !limits.nodes) {
        const auto each =
            std::clamp(limits.time.value_or(timeForAPosition), 0ms, mostTimeForAPosition);
        limits.time = each * positions / std::min(positions, threads);
    }
    if (limits.nodes) {
        limits.nodes = std::min(*limits.nodes, mostNodesForAPosition) * positions;
    }
    return limits;
}

/// The part of a review's budget, one in so many, that ideas may take. Most need far less.
constexpr int partForIdeas = 4;

// From the end, where the mistakes that matter are.
void nameIdeas(Review& review, Budget budget) {
    Game position = review.game;
    for (int ply = static_cast<int>(review.judgements.size()) - 1; ply >= 0 && budget.hasMore();
         --ply) {
        position.undo().value();
        Judgement& judged = review.judgements[ply];
        judged.mistake = mistakeIn(position, judged.move, budget.share(1, 4));
        if (!judged.mistake && budget.hasMore()) {
            judged.merit = tacticOf(position, {judged.move}, budget.share(1, 4));
        }
    }
}

/// Ideas look only a little way ahead, so the verdicts have the last word.
void reconcile(Judgement& judged) {
    if (judged.better) {
        judged.merit.reset();
    }
    if (!judged.mistake) {
        return;
    }
    auto& [idea, mends] = *judged.mistake;
    const bool stillWins = judged.value == Value::Win && idea.name != Idea::Name::MissedWin;
    if (stillWins) {
        judged.mistake.reset();
    } else if (judged.better) {
        std::ranges::stable_partition(mends,
                                      [&](Cell move) { return move == judged.better->move; });
    }
}

} // namespace

Game Review::positionAt(int moves) const {
    Game position = game;
    while (std::ssize(position.moves()) > moves) {
        position.undo().value();
    }
    return position;
}

Suggestion Review::explain(const Game& position, const Finding& finding) const {
    return engine::explain(position, finding, team.terms().coverage);
}

std::vector<Judgement> review(Team& team, const Game& played, const Limits& limits) {
    Game game = played;
    game.reopen(); // A forfeit says nothing about the moves.
    Review review{.team = team, .game = game, .seed = seedOf(limits), .judgements = {}};
    for (const Cell move : game.moves()) {
        review.judgements.push_back({move, *game.at(move)});
    }
    if (game.moves().empty()) {
        return {};
    }
    const int positions = static_cast<int>(game.moves().size()) + (game.isOver() ? 0 : 1);
    const Limits whole = forAllPositions(limits, positions, team.terms().threads);
    Budget budget{whole};
    nameIdeas(review, budget.share(1, partForIdeas));
    if (game.rules().players() == 2) {
        judgeTwoPlayers(review, budget.rest());
    } else {
        judgeSeveralPlayers(review, budget.rest());
    }
    std::ranges::for_each(review.judgements, reconcile);
    return std::move(review.judgements);
}

} // namespace gato::engine
