#include "engine/general/rules_of_thumb.h"

#include "engine/general/candidates.h"

#include <algorithm>
#include <cstdlib>

namespace gato::engine {
namespace {

/// How often the beginner notices that a move loses at once, in percent.
constexpr int seesThreat = 65;
constexpr int seesOwnLineInMisere = 85;
/// The beginner cares this many times more for its own lines than for those of others.
constexpr int beginnerSelfishness = 4;
/// By how much a move's appeal may be overrated, in percent.
constexpr int wideBlur = 200;
constexpr int carefulBlur = 70;

/// The candidates from best to worst once each score is blurred; equals come in any order.
std::vector<Scored> blurred(std::vector<Scored> candidates, int blur, Dice& dice) {
    dice.shuffle(candidates);
    for (auto& [move, score] : candidates) {
        score = score * 100 + std::abs(score) * dice.below(blur + 1);
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Scored::score);
    return candidates;
}

std::vector<Scored> candidatesOf(const Position& position) {
    std::vector<Scored> candidates;
    listCandidates(position, candidates);
    return candidates;
}

} // namespace

int urgentBlock(const Position& position) {
    int earliest = Position::none;
    int blocksNeeded = 0;
    int player = position.mover();
    for (int wait = 1; wait < std::min(position.rules().players(), position.emptyCount()); ++wait) {
        player = position.after(player);
        const auto threats = position.threatsOf(player);
        earliest = earliest == Position::none ? threats.cell : earliest;
        blocksNeeded += threats.count;
        if (blocksNeeded >= wait) {
            return earliest;
        }
    }
    return Position::none;
}

int forcedMove(const Position& position) {
    if (!position.rules().misere()) {
        if (const auto wins = position.threatsOf(position.mover()); wins.count > 0) {
            return wins.cell;
        }
        if (const int block = urgentBlock(position); block != Position::none) {
            return block;
        }
    }
    const auto candidates = candidatesOf(position);
    if (candidates.size() > 1 && !position.hasUnblockableLine(position.after(position.mover()))) {
        return Position::none;
    }
    return candidates.empty() ? position.moves().front()
                              : std::ranges::max(candidates, {}, &Scored::score).move;
}

std::vector<Scored> movesInVariedOrder(const Position& position, Dice& dice) {
    return blurred(candidatesOf(position), wideBlur, dice);
}

int beginnerMove(const Position& position, Dice& dice) {
    if (position.rules().misere()) {
        const auto safe = movesInVariedOrder(position, dice);
        return !safe.empty() && dice.chance(seesOwnLineInMisere) ? safe.front().move
                                                                 : dice.pick(position.moves());
    }
    if (const auto wins = position.threatsOf(position.mover()); wins.count > 0) {
        return wins.cell;
    }
    const int next = position.after(position.mover());
    if (const auto threats = position.threatsOf(next);
        threats.count > 0 && dice.chance(seesThreat)) {
        return threats.cell;
    }
    std::vector<Scored> candidates;
    for (const int cell : position.moves()) {
        const auto [built, spoilt] = position.gainAt(cell);
        const bool overlooked = position.completes(next, cell);
        candidates.push_back({cell, beginnerSelfishness * built + (overlooked ? 0 : spoilt)});
    }
    return blurred(std::move(candidates), wideBlur, dice).front().move;
}

int carefulMove(const Position& position, Dice& dice) {
    const int forced = forcedMove(position);
    return forced != Position::none
               ? forced
               : blurred(candidatesOf(position), carefulBlur, dice).front().move;
}

} // namespace gato::engine
