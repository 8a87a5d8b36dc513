#pragma once

#include <chrono>
#include <optional>

namespace gato::brain {

/// The manager's time limits, and how much of them to spend on a move.
class Clocks {
public:
    using Time = std::chrono::milliseconds;

    /// Zero means at once.
    void setTurn(Time turn) { turn_ = turn; }
    /// Zero means no limit.
    void setMatch(Time match);
    /// It may be negative.
    void setLeft(Time left);

    /// Gives the whole match again, unless the manager has said what is left for the coming move.
    void startGame();
    /// Keeps count for managers that do not say what is left before each move.
    void spend(Time used);

    [[nodiscard]] Time timeToThink() const;

private:
    std::optional<Time> turn_;
    std::optional<Time> match_;
    std::optional<Time> left_;
    bool isLeftJustTold_ = false;
};

} // namespace gato::brain
