#pragma once

#include "record/person.h"
#include "record/refusal.h"

#include <gato/engine.h>

#include <QStringList>

#include <vector>

namespace gato {

/// A person, or the computer at a level. Moves, hints, results and points are a player's,
/// whichever mark they hold.
struct Player {
    enum class Kind {
        Human,    ///< Someone on the owner's device.
        Open,     ///< Nobody yet: a guest is awaited.
        Guest,    ///< Someone who joined.
        Computer, ///< The engine, at `level`.
        Stranger, ///< Whoever made moves that came ready-made, as in a file. Never seated.
    };

    static Player human(const QString& name = {}) { return {.kind = Kind::Human, .name = name}; }
    static Player open() { return {.kind = Kind::Open}; }
    static Player computer(Level level) { return {.kind = Kind::Computer, .level = level}; }
    static Player human(const Person& person) {
        return {
            .kind = Kind::Human, .name = person.name, .id = person.id, .picture = person.picture};
    }
    static Player guest(const Person& person) {
        return {
            .kind = Kind::Guest, .name = person.name, .id = person.id, .picture = person.picture};
    }
    static Player stranger(Mark mark, const QString& name);

    [[nodiscard]] bool isHuman() const { return kind == Kind::Human; }
    [[nodiscard]] bool isOpen() const { return kind == Kind::Open; }
    [[nodiscard]] bool isGuest() const { return kind == Kind::Guest; }
    [[nodiscard]] bool isComputer() const { return kind == Kind::Computer; }
    [[nodiscard]] bool isStranger() const { return kind == Kind::Stranger; }
    /// Whether it is a guest, or a place for one.
    [[nodiscard]] bool isForGuest() const { return isOpen() || isGuest(); }

    [[nodiscard]] bool isPerson() const { return isHuman() || isGuest(); }
    [[nodiscard]] Person person() const { return {id, name, picture}; }

    /// Takes up the name and the picture of `person`, if this is they.
    void recognise(const Person& person);

    friend bool operator==(const Player&, const Player&) = default;

    Kind kind = Kind::Open;
    Level level = Level::Random;
    QString name;
    /// A person's own. It is empty for nobody, and until a table has seated the player.
    QString id;
    Picture picture = Picture::None;
};

/// A player for each mark, in the order of play.
using Lineup = std::vector<Player>;

/// What a player's games are found by: a person's id, or the code of a level.
QString searchCodeOf(const Player& player);

/// The one of `players` who has `id`; null if none has, or if `id` is empty.
const Player* findPlayer(const std::vector<Player>& players, const QString& id);

/// `human`, `open`, `guest`, or the computer's level.
QString codeOf(const Player& player);
/// The players that someone asks for by code, in any letter case. Nobody can ask for `guest`.
Refusable<Lineup> parseSeats(const QStringList& codes);
/// The computer's level at a person's own table, until they choose another.
inline constexpr Level usualLevel = Level::Easy;

/// The owner as X, and the computer in every other seat.
Lineup againstComputer(int players, Level level);
/// Whether anyone but the computer plays. A server takes no table where nobody does.
bool hasPerson(const Lineup& lineup);
/// Each player's name, empty where there is none.
QStringList namesOf(const Lineup& lineup);

} // namespace gato
