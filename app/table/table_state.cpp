#include "table/table_state.h"

#include "record/rivalry.h"
#include "table/commands.h"

#include <algorithm>

namespace gato {

bool Sender::actsFor(const Player& player) const {
    return (player.isHuman() && isOwner) || (player.isPerson() && people.contains(player.id)) ||
           (player.isComputer() && isComputer);
}

Refusable<TableState> TableState::start(const Game& game, const Lineup& lineup,
                                        const QStringList& names, const Terms& terms) {
    const auto first = firstStep({.game = game, .lineup = lineup, .names = names, .terms = terms},
                                 {Device::windowKey});
    return first ? Refusable<TableState>{first->state} : std::unexpected(first.error());
}

TableState TableState::classic(Level level) {
    return *start(Game{}, againstComputer(2, level));
}

std::vector<Mark> TableState::marks() const {
    std::vector<Mark> all(seats.size());
    std::ranges::generate(all, [index = 0]() mutable { return markAt(index++); });
    return all;
}

Lineup TableState::lineup() const {
    Lineup players(seats.size());
    std::ranges::transform(seats, players.begin(), &Seat::player);
    return players;
}

Lineup TableState::holders() const {
    Lineup players(seats.size());
    std::ranges::transform(seats, players.begin(), &Seat::holder);
    return players;
}

std::vector<Player> TableState::people() const {
    std::vector<Player> all = holders();
    std::ranges::copy(record.players(), std::back_inserter(all));
    std::ranges::transform(departures, std::back_inserter(all), &Departure::guest);
    for (const Change& change : changes) {
        for (const auto& marked :
             {change.by, change.about, change.result.value_or(Change::Result{}).winner}) {
            all.push_back(marked.value_or(Marked{}).player);
        }
    }
    std::erase_if(all, [](const Player& player) { return !player.isPerson(); });
    return all;
}

// A tournament keeps the names that it gave, but for that of someone who was erased.
void TableState::recognise(const Person& known) {
    if (fixture && known.name.isEmpty()) {
        fixture->names.remove(known.id);
    }
    const Person person{known.id, fixture ? fixture->names.value(known.id) : known.name,
                        known.picture};
    const auto recogniseIn = [&](std::optional<Marked>& marked) {
        if (marked) {
            marked->player.recognise(person);
        }
    };
    record.recognise(person);
    for (Seat& seat : seats) {
        seat.player.recognise(person);
        seat.leftBy.recognise(person);
    }
    for (Departure& departure : departures) {
        departure.guest.recognise(person);
    }
    if (offer) {
        offer->by.player.recognise(person);
    }
    for (Change& change : changes) {
        recogniseIn(change.by);
        recogniseIn(change.about);
        if (change.result) {
            recogniseIn(change.result->winner);
        }
    }
}

bool TableState::hasWon(Mark mark) const {
    return game().winner() == mark && record.holder(mark).id == seats[indexOf(mark)].holder().id;
}

int TableState::hintsShown(Mark mark) const {
    return expectsGuests() ? record.hintsOf(player(mark)) : 0;
}

Sender TableState::senderFor(const Device& device) const {
    Sender sender{
        .isOwner = device.find(host) != nullptr, .key = device.key, .people = device.ids()};
    for (const QString& person : fixture ? device.ids() : QStringList{}) {
        sender.people += fixture->deputies.keys(person);
    }
    return sender;
}

std::vector<Mark> TableState::marksOf(const Sender& sender) const {
    auto own = marks();
    std::erase_if(own, [&](Mark mark) { return !plays(sender, mark); });
    return own;
}

std::optional<Mark> TableState::guestMarkOf(const Sender& sender) const {
    for (const Mark mark : marksOf(sender)) {
        if (player(mark).isGuest()) {
            return mark;
        }
    }
    return std::nullopt;
}

Refusable<> TableState::checkTurn(const Sender& sender) const {
    if (marksOf(sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    const auto turn = record.actor();
    if (!turn || wasCalledOff()) {
        return std::unexpected(Error::GameOver);
    }
    if (!plays(sender, *turn)) {
        return std::unexpected(TableError::NotYourTurn);
    }
    return {};
}

bool TableState::controls(const Sender& sender) const {
    const auto computers = std::ranges::count_if(seats, &Player::isComputer, &Seat::player);
    return sender.isOwner ||
           (std::ssize(seats) - computers == 1 && !sender.isComputer && !marksOf(sender).empty());
}

bool TableState::isAsked(const Sender& sender) const {
    const auto isAwaited = [&](const Player& player) {
        return offer->awaited.contains(player.id) && sender.actsFor(player);
    };
    return offer && (std::ranges::any_of(record.lineup, isAwaited) ||
                     std::ranges::any_of(holders(), isAwaited));
}

bool TableState::spansDevices() const {
    return expectsGuests() && std::ranges::count(seats, false, [](const Seat& seat) {
                                  return seat.player.isComputer();
                              }) > 1;
}

bool TableState::isReferee(const Sender& sender) const {
    return sender.isOwner && marksOf(sender).empty() &&
           std::ranges::none_of(record.players(),
                                [&](const Player& player) { return sender.actsFor(player); });
}

QStringList TableState::othersAmong(const Lineup& players, const Sender& sender) const {
    QStringList others;
    for (const Player& player : players) {
        if (player.isPerson() && !sender.actsFor(player)) {
            others += player.id;
        }
    }
    return isReferee(sender) ? QStringList{} : others;
}

bool TableState::isClockRunning() const {
    return record.terms.clock && !game().isOver() && !wasCalledOff() &&
           !record.terms.clock->awaitsFirstMove(game()) && yetToAct.isEmpty() &&
           std::ranges::none_of(seats, &Player::isOpen, &Seat::player);
}

bool TableState::holdsToGame(const Sender& sender) const {
    return isClockRunning() && !sender.isComputer && !marksOf(sender).empty() &&
           !othersAmong(lineup(), sender).isEmpty();
}

bool TableState::hasServedTournament() const {
    return fixture && (fixture->ruling || gamesIn(score) >= fixture->games);
}

bool TableState::hasGuests() const {
    return std::ranges::any_of(seats, &Player::isGuest, &Seat::player);
}

bool TableState::expectsGuests() const {
    return std::ranges::any_of(seats, &Player::isForGuest, &Seat::player);
}

std::optional<Mark> TableState::openMarkFor(const Sender& sender) const {
    auto seat = std::ranges::find_if(
        seats, [&](const Seat& one) { return one.player.isOpen() && sender.actsFor(one.leftBy); });
    if (seat == seats.end()) {
        seat = std::ranges::find_if(seats, &Player::isOpen, &Seat::player);
    }
    if (seat == seats.end()) {
        return std::nullopt;
    }
    return markAt(static_cast<int>(seat - seats.begin()));
}

const Departure* TableState::departureOf(const Sender& sender) const {
    const auto found = std::ranges::find_if(departures, [&](const Departure& departure) {
        return departure.guest.id == sender.people.value(0);
    });
    return found == departures.end() ? nullptr : &*found;
}

bool TableState::wasUnseated(const Sender& sender) const {
    const Departure* departure = departureOf(sender);
    return departure && departure->cause != Departure::Cause::Left;
}

// A player shows what they have seen by acting on it. Someone who only watches never does, so for
// them news lasts until a person moves.
std::vector<Change> TableState::newsFor(const Sender& viewer) const {
    qint64 seen = std::max(personMovedAt, viewer.isOwner ? ownerSaw : 0);
    if (const auto mark = guestMarkOf(viewer)) {
        seen = seats[indexOf(*mark)].saw;
    } else if (!marksOf(viewer).empty()) {
        seen = ownerSaw;
    }
    if (game().isOver()) { // The result has overtaken what came before it.
        seen = std::max(seen, positionVersion - 1);
    }
    std::vector<Change> news = changes;
    std::erase_if(news, [&](const Change& change) {
        const bool own = change.by ? viewer.actsFor(change.by->player) : viewer.isOwner;
        return own || change.version <= seen;
    });
    return news;
}

Record TableState::rematch() const {
    return record.rematch(fixture ? Record::NextStarter::InTurn : Record::NextStarter::Loser);
}

} // namespace gato
