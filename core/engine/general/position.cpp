#include "engine/general/position.h"

#include "engine/marks.h"
#include "rules/keys.h"
#include "rules/lines.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// A window's worth, by the marks that it still lacks. Each mark that it has adds one more.
constexpr std::array worthByMissing{1000, 120, 40, 10, 2};
/// With gravity, a threat is worth this much more on a cell that falls to its owner when the other
/// columns have filled.
constexpr int zugzwangWorth = 160;

} // namespace

Position::Position(const Game& game)
    : rules_(game.rules()), starter_(indexOf(firstMoverOf(game))), mover_(starter_),
      emptyCount_(rules_.cellCount()), marks_(emptyCount_, none), windowsThrough_(emptyCount_),
      windowsFlanked_(emptyCount_), completions_(emptyCount_) {
    for (int marks = 1; marks <= rules_.k(); ++marks) {
        const int missing = rules_.k() - marks;
        worthOfMarks_[marks] =
            marks + (missing < std::ssize(worthByMissing) ? worthByMissing[missing] : 0);
    }
    addWindows();
    for (const auto [cell, mark] : marksOn(game)) {
        mover_ = indexOf(mark);
        put(rules_.indexOf(cell), mover_);
    }
    mover_ = indexOf(*game.turn());
    for (const Cell cell : game.forbidden()) {
        marks_[rules_.indexOf(cell)] = barred;
    }
}

void Position::addWindows() {
    const int k = rules_.k();
    for (int index = 0; index < rules_.cellCount(); ++index) {
        const Cell first = rules_.cellAt(index);
        for (const Cell direction : directions) {
            if (!rules_.contains(stepped(first, direction, k - 1))) {
                continue;
            }
            const auto id = static_cast<std::int16_t>(windows_.size());
            Window& window = windows_.emplace_back();
            for (int step = 0; step < k; ++step) {
                const int cell = rules_.indexOf(stepped(first, direction, step));
                window.emptySum = static_cast<std::int16_t>(window.emptySum + cell);
                windowsThrough_[cell].push_back(id);
            }
            for (const int end : {0, 1}) {
                const Cell flank = stepped(first, direction, end == 0 ? -1 : k);
                if (rules_.exactFor(Mark::X) && rules_.contains(flank)) {
                    window.flanks[end] = static_cast<std::int16_t>(rules_.indexOf(flank));
                    windowsFlanked_[window.flanks[end]].push_back(id);
                }
            }
        }
    }
}

void Position::play(int cell) {
    put(cell, mover_);
    mover_ = after(mover_);
}

void Position::undo(int cell) {
    mover_ = marks_[cell];
    put(cell, none);
}

void Position::put(int cell, int player) {
    const int sign = player == none ? -1 : 1;
    tallyAround(cell, -1);
    marks_[cell] = static_cast<std::int16_t>(player);
    for (const int id : windowsThrough_[cell]) {
        Window& window = windows_[id];
        if (window.marks == 0) {
            window.owner = static_cast<std::int16_t>(mover_);
        } else if (window.owner != mover_) {
            window.foreign = static_cast<std::int16_t>(window.foreign + sign);
        }
        window.marks = static_cast<std::int16_t>(window.marks + sign);
        window.emptySum = static_cast<std::int16_t>(window.emptySum - sign * cell);
    }
    tallyAround(cell, 1);
    emptyCount_ -= sign;
    key_ ^= markKey(cell, mover_);
}

void Position::tallyAround(int cell, int sign) {
    for (const int id : windowsThrough_[cell]) {
        tally(windows_[id], sign);
    }
    for (const int id : windowsFlanked_[cell]) {
        tally(windows_[id], sign);
    }
}

void Position::tally(const Window& window, int sign) {
    if (!isOpen(window)) {
        return;
    }
    const int owner = window.owner;
    promise_[owner] += sign * worthOfMarks_[window.marks];
    if (window.marks != rules_.k() - 1) {
        return;
    }
    const std::int16_t cell = window.emptySum;
    auto& completions = completions_[cell][owner];
    auto& cells = completingCells_[owner];
    if (sign > 0 && completions++ == 0) {
        cells.push_back(cell);
        promise_[owner] += threatWorth(owner, cell);
    } else if (sign < 0 && --completions == 0) {
        *std::ranges::find(cells, cell) = cells.back();
        cells.pop_back();
        promise_[owner] -= threatWorth(owner, cell);
    }
}

bool Position::isOpen(const Window& window) const {
    const auto isOwn = [&](int cell) { return cell != none && marks_[cell] == window.owner; };
    const auto isTooLong = [&] {
        return (isOwn(window.flanks[0]) || isOwn(window.flanks[1])) &&
               rules_.exactFor(markAt(window.owner));
    };
    return window.marks > 0 && window.foreign == 0 && !isTooLong();
}

int Position::threatWorth(int player, int cell) const {
    if (!rules_.gravity()) {
        return 0;
    }
    const int movesBefore = (rules_.width() - 1) * rules_.height() + rules_.cellAt(cell).row;
    return (starter_ + movesBefore) % rules_.players() == player ? zugzwangWorth : 0;
}

std::vector<int> Position::moves() const {
    std::vector<int> moves;
    for (int cell = 0; cell < std::ssize(marks_); ++cell) {
        if (isPlayable(cell)) {
            moves.push_back(cell);
        }
    }
    return moves;
}

Position::Threats Position::threatsOf(int player) const {
    Threats threats;
    for (const int cell : completingCells_[player]) {
        if (isPlayable(cell)) {
            threats = {threats.count + 1, std::max(threats.cell, cell)};
        }
    }
    return threats;
}

bool Position::hasUnblockableLine(int player) const {
    return std::ranges::any_of(completingCells_[player],
                               [&](int cell) { return marks_[cell] == barred; });
}

Position::Gain Position::gainAt(int cell) const {
    Gain gain;
    for (const int id : windowsThrough_[cell]) {
        const Window& window = windows_[id];
        if (window.marks == 0) {
            gain.built += worthOfMarks_[1];
        } else if (isOpen(window)) {
            const int step = worthOfMarks_[window.marks + 1] - worthOfMarks_[window.marks];
            (window.owner == mover_ ? gain.built : gain.spoilt) += step;
        }
    }
    return gain;
}

} // namespace gato::engine
