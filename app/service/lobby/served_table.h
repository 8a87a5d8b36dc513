#pragma once

#include "coach/live_table.h"
#include "store/game_query.h"

#include <memory>

namespace gato::service {

/// A table under the id by which clients know it. Whoever holds one keeps the table in memory.
class ServedTable : public QObject {
    Q_OBJECT

public:
    ServedTable(QString id, std::shared_ptr<LiveTable> live);

    [[nodiscard]] const QString& id() const { return id_; }
    [[nodiscard]] LiveTable& live() const { return *live_; }
    [[nodiscard]] const TableState& state() const { return live_->table.state(); }
    /// Its games that are in the lists of `viewer`, or that they only hosted.
    [[nodiscard]] GameQuery gamesOf(const Sender& viewer) const;

    /// The table as the API sends it, written once for each version however many ask, unless
    /// a clock is running.
    [[nodiscard]] const QByteArray& json();

    /// Stops the table for good. Only id() and isRemoved() may be called afterwards.
    void remove();
    [[nodiscard]] bool isRemoved() const { return !live_; }

signals:
    void removed();
    /// A player has opened its page, or no longer has it open.
    void presenceChanged();

private:
    QString id_;
    std::shared_ptr<LiveTable> live_;
    QByteArray json_;
    qint64 jsonVersion_ = 0;
};

using TablePointer = std::shared_ptr<ServedTable>;

} // namespace gato::service
