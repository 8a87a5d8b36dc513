#include "search/search_queue.h"

#include <algorithm>
#include <vector>

namespace gato {

namespace {

// Moves and hints take a second at most, and someone waits for each, so they always finish.
bool givesWay(Purpose running, Purpose waiting) {
    return running >= Purpose::Study && waiting < running;
}

} // namespace

SearchQueue::Id SearchQueue::add(const Claim& claim) {
    entries_.emplace(++lastId_, Entry{claim});
    lineUp(lastId_);
    return lastId_;
}

void SearchQueue::setPurpose(Id id, Purpose purpose) {
    const bool wasWaiting = leaveLines(id);
    entries_.at(id).claim.purpose = purpose;
    if (wasWaiting) {
        lineUp(id);
    }
}

void SearchQueue::putBack(Id id) {
    leaveLane(id);
    Entry& entry = entries_.at(id);
    entry.isLong = true;
    entry.isYielding = false;
    lineUp(id);
}

void SearchQueue::remove(Id id) {
    leaveLines(id);
    leaveLane(id);
    entries_.erase(id);
}

std::optional<SearchQueue::Start> SearchQueue::startNext() {
    if (inLongLanes_.size() < longLanes_ && !waiting_.empty() &&
        !isHeldBack(std::get<Id>(*waiting_.begin()))) {
        const Id id = std::get<Id>(*waiting_.begin());
        leaveLines(id);
        inLongLanes_.insert(id);
        return Start{id, Lane::Long};
    }
    if (!inQuickLane_ && !untried_.empty()) {
        const Id id = std::get<Id>(*untried_.begin());
        leaveLines(id);
        inQuickLane_ = id;
        return Start{id, Lane::Quick};
    }
    return std::nullopt;
}

// Only for a search that is known to be long, since whatever yields loses its work.
std::optional<SearchQueue::Id> SearchQueue::nextToYield() {
    std::vector<Place> staying;
    for (const Id id : inLongLanes_) {
        if (entries_.at(id).isYielding) {
            continue;
        }
        if (isHeldBack(id)) {
            entries_.at(id).isYielding = true;
            return id;
        }
        staying.push_back(placeInTurn(id));
    }
    const std::size_t soonFree = longLanes_ - staying.size();
    if (staying.empty() || knownLong_.size() <= soonFree) {
        return std::nullopt;
    }
    const Place firstWithoutLane = *std::next(knownLong_.begin(), std::ptrdiff_t(soonFree));
    const Place leastPressing = std::ranges::max(staying);
    if (!givesWay(std::get<Purpose>(leastPressing), std::get<Purpose>(firstWithoutLane))) {
        return std::nullopt;
    }
    entries_.at(std::get<Id>(leastPressing)).isYielding = true;
    return std::get<Id>(leastPressing);
}

bool SearchQueue::isBackedUp(const Claim& claim) const {
    constexpr std::size_t roundsOfStudies = 4;
    return countLike(claim, knownLong_) >= longLanes_ ||
           (claim.purpose == Purpose::Study &&
            countLike(claim, waiting_) >= roundsOfStudies * longLanes_);
}

std::size_t SearchQueue::countLike(const Claim& claim, const std::set<Place>& line) const {
    std::size_t count = 0;
    for (auto place = line.lower_bound({claim.purpose, 0, 0});
         place != line.end() && std::get<Purpose>(*place) == claim.purpose; ++place) {
        count +=
            entries_.at(std::get<Id>(*place)).claim.rules.cellCount() <= claim.rules.cellCount()
                ? 1
                : 0;
    }
    return count;
}

bool SearchQueue::isHeldBack(Id id) const {
    return entries_.at(id).claim.purpose == Purpose::Endless &&
           std::ranges::any_of(entries_, [](const auto& other) {
               const Purpose purpose = other.second.claim.purpose;
               return purpose == Purpose::Move || purpose == Purpose::Unattended;
           });
}

void SearchQueue::lineUp(Id id) {
    const Entry& entry = entries_.at(id);
    waiting_.insert(placeInTurn(id));
    if (entry.isLong) {
        knownLong_.insert(placeInTurn(id));
    } else if (entry.claim.purpose < Purpose::Unattended) {
        untried_.insert(placeBySize(id));
    }
}

/// False if it was not waiting.
bool SearchQueue::leaveLines(Id id) {
    untried_.erase(placeBySize(id));
    knownLong_.erase(placeInTurn(id));
    return waiting_.erase(placeInTurn(id)) > 0;
}

void SearchQueue::leaveLane(Id id) {
    inLongLanes_.erase(id);
    if (inQuickLane_ == id) {
        inQuickLane_.reset();
    }
}

SearchQueue::Place SearchQueue::placeInTurn(Id id) const {
    return {entries_.at(id).claim.purpose, 0, id};
}

// Moves rank with hints here, or a crowd of moves on large boards would hold up a cheap hint.
SearchQueue::Place SearchQueue::placeBySize(Id id) const {
    const Claim& claim = entries_.at(id).claim;
    return {std::max(claim.purpose, Purpose::Hint), claim.rules.cellCount(), id};
}

} // namespace gato
