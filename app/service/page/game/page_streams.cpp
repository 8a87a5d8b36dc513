#include "service/page/game/page_streams.h"

#include "http/event_stream.h"

#include <QTimer>

namespace gato::service {

using namespace std::chrono_literals;

namespace {

constexpr auto beatInterval = 4s;
// A phone that has gone out of reach says nothing, so a page shows that it is there by coming back.
constexpr auto streamLifetime = 30s;
constexpr auto timeToComeBack = 3s;

bool hasStoppedSharing(const TableState& state) {
    return !state.changes.empty() && state.changes.back().what == Change::Kind::SharingStopped;
}

void followOwnTable(http::EventStream* stream, const TablePointer& table, const QByteArray& key) {
    const auto tell = [stream, table] {
        stream->send(hasStoppedSharing(table->state()) ? "stopped" : "change", "{}");
    };
    QObject::connect(&table->live().table, &Table::changed, stream, tell);
    QObject::connect(table.get(), &ServedTable::presenceChanged, stream, tell);
    QObject::connect(&table->live().hints, &TableHints::changed, stream, [tell, table, key] {
        if (table->state().isTurnOf(table->state().senderFor(key))) {
            tell();
        }
    });
    QObject::connect(table.get(), &ServedTable::removed, stream, &http::EventStream::close);
    tell();
}

void followOtherTable(http::EventStream* stream, const TablePointer& table, const QByteArray& key) {
    QObject::connect(&table->live().table, &Table::changed, stream,
                     [stream, table, key, waited = waitsFor(table->state(), key)]() mutable {
                         const bool waits = waitsFor(table->state(), key);
                         if (std::exchange(waited, waits) != waits) {
                             stream->send("change", "{}");
                         }
                     });
    QObject::connect(table.get(), &ServedTable::removed, stream, &http::EventStream::close);
}

} // namespace

void PageStreams::open(const Visit& visit, const TablePointer& table) {
    http::EventStream* stream = visit.responder.openEventStream();
    if (!stream) {
        return;
    }
    const Place place{visit.tableId, visit.key};
    byKey_.insert(visit.key, stream);
    count(place, table, +1);
    connect(stream, &QObject::destroyed, this, [this, stream, place, weak = std::weak_ptr{table}] {
        byKey_.remove(place.second, stream);
        QTimer::singleShot(timeToComeBack, this,
                           [this, place, weak] { count(place, weak.lock(), -1); });
    });

    auto* beat = new QTimer{stream};
    connect(beat, &QTimer::timeout, stream, [stream] { stream->send("beat", "{}"); });
    beat->start(beatInterval);
    QTimer::singleShot(streamLifetime, stream, &http::EventStream::close);

    for (const TablePointer& other : visit.tables().present) {
        if (other != table && other->state().expectsGuests()) {
            followOtherTable(stream, other, visit.key);
        }
    }
    if (table) {
        followOwnTable(stream, table, visit.key);
    } else {
        stream->send("change", "{}");
    }
}

void PageStreams::renew(const QByteArray& key) {
    for (http::EventStream* stream : byKey_.values(key)) {
        stream->close();
    }
}

void PageStreams::count(const Place& place, const TablePointer& table, int difference) {
    const int before = connected_.value(place);
    const int now = before + difference;
    if (now == 0) {
        connected_.remove(place);
    } else {
        connected_[place] = now;
    }
    // Those who only watch come and go unannounced, or each would have all the others fetch.
    if (table && !table->isRemoved() && (before == 0 || now == 0) &&
        !table->state().marksOf(table->state().senderFor(place.second)).empty()) {
        emit table->presenceChanged();
    }
}

} // namespace gato::service
