#include "table/transition.h"
#include "table/seating.h"

namespace gato {
namespace {

constexpr std::size_t changesKept = 8;
constexpr std::size_t departuresKept = 2 * Rules::maxPlayers;

std::optional<Marked> firstPlayerOf(const Sender& sender, const TableState& state) {
    const auto marks = state.marksOf(sender);
    if (marks.empty()) {
        return std::nullopt;
    }
    return Marked{state.player(marks.front()), marks.front()};
}

Change::Result resultOf(const Record& finished) {
    const auto winner = finished.game.winner();
    return {winner ? std::optional{Marked{finished.holder(*winner), *winner}} : std::nullopt};
}

} // namespace

qint64 Transition::newPlace() const {
    return occasion.archive ? occasion.archive->newPlace(occasion.now) : version();
}

Refusable<> Transition::checkOwner() const {
    return sender.isOwner ? Refusable<>{} : std::unexpected(TableError::NotOwner);
}

Refusable<> Transition::checkControl() const {
    if (!state.controls(sender)) {
        return std::unexpected(TableError::NotOwner);
    }
    return isStale ? std::unexpected(TableError::Stale) : Refusable<>{};
}

Refusable<> Transition::checkSay() const {
    if (!sender.isOwner && (sender.isComputer || state.marksOf(sender).empty())) {
        return std::unexpected(TableError::NotOwner);
    }
    return isStale ? std::unexpected(TableError::Stale) : Refusable<>{};
}

Refusable<> Transition::fetchDevice() {
    const QByteArray key = sender.key.isEmpty() ? Device::windowKey : sender.key;
    if (occasion.archive) {
        const auto known = occasion.archive->deviceOf(key);
        step.device = known.value_or(Device{});
        return refusalIn(known);
    }
    step.device = Device{key};
    for (const Player& player : state.people()) {
        if (sender.actsFor(player) && !step.device->find(player.id)) {
            step.device->people.push_back(player.person());
        }
    }
    return {};
}

Refusable<Lineup> Transition::identify(const Lineup& wanted, const Rules& rules) {
    const auto fetched = fetchDevice();
    return fetched ? identified(wanted, rules, state, *step.device)
                   : std::unexpected(fetched.error());
}

void Transition::tell(Change::Kind what, const std::optional<Marked>& about) {
    Change change{.what = what, .version = version(), .about = about};
    // Someone who leaves is known by the seat that they had.
    change.by = firstPlayerOf(sender, what == Change::Kind::Leave ? before : state);
    const bool isOffTheBoard = state.record.id != before.record.id || !state.game().isOver();
    if (before.game().isOver() && isOffTheBoard) {
        change.result = resultOf(before.record);
    }
    state.changes.push_back(change);
    if (state.changes.size() > changesKept) {
        state.changes.erase(state.changes.begin());
    }
}

void Transition::keepRecord() {
    if (!state.record.isKept()) {
        state.record.place = newPlace();
    }
}

void Transition::startRecord() {
    keepRecord();
    forgetPassersBy();
    if (!state.record.startedAt.isValid()) {
        state.record.startedAt = occasion.now;
    }
}

void Transition::forgetPassersBy() {
    Record& record = state.record;
    for (Seat& seat : state.seats) {
        if (!record.startedAt.isValid() || record.latecomers.contains(seat.leftBy.id)) {
            seat.leftBy = {};
        }
    }
    if (!record.game.isOver()) {
        record.seat(state.holders());
    }
}

void Transition::readmitAll() {
    for (Departure& departure : state.departures) {
        if (departure.cause == Departure::Cause::Freed) {
            departure.cause = Departure::Cause::Left;
        }
    }
}

void Transition::changeSeats(Seats seats, Departure::Cause cause) {
    const Lineup sitting = state.lineup();
    state.seats = std::move(seats);
    const Lineup staying = state.lineup();
    auto& departures = state.departures;
    std::erase_if(departures,
                  [&](const Departure& one) { return findPlayer(staying, one.guest.id); });
    for (const Player& player : sitting) {
        if (player.isGuest() && !findPlayer(staying, player.id)) {
            departures.insert(departures.begin(), {player, cause});
        }
    }
    departures.resize(std::min(departures.size(), departuresKept));
}

} // namespace gato
