#include "service/lobby/sweeper.h"

#include <algorithm>

namespace gato::service {

using namespace std::chrono_literals;

namespace {

constexpr QStringView clockSetting = u"clock";
/// Well under the day that an unplayed table is kept.
constexpr std::chrono::seconds longestRestBelieved = 6h;

QDateTime startingTime(Store& store, const QDateTime& systemTime) {
    const qint64 system = systemTime.toSecsSinceEpoch();
    bool wasNoted = false;
    qint64 last = store.setting(clockSetting.toString()).toLongLong(&wasNoted);
    if (!wasNoted) {
        last = std::min(system, store.lastChange().value_or(systemTime).toSecsSinceEpoch());
    }
    const bool isBelievable = last <= system && system <= last + longestRestBelieved.count();
    return isBelievable ? systemTime : QDateTime::fromSecsSinceEpoch(last).toUTC();
}

} // namespace

Sweeper::Sweeper(Store& store, int keepDays, const QDateTime& systemTime)
    : store_(store), keepDays_(keepDays), start_(startingTime(store, systemTime)) {
    running_.start();
    store_.setClock(
        [start = start_, running = running_] { return start.addMSecs(running.elapsed()); });
    connect(&timer_, &QTimer::timeout, this, &Sweeper::begin);
    timer_.start(0);
}

void Sweeper::begin() {
    timer_.start(1h);
    const auto noted =
        store_.setSetting(clockSetting.toString(), QByteArray::number(now().toSecsSinceEpoch()));
    if (noted) {
        sweepFrom(0, 0);
    } else {
        emit failed(noted.error());
    }
}

void Sweeper::sweepFrom(qint64 position, int count) {
    const auto batch = store_.sweep({now().addDays(-keepDays_), now().addDays(-1)}, position);
    if (!batch) {
        emit failed(batch.error());
        emit swept(count);
        return;
    }
    for (const QString& id : batch->removed) {
        ++count;
        emit removed(id);
    }
    if (const auto next = batch->next) {
        QTimer::singleShot(10ms, this, [this, next, count] { sweepFrom(*next, count); });
    } else {
        emit swept(count);
    }
}

} // namespace gato::service
