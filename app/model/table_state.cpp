#include "model/table_state.h"

#include "model/seating.h"

#include <algorithm>
#include <numeric>

namespace gato {

int gamesIn(const Score& score) {
    return std::accumulate(score.wins.begin(), score.wins.end(), score.draws);
}

Refusable<TableState> TableState::start(const Game& game, const Seats& seats) {
    if (std::ssize(seats) != game.rules().players()) {
        return std::unexpected(TableError::WrongSeatCount);
    }
    return TableState{
        .match = Match{game}, .seats = planOf(seats), .everPlayed = !game.moves().empty()};
}

std::vector<Mark> TableState::marks() const {
    std::vector<Mark> all(seats.size());
    std::ranges::generate(all, [index = 0]() mutable { return markAt(index++); });
    return all;
}

Sender TableState::senderFor(const QByteArray& key) const {
    return {.isOwner = !key.isEmpty() && key == ownerKey, .key = key};
}

bool TableState::plays(const Sender& sender, Mark mark) const {
    switch (seat(mark).kind) {
    case Seat::Kind::Human:
        return sender.isOwner;
    case Seat::Kind::Guest:
        return sender.key == seat(mark).guestKey;
    case Seat::Kind::Computer:
        return sender.isComputer;
    case Seat::Kind::Open:
        break;
    }
    return false;
}

std::vector<Mark> TableState::marksOf(const Sender& sender) const {
    auto own = marks();
    std::erase_if(own, [&](Mark mark) { return !plays(sender, mark); });
    return own;
}

std::optional<Mark> TableState::guestMarkOf(const Sender& sender) const {
    for (const Mark mark : marksOf(sender)) {
        if (seat(mark).kind == Seat::Kind::Guest) {
            return mark;
        }
    }
    return std::nullopt;
}

Refusable<> TableState::checkTurn(const Sender& sender) const {
    if (marksOf(sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    const auto turn = game().turn();
    if (!turn) {
        return std::unexpected(Error::GameOver);
    }
    if (!plays(sender, *turn)) {
        return std::unexpected(TableError::NotYourTurn);
    }
    return {};
}

bool TableState::controls(const Sender& sender) const {
    const auto people = std::ssize(seats) - std::ranges::count_if(seats, &Seat::isComputer);
    return sender.isOwner || (people == 1 && guestMarkOf(sender));
}

bool TableState::hasGuests() const {
    return std::ranges::count(seats, Seat::Kind::Guest, &Seat::kind) > 0;
}

bool TableState::expectsGuests() const {
    return std::ranges::any_of(seats, &Seat::isForGuest);
}

std::optional<Mark> TableState::firstOpenMark() const {
    for (const Mark mark : marks()) {
        if (seat(mark).kind == Seat::Kind::Open) {
            return mark;
        }
    }
    return std::nullopt;
}

bool TableState::wasUnseated(const Sender& sender) const {
    return unseated.contains(sender.key);
}

} // namespace gato
