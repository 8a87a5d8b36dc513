#pragma once

#include "coach/coach.h"
#include "coach/hint.h"

#include <QHash>

namespace gato {

/// Keeps the hint of the player to move at a table, for a client that holds nothing between its
/// requests. It is theirs alone, until the game changes.
class TableHints : public QObject {
    Q_OBJECT

public:
    TableHints(Table& table, SearchPool& pool);

    /// Has the coach look for it, unless the gate's viewer has it or it is on its way. Asking again
    /// tells the cell.
    Refusable<> ask(const HelpGate& gate);
    /// Shows the threats to the gate's viewer, or hides them again.
    Refusable<> toggleThreats(const HelpGate& gate);
    [[nodiscard]] bool isFindingFor(const Sender& viewer) const;
    [[nodiscard]] std::optional<Hint> hintFor(const Sender& viewer) const;
    [[nodiscard]] std::optional<std::vector<Threat>> threatsFor(const Sender& viewer) const;

signals:
    /// A hint was asked for, found or dropped.
    void changed();

private:
    struct Asked {
        int hints = 0;
        bool threats = false;
    };

    [[nodiscard]] Asked askedBy(const Sender& viewer) const;
    /// By the player to move.
    Asked& askedNow();
    void forgetWhatIsOutdated();

    Table& table_;
    Coach coach_;
    qint64 askedAt_ = 0;           ///< The position version.
    QHash<QString, Asked> askers_; ///< By the ids of the players who asked, and were counted.
    std::optional<Suggestion> hint_;
};

} // namespace gato
