#include "service/lobby/stored_lobby.h"
#include "support/kept_table.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::service;
using namespace gato::test;
using namespace std::chrono_literals;

class LobbyTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::unique_ptr<Store> store_;
    SearchPool pool_{1};

private slots:
    void init() {
        store_.reset();
        store_ = Store::open(folder_.emplace().filePath("server.sqlite")).value();
    }

    void idleTablesLeaveMemoryAndComeBack() {
        StoredLobby lobby{*store_, pool_, {.idleTime = 20ms}};
        const TablePointer watched = lobby.create("watched", {TableState::classic()}).value();
        QVERIFY(lobby.create("idle", {tableOf("human,human", played("5"))}));
        QTRY_COMPARE(lobby.tablesInMemory(), 1);
        QCOMPARE(lobby.find("watched").value(), watched);
        QVERIFY(lobby.find("idle").value()->state().game() == played("5"));
    }

    void aRushOfTablesDoesNotFillMemory() {
        StoredLobby lobby{*store_, pool_, {.idleTables = 10}};
        for (int id = 0; id < 100; ++id) {
            QVERIFY(lobby.create(QString::number(id), {TableState::classic()}));
            QVERIFY(lobby.tablesInMemory() <= 10);
        }
    }

    void aComputerWhoseTurnItWasMovesUnasked() {
        QVERIFY(store_->save("id", {tableOf("human,medium", played("1 5 2"))}));
        const StoredLobby lobby{*store_, pool_};
        QTRY_VERIFY(store_->load("id").value().game() == played("1 5 2 3"));
    }

    void aTableIsAttendedWhileItIsHeldAndForAMomentAfterARequest() {
        StoredLobby lobby{*store_, pool_, {.attention = 20ms}};
        const TablePointer watched = lobby.create("watched", {TableState::classic()}).value();
        const ComputerSeats& left =
            lobby.create("left", {TableState::classic()}).value()->live().computers;
        QVERIFY(left.isAttended());
        QTRY_VERIFY(!left.isAttended());
        QVERIFY(watched->live().computers.isAttended());
        QVERIFY(lobby.find("left"));
        QVERIFY(left.isAttended());
    }

    void aRemovedTablesComputerDoesNotBringItBack() {
        StoredLobby lobby{*store_, pool_};
        const TablePointer held = lobby.create("id", {tableOf("random,human")}).value();
        QVERIFY(lobby.remove("id"));
        // A computer that began later has moved, so the removed one would have too.
        const TablePointer later = lobby.create("later", {tableOf("random,human")}).value();
        QTRY_COMPARE(later->state().game().moves().size(), 1U);
        QCOMPARE(codeOrOk(lobby.find("id")), "no-such-table");
    }

    void expiredTablesAreRemoved() {
        const auto state = tableOf("human,human", played("5"));
        saveAt(*store_, "old", {state}, QDateTime::currentDateTimeUtc().addDays(-8));
        saveAt(*store_, "recent", {state}, QDateTime::currentDateTimeUtc().addDays(-6));
        saveAt(*store_, "latest", {state}, QDateTime::currentDateTimeUtc());
        StoredLobby lobby{*store_, pool_, {.keepDays = 7}};
        QVERIFY(lobby.find("old"));
        QTRY_COMPARE(codeOrOk(lobby.find("old")), "no-such-table");
        QCOMPARE(codeOrOk(lobby.find("recent")), "ok");
    }
};

QTEST_GUILESS_MAIN(LobbyTest)
#include "lobby_test.moc"
