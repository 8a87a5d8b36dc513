#include "tournament/pairing.h"

#include "tournament/matching.h"
#include "tournament/standings.h"

#include <QHash>

#include <algorithm>
#include <random>
#include <ranges>

namespace gato {

namespace {

// What a couple costs. Any one of each outweighs all of those below it.
constexpr std::int64_t costOffSchedule = std::int64_t{1} << 48;
constexpr std::int64_t costOfPointsApart = std::int64_t{1} << 16;
constexpr std::int64_t costOfChance = 1 << 8;

/// Those who are still playing, the leader first. Where they are odd, one more stands for the bye.
class Field {
public:
    explicit Field(const Tournament& tournament) : tournament_(tournament) {
        for (const Placing& placing : standingsOf(tournament)) {
            if (!placing.entrant->hasLeft) {
                ids_ += placing.entrant->player.id;
                halves_.push_back(placing.halves);
            }
        }
        if (ids_.size() % 2 != 0) {
            ids_ += QString{};
            halves_.push_back(halves_.back() - 1);
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(ids_.size()); }
    [[nodiscard]] bool hasTwoPlayers() const { return !ids_.value(1).isEmpty(); }

    /// All who have not met.
    [[nodiscard]] std::vector<Couple> couples() const {
        std::vector met(size(), std::vector<bool>(size()));
        QHash<QString, int> indices;
        for (int index = 0; index < size(); ++index) {
            indices[ids_[index]] = index;
        }
        for (const Pairing& pairing : tournament_.pairings) {
            const int a = indices.value(pairing.players.front(), -1);
            const int b = indices.value(pairing.players.value(1), -1);
            if (a >= 0 && b >= 0) {
                met[a][b] = met[b][a] = true;
            }
        }
        const QHash<QString, QString> schedule = scheduledRound();
        std::mt19937_64 chance{qHash(tournament_.id, tournament_.round())};
        std::vector<Couple> all;
        for (int a = 0; a < size(); ++a) {
            const auto scheduled = schedule.find(ids_[a]);
            for (int b = a + 1; b < size(); ++b) {
                const std::int64_t apart = halves_[a] - halves_[b];
                const bool isScheduled = scheduled != schedule.end() && *scheduled == ids_[b];
                if (!met[a][b]) {
                    all.push_back({a, b,
                                   (isScheduled ? 0 : costOffSchedule) +
                                       apart * apart * costOfPointsApart +
                                       static_cast<std::int64_t>(chance() % costOfChance)});
                }
            }
        }
        return all;
    }

    /// Whoever has started fewer pairings starts.
    [[nodiscard]] Pairing pairingOf(const Couple& couple) const {
        const auto starts = [&](int index) {
            return std::ranges::count_if(tournament_.pairings, [&](const Pairing& one) {
                return !one.isBye() && one.players.front() == ids_[index];
            });
        };
        Pairing pairing{tournament_.round() + 1, {ids_[couple.a], ids_[couple.b]}};
        if (pairing.players.removeAll(QString{}) > 0) {
            pairing.halves = {2 * tournament_.plan.games, 0};
            pairing.isDecided = true;
        } else if (starts(couple.b) < starts(couple.a)) {
            pairing.players.swapItemsAt(0, 1);
        }
        return pairing;
    }

private:
    /// Whom each meets by the circle method, if there are rounds enough for all to meet. Pairing
    /// one round at a time could leave the last ones impossible.
    [[nodiscard]] QHash<QString, QString> scheduledRound() const {
        QStringList circle;
        for (const Entrant& entrant : tournament_.entrants) {
            if (tournament_.isOpen() || tournament_.pairingOf(entrant.player.id, 1)) {
                circle += entrant.player.id;
            }
        }
        circle.resize(circle.size() + circle.size() % 2);
        QHash<QString, QString> opponents;
        if (tournament_.rounds() >= circle.size() - 1) {
            std::rotate(circle.begin() + 1,
                        circle.begin() + 1 + tournament_.round() % (circle.size() - 1),
                        circle.end());
            for (qsizetype index = 0; index < circle.size(); ++index) {
                opponents[circle[index]] = circle[circle.size() - 1 - index];
            }
        }
        return opponents;
    }

    const Tournament& tournament_;
    QStringList ids_;
    std::vector<int> halves_;
};

std::vector<Couple> without(std::vector<Couple> couples, std::span<const Couple> gone) {
    std::erase_if(couples, [&](const Couple& one) {
        return std::ranges::any_of(
            gone, [&](const Couple& other) { return other.a == one.a && other.b == one.b; });
    });
    return couples;
}

/// `best`, or a round that differs from it in a pairing, if only that leaves another to follow.
std::vector<Couple> leavingAnother(int count, const std::vector<Couple>& couples,
                                   const std::vector<Couple>& best) {
    const auto leavesOne = [&](const std::vector<Couple>& round) {
        return cheapestMatching(count, without(couples, round)).has_value();
    };
    if (leavesOne(best)) {
        return best;
    }
    for (const auto& last : best | std::views::reverse) {
        if (const auto other = cheapestMatching(count, without(couples, {&last, 1}));
            other && leavesOne(*other)) {
            return *other;
        }
    }
    return best;
}

} // namespace

std::optional<std::vector<Pairing>> nextRoundOf(const Tournament& tournament) {
    const Field field{tournament};
    const std::vector<Couple> couples =
        field.hasTwoPlayers() ? field.couples() : std::vector<Couple>{};
    auto chosen = couples.empty() ? std::nullopt : cheapestMatching(field.size(), couples);
    if (!chosen) {
        return std::nullopt;
    }
    // While each has yet to meet half of the others, there is always another round (Dirac).
    const int next = tournament.round() + 1;
    if (next < tournament.rounds() && 2 * next >= field.size()) {
        chosen = leavingAnother(field.size(), couples, *chosen);
    }
    std::vector<Pairing> round;
    for (const Couple& couple : *chosen) {
        round.push_back(field.pairingOf(couple));
    }
    std::ranges::stable_partition(round, std::not_fn(&Pairing::isBye));
    return round;
}

} // namespace gato
