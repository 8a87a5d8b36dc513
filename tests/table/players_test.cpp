#include "study/study.h"
#include "support/kept_table.h"
#include "table/consequences.h"
#include "table/encouragement.h"
#include "table/lineups.h"
#include "table/sharing_plan.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

const Sender owner = Sender::owner();
const Sender ana = guest("ana");
const Sender ben = guest("ben");
const Sender cai = guest("cai");

const QString xWins = "1 4 2 5 3";
const QString oWins = "1 4 2 5 9 6";

QString seatsOf(const KeptTable& kept) {
    return whoSits(kept.state().lineup());
}

QStringList gamesOf(const KeptTable& kept, const Sender& guest) {
    return kept.games({.people = guest.people});
}

/// Like `moves ana, seat ben`.
QString costOf(const KeptTable& kept, const Command& command) {
    const Consequences cost = consequencesOf(kept.state(), owner, command);
    QStringList parts;
    for (const auto& [what, losers] : {std::pair{"moves ", cost.losingMoves},
                                       {"result ", cost.losingResult},
                                       {"seat ", cost.losingSeats}}) {
        for (const Marked& loser : losers) {
            parts += what + whoSits({loser.player});
        }
    }
    return parts.join(", ");
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void aScoreIsThereAgainWhenTheSamePeopleReturnToTheSameGame() {
        KeptTable kept{"human,easy", Rules::four()};
        kept.play("1 2 1 2 1 2 1");
        kept.send(command::NewGame{Game{Rules::party()}, nearestLineup(kept.state().lineup(), 3)});
        QCOMPARE(kept.score(), "0-0-0");
        kept.send(command::NewGame{Game{Rules::four()}, lineupOf("easy,human")});
        QCOMPARE(kept.score(), "0-1");
        QCOMPARE(kept.games(), QStringList{"a1 b1 a2 b2 a3 b3 a4"});
    }

    void aNewcomerStartsAtNothing() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play(oWins);
        kept.send(ana, command::Free{Mark::O});
        QCOMPARE(kept.score(), "0-1");
        kept.send(ben, command::Join{});
        QCOMPARE(kept.score(), "0-0");
        QVERIFY(!kept.state().hasWon(Mark::O));
        kept.send(command::Rematch{});
        QCOMPARE(kept.score(), "0-0");

        kept.send(command::Free{Mark::O});
        kept.send(ana, command::Join{});
        QCOMPARE(kept.score(), "0-1");
    }

    void theComputersPointIsNotAGuests() {
        KeptTable kept{"human,easy"};
        kept.play(oWins);
        kept.send(command::Reseat{withRoomForGuest(kept.state().lineup())});
        QCOMPARE(kept.score(), "0-0");
        kept.send(ana, command::Join{});
        QCOMPARE(kept.score(), "0-0");
    }

    void guestsWhoComeBackInAnotherOrderKeepTheirMarksAndPoints() {
        KeptTable kept{"open,open"};
        kept.send(ana, command::Join{"Ana"});
        kept.send(ben, command::Join{});
        kept.play(xWins);
        kept.send(ana, command::Free{Mark::X});
        kept.send(ben, command::Free{Mark::O});
        kept.send(ben, command::Join{});
        kept.send(ana, command::Join{});
        QCOMPARE(seatsOf(kept), "ana,ben");
        QCOMPARE(kept.score(), "1-0");
        QCOMPARE(kept.state().player(Mark::X).name, "Ana");
    }

    void pointsFollowAPlayerToAnotherMark() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play(oWins);
        kept.send(command::NewGame{Game{}, lineupOf("open,human")});
        QCOMPARE(seatsOf(kept), "ana,human");
        QCOMPARE(kept.score(), "1-0");
    }

    void undoTakesThePointFromWhoeverWonItAndRedoGivesNoOneAnothersMove() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play(oWins);
        kept.send(ana, command::Free{Mark::O});
        kept.send(ben, command::Join{});
        kept.send(command::Undo{});
        kept.send(ana, command::Accept{});
        QVERIFY(!allows(kept.state(), owner, command::Redo{}));
        kept.play("6");
        QCOMPARE(kept.score(), "0-1");
        QCOMPARE(whoSits(kept.state().record.playersOf(Mark::O)), "ana,ben");

        kept.send(ben, command::Free{Mark::O});
        kept.send(ana, command::Join{});
        QCOMPARE(kept.score(), "0-0");
    }

    void renamingKeepsThePointsAndAnotherPersonHasTheirOwn() {
        KeptTable kept{"human,easy"};
        kept.play(xWins);
        kept.send(command::Rename{Mark::X, "Ana"});
        QCOMPARE(kept.score(), "1-0");
        const Player easy = Player::computer(Level::Easy);
        kept.send(command::Reseat{{Player::human("Leo"), easy}});
        QCOMPARE(kept.score(), "0-0");
        QCOMPARE(kept.state().record.holder(Mark::X).name, "Ana");
        kept.send(command::Reseat{{Player::human("ANA"), easy}});
        QCOMPARE(kept.score(), "1-0");
    }

    void aNameInTheDialogNamesTheUnnamedAndOtherwiseMeansSomeoneElse() {
        const Player unnamed{.kind = Player::Kind::Human, .id = "one"};
        const Player leo{.kind = Player::Kind::Human, .name = "Leo", .id = "two"};
        const Device device{.people = {unnamed.person(), leo.person()}};
        QCOMPARE(personCalled("Ana", unnamed, device).id, "one");
        QCOMPARE(personCalled("leo", unnamed, device).id, "");
        QCOMPARE(personCalled(" LEO", leo, device).id, "two");
        QCOMPARE(personCalled("Ana", leo, device).id, "");
    }

    void twoUnnamedPeopleAndTwoSeatsOfOneLevelAreDistinct() {
        const auto state = tableOf("human,human,easy,easy",
                                   Game{rulesOf({.width = 9, .height = 9, .players = 4})});
        QSet<QString> ids;
        for (const Player& player : state.lineup()) {
            ids += player.id;
        }
        QCOMPARE(ids.size(), 4);
    }

    void changingOneSeatTouchesNoOther_data() {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("seats");
        QTest::newRow("the first to the computer") << "easy,open" << "easy,ben";
        QTest::newRow("the second to the computer") << "open,easy" << "ana,easy";
        QTest::newRow("me and a guest") << "" << "ana,human";
    }
    void changingOneSeatTouchesNoOther() {
        QFETCH(QString, wanted);
        QFETCH(QString, seats);
        KeptTable kept{"open,open"};
        kept.send(ana, command::Join{});
        kept.send(ben, command::Join{});
        kept.play("5 1");
        kept.send(wanted.isEmpty() ? seatingOf(SharingPlan::MeAndGuest, kept.state())
                                   : command::Reseat{lineupOf(wanted)});
        QCOMPARE(seatsOf(kept), seats);
        QCOMPARE(names(kept.state().game().moves()), "b2 a3");
    }

    void sharingWithOneGuestKeepsTheOneWhoIsThere() {
        KeptTable kept{"open,open"};
        kept.send(ana, command::Join{});
        kept.send(ben, command::Join{});
        kept.send(ana, command::Free{Mark::X});
        kept.send(seatingOf(SharingPlan::MeAndGuest, kept.state()));
        QCOMPARE(seatsOf(kept), "human,ben");
    }

    void goingBackToAnUnfinishedGameLeavesAWayToTheScoreAndTheGuest() {
        KeptTable kept{"human,hard", Rules::gomoku()};
        kept.play("h8 h9");
        kept.send(command::NewGame{Game{}, lineupOf("human,open")});
        kept.send(ana, command::Join{});
        kept.play(xWins);
        kept.send(command::Rematch{});
        kept.play(oWins);
        QCOMPARE(kept.score(), "2-0");

        kept.resumeLastUnfinished();
        QCOMPARE(seatsOf(kept), "human,hard");
        QVERIFY(kept.state().wasUnseated(ana));
        kept.resumeLastUnfinished();
        QCOMPARE(seatsOf(kept), "human,ana");
        QCOMPARE(kept.score(), "2-0");
        QCOMPARE(kept.state().game().turn(), Mark::O);
        QVERIFY(!kept.state().wasUnseated(ana));
        QVERIFY2(!kept.games().contains(QString{}), "an empty board is no game of the past");
    }

    void resumingBringsGuestsBackToTheirOwnMarks() {
        KeptTable kept{"human,open,open", Rules::party()};
        kept.send(ana, command::Join{});
        kept.send(ben, command::Join{});
        kept.play("1 2 3");
        kept.send(command::NewGame{Game{}, lineupOf("open,human")});
        QCOMPARE(seatsOf(kept), "ana,human");
        kept.resumeLastUnfinished();
        QCOMPARE(seatsOf(kept), "human,ana,ben");
    }

    void resumingSeatsNeitherSomeoneWhoLeftNorAnotherInTheirPlace() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play("5 1");
        kept.send(command::Reset{});
        kept.send(ana, command::Free{Mark::O});
        kept.send(cai, command::Join{});
        kept.resumeLastUnfinished();
        QCOMPARE(seatsOf(kept), "human,open");
        QCOMPARE(whoSits(kept.state().holders()), "human,ana");
    }

    void resumingTwiceFromOnePageResumesOnce() {
        KeptTable kept{"human,human"};
        kept.play("5");
        kept.send(command::Reset{});
        kept.play("1");
        const qint64 saw = kept.state().version;
        QVERIFY(
            kept.table.submit(owner, command::Resume{kept.table.lastUnfinished().value()}, saw));
        const command::Resume again{kept.table.lastUnfinished().value()};
        QCOMPARE(codeOrOk(kept.table.submit(owner, again, saw)), "stale");
    }

    void aFreedSeatKeepsOutOnlyWhoeverHadIt() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.send(command::Free{Mark::O});
        QVERIFY(kept.state().wasUnseated(ana));
        QVERIFY(!kept.state().wasUnseated({.people = ben.people + ana.people}));
    }

    void clearingTheScoreLeavesTheGames() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play(xWins);
        QCOMPARE(codeOrOk(kept.table.submit(ben, command::ClearScore{})), "not-owner");
        for (const Command& offer : {Command{command::ClearScore{}}, Command{command::Undo{}}}) {
            kept.send(offer);
            kept.send(ana, command::Accept{});
        }
        QCOMPARE(kept.score(), "0-0");
        QCOMPARE(kept.games().size(), 1);
    }

    void whatCostsAnotherPersonSomethingIsNamed() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play("1");
        QCOMPARE(costOf(kept, command::Undo{}), "");
        QCOMPARE(costOf(kept, command::Reset{}), "");
        QCOMPARE(costOf(kept, command::Free{Mark::O}), "seat ana");
        kept.play("4");
        QCOMPARE(costOf(kept, command::Undo{}), ""); // She is asked herself.
        QCOMPARE(costOf(kept, command::Reset{}), "moves ana");
        QCOMPARE(costOf(kept, command::NewGame{Game{}, lineupOf("human,easy")}),
                 "moves ana, seat ana");
        kept.play("2 5 3");
        QCOMPARE(costOf(kept, command::Rematch{}), "");

        KeptTable refereed{"open,open"};
        refereed.send(ana, command::Join{});
        refereed.send(ben, command::Join{});
        refereed.play(xWins);
        QCOMPARE(costOf(refereed, command::Undo{}), "result ana, result ben");

        KeptTable alone{"human,easy"};
        alone.play(oWins);
        QCOMPARE(costOf(alone, command::Undo{}), "");
    }

    void playingOnFromAFinishedGameIsAnotherForNoPoint() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play(oWins);
        Study study{kept.state().record};
        study.show(4);
        QCOMPARE(codeOrOk(study.tryMove(typed("1"))), "taken");
        kept.send(study.playFromHere(kept.state()));
        kept.play("3");
        QCOMPARE(kept.score(), "0-1");
        QCOMPARE(kept.games(), (QStringList{"a3 a2 b3 b2 c3", "a3 a2 b3 b2 c1 c2"}));
    }

    void playingOnFromTheGameInPlayStaysInItsRecordUnlessMovesWereMadeForOthers() {
        KeptTable kept{"human,hard"};
        kept.play("5 1 9 3");
        Study study{kept.state().record};
        study.show(2);
        QVERIFY(study.tryMove(typed("2")));
        kept.send(study.playFromHere(kept.state()));
        QCOMPARE(kept.games(), QStringList{"b2 a3 b3"});
        QCOMPARE(kept.state().record.tree.nodes().size(), 5U);

        QVERIFY(study.tryMove(typed("4")));
        kept.send(study.playFromHere(kept.state()));
        kept.play("8");
        QCOMPARE(kept.games(), (QStringList{"b2 a3 b3 a2 b1", "b2 a3 b3"}));
        QCOMPARE(kept.score(), "0-0");
    }

    void aFinishedGameFromAFileIsNobodysWin() {
        const Game game = played(xWins.toStdString());
        KeptTable kept{"human,easy"};
        kept.send(command::NewGame{game, lineupToTakeUp(game, {}, kept.state().lineup())});
        QCOMPARE(seatsOf(kept), "human,human");
        QCOMPARE(kept.score(), "0-0");
        QVERIFY(kept.state().record.holder(Mark::X).isStranger());
        QVERIFY(kept.games().isEmpty());
    }

    void aFirstWinIsNoticedAndARunBringsTheOfferOfAnotherLevel() {
        KeptTable kept{"human,easy"};
        const auto after = [&](const QString& moves) {
            kept.send(command::Reset{});
            kept.play(moves);
            return encouragementAt(kept.table, Sender::owner());
        };
        const QString win = "a3 a2 b3 b2 c3";
        const QString loss = "a3 a2 b3 b2 a1 c2";
        QCOMPARE(after(win), (Encouragement{.hasWon = true, .firstWinAgainst = Level::Easy}));
        QCOMPARE(after(win), (Encouragement{.hasWon = true}));
        QCOMPARE(after(win), (Encouragement{.hasWon = true, .levelToTry = Level::Medium}));
        QCOMPARE(encouragementAt(kept.table, guest("watcher")), Encouragement{});
        kept.send(gameAgainst(kept.state(), Level::Medium));
        QCOMPARE(after(loss), (Encouragement{.hasLost = true}));
        QCOMPARE(after(loss), (Encouragement{.hasLost = true}));
        QCOMPARE(after(loss), (Encouragement{.hasLost = true, .levelToTry = Level::Easy}));
    }

    void aGuestWhoLeftBeforeAGameBeganHasNoPartInIt_data() {
        QTest::addColumn<bool>("leavesFirst");
        QTest::newRow("and then the board is reset") << true;
        QTest::newRow("from the empty board") << false;
    }
    void aGuestWhoLeftBeforeAGameBeganHasNoPartInIt() {
        QFETCH(bool, leavesFirst);
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play(xWins);
        if (leavesFirst) {
            kept.send(ana, command::Free{Mark::O});
        }
        kept.send(command::Reset{});
        if (!leavesFirst) {
            kept.send(ana, command::Free{Mark::O});
        }
        QCOMPARE(codeOrOk(kept.table.submit(owner, command::Resign{})), "no-opponent");
        kept.play("5");
        QCOMPARE(codeOrOk(kept.table.submit(owner, command::Resign{})), "no-opponent");
        QCOMPARE(whoSits(kept.state().record.lineup), "human,open");
        QCOMPARE(gamesOf(kept, ana), QStringList{"a3 a2 b3 b2 c3"});
        kept.send(ana, command::Join{});
        QCOMPARE(kept.score(), "1-0");
    }

    void aGameIsAGuestsOnceItGoesOnWithThemSeated() {
        KeptTable kept{"human,easy"};
        kept.play("5 1");
        kept.send(command::Reseat{withRoomForGuest(kept.state().lineup())});
        kept.send(ana, command::Join{});
        kept.send(command::Reset{});
        QCOMPARE(gamesOf(kept, ana), QStringList{});
        kept.play("1");
        kept.send(command::Reset{});
        kept.send(command::Resign{});
        QCOMPARE(gamesOf(kept, ana), (QStringList{"", "a3"}));
        QCOMPARE(kept.games().size(), 3);
    }

    void aGuestWhoIsReplacedAfterSwap2IsOnOneSide_data() {
        QTest::addColumn<bool>("swaps");
        QTest::newRow("stay") << false;
        QTest::newRow("swap") << true;
    }
    void aGuestWhoIsReplacedAfterSwap2IsOnOneSide() {
        QFETCH(bool, swaps);
        const Game game{Rules::gomoku()};
        KeptTable kept{"open,human"};
        kept.send(ana, command::Join{});
        kept.send(command::NewGame{.game = game,
                                   .lineup = lineupOf("open,human"),
                                   .terms = {.swap2 = Swap2::make(game).value()}});
        for (const char* move : {"h8", "h9", "j10"}) {
            kept.send(ana, typed(move));
        }
        kept.send(command::Choose{swaps ? Swap2::Choice::Swap : Swap2::Choice::Stay});
        const Mark hers = swaps ? Mark::O : Mark::X;
        kept.send(command::Free{hers});
        kept.send(ben, command::Join{});
        QCOMPARE(whoSits(kept.state().record.playersOf(hers)), "ana,ben");
        QCOMPARE(whoSits(kept.state().record.playersOf(game.rules().after(hers))), "human");
    }

    void aSeatIsFreedForOneGame() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.send(command::Free{Mark::O});
        kept.send(ben, command::Join{});
        kept.play(xWins);
        QVERIFY(kept.state().wasUnseated(ana));
        kept.send(command::Rematch{});
        QVERIFY(!kept.state().wasUnseated(ana));
    }

    void aWinWithHelpIsNoFirstWin() {
        KeptTable kept{"human,medium"};
        kept.send(command::CountHint{});
        kept.play(xWins);
        QCOMPARE(encouragementAt(kept.table, owner), (Encouragement{.hasWon = true}));
        QCOMPARE(kept.table.winsAgainst(kept.state().player(Mark::X).id, Level::Medium, 1), 0);
        kept.send(command::Reset{});
        kept.play(xWins);
        QCOMPARE(encouragementAt(kept.table, owner).firstWinAgainst, Level::Medium);
    }

    void theOtherPlayerOpensTheNextSwap2() {
        for (const auto choice : {Swap2::Choice::Stay, Swap2::Choice::Swap}) {
            const Game game{Rules::gomoku()};
            KeptTable kept{"human,open"};
            kept.send(ana, command::Join{});
            kept.send(command::NewGame{.game = game,
                                       .lineup = lineupOf("human,open"),
                                       .terms = {.swap2 = Swap2::make(game).value()}});
            for (const char* move : {"h8", "h9", "j10"}) {
                kept.send(typed(move));
            }
            kept.send(ana, command::Choose{choice});
            kept.send(command::Resign{});
            kept.send(command::Rematch{});
            QCOMPARE(seatsOf(kept), "ana,human");
            QCOMPARE(kept.state().record.actor(), Mark::X);
        }
    }

    void aResultThatStandsAgainIsNotSaidToBeGone() {
        KeptTable kept{"human,open"};
        const auto resultsTakenBack = [&] {
            return std::ranges::count_if(kept.state().changes, [](const Change& change) {
                return change.result.has_value();
            });
        };
        kept.send(ana, command::Join{});
        kept.play(xWins);
        for (const Command& ending : {Command{command::Resign{}}, Command{typed("3")}}) {
            kept.send(ana, command::Undo{});
            kept.send(command::Accept{});
            QCOMPARE(resultsTakenBack(), 1);
            kept.send(ending);
            QCOMPARE(resultsTakenBack(), 0);
        }
    }
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "players_test.moc"
