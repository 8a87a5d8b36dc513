#include "record/positions.h"
#include "support/tables.h"
#include "wording/study_words.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

using enum StudyButton;

StudySession sessionOn(const Game& game) {
    return StudySession{Study{Record::readyMade(game)}};
}

/// Each question is answered before the next action.
void act(StudySession& session, const std::vector<StudyAction>& actions) {
    Engine engine;
    for (const StudyAction& action : actions) {
        session = session.after(action).value();
        while (const auto question = session.question()) {
            session.learn(answerTo(*question, engine, {.seed = 1}));
        }
    }
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void pressingTheRingedBetterMoveReplacesTheSlip() {
        StudySession session = sessionOn(played("b2 b3 a3 c1 a1 a2 c3"));
        act(session, {Review, TellMe});
        const Cell better = session.scene().notes.advice.value().move;
        act(session, {command::Play{better}});
        QCOMPARE(session.position().moves(), (std::vector<Cell>{{1, 1}, better}));
    }

    void aReviewHasTheBetterMoveFoundBeforeItTells() {
        Record record = Record::readyMade(played("a1 d1 a2 d2 b1 d3 b2 d4", Rules::four()));
        record.lineup = lineupOf("human,medium");
        StudySession session{Study{record}};
        const auto said = [&] { return adviceIn(Wording::english(), session); };
        act(session, {Review});
        QCOMPARE(said().text,
                 "Here, at move 7, you played b2. They are about to make a line. Can you stop it?");
        QVERIFY(!session.scene().notes.advice);
        act(session, {typed("g")});
        QCOMPARE(said().heading, "Not that one");
        QCOMPARE(session.position().winner(), Mark::O);
        act(session, {typed("d")});
        QVERIFY2(said().text.contains(
                     "had d1, d2, and d3 in a line. You needed to block on d4. What you did well"),
                 qPrintable(said().text));
        act(session, {typed("d")});
        QCOMPARE(session.position().moves().size(), 10U);
        QCOMPARE(session.study().record(), record);
        act(session, {Deciding});
        QCOMPARE(said().heading, "The deciding move");
        QVERIFY(session.study().shownMoves() < 7);
    }

    void aReviewSaysWhyNoMoveDecided() {
        const auto verdictOn = [](const Game& game) {
            StudySession session = sessionOn(game);
            act(session, {First, Review});
            return adviceIn(Wording::english(), session).text;
        };
        const Game setUp = parsePosition(Rules::classic(), "XO./.X./..O", {}).value();
        QCOMPARE(
            verdictOn(playMoves(setUp, "a1 a2 c3").value()),
            "No move decided this game: X had a forced win from the start, and never let it go.");
        for (Game game : {played("b2 a1"), Game{}}) {
            QVERIFY(game.forfeit(Mark::X, Ending::Resigned));
            QCOMPARE(verdictOn(game),
                     "No move was found to have lost this game. X resigned. O wins!");
        }
        QVERIFY(verdictOn(played("b2 a3 c3 a1 a2 c2 b3 b1 c1")).startsWith("Nobody slipped"));
    }

    void playGoesOnWithTheSamePlayers() {
        Record record = Record::readyMade(played("b2 b3 a3 c1 a1 a2 c3"));
        record.lineup = lineupOf("medium,human");
        StudySession session{Study{record}};
        act(session, {Review, TellMe, TryBetter});
        QCOMPARE(whoSits(session.study().playersToGoOn(lineupOf("human,hard"))), "medium,human");
    }

    void aSwitchAddsNothingToALineThatIsBeingShown() {
        StudySession session = sessionOn(played("b2 b3 a3 c1"));
        act(session, {StudyButton::Hint, StudyButton::Hint, ShowMe, Numbers, Outcomes});
        QCOMPARE(session.scene().notes.ghosts, 1U);
        act(session, {typed("b1")});
        QCOMPARE(session.position().winner(), Mark::X);
        act(session, {Done});
        QCOMPARE(session.position(), played("b2 b3 a3 c1"));
    }

    void thinkingLongerAsksAnotherRoundAndForgetsNoProof() {
        StudySession session = sessionOn(played("b2")).after(Outcomes).value();
        const auto answer = [&](Cell proven) {
            const Question asked = session.question().value();
            session.learn({.kind = asked.kind,
                           .game = asked.game,
                           .rounds = asked.round + 1,
                           .outcomes = {{proven, {}}}});
        };
        answer({0, 0});
        QVERIFY(!session.question());
        session = session.after(ThinkLonger).value();
        QCOMPARE(session.question()->round, 1);
        QVERIFY(!session.offers(ThinkLonger));
        answer({2, 2});
        QCOMPARE(session.scene().notes.outcomes.size(), 2U);
        QCOMPARE(session.after(typed("a1"))->question()->round, 0);
    }

    void helpThatIsNoLongerAllowedGoes() {
        StudySession session = sessionOn(played("b2 b3"));
        act(session, {Review, StudyButton::Hint, Outcomes});
        const Refusable<> off = std::unexpected(TableError::HintsOff);
        session.allow({off, off});
        QVERIFY(!session.scene().notes.advice && !session.review() && !session.question());
        QCOMPARE(codeOrOk(session.after(StudyButton::Hint)), "hints-off");
    }

    void aSetUpKeepsTheWriting() {
        StudySession session = sessionOn(played("b2 a1"));
        act(session, {study::Comment{"a corner"}, Back, study::Comment{"the centre"}, SetUp, Done});
        QCOMPARE(session.study().record().game, played("b2 a1"));
        act(session, {SetUp, typed("c3"), Done});
        QCOMPARE(session.position().setup().size(), 2U);
        QCOMPARE(session.study().comment(), "the centre\na1: a corner");
    }

    void inASetUpAPressedDiscComesOff() {
        StudySession session = sessionOn(played("4 4 4", Rules::four()));
        act(session, {SetUp, typed("d1")});
        QCOMPARE(rowsOf(session.position()).mid(3).join(u'/'), "......./...X.../...O...");
    }

    void inASetUpTheChosenMoverStays() {
        SettingUp setUp = SettingUp{Game{}}.withMover(Mark::O).value();
        for (const char* cell : {"a1", "b1", "c3"}) {
            setUp = setUp.pressed(typed(cell)).value();
            QCOMPARE(setUp.position.turn(), Mark::O);
        }
        QCOMPARE(rowsOf(setUp.position).join(u'/'), "..O/.../OX.");
        QCOMPARE(SettingUp{asSetup(played("1 4 2 5"))}.pressed(typed("c3")).error(),
                 Error::LineInSetup);
    }

    void aReviewSaysWhenItIsOfAVariation() {
        Record record = Record::readyMade(played("b2 b3 a3 c1 a1 a2 c3"));
        StudySession session{Study{record}};
        act(session, {Review, TellMe});
        QCOMPARE(adviceIn(Wording::english(), session).heading, "The move to learn from");
        act(session, {typed("a1"), Review, TellMe});
        QCOMPARE(adviceIn(Wording::english(), session).heading, "Review of the variation");
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
