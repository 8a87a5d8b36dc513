#pragma once

#include "model/search_pool.h"
#include "model/table.h"

namespace gato {

/// Finds a hint for the player to move at a table. It is theirs alone, until the game changes.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(Table& table, SearchPool& pool);

    /// Starts looking for the best move of the player to move, who must be `sender`, unless they
    /// have it or it is on its way. It is counted, and guests are told.
    Refusable<> askForHint(const Sender& sender);
    [[nodiscard]] bool isFindingHintFor(const Sender& viewer) const;
    [[nodiscard]] std::optional<Suggestion> hintFor(const Sender& viewer) const;

signals:
    /// A hint was asked for, found or dropped.
    void hintChanged();

private:
    [[nodiscard]] bool wasAskedBy(const Sender& viewer) const;
    void forgetWhatIsOutdated();

    Table& table_;
    SearchPool& pool_;
    qint64 askedAt_ = 0; ///< The position version.
    QStringList askers_; ///< The ids of the players who asked, and were counted.
    std::optional<Suggestion> hint_;
    Search search_;
};

} // namespace gato
