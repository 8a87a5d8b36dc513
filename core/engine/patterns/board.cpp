#include "engine/patterns/board.h"

#include "engine/marks.h"
#include "rules/keys.h"
#include "rules/lines.h"

#include <algorithm>
#include <bit>
#include <span>

namespace gato::engine {
namespace {

/// A cell is near a mark within this distance along a line, or a knight's move from it.
constexpr int nearInLine = 3;
constexpr int costOfDoubt = 8;

Spots neighboursOf(Cell cell, const Rules& rules) {
    Spots spots;
    const auto add = [&](Cell near) {
        if (rules.contains(near)) {
            spots.add(spotOf(near));
        }
    };
    for (const Cell direction : directions) {
        for (int steps = -nearInLine; steps <= nearInLine; ++steps) {
            add(stepped(cell, direction, steps));
        }
    }
    for (const Cell leap : {Cell{1, 2}, Cell{2, 1}, Cell{1, -2}, Cell{2, -1}}) {
        add(stepped(cell, leap, 1));
        add(stepped(cell, leap, -1));
    }
    return spots;
}

/// The marks on the board, with the two latest moves last: moves near those are tried first.
std::vector<PlacedMark> marksToPlace(const Game& game) {
    auto marks = marksOn(game);
    const std::span moves{game.moves()};
    for (const Cell recent : moves.last(std::min<std::size_t>(2, moves.size()))) {
        const auto found = std::ranges::find(marks, recent, &PlacedMark::cell);
        std::rotate(found, found + 1, marks.end());
    }
    return marks;
}

} // namespace

Board::Board(const Game& game)
    : shapeTable_(ShapeTable::of(game.rules())),
      crossings_{crossingsFor(hasFouls(0)), crossingsFor(hasFouls(1))},
      emptyCount_(game.rules().cellCount()), lines_(game.rules()),
      neighbours_(rowLength * game.rules().height()), moments_(emptyCount_ + 1),
      changes_(emptyCount_ * 8 * shapeTable_.reach()), now_(moments_.data()) {
    const Rules& rules = game.rules();
    now_->changesEnd = changes_.data();
    for (int index = 0; index < rules.cellCount(); ++index) {
        const int spot = spotOf(rules.cellAt(index));
        empty_.add(spot);
        neighbours_[spot] = neighboursOf(cellOf(spot), rules);
        View& view = views_[spot];
        for (const int player : {0, 1}) {
            for (int direction = 0; direction < directionCount; ++direction) {
                const auto sights =
                    shapeTable_.sightsAt(lines_.around(spot, direction, shapeTable_.reach()));
                const Shape shape = shapeTable_.shapeOf(player, sights[player]);
                view.shapes[player] |=
                    static_cast<Shapes>(static_cast<int>(shape) << 4 * direction);
            }
            view.crossing[player] = crossings_[player][view.shapes[player]];
        }
        tally(spot, view, 1);
    }
    for (const auto [cell, mark] : marksToPlace(game)) {
        mover_ = indexOf(mark);
        play(spotOf(cell));
    }
    mover_ = indexOf(*game.turn());
    if (rules.hasFouls()) {
        referee_.emplace(game);
        forbiddenFours_.resize(emptyCount_ + 1);
        empty_.forEach([&](int spot) {
            cost_ += legalityAt(0, spot) == Legality::Doubtful ? costOfDoubt : 0;
        });
        judgeFours();
    }
}

void Board::judgeFours() {
    Spots& forbidden = forbiddenFours_[emptyCount_] = {};
    fours(0).forEach([&](int spot) { forbidden.flipIf(isFoul(0, spot), spot); });
    applyVerdicts(true);
}

void Board::showVerdicts(bool areShown) {
    forbiddenFours_[emptyCount_].forEach([&](int spot) {
        View& view = views_[spot];
        view.crossing[0] =
            areShown ? Crossing{Threat::None, Legality::Foul} : crossings_[0][view.shapes[0]];
    });
}

void Board::applyVerdicts(bool areShown) {
    const Spots& forbidden = forbiddenFours_[emptyCount_];
    forbidden.forEach([&](int spot) { tally(spot, views_[spot], -1); });
    showVerdicts(areShown);
    forbidden.forEach([&](int spot) { tally(spot, views_[spot], 1); });
}

void Board::flipMark(int spot) {
    empty_.flipIf(true, spot);
    lines_.flip(spot, mover_);
}

std::uint64_t Board::unitOf(Threat threat) {
    const int field = static_cast<int>(threat) - static_cast<int>(firstCounted);
    return field < 0 ? 0 : std::uint64_t{1} << countBits * field;
}

void Board::tally(int spot, const View& view, int sign) {
    for (const int player : {0, 1}) {
        const Crossing crossing = view.crossing[player];
        now_->counts[player] += static_cast<std::uint64_t>(sign) * unitOf(crossing.threat);
        now_->fours[player].flipIf(crossing.threat >= Threat::Four, spot);
    }
}

template <int Direction>
void Board::refreshLine(int spot) {
    constexpr int shift = 4 * Direction;
    Moment& now = *now_;
    Change* change = now.changesEnd;
    const auto refresh = [&](int other, std::uint64_t cells, int /*bitOfSpot*/) {
        const auto sights = shapeTable_.sightsAt(cells);
        View& view = views_[other];
        *change++ = {other, view};
        for (int player = 0; player < 2; ++player) {
            const auto shape = static_cast<int>(shapeTable_.shapeOf(player, sights[player]));
            const Threat before = view.crossing[player].threat;
            view.shapes[player] =
                static_cast<Shapes>((view.shapes[player] & ~(15 << shift)) | shape << shift);
            view.crossing[player] = crossings_[player][view.shapes[player]];
            const Threat after = view.crossing[player].threat;
            if (before >= firstCounted || after >= firstCounted) [[unlikely]] {
                now.counts[player] += unitOf(after) - unitOf(before);
                now.fours[player].flipIf((before >= Threat::Four) != (after >= Threat::Four),
                                         other);
            }
        }
    };
    lines_.forEachEmptyNear(spot, Direction, shapeTable_.reach(), refresh);
    now.changesEnd = change;
}

void Board::play(int spot) {
    now_[1] = now_[0];
    ++now_;
    if (referee_) {
        applyVerdicts(false);
        referee_->put(cellOf(spot), markAt(mover_));
    }
    now_->move = spot;
    now_->key ^= markKey(spot, mover_);
    now_->near |= neighbours_[spot];
    tally(spot, views_[spot], -1);
    flipMark(spot);
    refreshLine<0>(spot);
    refreshLine<1>(spot);
    refreshLine<2>(spot);
    refreshLine<3>(spot);
    mover_ ^= 1;
    --emptyCount_;
    if (referee_) {
        judgeFours();
    }
}

void Board::undo() {
    if (referee_) {
        showVerdicts(false);
        referee_->put(cellOf(now_->move), std::nullopt);
    }
    ++emptyCount_;
    mover_ ^= 1;
    flipMark(now_->move);
    const Change* end = now_->changesEnd;
    --now_;
    for (const Change* change = now_->changesEnd; change != end; ++change) {
        views_[change->spot] = change->before;
    }
    if (referee_) {
        showVerdicts(true);
    }
}

int Board::find(int player, Threat threat) const {
    int found = noSpot;
    fours(player).forEach(
        [&](int spot) { found = threatAt(player, spot) == threat ? spot : found; });
    return found;
}

Spots Board::nearby() const {
    Spots spots = now_->near;
    return spots &= empty_;
}

// A mark stops a threat only on its spot, or on the other empty cell of one of its fours, where the
// waiter would make a four in that direction too. It has to do so for every threat. A threat that
// is legal only because a three is false may be stopped from anywhere.
Spots Board::defences() const {
    const Spots& theirs = fours(waiter());
    const auto makesFour = [&](int spot, int direction) {
        return spot >= 0 && spot < spotCount && empty_.contains(spot) &&
               shapeOf(shapesAt(waiter(), spot), direction) >= Shape::ClosedFour;
    };
    Spots common = empty_;
    theirs.forEach([&](int threat) {
        if (threatAt(waiter(), threat) != Threat::Unstoppable ||
            legalityAt(waiter(), threat) != Legality::Legal) {
            return;
        }
        Spots stops;
        for (int direction = 0; direction < directionCount; ++direction) {
            if (!makesFour(threat, direction)) {
                continue;
            }
            for (int steps = -shapeTable_.reach(); steps <= shapeTable_.reach(); ++steps) {
                if (const int spot = threat + steps * stepOf(direction);
                    makesFour(spot, direction)) {
                    stops.add(spot);
                }
            }
        }
        common &= stops;
    });
    return common;
}

} // namespace gato::engine
