#include "coach/live_table.h"
#include "coach/review.h"
#include "support/tables.h"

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

/// Returns once every long search that was asked of a pool of one lane has ended.
bool drain(SearchPool& pool) {
    bool drained = false;
    const Search last = pool.start(
        {Purpose::Unattended, Rules::classic()}, [](const Limits&) { return true; },
        [&](bool) { drained = true; });
    return QTest::qWaitFor([&] { return drained; }, patience);
}

Search startEndlessSearch(SearchPool& pool, const Claim& claim) {
    const auto work = [](const Limits& limits) {
        while (!limits.shouldStop()) {
            QThread::msleep(1);
        }
        return true;
    };
    return pool.start(claim, work, [](bool) {});
}

} // namespace

class LiveTableTest : public QObject {
    Q_OBJECT

private slots:
    void aStateIsSavedBeforeAnyoneSeesIt() {
        QStringList order;
        Table table{tableOf("human,human"), {[&](const Step& step) {
                        order += QString{"saved %1"}.arg(step.state.version);
                        return Refusable<>{};
                    }}};
        connect(&table, &Table::changed, [&] { order += "changed"; });
        QVERIFY(table.submit(owner, typed("5")));
        QCOMPARE(order, (QStringList{"saved 2", "changed"}));
    }

    void aStateThatCannotBeSavedIsNotAdopted() {
        Table table{tableOf("human,human"),
                    {[](const Step&) -> Refusable<> { return std::unexpected(StoreError::Full); }}};
        const QSignalSpy changed{&table, &Table::changed};
        QCOMPARE(codeOrOk(table.submit(owner, typed("5"))), "store-full");
        QVERIFY(table.state() == tableOf("human,human"));
        QVERIFY(changed.isEmpty());
    }

    void theComputerTriesAgainWhenItsMoveWasNotSaved() {
        SearchPool pool{1};
        int saves = 0;
        LiveTable live{tableOf("random,human"),
                       {[&](const Step&) {
                           return ++saves == 1 ? std::unexpected(StoreError::Locked)
                                               : Refusable<>{};
                       }},
                       pool};
        QTRY_COMPARE_WITH_TIMEOUT(moveCount(live), 1U, patience);
        QCOMPARE(saves, 2);
    }

    void aSeedRepeatsAGame() {
        SearchPool pool{1};
        const auto gameOf = [&](quint64 seed) {
            auto state = tableOf("random,easy", Game{Rules::four()});
            state.seed = seed;
            const LiveTable live{state, {}, pool};
            const bool over =
                QTest::qWaitFor([&] { return live.table.state().game().isOver(); }, patience);
            return over ? names(live.table.state().game().moves()) : std::string{};
        };
        QCOMPARE(gameOf(1), gameOf(1));
        QVERIFY(gameOf(1) != gameOf(2));
    }

    void aCommandWhileTheComputerThinksLeavesNoStrayMove() {
        const Command commands[] = {command::Undo{}, command::Reset{},
                                    command::NewGame{Game{}, lineupOf("human,best")}};
        for (const Command& command : commands) {
            SearchPool pool{1};
            LiveTable live{tableOf("human,best", played("h8 h9 i9 g7", Rules::gomoku())), {}, pool};
            QVERIFY(live.table.submit(owner, typed("j10")));
            QVERIFY(live.table.submit(owner, command));
            const TableState afterwards = live.table.state();
            QVERIFY(drain(pool));
            QCoreApplication::processEvents();
            QVERIFY(live.table.state() == afterwards);
        }
    }

    void anUnattendedComputerWaitsUntilSomebodyComes() {
        SearchPool pool{1};
        const Search move = startEndlessSearch(pool, {Purpose::Move, Rules::gomoku()});
        LiveTable left{tableOf("human,easy"), {}, pool};
        LiveTable attended{tableOf("human,easy"), {}, pool};
        left.computers.setAttended(false);
        QVERIFY(left.table.submit(owner, typed("5")));
        QVERIFY(attended.table.submit(owner, typed("5")));
        QTRY_COMPARE_WITH_TIMEOUT(moveCount(attended), 2U, patience);
        QCOMPARE(moveCount(left), 1U);
        left.computers.setAttended(true);
        QTRY_COMPARE_WITH_TIMEOUT(moveCount(left), 2U, patience);
    }

    void aHintIsCountedOnceAndForgottenAfterAMove() {
        SearchPool pool{1};
        LiveTable live{tableOf("human,open", played("1 4 2 5")), {}, pool};
        QVERIFY(live.hints.ask({&live.table, owner}));
        QVERIFY(live.hints.ask({&live.table, owner}));
        QTRY_VERIFY_WITH_TIMEOUT(live.hints.hintFor(owner), patience);
        QCOMPARE(nameOf(live.hints.hintFor(owner)->suggestion.move), "c3");
        QVERIFY(!live.hints.hintFor(owner)->showsCell);
        QVERIFY(live.hints.ask({&live.table, owner}) && live.hints.hintFor(owner)->showsCell);
        QCOMPARE(live.table.state().hintsShown(Mark::X), 1);
        QVERIFY(live.table.submit(owner, typed("9")));
        QVERIFY(!live.hints.hintFor(owner));
    }

    void threatsCountAsHelp() {
        SearchPool pool{1};
        LiveTable live{tableOf("human,open", played("1 4 2 5")), {}, pool};
        QVERIFY(live.hints.toggleThreats({&live.table, owner}));
        QCOMPARE(live.hints.threatsFor(owner)->size(), 2U);
        QVERIFY(!live.hints.threatsFor(guest("ana")));
        QCOMPARE(live.table.state().hintsShown(Mark::X), 1);
    }

    void aHintAndItsCountStayWithTheGuestWhoAsked() {
        SearchPool pool{1};
        LiveTable live{tableOf("open,human"), {}, pool};
        const Sender ana = guest("ana");
        const Sender ben = guest("ben");
        const auto sitsDown = [&](const Sender& who) {
            std::ignore = live.table.submit(owner, command::Free{Mark::X});
            return live.table.submit(who, command::Join{}).has_value();
        };
        QVERIFY(sitsDown(ana) && live.hints.ask({&live.table, ana}));
        QTRY_VERIFY_WITH_TIMEOUT(live.hints.hintFor(ana), patience);
        QVERIFY(!live.hints.hintFor(owner));

        QVERIFY(sitsDown(ben));
        QVERIFY(!live.hints.hintFor(ben) && !live.hints.hintFor(ana));
        QCOMPARE(live.table.state().hintsShown(Mark::X), 0);

        QVERIFY(sitsDown(ana));
        QVERIFY(live.hints.hintFor(ana));
        QCOMPARE(live.table.state().hintsShown(Mark::X), 1);
    }

    void aBacklogOfLongHintsRefusesTheNextButNotACheapOne() {
        SearchPool pool{1};
        const Claim longHint{Purpose::Hint, Rules::gomoku()};
        const Search running = startEndlessSearch(pool, longHint);
        const Search waiting = startEndlessSearch(pool, longHint);
        QTRY_VERIFY_WITH_TIMEOUT(pool.isBackedUp(longHint), patience);

        LiveTable gomoku{tableOf("human,open", Game{Rules::gomoku()}), {}, pool};
        QCOMPARE(codeOrOk(gomoku.hints.ask({&gomoku.table, owner})), "busy");
        QCOMPARE(gomoku.table.state().hintsShown(Mark::X), 0);
        LiveTable classic{tableOf("human,open", played("1 4 2 5")), {}, pool};
        QVERIFY(classic.hints.ask({&classic.table, owner}));
        QTRY_VERIFY_WITH_TIMEOUT(classic.hints.hintFor(owner), patience);
    }

    void aReviewPointsToTheMoveThatDecided() {
        // O answers the centre with an edge, which loses; every later move is forced.
        const Game game = played("5 2 1 9 7 3 4");
        QCOMPARE(decidingMove(game, review(game)), 1U);
    }

    void aBlockMissedInALostGameDidNotDecideIt() {
        const Game game = played("4435543454", Rules::four());
        QCOMPARE(decidingMove(game, review(game, {.nodes = 100})), 2U);
    }

    void noEstimateDecidedAGameThatWasProvablyOpenLater() {
        const Game game = played("5 2 1 9 7 3 4");
        auto judgements = review(game, {.nodes = 10'000});
        judgements[1].proven = false;
        judgements[2].verdict = Verdict::ThrewWin;
        QCOMPARE(decidingMove(game, judgements), std::nullopt);
    }

    void theLongestGameIsGivenUnderEightSecondsOfReview() {
        Game game{rulesOf({.width = 26, .height = 26, .k = 26})};
        for (int index = 0; index < 600; ++index) {
            game.play(game.rules().cellAt(index * 3 % 676)).value();
        }
        QVERIFY(reviewTimeFor(game) * 601 < std::chrono::seconds{8});
    }

    void aSearchStartsFromTheTablesOfTheLastUnderItsRules() {
        Engines engines;
        const Game game{rulesOf({.width = 5, .height = 4, .k = 4, .gravity = true})};
        const auto nodes = [&](Engine& engine) { return engine.solve(game)->nodes; };
        // A second engine is made while the first is in use.
        const auto first = engines.use(
            Rules::classic(), [&](Engine& /*other*/) { return engines.use(game.rules(), nodes); });
        QVERIFY(engines.use(game.rules(), nodes) < first / 10);
    }

    void theGateRefusesTheGameInDisguiseAndNoOther() {
        Table table{tableOf("human,open")};
        QVERIFY(table.submit(owner, command::AllowHints{false}));
        QVERIFY(table.submit(owner, typed("5")));
        const Record pasted = Record::readyMade(played("5"));
        const auto verdict = [&](const Sender& viewer, const Record& record) {
            return codeOrOk(
                HelpGate{&table, viewer}.check(record, {Question::Kind::Hint, record.game}));
        };
        QVERIFY(table.submit(guest("ana"), command::Join{}));
        QCOMPARE(verdict(owner, pasted), "hints-off");
        QCOMPARE(verdict(guest("ana"), pasted), "hints-off");
        QCOMPARE(codeOrOk(HelpGate{&table}.checkHint()), "not-your-turn");
        QCOMPARE(codeOrOk(HelpGate{&table, guest("ana")}.checkHint()), "hints-off");
        QCOMPARE(verdict(guest("ana"), Record::readyMade(Game{Rules::four()})), "ok");
        QCOMPARE(codeOrOk(HelpGate{.givesAdvice = false}.check(pasted)), "analysis-off");
    }
};

QTEST_GUILESS_MAIN(LiveTableTest)
#include "live_table_test.moc"
