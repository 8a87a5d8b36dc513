#pragma once

#include "tournament/tournament.h"

#include <functional>
#include <variant>

namespace gato {

/// Everything that can be done to a tournament.
namespace order {

/// Adds a person, or the computer at a level. Someone who has left comes back as they were.
struct Enter {
    Player player;
};
/// Their opponent wins what is left of their pairing.
struct Withdraw {
    QString id;
};
struct Rename {
    QString id;
    QString name;
};
/// Lets whoever shows the secret of `key` go on for a player, once, in place of any earlier one.
struct OfferPass {
    QString id;
    QByteArray key;
};
struct UsePass {
    QByteArray key;
    QString deputy;
};
struct OpenDoor {
    bool isOpen = true;
};
struct Replan {
    Plan plan;
};
struct NextRound {
    std::function<QString()> newTableId;
    bool countsDown = false; ///< Whether the clocks wait while people are brought to their boards.
};
/// What the games at a table have come to so far.
struct NoteScore {
    QString table;
    Halves halves;
};
/// Decides a pairing or corrects it, whatever its games came to.
struct Decide {
    QString table;
    Halves halves;
};
/// Pairings that are under way keep the points of their finished games.
struct Finish {};

} // namespace order

using Order = std::variant<order::Enter, order::Withdraw, order::Rename, order::OfferPass,
                           order::UsePass, order::OpenDoor, order::Replan, order::NextRound,
                           order::NoteScore, order::Decide, order::Finish>;

/// Who gives an order.
struct Orderer {
    static Orderer organiser() { return {.isOrganiser = true}; }
    /// Whoever holds a device with these `people`.
    static Orderer among(const QStringList& people, const Tournament& tournament) {
        return {people.contains(tournament.organiser), people};
    }

    bool isOrganiser = false;
    QStringList people = {};
};

/// What `order` makes of `tournament`, or why it is refused.
Refusable<Tournament> after(Tournament tournament, const Orderer& orderer, const Order& order);

} // namespace gato
