#pragma once

#include "table/commands.h"

namespace gato {

/// A position that is being made by hand. At every step it is a game that could be played.
struct SettingUp {
    /// After a cell is pressed: a mark that is there comes off, and any above it fall. Otherwise
    /// the mark in hand is placed. Unless the mover was chosen, the counts say who that is.
    [[nodiscard]] Result<SettingUp> pressed(const command::Play& press) const;
    [[nodiscard]] Result<SettingUp> withMover(Mark mark) const;
    [[nodiscard]] SettingUp emptied(const Rules& rules) const;

    Game position;                             ///< It has a set-up, and no moves.
    std::optional<Mark> inHand = std::nullopt; ///< Without one, each mark is placed in turn.
    bool isMoverChosen = false;
};

} // namespace gato
