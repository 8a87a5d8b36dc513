#include "search/search_pool.h"

#include <QTest>

#include <atomic>
#include <deque>

using namespace gato;

namespace {

using Id = SearchQueue::Id;
using Start = SearchQueue::Start;
using enum SearchQueue::Lane;

constexpr int patience = 60'000;

Claim classic(Purpose purpose) {
    return {purpose, Rules::classic()};
}

Claim gomoku(Purpose purpose) {
    return {purpose, Rules::gomoku()};
}

Id addRunning(SearchQueue& queue, const Claim& claim) {
    const Id id = queue.add(claim);
    QTest::qVerify(queue.startNext() == Start{id, Long}, "a lane is free", "", __FILE__, __LINE__);
    return id;
}

/// Adds a search for which the quick lane turns out too short.
Id addLong(SearchQueue& queue, const Claim& claim) {
    const Id id = queue.add(claim);
    QTest::qVerify(queue.startNext() == Start{id, Quick}, "it is tried", "", __FILE__, __LINE__);
    queue.putBack(id);
    return id;
}

/// A search that goes on until it is stopped, or let finish.
struct Endless {
    Endless(SearchPool& pool, const Claim& claim) {
        const auto work = [shared = shared](const Limits& limits) {
            ++shared->runs;
            while (!shared->mayFinish) {
                if (limits.shouldStop()) {
                    return "cut short";
                }
                QThread::msleep(1);
            }
            return "whole";
        };
        search = pool.start(claim, work, [this](const char* result) { results += result; });
    }

    struct Shared {
        std::atomic_int runs = 0;
        std::atomic_bool mayFinish = false;
    };
    std::shared_ptr<Shared> shared = std::make_shared<Shared>();
    QStringList results;
    Search search;
};

} // namespace

class SearchesTest : public QObject {
    Q_OBJECT

private slots:
    void smallBoardsAreTriedFirstAndStudiesLast() {
        SearchQueue queue{1};
        addRunning(queue, gomoku(Purpose::Move));
        queue.add(classic(Purpose::Unattended));
        const Id study = queue.add(classic(Purpose::Study));
        const Id large = queue.add(gomoku(Purpose::Move));
        const Id small = queue.add(classic(Purpose::Hint));
        for (const Id id : {small, large, study}) {
            QVERIFY(queue.startNext() == Start(id, Quick));
            QVERIFY(!queue.startNext());
            queue.remove(id);
        }
        QVERIFY(!queue.startNext());
    }

    void longSearchesGoByPurposeAndThenInTurn() {
        SearchQueue queue{1};
        Id running = addRunning(queue, gomoku(Purpose::Move));
        const Id unattended = queue.add(gomoku(Purpose::Unattended));
        const Id study = addLong(queue, gomoku(Purpose::Study));
        const Id hint = addLong(queue, gomoku(Purpose::Hint));
        const Id first = addLong(queue, gomoku(Purpose::Move));
        const Id second = addLong(queue, classic(Purpose::Move));
        for (const Id id : {first, second, hint, study, unattended}) {
            queue.remove(std::exchange(running, id));
            QVERIFY(queue.startNext() == Start(id, Long));
        }
    }

    void theLeastPressingYieldsOneForEachThatWaits() {
        SearchQueue queue{3};
        addRunning(queue, gomoku(Purpose::Hint));
        const Id unattended = addRunning(queue, gomoku(Purpose::Unattended));
        const Id study = addRunning(queue, gomoku(Purpose::Study));
        for (const std::optional<Id> yields : {{unattended}, {study}, std::optional<Id>{}}) {
            addLong(queue, gomoku(Purpose::Move));
            QVERIFY(queue.nextToYield() == yields);
            QVERIFY(!queue.nextToYield());
        }
    }

    void nothingYieldsToItsEqualOrToASearchThatMayBeCheap() {
        SearchQueue queue{1};
        addRunning(queue, gomoku(Purpose::Study));
        addLong(queue, gomoku(Purpose::Study));
        queue.add(classic(Purpose::Move));
        QVERIFY(!queue.nextToYield());
    }

    void aTableThatIsAttendedAgainGoesAhead() {
        SearchQueue queue{1};
        const Id running = addRunning(queue, gomoku(Purpose::Move));
        queue.add(gomoku(Purpose::Unattended));
        const Id back = queue.add(gomoku(Purpose::Unattended));
        queue.setPurpose(back, Purpose::Move);
        QVERIFY(queue.startNext() == Start(back, Quick));
        queue.putBack(back);
        queue.setPurpose(running, Purpose::Unattended);
        QVERIFY(queue.nextToYield() == running);
        queue.putBack(running);
        QVERIFY(queue.startNext() == Start(back, Long));
    }

    void aBacklogCountsOnlyAgainstItsOwnKind() {
        SearchQueue queue{1};
        addRunning(queue, gomoku(Purpose::Hint));
        QVERIFY(!queue.isBackedUp(gomoku(Purpose::Hint)));
        const Id waiting = addLong(queue, gomoku(Purpose::Hint));
        QVERIFY(queue.isBackedUp(gomoku(Purpose::Hint)));
        QVERIFY(!queue.isBackedUp(classic(Purpose::Hint)));
        QVERIFY(!queue.isBackedUp(gomoku(Purpose::Study)));
        queue.remove(waiting);
        QVERIFY(!queue.isBackedUp(gomoku(Purpose::Hint)));
    }

    void aCheapSearchPassesEveryLongOne() {
        SearchPool pool{1};
        std::deque<Endless> others;
        for (int count = 0; count < 5; ++count) {
            others.emplace_back(pool, gomoku(Purpose::Move));
        }
        int answer = 0;
        const Search cheap = pool.start(
            gomoku(Purpose::Hint), [](const Limits&) { return 42; },
            [&](int result) { answer = result; });
        QTRY_COMPARE_WITH_TIMEOUT(answer, 42, patience);
        for (const Endless& other : others) {
            QVERIFY(other.results.isEmpty());
        }
    }

    void aSearchThatYieldsStartsAgainAndOnlyItsWholeResultCounts() {
        SearchPool pool{1};
        Endless study{pool, gomoku(Purpose::Study)};
        QTRY_COMPARE_WITH_TIMEOUT(study.shared->runs, 1, patience);
        Endless move{pool, gomoku(Purpose::Move)};
        QTRY_COMPARE_WITH_TIMEOUT(move.shared->runs, 2, patience); // In each lane.
        study.shared->mayFinish = true;
        move.shared->mayFinish = true;
        QTRY_COMPARE_WITH_TIMEOUT(study.results, QStringList{"whole"}, patience);
        QCOMPARE(move.results, QStringList{"whole"});
        QCOMPARE(study.shared->runs, 2);
    }

    void aDroppedSearchFreesItsLaneAndTellsNobody() {
        SearchPool pool{1};
        Endless running{pool, gomoku(Purpose::Unattended)};
        Endless waiting{pool, gomoku(Purpose::Unattended)};
        Endless last{pool, gomoku(Purpose::Unattended)};
        last.shared->mayFinish = true;
        waiting.search = {};
        running.search = {};
        QTRY_COMPARE_WITH_TIMEOUT(last.results, QStringList{"whole"}, patience);
        QVERIFY(running.results.isEmpty());
        QCOMPARE(waiting.shared->runs, 0);
    }

    void aSearchMayOutliveItsPool() {
        auto pool = std::make_unique<SearchPool>(1);
        Endless endless{*pool, gomoku(Purpose::Move)};
        QTRY_COMPARE_WITH_TIMEOUT(endless.shared->runs, 1, patience);
        pool.reset();
        endless.search.setPurpose(Purpose::Unattended);
        QCoreApplication::processEvents();
        QVERIFY(endless.results.isEmpty());
    }

    void anEndlessSearchMakesWayForAnyMoveEvenWithLanesToSpare() {
        SearchQueue queue{4};
        const Id analysis = addRunning(queue, gomoku(Purpose::Endless));
        const Id move = addRunning(queue, gomoku(Purpose::Move));
        QCOMPARE(queue.nextToYield(), analysis);
        queue.putBack(analysis);
        QVERIFY(!queue.startNext());
        queue.remove(move);
        QVERIFY(queue.startNext() == (Start{analysis, Long}));
    }
};

QTEST_GUILESS_MAIN(SearchesTest)
#include "pool_test.moc"
