#include "service/waiting.h"

#include <QTimer>

namespace gato::service {

using namespace std::chrono_literals;

namespace {

constexpr auto longestWait = 2s;

template <typename Source, typename Signal, typename Condition>
void waitUntil(const Condition& isReady, const Source* source, Signal signal,
               const Exchange& exchange, const TablePointer& table,
               const std::function<void()>& answer) {
    if (isReady()) {
        answer();
        return;
    }
    auto* timer = new QTimer{&exchange.waits};
    // It holds the table, which so stays in memory until the timer has gone.
    const auto finish = [timer, table](const std::function<void()>& last) {
        if (timer->isActive()) {
            timer->stop();
            timer->deleteLater();
            last();
        }
    };
    QObject::connect(timer, &QTimer::timeout, timer, [=] { finish(answer); });
    QObject::connect(source, signal, timer, [=] {
        if (isReady()) {
            finish(answer);
        }
    });
    QObject::connect(table.get(), &ServedTable::removed, timer,
                     [=] { finish([&] { exchange.refuse(TableError::NoSuchTable); }); });
    timer->start(longestWait);
}

} // namespace

void afterComputersMove(const Exchange& exchange, const TablePointer& table,
                        const std::function<void()>& answer) {
    table->live().computers.hurry();
    const Table* watched = &table->live().table;
    waitUntil([watched] { return !watched->state().awaitsComputer(); }, watched, &Table::changed,
              exchange, table, answer);
}

void afterHint(const Exchange& exchange, const TablePointer& table, const Sender& asker,
               const std::function<void()>& answer) {
    const TableHints* hints = &table->live().hints;
    waitUntil([hints, asker] { return !hints->isFindingFor(asker); }, hints, &TableHints::changed,
              exchange, table, answer);
}

} // namespace gato::service
