#include "engine/reasons.h"

#include "engine/endings.h"
#include "engine/ideas/naming.h"
#include "engine/ideas/sight.h"
#include "rules/lines.h"

namespace gato::engine {
namespace {

/// A cell where O threatens a line, and X, who is to move, may not play.
std::optional<Cell> forbiddenBlock(const Game& game) {
    for (const Cell cell : game.forbidden()) {
        if (!lineThrough(game, cell, Mark::O).empty()) {
            return cell;
        }
    }
    return std::nullopt;
}

Suggestion fromValue(const Finding& finding) {
    if (finding.isGuess) {
        return {finding.move, finding.value == Value::Win ? Reason::ForcedWin : Reason::Estimate};
    }
    Suggestion suggestion{.move = finding.move, .proven = true, .plies = finding.plies};
    switch (finding.value) {
    case Value::Win:
        suggestion.reason = Reason::ForcedWin;
        suggestion.cells = finding.way;
        break;
    case Value::Draw:
        suggestion.reason = Reason::HoldsDraw;
        break;
    case Value::Loss:
        suggestion.reason = Reason::DelaysLoss;
        break;
    case Value::Unknown:
        suggestion.proven = false;
        break;
    }
    return suggestion;
}

Suggestion reasonFor(const Game& game, const Finding& finding, Coverage coverage) {
    const Cell move = finding.move;
    if (const Game next = after(game, move); next.winner() == game.turn()) {
        Line line = next.line();
        std::erase(line, move);
        return {move, Reason::Wins, std::move(line), true, 1};
    }
    // Blocks and forks take it that any line wins for whoever can complete it.
    if (!coverage.thumb || game.rules().misere()) {
        return fromValue(finding);
    }
    if (const auto block = forbiddenBlock(game)) {
        return {move, Reason::CannotBlock, {*block}, true, 2};
    }
    if (const auto block = forbiddenBlock(after(game, move)); block && !allowsWin(game, move)) {
        return {move, Reason::ForcesFoul, {*block}, true, 3};
    }
    if (Line line = blockedLine(game, move); !line.empty()) {
        return {move, Reason::Blocks, std::move(line), true, fromValue(finding).plies};
    }
    if (auto cells = winningCells(after(game, move), *game.turn());
        cells.size() > 1 && !allowsWin(game, move)) {
        // Several opponents can block a threat each.
        const bool wins = game.rules().players() == 2;
        return {move, Reason::Fork, std::move(cells), wins, wins ? std::optional{3} : std::nullopt};
    }
    return fromValue(finding);
}

} // namespace

Suggestion explain(const Game& game, const Finding& finding, Coverage coverage) {
    Suggestion suggestion = reasonFor(game, finding, coverage);
    suggestion.idea = ideaAtAGlance(game, finding.move);
    return suggestion;
}

} // namespace gato::engine
