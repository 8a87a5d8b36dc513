#pragma once

#include "service/lobby/served_table.h"
#include "tournament/orders.h"

#include <QTimer>

namespace gato::service {

class Lobby;

/// The one place where a tournament changes. It has its lobby make the tables of each round, hears
/// of their results, and keeps them in memory. Whoever holds one keeps it in memory too.
class Director : public QObject {
    Q_OBJECT

public:
    /// How long phones count down to their boards. The clocks wait a little longer.
    static constexpr std::chrono::seconds countdown{3};
    static constexpr std::chrono::seconds timeBetweenGames{15};

    /// Goes on with `tournament` from wherever it was left. `lobby` must outlive it.
    Director(Tournament tournament, Lobby& lobby);

    [[nodiscard]] const Tournament& state() const { return state_; }
    /// Rises with each change to it, and with each to one of its boards.
    [[nodiscard]] qint64 version() const { return version_; }
    /// Of a pairing of the latest round; null while it can't be had.
    [[nodiscard]] TablePointer tableOf(const Pairing& pairing) const {
        return tables_.value(pairing.table);
    }
    [[nodiscard]] QList<TablePointer> tables() const { return tables_.values(); }

    /// Applies `order` as after() does, saves the result, and only then adopts it.
    Refusable<> submit(const Orderer& orderer, const Order& order);
    /// Enters whoever is called `name` on `device`, or else someone new there, and gives their id.
    Refusable<QString> enter(Device device, const QString& name);
    /// All its games but those that are being played.
    [[nodiscard]] Refusable<QByteArray> sgf() const;

signals:
    void changed();
    void boardChanged();

private:
    Refusable<> take(const Orderer& orderer, const Order& order);
    /// Brings the tables and the tournament in step. What fails is tried again shortly.
    void catchUp();
    Refusable<> noteScores();
    Refusable<> direct(const Pairing& pairing);
    void follow(const TablePointer& table);
    void startNextGameSoon(const TablePointer& table);

    Tournament state_;
    Lobby& lobby_;
    QHash<QString, TablePointer> tables_;
    qint64 version_ = 0;
    QTimer clocksWait_;
    QTimer catchingUp_;
};

using DirectorPointer = std::shared_ptr<Director>;

} // namespace gato::service
