#include "model/seating.h"
#include "model/sharing_plan.h"
#include "support/tables.h"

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

QString whoSits(const Seats& seats) {
    QStringList list;
    for (const Seat& seat : seats) {
        list += seat.guestKey.isEmpty() ? codeOf(seat) : QString::fromLatin1(seat.guestKey);
    }
    return list.join(u',');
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

    void undoAndResetBelongToTheOwnerOrALoneGuest() {
        auto shared = tableOf("human,open", played("5 1"));
        must(shared, ana, command::Join{});
        QCOMPARE(attempt(shared, ana, command::Undo{}), "not-owner");
        QCOMPARE(attempt(shared, ana, command::Reset{}), "not-owner");
        QCOMPARE(attempt(shared, ana, command::NewGame{Game{}, seatsOf("open,open")}), "not-owner");

        auto alone = tableOf("open,easy", played("5 1"));
        must(alone, ana, command::Join{});
        QCOMPARE(attempt(alone, ben, command::Undo{}), "not-owner");
        QCOMPARE(attempt(alone, ana, command::Undo{}), "ok");
        QCOMPARE(attempt(alone, ana, command::Reset{}), "ok");
    }

    void anyoneSeatedAcceptsARematchAndTheLoserStarts() {
        auto state = tableOf("human,open", played("1 4 2 5 3"));
        must(state, ana, command::Join{});
        QCOMPARE(attempt(state, ben, command::Rematch{}), "no-seat");
        QCOMPARE(attempt(state, ana, command::Rematch{}), "ok");
        QVERIFY(state.isTurnOf(ana));
        QCOMPARE(state.match.score().of(Mark::X), 1);
        QCOMPARE(attempt(state, owner, command::Rematch{}), "game-not-over");
    }

    void aNewGameKeepsTheScoreOnlyIfNothingElseChanged() {
        auto state = tableOf("human,easy", played("1 4 2 5 3"));
        must(state, owner, command::NewGame{Game{}, seatsOf("human,easy")});
        QCOMPARE(state.match.score().of(Mark::X), 1);
        must(state, owner, command::NewGame{Game{}, seatsOf("human,best")});
        QCOMPARE(state.match.score().of(Mark::X), 0);
    }

    void guestsKeepSeatsInJoiningOrderAndTheRestAreTold() {
        auto state = withTwoGuests();
        must(state, ana, command::Free{Mark::O});
        must(state, ana, command::Join{"Ana"}); // Ben has now been here longer.
        must(state, owner, command::NewGame{Game{Rules::party()}, seatsOf("open,open,human")});
        QCOMPARE(whoSits(state.seats), "ben,ana,human");
        QCOMPARE(state.seat(Mark::O).name, "Ana");

        must(state, owner, command::NewGame{Game{}, seatsOf("human,open")});
        QCOMPARE(whoSits(state.seats), "human,ben");
        QVERIFY(state.wasUnseated(ana));
        QVERIFY(!state.wasUnseated(ben));
    }

    void aPlanForFewerPlayersDropsComputersFirst() {
        auto state = tableOf("human,hard,open", Game{Rules::party()});
        QCOMPARE(whoSits(planFor(state.seats, 2)), "human,open");
        QCOMPARE(whoSits(planFor(state.seats, 4)), "human,hard,open,hard");
        QCOMPARE(whoSits(planFor(seatsOf("open,open,human"), 2)), "open,human");
    }

    void seatsAreOfOneKindWhoeverSitsInThem() {
        const Seats taken = withTwoGuests().seats;
        QVERIFY(areSameKinds(taken, seatsOf("human,open,open")));
        QVERIFY(areSameKinds({Seat::human("Ana"), Seat::open(), Seat::open()}, taken));
        QVERIFY(!areSameKinds(taken, seatsOf("human,open")));
        QVERIFY(!areSameKinds(taken, seatsOf("open,open,human")));
        QVERIFY(!areSameKinds(seatsOf("human,easy"), seatsOf("human,hard")));
    }

    void aFilesNamesGoOnlyToTheOwnersSeats() {
        const Seats seats = withNames(seatsOf("easy,human,open"), {"Ana", "Bea", "Cai"});
        QCOMPARE(namesOf(seats), (QStringList{"", "Bea", ""}));
    }

    void sharingKeepsAnUnfinishedGameButNotAFinishedOne() {
        auto unfinished = tableOf("human,easy", played("1 4"));
        must(unfinished, owner, seatingOf(SharingPlan::MeAndGuest, unfinished));
        QCOMPARE(movesOf(unfinished), "a3 a2");

        auto finished = tableOf("human,easy", played("1 4 2 5 3"));
        must(finished, owner, seatingOf(SharingPlan::MeAndGuest, finished));
        QCOMPARE(movesOf(finished), "");
        QCOMPARE(whoSits(finished.seats), "human,open");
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
        QCOMPARE(state.seat(Mark::O).name, "A [2J na");
        QCOMPARE(attempt(state, owner, command::Rename{Mark::O, "Mine"}), "no-seat");
    }

    void anUnfinishedGameComesBackAfterANewOne() {
        auto state = tableOf("human,hard", played("5 1"));
        must(state, owner, command::NewGame{Game{Rules::four()}, seatsOf("easy,human")});
        must(state, Sender::computer(), typed("4"));
        must(state, owner, command::Reset{});
        QCOMPARE(attempt(state, ana, command::Restore{}), "not-owner");
        must(state, owner, command::Restore{});
        QCOMPARE(movesOf(state), "b2 a3");
        QCOMPARE(whoSits(state.seats), "human,hard");
        QCOMPARE(attempt(state, owner, command::Restore{}), "nothing-to-restore");
    }

    void bringingAGameBackLosesNoPoint() {
        auto state = tableOf("human,human", played("5"));
        must(state, owner, command::Reset{});
        for (const char* move : {"1", "4", "2", "5", "3"}) {
            must(state, owner, typed(move));
        }
        must(state, owner, command::Restore{});
        QCOMPARE(movesOf(state), "b2");
        QCOMPARE(state.match.score().of(Mark::X), 1);

        must(state, owner, command::NewGame{Game{Rules::four()}, state.seats});
        must(state, owner, command::NewGame{Game{}, state.seats});
        QCOMPARE(state.match.score().of(Mark::X), 0);
        must(state, owner, command::Restore{});
        QCOMPARE(state.match.score().of(Mark::X), 1);
    }

    void aGuestAmongPeopleCannotMoveThroughTheGame() {
        auto state = tableOf("human,open", played("5 1 9"));
        must(state, ana, command::Join{});
        must(state, owner, command::Undo{});
        QCOMPARE(attempt(state, ana, command::Redo{}), "not-owner");
        QCOMPARE(attempt(state, ana, command::Rewind{0}), "not-owner");
        QCOMPARE(attempt(state, owner, command::Rewind{2}), "nothing-to-undo");
    }

    void seatsAndNamesAreCheckedByEveryCommand() {
        auto state = tableOf("human,easy");
        const QString tooLong(maxNameLength + 1, u'a');
        QCOMPARE(attempt(state, owner, command::Reseat{seatsOf("human")}), "wrong-seat-count");
        QCOMPARE(attempt(state, owner, command::Reseat{{Seat::human(tooLong), Seat::open()}}),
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
        must(state, owner, command::UseHint{});
        must(state, owner, typed("1"));
        must(state, ana, command::UseHint{});

        must(state, owner, command::Reseat{seatsOf("human,open,hard")});
        QCOMPARE(state.seat(Mark::X).hintsUsed, 1);
        QCOMPARE(state.seat(Mark::O).hintsUsed, 1);
        must(state, owner, command::Reseat{seatsOf("easy,open,hard")});
        QCOMPARE(state.seat(Mark::X).hintsUsed, 0);
    }

    void hintsAreCountedOnlyWhereThereAreGuestsToTell() {
        auto alone = tableOf("human,easy");
        must(alone, owner, command::UseHint{});
        QCOMPARE(alone.version, 1);

        auto state = withTwoGuests();
        QCOMPARE(attempt(state, ana, command::UseHint{}), "not-your-turn");
        must(state, owner, command::UseHint{});
        QCOMPARE(state.seat(Mark::X).hintsUsed, 1);
        QCOMPARE(attempt(state, ana, command::AllowHints{false}), "not-owner");
        must(state, owner, command::AllowHints{false});
        QCOMPARE(attempt(state, owner, command::UseHint{}), "hints-off");
        must(state, owner, command::Reset{});
        QCOMPARE(state.seat(Mark::X).hintsUsed, 0);
    }
};

QTEST_APPLESS_MAIN(CommandsTest)
#include "commands_test.moc"
