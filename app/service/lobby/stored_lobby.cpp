#include "service/lobby/stored_lobby.h"

namespace gato::service {

using namespace std::chrono_literals;

StoredLobby::StoredLobby(Store& store, SearchPool& pool, const LobbyLimits& limits)
    : store_(store), pool_(pool), limits_(limits), crowdedAt_(limits.idleTables),
      sweeper_(store, limits.keepDays) {
    connect(&idleTimer_, &QTimer::timeout, this, [this] {
        tournaments_.removeIf([](const auto& entry) {
            return entry->use_count() == 1 && !(*entry)->state().isRoundInPlay();
        });
        dropIdle(false);
    });
    idleTimer_.start(limits_.idleTime / 2);
    connect(&attentionTimer_, &QTimer::timeout, this, &StoredLobby::noticeWhoLeft);
    attentionTimer_.start(limits_.attention / 4);
    // Deleted files are lost when the process ends, though no change may come before then.
    connect(&filesTimer_, &QTimer::timeout, this, [this] {
        if (const auto kept = store_.keepFiles(); !kept) {
            noteFailure(kept.error());
        }
    });
    filesTimer_.start(1s);
    connect(&sweeper_, &Sweeper::removed, this, &StoredLobby::forget);
    connect(&sweeper_, &Sweeper::failed, this, &StoredLobby::noteFailure);
    connect(&sweeper_, &Sweeper::swept, this, &StoredLobby::swept);

    for (const QString& id : store_.tablesChangingByThemselves()) {
        if (const auto state = store_.load(id)) {
            admit(id, *state);
        }
    }
    for (const QString& id : store_.tournaments().inPlay()) {
        std::ignore = StoredLobby::findTournament(id);
    }
}

Refusable<TablePointer> StoredLobby::find(const QString& id) {
    if (const auto entry = tables_.find(id); entry != tables_.end()) {
        entry->usedLately = true;
        return attend(entry->table);
    }
    const auto state = store_.load(id);
    if (!state) {
        noteFailure(state.error());
        return std::unexpected(state.error());
    }
    return attend(admit(id, *state));
}

Refusable<TablePointer> StoredLobby::create(const QString& id, const Step& first) {
    if (const auto room = checkRoomForTables(1); !room) {
        return std::unexpected(room.error());
    }
    if (const auto saved = save(id, first); !saved) {
        return std::unexpected(saved.error());
    }
    return attend(admit(id, first.state));
}

Refusable<> StoredLobby::remove(const QString& id) {
    const auto removed = noted(store_.remove(id));
    if (removed) {
        forget(id);
    }
    return removed;
}

Refusable<> StoredLobby::checkRoomForTables(qint64 count) {
    return store_.tableCount() + count > limits_.maxTables
               ? std::unexpected(TableError::TooManyTables)
               : Refusable<>{};
}

Refusable<DirectorPointer> StoredLobby::findTournament(const QString& id) {
    if (!tournaments_.contains(id)) {
        const auto state = store_.tournaments().load(id);
        if (!state) {
            noteFailure(state.error());
            return std::unexpected(state.error());
        }
        const auto director = std::make_shared<Director>(*state, *this);
        tournaments_.insert(id, director);
    }
    return tournaments_.value(id);
}

Refusable<> StoredLobby::checkHealth() {
    return noted(store_.checkWritable());
}

TablePointer StoredLobby::admit(const QString& id, const TableState& state) {
    if (tables_.size() >= crowdedAt_) {
        dropIdle(true);
    }
    const Keeping keeping{[this, id](const Step& step) { return save(id, step); }, &store_, id};
    auto live = std::make_shared<LiveTable>(state, keeping, pool_);
    live->computers.setAttended(false);
    auto table = std::make_shared<ServedTable>(id, std::move(live));
    tables_.insert(id, {table});
    return table;
}

Refusable<> StoredLobby::save(const QString& id, const Step& step) {
    return noted(store_.save(id, step));
}

Refusable<> StoredLobby::noted(const Refusable<>& outcome) {
    if (outcome) {
        lastFailure_.reset();
    } else {
        noteFailure(outcome.error());
    }
    return outcome;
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
        const bool inUse = entry->table.use_count() > 1 || entry->table->state().changesByItself();
        const bool usedLately = std::exchange(entry->usedLately, false);
        const bool stays = inUse || (usedLately && !evenIfUsedLately);
        entry = stays ? std::next(entry) : tables_.erase(entry);
    }
    crowdedAt_ = tables_.size() + limits_.idleTables;
}

TablePointer StoredLobby::attend(const TablePointer& table) {
    attendedUntil_.insert(table->id(), QDeadlineTimer{limits_.attention});
    table->live().computers.setAttended(true);
    return table;
}

void StoredLobby::noticeWhoLeft() {
    for (auto until = attendedUntil_.begin(); until != attendedUntil_.end();) {
        const auto entry = tables_.constFind(until.key());
        if (entry == tables_.cend()) {
            until = attendedUntil_.erase(until);
        } else if (until->hasExpired() && entry->table.use_count() == 1) {
            entry->table->live().computers.setAttended(false);
            until = attendedUntil_.erase(until);
        } else {
            ++until;
        }
    }
}

} // namespace gato::service
