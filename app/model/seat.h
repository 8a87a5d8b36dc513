#pragma once

#include "model/refusal.h"

#include <gato/engine.h>

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <vector>

namespace gato {

/// Who plays one mark.
struct Seat {
    enum class Kind {
        Human,    ///< The table's owner.
        Open,     ///< Nobody yet.
        Guest,    ///< Someone who joined.
        Computer, ///< The engine, at `level`.
    };

    static Seat human(const QString& name = {}) { return {.kind = Kind::Human, .name = name}; }
    static Seat open() { return {.kind = Kind::Open}; }
    static Seat computer(Level level) { return {.kind = Kind::Computer, .level = level}; }

    [[nodiscard]] bool isComputer() const { return kind == Kind::Computer; }
    /// Whether it is a guest's, or waits for one.
    [[nodiscard]] bool isForGuest() const { return kind == Kind::Open || kind == Kind::Guest; }

    friend bool operator==(const Seat&, const Seat&) = default;

    Kind kind = Kind::Human;
    Level level = Level::Random;
    QString name;
    QByteArray guestKey; ///< The hash of the guest's token.
    qint64 joinedAt = 0; ///< The table's version when the guest joined.
    int hintsUsed = 0;   ///< In this game, while there were guests to tell.
};

/// One seat for each mark, in the order of play.
using Seats = std::vector<Seat>;

/// `human`, `open`, `guest`, or the computer's level.
QString codeOf(const Seat& seat);
/// The seats that someone asks for by code, in any letter case. Nobody can ask for `guest`.
Refusable<Seats> parseSeats(const QStringList& codes);
/// The computer's level at a person's own table, until they choose another.
inline constexpr Level usualLevel = Level::Easy;

/// The owner as X, and the computer in every other seat.
Seats againstComputer(int players, Level level);
/// Whether anyone but the computer plays. A server takes no table where nobody does.
bool hasPerson(const Seats& seats);

/// The name in each seat, empty where there is none.
QStringList namesOf(const Seats& seats);

inline constexpr int maxNameLength = 24;
/// `name` on one line and without control characters; refused if it is too long.
Refusable<QString> checkedName(const QString& name);
/// As checkedName(), but cut to fit: for a name that comes with a file, where nobody can be asked.
QString fittedName(const QString& name);

} // namespace gato
