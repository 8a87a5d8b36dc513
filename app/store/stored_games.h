#pragma once

#include "record/results.h"
#include "store/game_query.h"

namespace gato {

class Store;

/// Everyone's games and studies in a store, which must outlive it. A row that can't be read costs
/// that row alone, and is kept.
class StoredGames {
public:
    explicit StoredGames(Store& store) : store_(store) {}

    /// It replays none.
    [[nodiscard]] Refusable<GameList> list(const GameQuery& query) const;
    /// For the first of `people` who lists it; TableError::NoSuchGame if none does.
    [[nodiscard]] Refusable<KeptGame> open(qint64 place, const QStringList& people) const;
    [[nodiscard]] bool isListed(qint64 place, const QStringList& people) const;
    /// The latest games that `person` played, and that can be read.
    [[nodiscard]] std::vector<Record> latest(const QString& person, int count) const;

    /// Each set of rules under which one of `people` has a game.
    [[nodiscard]] Refusable<std::vector<Rules>> rulesPlayed(const QStringList& people) const;
    /// Each person and level that has played in any game.
    [[nodiscard]] Refusable<std::vector<Player>> players() const;
    /// It counts all the games of `person`.
    [[nodiscard]] Refusable<std::vector<Tally>> talliesOf(const QString& person) const;

    /// Keeps the tree of `annotated` as the notes of `person`, who then lists it, and gives its
    /// place. One that has no place yet gets one. `table` is needed only for
    /// a game that has not begun.
    Refusable<qint64> keepNotes(const QString& person, const Record& annotated,
                                const QString& table = {});
    /// Adds `records`, which came from a file, to the studies of `person`, all or none. It passes
    /// over
    /// those that were added so before, and says how many were new.
    Refusable<int> addStudies(const QString& person, const std::vector<Record>& records);
    /// Takes a game off the lists of `people`, or all. It goes once nobody lists it.
    Refusable<> remove(const QStringList& people, std::optional<qint64> place);

    /// Keeps the text of a study as it is now under `id`, unless `person` has that text under
    /// another already. It gives the id that holds.
    Refusable<QString> keepSnapshot(const QString& person, const QString& id, const QString& study);
    [[nodiscard]] Refusable<QString> snapshot(const QString& id) const;

private:
    Store& store_;
};

} // namespace gato
