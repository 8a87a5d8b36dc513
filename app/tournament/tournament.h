#pragma once

#include "table/fixture.h"
#include "tournament/plan.h"

namespace gato {

/// The points of a pairing's two players. All points are counted in halves.
using Halves = std::array<int, 2>;

struct Entrant {
    friend bool operator==(const Entrant&, const Entrant&) = default;

    Player player; ///< Under a name that nobody else in the tournament has.
    bool hasLeft = false;
    QString deputy = {};     ///< The id of the person as whom they go on, on another device.
    QByteArray passKey = {}; ///< The hash of the secret that makes someone that, until it is used.
};

/// Two players' games in one round, or one player's bye.
struct Pairing {
    [[nodiscard]] bool isBye() const { return players.size() == 1; }
    /// Of the player with `id`, who is one of the two.
    [[nodiscard]] int halvesOf(const QString& id) const { return halves[players.indexOf(id)]; }
    /// Empty for a bye.
    [[nodiscard]] QString opponentOf(const QString& id) const {
        return players.value(1 - players.indexOf(id));
    }

    friend bool operator==(const Pairing&, const Pairing&) = default;

    int round = 1;
    QStringList players; ///< Their ids. The first starts.
    QString table = {};
    Halves halves = {}; ///< So far, until it is decided.
    bool isDecided = false;
};

/// Players, rounds, pairings and results. It is a value, and only after() makes the next.
struct Tournament {
    static constexpr int mostPlayers = 128;

    enum class End {
        Rounds,    ///< All were played.
        NoPairing, ///< No round was left in which nobody meets twice, or has two byes.
        Early,     ///< The organiser said so.
    };

    /// The latest that has begun; 0 before the first.
    [[nodiscard]] int round() const { return pairings.empty() ? 0 : pairings.back().round; }
    /// As planned or, where that is open, as suits so many players.
    [[nodiscard]] int rounds() const;
    /// Those that so many players need for each to meet every other.
    [[nodiscard]] int roundsForAll() const;
    [[nodiscard]] bool isOpen() const { return pairings.empty() && !end; }
    [[nodiscard]] bool isRoundInPlay() const;
    /// Those of the latest round.
    [[nodiscard]] std::span<const Pairing> latestPairings() const;

    // Each is null if there is none.
    [[nodiscard]] const Entrant* entrant(const QString& id) const;
    /// Whoever one of `people` plays as; rather someone who has not left.
    [[nodiscard]] const Entrant* entrantAmong(const QStringList& people) const;
    [[nodiscard]] const Pairing* pairingOf(const QString& id, int round) const;

    /// What the table of `pairing` is to go by.
    [[nodiscard]] Fixture fixtureOf(const Pairing& pairing) const;

    friend bool operator==(const Tournament&, const Tournament&) = default;

    QString id;
    QString organiser; ///< The id of the person whose devices run it; empty for a window's.
    Plan plan;
    std::vector<Entrant> entrants = {}; ///< In the order that they came.
    std::vector<Pairing> pairings = {}; ///< In the order of their rounds.
    bool isDoorOpen = true;
    std::optional<End> end = std::nullopt;
};

template <>
inline constexpr auto codeTable<Tournament::End> = codes<Tournament::End>({
    {Tournament::End::Rounds, u"rounds"},
    {Tournament::End::NoPairing, u"no-pairing"},
    {Tournament::End::Early, u"early"},
});

} // namespace gato
