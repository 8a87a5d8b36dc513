#include "model/live_table.h"
#include "support/tables.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

const Sender owner = Sender::owner();
constexpr int patience = 60'000;

std::size_t moveCount(const LiveTable& live) {
    return live.table.state().game().moves().size();
}

/// Returns once everything that was asked of a one-thread pool has ended and been delivered.
bool drain(SearchPool& pool) {
    bool drained = false;
    const Search last =
        pool.start([](const Limits&) { return true; }, [&](bool) { drained = true; });
    return QTest::qWaitFor([&] { return drained; }, patience);
}

Search startEndlessSearch(SearchPool& pool, QSemaphore& started, bool& delivered) {
    return pool.start(
        [&](const Limits& limits) {
            started.release();
            while (!limits.shouldStop()) {
                QThread::msleep(1);
            }
            return true;
        },
        [&](bool) { delivered = true; });
}

} // namespace

class LiveTableTest : public QObject {
    Q_OBJECT

private slots:
    void aStateIsSavedBeforeAnyoneSeesIt() {
        QStringList order;
        Table table{tableOf("human,human"), [&](const TableState& next) {
                        order += QString{"saved %1"}.arg(next.version);
                        return Refusable<>{};
                    }};
        connect(&table, &Table::changed, [&] { order += "changed"; });
        QVERIFY(table.submit(owner, typed("5")));
        QCOMPARE(order, (QStringList{"saved 2", "changed"}));
    }

    void aStateThatCannotBeSavedIsNotAdopted() {
        Table table{tableOf("human,human"), [](const TableState&) -> Refusable<> {
                        return std::unexpected(StoreError::Full);
                    }};
        const QSignalSpy changed{&table, &Table::changed};
        QCOMPARE(codeOrOk(table.submit(owner, typed("5"))), "store-full");
        QVERIFY(table.state() == tableOf("human,human"));
        QVERIFY(changed.isEmpty());
    }

    void theComputerTriesAgainWhenItsMoveWasNotSaved() {
        SearchPool pool{1};
        int saves = 0;
        LiveTable live{tableOf("random,human"),
                       [&](const TableState&) {
                           return ++saves == 1 ? std::unexpected(StoreError::Locked)
                                               : Refusable<>{};
                       },
                       pool};
        QTRY_COMPARE_WITH_TIMEOUT(moveCount(live), 1U, patience);
        QCOMPARE(saves, 2);
    }

    void aSeedRepeatsAGame() {
        SearchPool pool{1};
        const auto gameOf = [&](quint64 seed) {
            auto state = tableOf("random,easy", Game{Rules::four()});
            state.seed = seed;
            const LiveTable live{state, nullptr, pool};
            const bool over =
                QTest::qWaitFor([&] { return live.table.state().game().isOver(); }, patience);
            return over ? names(live.table.state().game().moves()) : std::string{};
        };
        QCOMPARE(gameOf(1), gameOf(1));
        QVERIFY(gameOf(1) != gameOf(2));
    }

    void aCommandWhileTheComputerThinksLeavesNoStrayMove() {
        const Command commands[] = {command::Undo{}, command::Reset{},
                                    command::NewGame{Game{}, seatsOf("human,best")}};
        for (const Command& command : commands) {
            SearchPool pool{1};
            LiveTable live{tableOf("human,best", played("h8 h9 i9 g7", Rules::gomoku())), nullptr,
                           pool};
            QVERIFY(live.table.submit(owner, typed("j10")));
            QVERIFY(live.table.submit(owner, command));
            const TableState afterwards = live.table.state();
            QVERIFY(drain(pool));
            QCoreApplication::processEvents();
            QVERIFY(live.table.state() == afterwards);
        }
    }

    void droppingASearchOrItsPoolStopsIt() {
        QSemaphore started;
        bool delivered = false;
        auto pool = std::make_unique<SearchPool>(1);
        Search search = startEndlessSearch(*pool, started, delivered);
        started.acquire();
        search = startEndlessSearch(*pool, started, delivered);
        QVERIFY(started.tryAcquire(1, patience));
        pool.reset();
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }

    void aHintIsCountedOnceAndForgottenAfterAMove() {
        SearchPool pool{1};
        LiveTable live{tableOf("human,open", played("1 4 2 5")), nullptr, pool};
        QVERIFY(live.coach.askForHint(owner));
        QVERIFY(live.coach.askForHint(owner));
        QTRY_VERIFY_WITH_TIMEOUT(live.coach.hint(), patience);
        QCOMPARE(nameOf(live.coach.hint()->move), "c3");
        QCOMPARE(live.table.state().seat(Mark::X).hintsUsed, 1);
        QVERIFY(live.table.submit(owner, typed("9")));
        QVERIFY(!live.coach.hint());
    }

    void aHintIsRefusedWhileEverySearchIsTaken() {
        QSemaphore started;
        bool delivered = false;
        SearchPool pool{1};
        LiveTable live{tableOf("human,open"), nullptr, pool};
        const Search other = startEndlessSearch(pool, started, delivered);
        QCOMPARE(codeOrOk(live.coach.askForHint(owner)), "busy");
        QCOMPARE(live.table.state().seat(Mark::X).hintsUsed, 0);
    }

    void aReviewPointsToTheMoveThatDecided() {
        SearchPool pool{1};
        // O answers the centre with an edge, which loses; every later move is forced.
        LiveTable live{tableOf("human,human", played("5 2 1 9 7 3 4")), nullptr, pool};
        live.coach.askForReview();
        QTRY_VERIFY_WITH_TIMEOUT(!live.coach.isReviewing(), patience);
        QCOMPARE(decidingMove(live.table.state().game(), live.coach.review()), 1U);
    }
};

QTEST_GUILESS_MAIN(LiveTableTest)
#include "live_table_test.moc"
