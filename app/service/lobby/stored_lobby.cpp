#include "service/lobby/stored_lobby.h"

namespace gato::service {

using namespace std::chrono_literals;

StoredLobby::StoredLobby(Store& store, SearchPool& pool, const LobbyLimits& limits)
    : store_(store), pool_(pool), limits_(limits), crowdedAt_(limits.idleTables) {
    connect(&idleTimer_, &QTimer::timeout, this, [this] { dropIdle(false); });
    idleTimer_.start(limits_.idleTime / 2);
    connect(&sweepTimer_, &QTimer::timeout, this, [this] { sweepFrom(0); });
    sweepTimer_.start(1h);
    sweepFrom(0);

    for (const QString& id : store_.tablesAwaitingComputer()) {
        if (const auto state = store_.load(id)) {
            admit(id, *state);
        }
    }
}

Refusable<TablePointer> StoredLobby::find(const QString& id) {
    if (const auto entry = tables_.find(id); entry != tables_.end()) {
        entry->usedLately = true;
        return entry->table;
    }
    const auto state = store_.load(id);
    if (!state) {
        noteFailure(state.error());
        return std::unexpected(state.error());
    }
    return admit(id, *state);
}

Refusable<TablePointer> StoredLobby::create(const QString& id, const TableState& state) {
    if (store_.tableCount() >= limits_.maxTables) {
        return std::unexpected(TableError::TooManyTables);
    }
    if (const auto saved = save(id, {state}); !saved) {
        return std::unexpected(saved.error());
    }
    return admit(id, state);
}

Refusable<> StoredLobby::remove(const QString& id) {
    const auto removed = store_.remove(id);
    if (removed) {
        forget(id);
    } else {
        noteFailure(removed.error());
    }
    return removed;
}

TablePointer StoredLobby::admit(const QString& id, const TableState& state) {
    if (tables_.size() >= crowdedAt_) {
        dropIdle(true);
    }
    const Keeping keeping{[this, id](const Step& step) { return save(id, step); },
                          std::make_shared<StoredHistory>(store_.historyOf(id))};
    auto live = std::make_shared<LiveTable>(state, keeping, pool_);
    auto table = std::make_shared<ServedTable>(id, std::move(live));
    tables_.insert(id, {table});
    return table;
}

Refusable<> StoredLobby::save(const QString& id, const Step& step) {
    const auto saved = store_.save(id, step);
    if (saved) {
        lastFailure_.reset();
    } else {
        noteFailure(saved.error());
    }
    return saved;
}

void StoredLobby::noteFailure(const Refusal& refusal) {
    const auto* error = std::get_if<StoreError>(&refusal);
    if (error && std::exchange(lastFailure_, *error) != *error) {
        emit storeFailed(*error);
    }
}

void StoredLobby::forget(const QString& id) {
    if (const Entry entry = tables_.take(id); entry.table) {
        entry.table->remove();
    }
}

void StoredLobby::dropIdle(bool evenIfUsedLately) {
    for (auto entry = tables_.begin(); entry != tables_.end();) {
        const bool inUse = entry->table.use_count() > 1 || entry->table->state().isComputersTurn();
        const bool usedLately = std::exchange(entry->usedLately, false);
        const bool stays = inUse || (usedLately && !evenIfUsedLately);
        entry = stays ? std::next(entry) : tables_.erase(entry);
    }
    crowdedAt_ = tables_.size() + limits_.idleTables;
}

void StoredLobby::sweepFrom(qint64 position) {
    const auto now = QDateTime::currentDateTimeUtc();
    const auto swept = store_.sweep({now.addDays(-limits_.keepDays), now.addDays(-1)}, position);
    if (!swept) {
        noteFailure(swept.error());
        return;
    }
    for (const QString& id : swept->removed) {
        forget(id);
    }
    if (const auto next = swept->next) {
        QTimer::singleShot(10ms, this, [this, next] { sweepFrom(*next); });
    }
}

} // namespace gato::service
