#include "service/page/page_streams.h"

#include "http/event_stream.h"
#include "service/page/elsewhere.h"

#include <QRandomGenerator>
#include <QTimer>

namespace gato::service {

using namespace std::chrono_literals;

namespace {

constexpr auto beatInterval = 4s;
// A phone that has gone out of reach says nothing, so a page shows that it is there by coming back.
constexpr auto streamLifetime = 30s;
constexpr auto timeToComeBack = 3s;
constexpr auto timeOfBoards = 1000ms;

void tellChange(http::EventStream& stream, const ServedTable& table) {
    const auto& changes = table.state().changes;
    const bool hasStopped = !changes.empty() && changes.back().what == Change::Kind::SharingStopped;
    stream.send(hasStopped ? "stopped" : "change", "{}");
}

void followOwnTable(http::EventStream* stream, const TablePointer& table, const Device& device) {
    const auto tell = [stream, table] { tellChange(*stream, *table); };
    QObject::connect(&table->live().table, &Table::changed, stream, tell);
    QObject::connect(table.get(), &ServedTable::presenceChanged, stream, tell);
    QObject::connect(&table->live().hints, &TableHints::changed, stream, [tell, table, device] {
        if (table->state().isTurnOf(table->state().senderFor(device))) {
            tell();
        }
    });
    QObject::connect(table.get(), &ServedTable::removed, stream, &http::EventStream::close);
    tell();
}

void followOtherTable(http::EventStream* stream, const TablePointer& table, const Device& device) {
    QObject::connect(&table->live().table, &Table::changed, stream,
                     [stream, table, device, waited = waitsFor(table->state(), device)]() mutable {
                         const bool waits = waitsFor(table->state(), device);
                         if (std::exchange(waited, waits) != waits ||
                             table->state().record.terms.clock) {
                             stream->send("change", "{}");
                         }
                     });
    QObject::connect(table.get(), &ServedTable::removed, stream, &http::EventStream::close);
}

} // namespace

PageStreams::PageStreams(const Archive& archive) {
    connect(&archive, &Archive::deviceChanged, this, &PageStreams::renew);
    // Any of them may have sat down at another table, which their page then has to follow.
    connect(&archive, &Archive::gamesChanged, this, [this](const QStringList& people) {
        for (const QString& person : people) {
            std::ranges::for_each(listsByPerson_.values(person), &http::EventStream::close);
        }
    });
}

http::EventStream* PageStreams::begin(const Visit& visit) {
    http::EventStream* stream = visit.responder.openEventStream();
    if (stream) {
        byKey_.insert(visit.key(), stream);
        connect(stream, &QObject::destroyed, this,
                [this, stream, key = visit.key()] { byKey_.remove(key, stream); });
        auto* beat = new QTimer{stream};
        connect(beat, &QTimer::timeout, stream, [stream] { stream->send("beat", "{}"); });
        beat->start(beatInterval);
        QTimer::singleShot(streamLifetime, stream, &http::EventStream::close);
    }
    return stream;
}

void PageStreams::open(const Visit& visit, const TablePointer& table) {
    http::EventStream* stream = begin(visit);
    if (!stream) {
        return;
    }
    const QStringList people = visit.device.ids();
    count(visit.tableId, people, table, +1);
    connect(stream, &QObject::destroyed, this,
            [this, id = visit.tableId, people, weak = std::weak_ptr{table}] {
                QTimer::singleShot(timeToComeBack, this,
                                   [=, this] { count(id, people, weak.lock(), -1); });
            });
    for (const TablePointer& other : visit.tables()) {
        if (other != table &&
            (other->state().expectsGuests() || other->state().record.terms.clock)) {
            followOtherTable(stream, other, visit.device);
        }
    }
    // From any table of a tournament, the next round takes its players to their own.
    if (table && table->state().fixture) {
        renewWithLists(stream, visit.device);
    }
    if (table) {
        followOwnTable(stream, table, visit.device);
    } else {
        stream->send("change", "{}");
    }
}

void PageStreams::openForGames(const Visit& visit) {
    http::EventStream* stream = begin(visit);
    if (!stream) {
        return;
    }
    renewWithLists(stream, visit.device);
    for (const TablePointer& table : visit.tables()) {
        connect(&table->live().table, &Table::changed, stream,
                [stream, table] { tellChange(*stream, *table); });
        connect(table.get(), &ServedTable::removed, stream, &http::EventStream::close);
    }
    stream->send("change", "{}");
}

void PageStreams::openForTournament(const Visit& visit, const DirectorPointer& director) {
    http::EventStream* stream = begin(visit);
    if (!stream) {
        return;
    }
    renewWithLists(stream, visit.device);
    auto* soon = new QTimer{stream};
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, stream, [stream, director] { stream->send("change", "{}"); });
    // At random, so that a room's phones don't all ask at once.
    const auto tellSoon = [soon] {
        if (!soon->isActive()) {
            soon->start(timeOfBoards / 2 +
                        timeOfBoards * QRandomGenerator::global()->bounded(100) / 100);
        }
    };
    connect(director.get(), &Director::changed, stream, tellSoon);
    connect(director.get(), &Director::boardChanged, stream, tellSoon);
    stream->send("change", "{}");
}

void PageStreams::renewWithLists(http::EventStream* stream, const Device& device) {
    for (const QString& person : device.ids()) {
        listsByPerson_.insert(person, stream);
        connect(stream, &QObject::destroyed, this,
                [this, stream, person] { listsByPerson_.remove(person, stream); });
    }
}

void PageStreams::renew(const QByteArray& key) {
    std::ranges::for_each(byKey_.values(key), &http::EventStream::close);
}

void PageStreams::count(const QString& tableId, const QStringList& people,
                        const TablePointer& table, int difference) {
    QStringList comeOrGone;
    for (const QString& person : people) {
        const int before = connected_.take({tableId, person});
        if (before + difference != 0) {
            connected_[{tableId, person}] = before + difference;
        }
        if (before == 0 || before + difference == 0) {
            comeOrGone += person;
        }
    }
    // Those who only watch come and go unannounced, or each would have all the others fetch.
    if (table && !table->isRemoved() && !table->state().marksOf({.people = comeOrGone}).empty()) {
        emit table->presenceChanged();
    }
}

} // namespace gato::service
