#include "brain/inbox.h"

#include "brain/brain.h"

namespace gato::brain {
namespace {

/// Several listings of the largest board.
constexpr std::size_t mostWaitingLines = 4096;

} // namespace

void Inbox::put(std::string line) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return lines_.size() < mostWaitingLines; });
    callsToMoveNow_ += Brain::isMoveNow(line) ? 1 : 0;
    lines_.push_back(std::move(line));
    changed_.notify_all();
}

void Inbox::close(Clock::time_point deadline) {
    const std::scoped_lock lock{mutex_};
    deadline_ = deadline;
    changed_.notify_all();
}

std::optional<std::string> Inbox::take() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !lines_.empty() || deadline_; });
    if (lines_.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    callsToMoveNow_ -= Brain::isMoveNow(line) ? 1 : 0;
    changed_.notify_all();
    return line;
}

bool Inbox::demandsHaste(Clock::time_point now) const {
    const std::scoped_lock lock{mutex_};
    return callsToMoveNow_ > 0 || (deadline_ && now >= *deadline_);
}

} // namespace gato::brain
