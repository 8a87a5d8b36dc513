#pragma once

#include "table/table_state.h"

#include <array>

namespace gato {

/// A table's clocks at one moment.
struct ClockReading {
    /// With less than this for a move, views warn.
    static constexpr std::chrono::seconds shortTime{10};

    /// What a view shows for `mark`. A first move's deadline takes the clock's place once it is
    /// near.
    [[nodiscard]] Clock::Time shown(Mark mark) const {
        return isShort(mark) ? due : left[indexOf(mark)];
    }
    [[nodiscard]] bool isShort(Mark mark) const { return running == mark && due < shortTime; }

    friend bool operator==(const ClockReading&, const ClockReading&) = default;

    std::array<Clock::Time, 2> left{};
    std::optional<Mark> running; ///< Whose holder is using time, unless the clocks wait.
    Clock::Time due{0};          ///< How soon that player must act.
    bool isFirstMove = false;    ///< Then only `due` runs down.
};

} // namespace gato
