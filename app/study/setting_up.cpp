#include "study/setting_up.h"

#include <gato/notation.h>

#include <algorithm>

namespace gato {

namespace {

/// The mark that has been placed least, and of several, the first from the player to move on.
Mark markInTurn(const Game& position) {
    const auto countOf = [&](Mark mark) {
        return std::ranges::count(position.setup(), mark, &PlacedMark::mark);
    };
    const Rules& rules = position.rules();
    Mark least = position.starter();
    for (Mark mark = rules.after(least); mark != position.starter(); mark = rules.after(mark)) {
        least = countOf(mark) < countOf(least) ? mark : least;
    }
    return least;
}

Setup without(const Game& position, Cell cell) {
    Setup marks = position.setup();
    std::erase_if(marks, [&](const PlacedMark& placed) { return placed.cell == cell; });
    for (PlacedMark& placed : marks) {
        if (position.rules().gravity() && placed.cell.column == cell.column &&
            placed.cell.row > cell.row) {
            --placed.cell.row;
        }
    }
    return marks;
}

} // namespace

Result<SettingUp> SettingUp::pressed(const command::Play& press) const {
    const auto cell = cellNamedBy(press, position);
    if (!cell) {
        return std::unexpected(cell.error());
    }
    Setup marks = position.setup();
    if (position.at(*cell)) {
        marks = without(position, *cell);
    } else if (const auto target = position.target(*cell); target || position.foulAt(*cell)) {
        marks.push_back({target.value_or(*cell), inHand.value_or(markInTurn(position))});
    } else {
        return std::unexpected(target.error());
    }

    const auto sameMover = Game::setUp(position.rules(), marks, position.starter());
    const auto byCounts = Game::setUp(position.rules(), marks);
    const auto& next = byCounts && !(isMoverChosen && sameMover) ? byCounts : sameMover;
    if (!next) {
        return std::unexpected(next.error());
    }
    return SettingUp{*next, inHand, isMoverChosen};
}

Result<SettingUp> SettingUp::withMover(Mark mark) const {
    const auto next = Game::setUp(position.rules(), position.setup(), mark);
    if (!next) {
        return std::unexpected(next.error());
    }
    return SettingUp{*next, inHand, true};
}

SettingUp SettingUp::emptied(const Rules& rules) const {
    return {Game{rules}, inHand && indexOf(*inHand) >= rules.players() ? Mark::X : inHand};
}

} // namespace gato
