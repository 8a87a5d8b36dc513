#include "tournament/orders.h"

#include "record/names.h"
#include "tournament/pairing.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

Entrant* entrantIn(Tournament& tournament, const QString& id) {
    return const_cast<Entrant*>(tournament.entrant(id));
}

Pairing* pairingAt(Tournament& tournament, const QString& table) {
    const auto found = std::ranges::find(tournament.pairings, table, &Pairing::table);
    return table.isEmpty() || found == tournament.pairings.end() ? nullptr : &*found;
}

/// A second Ana is “Ana 2”.
Refusable<QString> nameFor(const QString& id, const QString& wanted, const Tournament& tournament) {
    const auto checked = checkedName(wanted);
    if (!checked || checked->isEmpty()) {
        return std::unexpected(checked ? TableError::NeedsName : checked.error());
    }
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(tournament.entrants, [&](const Entrant& one) {
            return one.player.id != id && isSameName(one.player.name, name);
        });
    };
    QString name = *checked;
    for (int number = 2; isTaken(name); ++number) {
        name = u"%1 %2"_s.arg(*checked, QString::number(number));
    }
    return name;
}

QString idForComputer(Level level, const Tournament& tournament) {
    QString id = codeOf(level);
    for (int number = 2; tournament.entrant(id); ++number) {
        id = u"%1-%2"_s.arg(codeOf(level)).arg(number);
    }
    return id;
}

/// Whether a player may give `order`, and not only the organiser.
bool isPlayers(const Order& order, const Orderer& orderer, const Tournament& tournament) {
    if (const auto* enter = std::get_if<order::Enter>(&order)) {
        return enter->player.isGuest();
    }
    if (const auto* withdraw = std::get_if<order::Withdraw>(&order)) {
        const Entrant* one = tournament.entrant(withdraw->id);
        return one &&
               (orderer.people.contains(withdraw->id) || orderer.people.contains(one->deputy));
    }
    return std::holds_alternative<order::UsePass>(order);
}

Refusable<> carryOut(Tournament& tournament, const order::Enter& enter) {
    Player player = enter.player;
    if (Entrant* known = entrantIn(tournament, player.id)) {
        known->hasLeft = false;
        return {};
    }
    if (std::ssize(tournament.entrants) == Tournament::mostPlayers) {
        return std::unexpected(TableError::TournamentFull);
    }
    player.id = player.isComputer() ? idForComputer(player.level, tournament) : player.id;
    const auto name = nameFor(
        player.id, player.isComputer() && player.name.isEmpty() ? codeOf(player) : player.name,
        tournament);
    player.name = name.value_or(QString{});
    tournament.entrants.push_back({player});
    return refusalIn(name);
}

Refusable<> carryOut(Tournament& tournament, const order::Withdraw& withdraw) {
    Entrant* leaver = entrantIn(tournament, withdraw.id);
    if (!leaver) {
        return std::unexpected(TableError::NoSuchPerson);
    }
    leaver->hasLeft = true;
    bool wasPaired = false;
    for (Pairing& pairing : tournament.pairings) {
        const qsizetype place = pairing.players.indexOf(withdraw.id);
        wasPaired = wasPaired || place >= 0;
        if (place >= 0 && !std::exchange(pairing.isDecided, true)) {
            pairing.halves[1 - place] = 2 * tournament.plan.games - pairing.halves[place];
        }
    }
    if (!wasPaired) {
        std::erase(tournament.entrants, Entrant{*leaver});
    }
    return {};
}

Refusable<> carryOut(Tournament& tournament, const order::Rename& rename) {
    Entrant* one = entrantIn(tournament, rename.id);
    const auto name = one ? nameFor(rename.id, rename.name, tournament)
                          : std::unexpected(TableError::NoSuchPerson);
    if (name) {
        one->player.name = *name;
    }
    return refusalIn(name);
}

Refusable<> carryOut(Tournament& tournament, const order::OfferPass& offer) {
    Entrant* one = entrantIn(tournament, offer.id);
    if (!one || !one->player.isPerson()) {
        return std::unexpected(TableError::NoSuchPerson);
    }
    one->passKey = offer.key;
    return {};
}

// A device plays for one entrant, or it could be asked to play against itself.
Refusable<> carryOut(Tournament& tournament, const order::UsePass& use) {
    const auto one = std::ranges::find(tournament.entrants, use.key, &Entrant::passKey);
    if (use.key.isEmpty() || one == tournament.entrants.end()) {
        return std::unexpected(TableError::LinkSpent);
    }
    if (const Entrant* other = tournament.entrantAmong({use.deputy});
        other && other != &*one && !other->hasLeft) {
        return std::unexpected(TableError::AlreadySeated);
    }
    *one = {.player = one->player, .deputy = use.deputy};
    return {};
}

Refusable<> carryOut(Tournament& tournament, order::OpenDoor door) {
    tournament.isDoorOpen = door.isOpen;
    return {};
}

Refusable<> carryOut(Tournament& tournament, const order::Replan& replan) {
    if (!tournament.isOpen()) {
        return std::unexpected(TableError::TournamentBegun);
    }
    tournament.plan = replan.plan;
    return replan.plan.check();
}

Refusable<> carryOut(Tournament& tournament, const order::NextRound& next) {
    if (tournament.isRoundInPlay()) {
        return std::unexpected(TableError::RoundInPlay);
    }
    tournament.plan.rounds = tournament.rounds();
    auto round = nextRoundOf(tournament);
    if (!round) {
        return std::unexpected(TableError::TooFewPlayers);
    }
    for (Pairing& pairing : *round) {
        pairing.table = pairing.isBye() ? QString{} : next.newTableId();
        tournament.pairings.push_back(pairing);
    }
    return {};
}

Refusable<> carryOut(Tournament& tournament, const order::NoteScore& note) {
    if (Pairing* pairing = pairingAt(tournament, note.table); pairing && !pairing->isDecided) {
        pairing->halves = note.halves;
        pairing->isDecided = note.halves[0] + note.halves[1] >= 2 * tournament.plan.games;
    }
    return {};
}

Refusable<> carryOut(Tournament& tournament, const order::Decide& decide) {
    Pairing* pairing = pairingAt(tournament, decide.table);
    if (!pairing) {
        return std::unexpected(TableError::NoSuchTable);
    }
    const auto [first, second] = decide.halves;
    if (first < 0 || second < 0 || first > 2 * tournament.plan.games - second) {
        return std::unexpected(TableError::BadPoints);
    }
    pairing->halves = decide.halves;
    pairing->isDecided = true;
    return {};
}

Refusable<> carryOut(Tournament& tournament, order::Finish) {
    for (Pairing& pairing : tournament.pairings) {
        pairing.isDecided = true;
    }
    tournament.end = Tournament::End::Early;
    return {};
}

Refusable<> checkAllowed(const Tournament& tournament, const Orderer& orderer, const Order& order) {
    if (!orderer.isOrganiser && !isPlayers(order, orderer, tournament)) {
        return std::unexpected(TableError::NotOrganiser);
    }
    const bool isCorrection = std::holds_alternative<order::Decide>(order) ||
                              std::holds_alternative<order::Rename>(order) ||
                              std::holds_alternative<order::NoteScore>(order);
    if (tournament.end && !isCorrection) {
        return std::unexpected(TableError::TournamentOver);
    }
    const bool knocks = std::holds_alternative<order::Enter>(order) && !orderer.isOrganiser;
    return knocks && !tournament.isDoorOpen ? std::unexpected(TableError::DoorClosed)
                                            : Refusable<>{};
}

void endIfNothingIsLeft(Tournament& tournament) {
    if (tournament.end || tournament.isOpen() || tournament.isRoundInPlay()) {
        return;
    }
    if (tournament.round() >= tournament.rounds()) {
        tournament.end = Tournament::End::Rounds;
    } else if (!nextRoundOf(tournament)) {
        tournament.end = Tournament::End::NoPairing;
    }
}

} // namespace

Refusable<Tournament> after(Tournament tournament, const Orderer& orderer, const Order& order) {
    auto done = checkAllowed(tournament, orderer, order);
    if (done) {
        done = std::visit([&](const auto& one) { return carryOut(tournament, one); }, order);
    }
    if (!done) {
        return std::unexpected(done.error());
    }
    endIfNothingIsLeft(tournament);
    return tournament;
}

} // namespace gato
