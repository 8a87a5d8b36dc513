#pragma once

#include "service/lobby/lobby.h"
#include "service/lobby/sweeper.h"
#include "store/store.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QTimer>

namespace gato::service {

struct LobbyLimits {
    qint64 maxTables = 1'000'000;
    int keepDays = 90;
    bool refusesAnalysis = false;
    qsizetype idleTables = 2048; ///< At most this many tables that nobody uses stay in memory,
    std::chrono::milliseconds idleTime = std::chrono::minutes{1}; ///< and for about this long.
    /// A table counts as attended for about this long after a request, and while anyone holds it.
    std::chrono::milliseconds attention = std::chrono::seconds{4};
};

/// The lobby of a server: every table is in the store, and in memory only while it is in use.
class StoredLobby : public QObject, public Lobby {
    Q_OBJECT

public:
    /// Lets every computer whose turn it was move, and every clock run. `store` and `pool` must
    /// outlive the lobby.
    StoredLobby(Store& store, SearchPool& pool, const LobbyLimits& limits = {});

    [[nodiscard]] Hosting hosting() const override {
        return Hosting::server(limits_.keepDays, !limits_.refusesAnalysis);
    }
    [[nodiscard]] SearchPool& searches() override { return pool_; }
    [[nodiscard]] Store& store() override { return store_; }
    Refusable<QStringList> tablesOf(const QStringList& people) override {
        return store_.tablesOf(people);
    }
    Refusable<TablePointer> find(const QString& id) override;
    Refusable<TablePointer> create(const QString& id, const Step& first) override;
    Refusable<> remove(const QString& id) override;
    Refusable<> checkRoomForTables(qint64 count) override;
    Refusable<DirectorPointer> findTournament(const QString& id) override;
    [[nodiscard]] std::vector<TablePointer> tablesInReachOf(const Device& device) override {
        return tablesWith(device);
    }
    Refusable<> checkHealth() override;

    [[nodiscard]] qsizetype tablesInMemory() const { return tables_.size(); }

signals:
    /// The store failed, where the last time it worked or failed in another way.
    void storeFailed(gato::StoreError error);
    /// So many tables were removed for their age.
    void swept(int count);

private:
    struct Entry {
        TablePointer table;
        bool usedLately = true;
    };

    TablePointer admit(const QString& id, const TableState& state);
    Refusable<> save(const QString& id, const Step& step);
    Refusable<> noted(const Refusable<>& outcome);
    void noteFailure(const Refusal& refusal);
    void forget(const QString& id);
    void dropIdle(bool evenIfUsedLately);
    TablePointer attend(const TablePointer& table);
    void noticeWhoLeft();

    Store& store_;
    SearchPool& pool_;
    LobbyLimits limits_;
    QHash<QString, Entry> tables_;
    QHash<QString, QDeadlineTimer> attendedUntil_;
    qsizetype crowdedAt_;
    std::optional<StoreError> lastFailure_;
    QTimer idleTimer_;
    QTimer attentionTimer_;
    QTimer filesTimer_;
    Sweeper sweeper_;
    QHash<QString, DirectorPointer> tournaments_;
};

} // namespace gato::service
