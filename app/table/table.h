#pragma once

#include "table/clock_reading.h"
#include "table/commands.h"
#include "table/running_time.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>

namespace gato {

/// Where a table is kept. A table that is kept nowhere forgets all but its state.
struct Keeping {
    /// Stores a step before the table takes it, so that nobody is shown a move that could be lost.
    std::function<Refusable<>(const Step&)> save = nullptr;
    const Archive* archive = nullptr; ///< It must outlive the table.
    QString tableId = {};             ///< In the Archive.
    std::function<Clock::Time()> time =
        nullptr; ///< What its clocks go by, in place of RunningTime.
};

/// The one place where a table's state changes, and from which every view hears of it.
class Table : public QObject {
    Q_OBJECT

public:
    explicit Table(TableState state, Keeping keeping = {});

    [[nodiscard]] const TableState& state() const { return state_; }
    /// Its id in the Archive.
    [[nodiscard]] const QString& id() const { return keeping_.tableId; }

    /// The unfinished game that was last on the board, other than the present one; or why there is
    /// none to go back to. Of the owner's people, whoever is seated has theirs come first.
    [[nodiscard]] Refusable<Record> lastUnfinished() const;
    /// The same, among the games of the person with the id `person`.
    [[nodiscard]] Refusable<Record> lastUnfinishedOf(const QString& person) const;
    /// How often `person` has beaten `level` under the present rules, counted no further than
    /// `most`; 0 if that can't be read.
    [[nodiscard]] int winsAgainst(const QString& person, Level level, int most) const;
    /// Those of the latest `games` that the person with the id `person` has under the present
    /// rules.
    [[nodiscard]] std::vector<PersonalResult> latestResults(const QString& person, int games) const;

    /// The clocks as they are at this instant, if the game has any.
    [[nodiscard]] std::optional<ClockReading> clocks() const;
    /// While guests can't reach the table, as when a window is not shared, their games' clocks
    /// wait.
    void setReachable(bool isReachable);

    /// Applies `command` as after() does, saves the result, and only then adopts it.
    Refusable<> submit(const Sender& sender, const Command& command,
                       std::optional<qint64> saw = std::nullopt);

signals:
    void changed();

private:
    Refusable<> take(const Sender& sender, const Command& command, std::optional<qint64> saw);
    [[nodiscard]] bool isTimePassing() const;
    [[nodiscard]] Clock::Time now() const;
    [[nodiscard]] Clock::Time elapsed() const;
    /// Counts time from now, on top of `counted`, and sets the alarm for when it would run out.
    void countTimeFrom(Clock::Time counted);

    TableState state_;
    Keeping keeping_;
    bool isReachable_ = true;
    Clock::Time counted_{0};
    Clock::Time countingSince_{0};
    std::shared_ptr<RunningTime> runningTime_; ///< Only while time is passing.
    QTimer alarm_;
    /// Views ask at every move, and it changes only with the record or the Archive's revision.
    mutable std::optional<Refusable<Record>> lastUnfinished_;
    mutable qint64 revisionSeen_ = 0;
};

} // namespace gato
