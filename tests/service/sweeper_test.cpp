#include "service/lobby/sweeper.h"
#include "support/kept_table.h"

#include <QSignalSpy>
#include <QTest>

using namespace gato;
using namespace gato::service;
using namespace gato::test;

namespace {

constexpr int keepDays = 90;
constexpr int patience = 60'000;
constexpr qint64 hour = 3600;

const QDateTime today = QDateTime::fromString("2026-06-01T12:00:00Z", Qt::ISODate);

} // namespace

class SweeperTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Store> store_;

    void keep(const QString& id, const QDateTime& changedAt) {
        saveAt(*store_, id, {tableOf("human,human", played("5"))}, changedAt);
    }

    /// One start of a server, in which a table named `played` changes. Gives the tables removed.
    QStringList runAt(const QDateTime& systemTime, const QString& played = {}) {
        Sweeper sweeper{*store_, keepDays, systemTime};
        QStringList removed;
        connect(&sweeper, &Sweeper::removed, [&](const QString& id) { removed += id; });
        QSignalSpy swept{&sweeper, &Sweeper::swept};
        if (!swept.wait(patience) || swept.front().front().toInt() != removed.size()) {
            return {"the sweep was not reported"};
        }
        if (!played.isEmpty()) {
            keep(played, sweeper.now());
        }
        return removed;
    }

private slots:
    void init() { store_ = Store::inMemory(); }

    void tablesAgeAcrossShortRests() {
        keep("old", today.addDays(-keepDays).addSecs(7 * hour));
        keep("live", today);
        QCOMPARE(runAt(today), QStringList{});
        QCOMPARE(runAt(today.addSecs(4 * hour)), QStringList{});
        QCOMPARE(runAt(today.addSecs(8 * hour)), QStringList{"old"});
    }

    void oneStartWithAWrongClockCostsNoTable_data() {
        QTest::addColumn<int>("daysOff");
        QTest::addColumn<bool>("hasRunBefore");
        for (const int days : {400, 2, -400}) {
            QTest::addRow("%d days", days) << days << true;
            QTest::addRow("%d days, at the first start", days) << days << false;
        }
    }
    void oneStartWithAWrongClockCostsNoTable() {
        QFETCH(int, daysOff);
        QFETCH(bool, hasRunBefore);
        keep("live", today.addDays(1 - keepDays));
        saveAt(*store_, "unplayed", {TableState::classic()}, today);
        if (hasRunBefore) {
            QCOMPARE(runAt(today), QStringList{});
        }
        QCOMPARE(runAt(today.addDays(daysOff), "played meanwhile"), QStringList{});
        QCOMPARE(runAt(today.addSecs(hour)), QStringList{});
        QCOMPARE(store_->tableCount(), 3);
    }

    void aWrongClockSparesNoTableThatIsOld() {
        QCOMPARE(runAt(today), QStringList{});
        keep("old", today.addDays(-keepDays - 1));
        QCOMPARE(runAt(today.addDays(400)), QStringList{"old"});
    }

    void oneTableFromTheFutureAgesNoOther() {
        keep("live", today);
        keep("from the future", today.addDays(400));
        QCOMPARE(runAt(today), QStringList{});
    }
};

QTEST_GUILESS_MAIN(SweeperTest)
#include "sweeper_test.moc"
