#include "record/names.h"
#include "support/tables.h"
#include "table/lineups.h"
#include "table/sharing_plan.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

const Sender owner = Sender::owner();
const Sender ana = guest("ana");
const Sender ben = guest("ben");

QString movesOf(const TableState& state) {
    return QString::fromStdString(names(state.game().moves()));
}

TableState withTwoGuests() {
    auto state = tableOf("human,open,open", Game{Rules::party()});
    must(state, ana, command::Join{"Ana"});
    must(state, ben, command::Join{});
    return state;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheSeatToMoveMayMove() {
        auto state = withTwoGuests();
        QCOMPARE(attempt(state, guest("watcher"), typed("1")), "no-seat");
        QCOMPARE(attempt(state, Sender{}, typed("1")), "no-seat");
        QCOMPARE(attempt(state, ana, typed("1")), "not-your-turn");
        QCOMPARE(attempt(state, owner, typed("1")), "ok");
        QCOMPARE(attempt(state, owner, typed("1")), "not-your-turn");
        QCOMPARE(attempt(state, ana, command::Play{Cell{0, 4}}), "ok");
        QCOMPARE(movesOf(state), "a1 a2");
    }

    void aTakenCellCostsNoTurn() {
        auto state = tableOf("human,human", played("5"));
        const auto before = state;
        QCOMPARE(attempt(state, owner, typed("\u00a0B 2 ")), "taken");
        QVERIFY(state == before);
    }

    void aMoveIsStaleOnlyIfThePositionChanged() {
        auto state = tableOf("human,open");
        const qint64 seen = state.version;
        must(state, ana, command::Join{});
        QCOMPARE(attempt(state, owner, typed("5"), seen), "ok");
        QCOMPARE(attempt(state, ana, typed("1"), seen), "stale");
        QCOMPARE(attempt(state, owner, command::Undo{}, seen), "stale");
        QCOMPARE(attempt(state, ana, typed("1"), state.version + 1), "stale");
        QCOMPARE(state.version, seen + 2);
    }

    void undoTakesBackThePersonsMoveAndTheReply() {
        auto state = tableOf("human,easy", played("5 1 9 3"));
        must(state, owner, command::Undo{});
        QCOMPARE(movesOf(state), "b2 a3");
        QVERIFY(state.isTurnOf(owner));
        must(state, owner, command::Redo{});
        QCOMPARE(movesOf(state), "b2 a3 c1 c3");
        QCOMPARE(attempt(state, owner, command::Redo{}), "nothing-to-redo");
    }

    void theComputersOpeningCannotBeUndone() {
        auto state = tableOf("easy,human", played("5"));
        QCOMPARE(attempt(state, owner, command::Undo{}), "nothing-to-undo");
    }

    void resetBelongsToTheOwnerOrALoneGuestAndUndoToThoseSeated() {
        auto shared = tableOf("human,open", played("5 1"));
        must(shared, ana, command::Join{});
        QCOMPARE(attempt(shared, ben, command::Undo{}), "not-owner");
        QCOMPARE(attempt(shared, ana, command::Reset{}), "not-owner");
        QCOMPARE(attempt(shared, ana, command::NewGame{Game{}, lineupOf("open,open")}),
                 "not-owner");

        auto alone = tableOf("open,easy", played("5 1"));
        must(alone, ana, command::Join{});
        QCOMPARE(attempt(alone, ben, command::Undo{}), "not-owner");
        QCOMPARE(attempt(alone, ana, command::Undo{}), "ok");
        QCOMPARE(attempt(alone, ana, command::Reset{}), "ok");
    }

    void anyoneSeatedAcceptsARematchAndTheLoserStarts() {
        auto state = tableOf("human,open", played("1 4 2 5"));
        must(state, ana, command::Join{});
        must(state, owner, typed("3"));
        QCOMPARE(attempt(state, ben, command::Rematch{}), "no-seat");
        QCOMPARE(attempt(state, ana, command::Rematch{}), "ok");
        QVERIFY(state.isTurnOf(ana));
        QCOMPARE(state.score.of(Mark::X), 1);
        QCOMPARE(attempt(state, owner, command::Rematch{}), "game-not-over");
    }

    void aNewGameKeepsTheScoreOnlyIfNothingElseChanged() {
        auto state = tableOf("human,easy", played("1 4 2 5 3"));
        must(state, owner, command::NewGame{Game{}, lineupOf("human,easy")});
        QCOMPARE(state.score.of(Mark::X), 1);
        must(state, owner, command::NewGame{Game{}, lineupOf("human,best")});
        QCOMPARE(state.score.of(Mark::X), 0);
    }

    void guestsKeepSeatsInJoiningOrderAndTheRestAreTold() {
        auto state = withTwoGuests();
        must(state, ana, command::Free{Mark::O});
        must(state, ana, command::Join{"Ana"}); // Ben has now been here longer.
        must(state, owner, command::NewGame{Game{Rules::party()}, lineupOf("open,open,human")});
        QCOMPARE(whoSits(state.lineup()), "ben,ana,human");
        QCOMPARE(state.player(Mark::O).name, "Ana");

        must(state, owner, command::NewGame{Game{}, lineupOf("human,open")});
        QCOMPARE(whoSits(state.lineup()), "human,ben");
        QVERIFY(state.wasUnseated(ana));
        QVERIFY(!state.wasUnseated(ben));
    }

    void aPlanForFewerPlayersDropsComputersFirst() {
        auto state = tableOf("human,hard,open", Game{Rules::party()});
        QCOMPARE(whoSits(nearestLineup(state.lineup(), 2)), "human,open");
        QCOMPARE(whoSits(nearestLineup(state.lineup(), 4)), "human,hard,open,hard");
        QCOMPARE(whoSits(nearestLineup(lineupOf("open,open,human"), 2)), "open,human");
    }

    void seatsAreOfOneKindWhoeverSitsInThem() {
        const Lineup taken = withTwoGuests().lineup();
        QVERIFY(areSameKinds(taken, lineupOf("human,open,open")));
        QVERIFY(areSameKinds({Player::human("Ana"), Player::open(), Player::open()}, taken));
        QVERIFY(!areSameKinds(taken, lineupOf("human,open")));
        QVERIFY(!areSameKinds(taken, lineupOf("open,open,human")));
        QVERIFY(!areSameKinds(lineupOf("human,easy"), lineupOf("human,hard")));
    }

    void aFilesNamesGoOnlyToTheOwnersSeats() {
        const Lineup seats = withNames(lineupOf("easy,human,open"), {"Ana", "Bea", "Cai"});
        QCOMPARE(namesOf(seats), (QStringList{"", "Bea", ""}));
    }

    void sharingKeepsAnUnfinishedGameButNotAFinishedOne() {
        auto unfinished = tableOf("human,easy", played("1 4"));
        must(unfinished, owner, seatingOf(SharingPlan::MeAndGuest, unfinished));
        QCOMPARE(movesOf(unfinished), "a3 a2");

        auto finished = tableOf("human,easy", played("1 4 2 5 3"));
        must(finished, owner, seatingOf(SharingPlan::MeAndGuest, finished));
        QCOMPARE(movesOf(finished), "");
        QCOMPARE(whoSits(finished.lineup()), "human,open");
    }

    void aSeatIsFreedByItsGuestOrTheOwner() {
        auto state = withTwoGuests();
        QCOMPARE(attempt(state, guest("third"), command::Join{}), "no-open-seat");
        QCOMPARE(attempt(state, ben, command::Free{Mark::O}), "not-owner");
        QCOMPARE(attempt(state, owner, command::Free{Mark::X}), "not-a-guest");
        QCOMPARE(attempt(state, owner, command::Free{Mark::F}), "not-a-guest");
        QCOMPARE(attempt(state, owner, command::Free{Mark::O}), "ok");
        QVERIFY(state.wasUnseated(ana));
        QCOMPARE(attempt(state, ben, command::Join{}), "already-seated");
        QCOMPARE(attempt(state, ana, command::Join{}), "ok");
        QVERIFY(!state.wasUnseated(ana));
    }

    void aNameIsOneShortPlainLine() {
        auto state = tableOf("human,open");
        QCOMPARE(attempt(state, ana, command::Join{QString(25, u'a')}), "name-too-long");
        QCOMPARE(attempt(state, owner, command::Rename{Mark::X, QString("🐱").repeated(24)}), "ok");
        must(state, ana, command::Join{" A\x1b[2J\nna "});
        QCOMPARE(state.player(Mark::O).name, "A [2J na");
        QCOMPARE(attempt(state, owner, command::Rename{Mark::O, "Mine"}), "no-seat");
    }

    void aNameOfEndlessAccentsIsTooLongAndOneThatCannotBeSeenIsNone() {
        const QString heap = "a" + QString{"\u0301\u0316"}.repeated(16'000);
        auto state = tableOf("human,open");
        QCOMPARE(attempt(state, ana, command::Join{heap}), "name-too-long");
        QCOMPARE(attempt(state, owner, command::NewGame{Game{}, {Player::human(heap), {}}}),
                 "name-too-long");
        QCOMPARE(fittedName(heap).size(), maxNameLength);
        QCOMPARE(checkedName(QString{"\u03b1\u0313\u0300\u0345"}.repeated(24)).value().size(), 24);
        for (const char* blank : {"\u200b", " \u2060\ufeff ", "\u3164", "\u2800\u200d", "\u0301"}) {
            QCOMPARE(checkedName(blank).value(), "");
        }
        QCOMPARE(checkedName("👩\u200d🚀").value(), "👩\u200d🚀");
    }

    void aGuestAmongPeopleCannotMoveThroughTheGame() {
        auto state = tableOf("human,open", played("5 1 9"));
        must(state, ana, command::Join{});
        must(state, owner, command::Undo{});
        must(state, ana, command::Accept{});
        QCOMPARE(attempt(state, ana, command::Redo{}), "not-owner");
        must(state, ana, command::PlayFrom{Game{}});
        QCOMPARE(state.game().moves().size(), 2U);
    }

    void seatsAndNamesAreCheckedByEveryCommand() {
        auto state = tableOf("human,easy");
        const QString tooLong(maxNameLength + 1, u'a');
        QCOMPARE(attempt(state, owner, command::Reseat{lineupOf("human")}), "wrong-seat-count");
        QCOMPARE(attempt(state, owner, command::Reseat{{Player::human(tooLong), Player::open()}}),
                 "name-too-long");
        QCOMPARE(attempt(state, owner, command::Rename{Mark::X, tooLong}), "name-too-long");
    }

    void aRematchMeantForAnEarlierGameIsStale() {
        auto state = tableOf("human,human", played("1 4 2 5"));
        const qint64 saw = state.version;
        must(state, owner, typed("3"));
        QCOMPARE(attempt(state, owner, command::Rematch{}, saw), "stale");
    }

    void changingASeatHidesNobodyElsesHints() {
        auto state = tableOf("human,open,easy", Game{Rules::party()});
        must(state, ana, command::Join{});
        must(state, owner, command::CountHint{});
        must(state, owner, typed("1"));
        must(state, ana, command::CountHint{});

        must(state, owner, command::Reseat{lineupOf("human,open,hard")});
        QCOMPARE(state.hintsShown(Mark::X), 1);
        QCOMPARE(state.hintsShown(Mark::O), 1);
        must(state, owner, command::Reseat{lineupOf("easy,open,hard")});
        QCOMPARE(state.hintsShown(Mark::X), 0);
    }

    void hintsAreToldOfOnlyWhereThereAreGuests() {
        auto alone = tableOf("human,easy");
        must(alone, owner, command::CountHint{});
        QCOMPARE(alone.version, 1);
        QCOMPARE(alone.hintsShown(Mark::X), 0);
        QCOMPARE(alone.record.hintsOf(alone.player(Mark::X)), 1);

        auto state = withTwoGuests();
        must(state, owner, command::CountHint{});
        QCOMPARE(state.hintsShown(Mark::X), 1);
        QCOMPARE(attempt(state, ana, command::AllowHints{false}), "not-owner");
        QCOMPARE(attempt(state, owner, command::AllowHints{false}), "hints-settled");
        must(state, owner, command::Reset{});
        QCOMPARE(state.hintsShown(Mark::X), 0);
    }
};

QTEST_APPLESS_MAIN(CommandsTest)
#include "commands_test.moc"
