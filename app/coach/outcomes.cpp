#include "coach/outcomes.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gato {

namespace {

constexpr std::size_t mostSignsAtAGlance = 9;

std::optional<int> ownMovesOf(std::optional<int> plies) {
    return plies ? std::optional{(*plies + 1) / 2} : std::nullopt;
}

/// The quickest wins, where there are too many to take in; otherwise none.
OutcomeByMove quickestOfManyWins(const OutcomeByMove& proven) {
    std::vector<std::pair<Cell, Outcome>> wins{proven.begin(), proven.end()};
    std::erase_if(wins, [](const auto& entry) { return entry.second.value != Value::Win; });
    if (wins.size() <= mostSignsAtAGlance) {
        return {};
    }
    std::ranges::stable_sort(wins, {}, [](const auto& entry) {
        return entry.second.moves.value_or(std::numeric_limits<int>::max());
    });
    return {wins.begin(), wins.begin() + mostSignsAtAGlance};
}

} // namespace

Outcome outcomeOf(const BestLine& line) {
    return {line.value, ownMovesOf(line.plies),
            line.chance ? std::optional{static_cast<int>(std::lround(*line.chance * 100))}
                        : std::nullopt};
}

OutcomeByMove outcomesIn(const Analysis& analysis) {
    OutcomeByMove outcomes;
    for (const MoveValue& move : analysis) {
        if (move.value != Value::Unknown) {
            outcomes[move.move] = {move.value, ownMovesOf(move.plies)};
        }
    }
    return outcomes;
}

OutcomeSigns OutcomeSigns::of(const Game& position, const OutcomeByMove& proven) {
    if (auto wins = quickestOfManyWins(proven); !wins.empty() && !position.rules().gravity()) {
        return {std::move(wins), Rest::MayWinLater};
    }
    const auto loses = [](const auto& entry) { return entry.second.value == Value::Loss; };
    const auto legal = position.legalMovesView();
    const auto losses = static_cast<std::size_t>(std::ranges::count_if(proven, loses));
    const std::size_t unproven = legal.size() - proven.size();
    const bool hasBetter = losses < proven.size();
    if (position.rules().gravity() || losses <= mostSignsAtAGlance ||
        (!hasBetter && unproven > std::max(losses, mostSignsAtAGlance))) {
        return {proven, unproven > 0 ? Rest::Unproven : Rest::None};
    }
    OutcomeSigns signs{proven, Rest::Loses};
    std::erase_if(signs.byMove, loses);
    if (hasBetter && unproven > mostSignsAtAGlance) {
        signs.rest = Rest::LosesOrUnproven;
        return signs;
    }
    for (const Cell move : legal) {
        if (!proven.contains(move)) {
            signs.byMove[move] = {Value::Unknown};
        }
    }
    return signs;
}

} // namespace gato
