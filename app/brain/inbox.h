#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace gato::brain {

/// The manager's lines that wait for the brain. One thread fills it while another thinks, since a
/// later line may cut that thought short.
class Inbox {
public:
    using Clock = std::chrono::steady_clock;

    /// Waits while the inbox is full.
    void put(std::string line);
    /// No more lines will come, and those that wait must be answered by `deadline`.
    void close(Clock::time_point deadline = Clock::time_point::max());

    /// Waits for the next line. None once the inbox is closed and empty.
    [[nodiscard]] std::optional<std::string> take();
    /// Whether the line last taken must be answered at once.
    [[nodiscard]] bool demandsHaste(Clock::time_point now) const;

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::string> lines_;
    int callsToMoveNow_ = 0; ///< Among `lines_`.
    std::optional<Clock::time_point> deadline_;
};

} // namespace gato::brain
