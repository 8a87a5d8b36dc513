#pragma once

#include "coach/coach.h"

namespace gato {

/// Keeps the hint of the player to move at a table, for a client that holds nothing between its
/// requests. It is theirs alone, until the game changes.
class TableHints : public QObject {
    Q_OBJECT

public:
    TableHints(Table& table, SearchPool& pool);

    /// Has the coach look for it, unless the gate's viewer has it or it is on its way.
    Refusable<> ask(const HelpGate& gate);
    [[nodiscard]] bool isFindingFor(const Sender& viewer) const;
    [[nodiscard]] std::optional<Suggestion> hintFor(const Sender& viewer) const;

signals:
    /// A hint was asked for, found or dropped.
    void changed();

private:
    [[nodiscard]] bool wasAskedBy(const Sender& viewer) const;
    void forgetWhatIsOutdated();

    Table& table_;
    Coach coach_;
    qint64 askedAt_ = 0; ///< The position version.
    QStringList askers_; ///< The ids of the players who asked, and were counted.
    std::optional<Suggestion> hint_;
};

} // namespace gato
