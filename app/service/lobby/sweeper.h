#pragma once

#include "store/store.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gato::service {

/// Removes a store's old tables and people every hour, and keeps the time by which they age.
///
/// The system's clock may be wrong by years, at a start or from any moment on. So this time goes on
/// from where the last run left it, at the pace of a clock that nobody can set. It takes up the
/// system's time only at a start, and if that is no more than a short rest later.
class Sweeper : public QObject {
    Q_OBJECT

public:
    /// The first sweep begins from the event loop. `store` must outlive this.
    Sweeper(Store& store, int keepDays,
            const QDateTime& systemTime = QDateTime::currentDateTimeUtc());

    /// The time that the store goes by.
    [[nodiscard]] QDateTime now() const { return start_.addMSecs(running_.elapsed()); }

signals:
    void removed(const QString& id);
    /// A sweep has ended, or been broken off, after removing so many tables.
    void swept(int count);
    void failed(const gato::Refusal& refusal);

private:
    void begin();
    void sweepFrom(qint64 position, int count);

    Store& store_;
    int keepDays_;
    QDateTime start_;
    QElapsedTimer running_;
    QTimer timer_;
};

} // namespace gato::service
