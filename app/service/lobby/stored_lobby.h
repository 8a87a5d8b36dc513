#pragma once

#include "service/lobby/lobby.h"
#include "store/store.h"

#include <QHash>
#include <QTimer>

namespace gato::service {

/// How many records each table of a server keeps.
inline constexpr int recordsPerTable = 500;

struct LobbyLimits {
    qint64 maxTables = 1'000'000;
    int keepDays = 90;
    qsizetype idleTables = 2048; ///< At most this many tables that nobody uses stay in memory,
    std::chrono::milliseconds idleTime = std::chrono::minutes{1}; ///< and for about this long.
};

/// The lobby of a server: every table is in the store, and in memory only while it is in use.
class StoredLobby : public QObject, public Lobby {
    Q_OBJECT

public:
    /// Lets every computer whose turn it was move. `store` and `pool` must outlive the lobby.
    StoredLobby(Store& store, SearchPool& pool, const LobbyLimits& limits = {});

    [[nodiscard]] std::optional<QString> sharedId() const override { return std::nullopt; }
    [[nodiscard]] std::optional<int> keepDays() const override { return limits_.keepDays; }
    Refusable<std::vector<Membership>> membershipsOf(const QByteArray& key) override {
        return store_.membershipsOf(key);
    }
    Refusable<TablePointer> find(const QString& id) override;
    Refusable<TablePointer> create(const QString& id, const TableState& state) override;
    Refusable<> remove(const QString& id) override;

    [[nodiscard]] qsizetype tablesInMemory() const { return tables_.size(); }

signals:
    /// The store failed, where the last time it worked or failed in another way.
    void storeFailed(gato::StoreError error);

private:
    struct Entry {
        TablePointer table;
        bool usedLately = true;
    };

    TablePointer admit(const QString& id, const TableState& state);
    Refusable<> save(const QString& id, const Step& step);
    void noteFailure(const Refusal& refusal);
    void forget(const QString& id);
    void dropIdle(bool evenIfUsedLately);
    void sweepFrom(qint64 position);

    Store& store_;
    SearchPool& pool_;
    LobbyLimits limits_;
    QHash<QString, Entry> tables_;
    qsizetype crowdedAt_;
    std::optional<StoreError> lastFailure_;
    QTimer idleTimer_;
    QTimer sweepTimer_;
};

} // namespace gato::service
