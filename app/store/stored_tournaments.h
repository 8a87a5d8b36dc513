#pragma once

#include "tournament/tournament.h"

namespace gato {

class Store;
struct Writing;

/// The tournaments in a store, which must outlive it.
class StoredTournaments {
public:
    explicit StoredTournaments(Store& store) : store_(store) {}

    /// TableError::NoSuchTournament, or StoreError::Damaged if its document can't be read.
    [[nodiscard]] Refusable<Tournament> load(const QString& id) const;
    /// Adds it, if there is room, or replaces it.
    Refusable<> save(const Tournament& tournament);

    /// The ids of those in which a round is being played.
    [[nodiscard]] QStringList inPlay() const;
    /// The ids of the latest few that `person` has organised or played in, the latest first. A
    /// window's are organised by the empty id.
    [[nodiscard]] QStringList latestOf(const QString& person) const;
    /// Every game of `tournament` that is still kept and no longer being played, with its round and
    /// its players as the tournament calls them.
    [[nodiscard]] Refusable<std::vector<Record>> gamesOf(const Tournament& tournament) const;

private:
    Store& store_;
};

void takeNameFromTournaments(Writing& writing, const QString& person);

} // namespace gato
