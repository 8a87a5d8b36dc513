#include "tournament/standings.h"

#include <QHash>

#include <algorithm>

namespace gato {

std::vector<Placing> standingsOf(const Tournament& tournament) {
    QHash<QString, Placing> byId;
    const auto forEachResult = [&](auto take) {
        for (const Pairing& pairing : tournament.pairings) {
            for (const QString& id : pairing.isDecided ? pairing.players : QStringList{}) {
                take(id, pairing);
            }
        }
    };
    forEachResult([&](const QString& id, const Pairing& pairing) {
        byId[id].halves += pairing.halvesOf(id);
    });
    forEachResult([&](const QString& id, const Pairing& pairing) {
        const int theirs = byId[pairing.isBye() ? id : pairing.opponentOf(id)].halves;
        byId[id].buchholz += theirs;
        byId[id].sonnebornBerger += theirs * pairing.halvesOf(id);
    });

    std::vector<Placing> placings;
    for (const Entrant& entrant : tournament.entrants) {
        placings.emplace_back(byId.value(entrant.player.id)).entrant = &entrant;
    }
    const auto meritOf = [](const Placing& one) {
        return std::tuple{one.halves, one.buchholz, one.sonnebornBerger};
    };
    std::ranges::stable_sort(placings, std::greater{}, meritOf);
    for (std::size_t index = 1; index < placings.size(); ++index) {
        const Placing& above = placings[index - 1];
        placings[index].rank =
            meritOf(above) == meritOf(placings[index]) ? above.rank : static_cast<int>(index) + 1;
    }
    return placings;
}

} // namespace gato
