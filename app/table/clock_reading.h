#pragma once

#include "table/table_state.h"

#include <array>

namespace gato {

/// A table's clocks at one moment.
struct ClockReading {
    /// With less than this for a move, views warn.
    static constexpr std::chrono::seconds shortTime{10};

    [[nodiscard]] Clock::Time of(Mark mark) const { return left[indexOf(mark)]; }
    /// How soon whoever is using time must act.
    [[nodiscard]] Clock::Time due() const { return running ? of(*running) : Clock::Time{0}; }
    [[nodiscard]] bool isShort(Mark mark) const { return running == mark && due() < shortTime; }

    friend bool operator==(const ClockReading&, const ClockReading&) = default;

    std::array<Clock::Time, 2> left{};
    std::optional<Mark> running; ///< Whose holder is using time, unless the clocks wait.
};

} // namespace gato
