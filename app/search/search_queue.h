#pragma once

#include <gato/rules.h>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <tuple>

namespace gato {

/// What a search is for, the most pressing first.
enum class Purpose {
    Move,       ///< A computer's move that somebody waits for.
    Hint,       ///< A hint in a game.
    Study,      ///< Reviews, outcomes, analysis and puzzles, which hold up no game.
    Unattended, ///< A computer's move at a table that nobody attends.
    Endless,    ///< An analysis on many cores, which waits while any computer is to move.
};

/// What decides a search's place among the others.
struct Claim {
    Purpose purpose;
    Rules rules;
    int threads = 1;
};

/// Decides which searches run, and which wait. It knows no threads and no clock.
///
/// Nobody can tell a cheap search from a long one beforehand. So while every long lane is taken, a
/// new search gets a moment in the one quick lane, small boards first. If that isn't enough, it is
/// put back to wait for a long lane, by purpose and then in turn.
class SearchQueue {
public:
    using Id = std::uint64_t;
    enum class Lane { Quick, Long };
    struct Start {
        Id id;
        Lane lane;

        friend bool operator==(const Start&, const Start&) = default;
    };

    explicit SearchQueue(int longLanes) : longLanes_(longLanes) {}

    Id add(const Claim& claim);
    void setPurpose(Id id, Purpose purpose);
    /// The search was cut short, and must start again in a long lane.
    void putBack(Id id);
    /// The search has ended, or is no longer wanted and isn't running.
    void remove(Id id);

    /// Gives a free lane to the search that should have it.
    std::optional<Start> startNext();
    /// A running search that should make way for a more pressing one. Each is named once.
    std::optional<Id> nextToYield();

    /// Whether a whole round of long searches like this one, on boards no larger, waits already; or
    /// several rounds of studies that may turn out to be long.
    [[nodiscard]] bool isBackedUp(const Claim& claim) const;
    [[nodiscard]] bool hasWaiting() const { return !knownLong_.empty(); }

private:
    struct Entry {
        Claim claim;
        bool isLong = false; ///< Whether it has been cut short before.
        bool isYielding = false;
    };
    /// Each line is sorted so that its first search is the next to go.
    using Place = std::tuple<Purpose, int, Id>;

    [[nodiscard]] bool isHeldBack(Id id) const;
    [[nodiscard]] std::size_t countLike(const Claim& claim, const std::set<Place>& line) const;
    void lineUp(Id id);
    bool leaveLines(Id id);
    void leaveLane(Id id);
    [[nodiscard]] Place placeInTurn(Id id) const;
    [[nodiscard]] Place placeBySize(Id id) const;

    std::size_t longLanes_;
    Id lastId_ = 0;
    std::map<Id, Entry> entries_;
    std::set<Place> waiting_;   ///< Every search that isn't running.
    std::set<Place> untried_;   ///< Those of them that the quick lane is for.
    std::set<Place> knownLong_; ///< Those of them that have been cut short.
    std::optional<Id> inQuickLane_;
    std::set<Id> inLongLanes_;
};

} // namespace gato
