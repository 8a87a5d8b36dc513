// What needs the other player's agreement, and what help they are told of.

#include "coach/live_table.h"
#include "support/games.h"
#include "support/kept_table.h"
#include "table/consequences.h"
#include "wording/wording.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

const Sender host = Sender::owner();
const Sender ana = guest("ana");
const Sender ben = guest("ben");

TableState withAna(const char* moves, const Rules& rules = Rules::classic()) {
    KeptTable kept{"human,open", rules};
    kept.send(ana, command::Join{"Ana"});
    if (*moves != 0) {
        kept.play(moves);
    }
    return kept.state();
}

QString askedOf(const TableState& state, const Sender& viewer) {
    return Wording::english().offer(state, viewer).remove(QChar{0x2068}).remove(QChar{0x2069});
}

} // namespace

class OffersTest : public QObject {
    Q_OBJECT

private slots:
    void aResultStandsUntilItsWinnerAgrees() {
        TableState state = withAna("1 4 2 5 9 6");
        must(state, host, command::Undo{});
        must(state, host, command::Undo{});
        QCOMPARE(state.score.of(Mark::O), 1);
        QCOMPARE(askedOf(state, ana), "X asks to take back c2, and the result with it.");
        QCOMPARE(attempt(state, host, command::Accept{}), "stale");
        QCOMPARE(attempt(state, ben, command::Undo{}), "not-owner");
        QVERIFY(consequencesOf(state, ana, command::Undo{}).areNone());
        must(state, ana, command::Undo{});
        QCOMPARE(state.score.of(Mark::O), 0);
        QVERIFY(!state.offer && !state.game().isOver());
        QCOMPARE(attempt(state, host, command::Redo{}), "nothing-to-redo");
    }

    void aWinnerWhoHasLostTheirSeatStillHasTheSay() {
        TableState state = withAna("1 4 2 5 9 6");
        must(state, host, command::Free{Mark::O});
        must(state, ben, command::Join{});
        must(state, host, command::Undo{});
        must(state, ben, command::Undo{});
        QVERIFY(state.game().isOver());
        must(state, ana, command::Accept{});
        QVERIFY(!state.game().isOver());
    }

    void anOfferLapsesAtAMoveAndARefusedOneWaitsForIt() {
        TableState state = withAna("5 1");
        must(state, ana, command::Draw{});
        QCOMPARE(attempt(state, host, command::Undo{}), "offer-waits");
        must(state, host, command::Decline{});
        QCOMPARE(attempt(state, ana, command::Draw{}), "offer-refused");
        must(state, ana, command::Undo{});
        must(state, host, typed("9"));
        QVERIFY(!state.offer);
        must(state, ana, command::Draw{});
        must(state, ana, command::Decline{});
        must(state, ana, command::Draw{});
        must(state, host, command::Draw{});
        QCOMPARE(state.game().ending(), Ending::Agreed);
        QCOMPARE(state.score.draws, 1);
    }

    void aLateAnswerReachesNoLaterOffer() {
        TableState state = withAna("5 1");
        must(state, ana, command::Undo{});
        const qint64 saw = state.version;
        must(state, ana, command::Draw{});
        QCOMPARE(attempt(state, host, command::Accept{}, saw), "stale");
        QCOMPARE(attempt(state, host, command::Decline{}, saw), "stale");
    }

    void everyOtherPersonMustAgreeAndARefereeAsksNobody() {
        KeptTable kept{"open,open,open", Rules::party()};
        for (const Sender& sender : {ana, ben, guest("cai")}) {
            kept.send(sender, command::Join{});
        }
        kept.play("1 2");
        kept.send(ana, command::Undo{});
        kept.send(ben, command::Undo{});
        QCOMPARE(kept.state().game().moves().size(), 2U);
        kept.send(guest("cai"), command::Undo{});
        QCOMPARE(kept.state().game().moves().size(), 1U);
        kept.send(host, command::Undo{});
        QCOMPARE(kept.state().game().moves().size(), 0U);
        QCOMPARE(kept.state().newsFor(ana).back().what, Change::Kind::Undo);
    }

    void aHostWhoGivesUpTheirSeatIsNoReferee() {
        TableState state = withAna("5 1");
        must(state, host, command::Reseat{lineupOf("easy,open")});
        QCOMPARE(attempt(state, host, command::Undo{}), "no-seat");
    }

    void playingFromEarlierAndClearingTheScoreAreOffersToo() {
        TableState state = withAna("1 4 2 5 3");
        must(state, ana, command::ClearScore{});
        QCOMPARE(state.score.of(Mark::X), 1);
        must(state, host, command::Accept{});
        QCOMPARE(state.score, Score{});

        state = withAna("5 1 9 3");
        must(state, host, command::PlayFrom{played("5 1 2")});
        QCOMPARE(askedOf(state, ana), "X asks to take back c1 and every move since.");
        must(state, ana, command::Accept{});
        QCOMPARE(state.game(), played("5 1 2"));
    }

    void onOneDeviceThingsActAtOnce() {
        TableState state = tableOf("human,human", played("5 1"));
        must(state, host, command::Undo{});
        QVERIFY(consequencesOf(state, host, command::Draw{}).draws);
        must(state, host, command::Draw{});
        QCOMPARE(state.game().status(), Status::Drawn);
    }

    void theComputerTakesADrawOnlyWhereItCannotWin_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<bool>("takes");
        QTest::newRow("a proven draw") << "5 1" << true;
        QTest::newRow("it wins") << "2 5 8 1" << false;
        QTest::newRow("it loses") << "5 2" << true;
    }

    void theComputerTakesADrawOnlyWhereItCannotWin() {
        QFETCH(QString, moves);
        QFETCH(bool, takes);
        SearchPool pool{1};
        LiveTable live{tableOf("human,random", played(moves.toStdString())), {}, pool};
        QVERIFY(live.table.submit(host, command::Draw{}));
        QTRY_VERIFY_WITH_TIMEOUT(!live.table.state().offer, 60'000);
        QCOMPARE(live.table.state().game().isOver(), takes);
    }

    void hintsAreOffInATimedGameAndSettledByTheFirstMoveOrHint() {
        TableState state = withAna("");
        must(state, host, command::AllowHints{true});
        must(
            state, host,
            command::NewGame{.game = Game{},
                             .lineup = lineupOf("human,open"),
                             .terms = Terms::make(Game{}, parseClock("5").value(), false).value()});
        QVERIFY(!state.allowsHints());
        must(state, host, command::AllowHints{true});
        must(state, host, command::CountHint{});
        QCOMPARE(attempt(state, host, command::AllowHints{false}), "hints-settled");
    }

    void adviceIsThePositionOrOneSoonAfterHoweverItIsTurned() {
        const Rules rules = Rules::gomoku();
        const Game game = played("h8 i9 j8", rules);
        QVERIFY(isAdviceOn(game, played("j8 i9 h8", rules)));
        QVERIFY(isAdviceOn(game, played("h8 i7 h6 a1 a2 a3 a4", rules)));
        QVERIFY(isAdviceOn(game, played("a1 h8 i9 j8", Rules::renju())));
        QVERIFY(!isAdviceOn(game, played("h8 i9 j8 a1 a2 a3 a4 a5", rules)));
        QVERIFY(!isAdviceOn(game, played("h8 i9", rules)));
        QVERIFY(!isAdviceOn(game, played("h8 i9 k8", rules)));
    }

    void adviceByAnyWayIsCountedOrRefused() {
        Table table{withAna("4 4", Rules::four())};
        const Record pasted = Record::readyMade(played("4 4 3 3 7 7 1 1 6", Rules::four()));
        const Question review{Question::Kind::Review, pasted.game};
        const HelpGate anas{&table, ana};
        QVERIFY(anas.admit(pasted, {Question::Kind::Hint, pasted.game}));
        QCOMPARE(table.state().hintsShown(Mark::O), 0);
        QVERIFY(anas.admit(pasted, review));
        QCOMPARE(table.state().hintsShown(Mark::O), 1);

        TableState off = table.state();
        off.hintsChosen = false;
        Table windows{off};
        QCOMPARE(codeOrOk(HelpGate{&windows, ben}.check(pasted, review)), "hints-off");
        off.host = "someone";
        Table servers{off};
        QCOMPARE(codeOrOk(HelpGate{&servers, ana}.check(pasted, review)), "hints-off");
        QCOMPARE(codeOrOk(HelpGate{&servers, ben}.check(pasted, review)), "ok");
        const Question earlier{Question::Kind::Lines, played("4", Rules::four())};
        QCOMPARE(codeOrOk(HelpGate{&servers, ana}.check(pasted, earlier)), "hints-off");
    }

    void aStoneOfTheOpeningIsToldByItsOwnMark() {
        const Game game{Rules::gomoku()};
        TableState state = withAna("");
        must(state, host,
             command::NewGame{.game = game,
                              .lineup = lineupOf("human,open"),
                              .terms = {.swap2 = Swap2::make(game).value()}});
        for (const char* move : {"h8", "h9", "j10"}) {
            must(state, host, typed(move));
        }
        must(state, ana, command::Choose{Swap2::Choice::Swap});
        QCOMPARE(Wording::english().lastMove(state, ana), "j10 was played for Black.");
    }
};

QTEST_GUILESS_MAIN(OffersTest)
#include "offers_test.moc"
