#include "coach/outcomes.h"
#include "coach/review.h"
#include "record/codes.h"
#include "record/outline.h"
#include "study/study.h"
#include "support/kept_table.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

void tryMoves(Study& study, std::size_t after, const QString& moves) {
    study.show(after);
    for (const QString& move : moves.split(u' ')) {
        study.tryMove({move}).value();
    }
}

/// Like `b2 a1 (c3 a3)`.
QString listed(const Record& record, const Outline& outline, const std::vector<int>& line) {
    QStringList parts;
    for (const int node : line) {
        parts += codeOf(record.tree.nodes()[node].cell);
        for (const int other : outline.under(node)) {
            const QString rest = listed(record, outline, outline.under(other));
            parts +=
                u'(' + (codeOf(record.tree.nodes()[other].cell) + u' ' + rest).trimmed() + u')';
        }
    }
    return parts.join(u' ');
}

QString listed(const Record& record) {
    const Outline outline{record};
    return listed(record, outline, outline.under(MoveTree::root));
}

/// Every legal move loses, but for `others`.
OutcomeByMove allLoseBut(const Game& game, const OutcomeByMove& others) {
    OutcomeByMove proven = others;
    for (const Cell move : game.legalMoves()) {
        proven.try_emplace(move, Outcome{Value::Loss});
    }
    std::erase_if(proven, [](const auto& entry) { return entry.second.value == Value::Unknown; });
    return proven;
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void ofManyWinsOnlyTheQuickestGetASign() {
        OutcomeByMove wins;
        for (int column = 0; column < 15; ++column) {
            wins[{column, 0}] = {Value::Win, 20 - column};
        }
        const auto signs = OutcomeSigns::of(Game{Rules::gomoku()}, wins);
        QCOMPARE(signs.rest, OutcomeSigns::Rest::MayWinLater);
        QCOMPARE(signs.byMove, OutcomeByMove(wins.find({6, 0}), wins.end()));
    }

    void playingOnFromAnEarlierMoveMakesAVariation() {
        Study study{Record::readyMade(played("b2 a1 c3"))};
        tryMoves(study, 1, "b1 a3 c1");
        tryMoves(study, 2, "c1");
        QCOMPARE(listed(study.record()), "b2 a1 (b1 a3 (c1) c1) c3");
        QCOMPARE(names(study.record().game.moves()), "b2 a1 c3");
        tryMoves(study, 1, "b1");
        QCOMPARE(names(study.line().moves()), "b2 b1 a3 c1");
        QCOMPARE(names(study.continuations()), "a3 c1");
    }

    void deletingAVariationStopsAtTheLastFork() {
        Study study{Record::readyMade(played("b2 a1"))};
        tryMoves(study, 1, "b1 a3 c1");
        tryMoves(study, 2, "c1 a3");
        study.deleteVariation();
        QCOMPARE(listed(study.record()), "b2 a1 (b1 a3 c1)");
        QCOMPARE(names(study.position().moves()), "b2 b1");
        study.deleteVariation();
        QCOMPARE(listed(study.record()), "b2 a1");
        QVERIFY(!study.isTrying());
    }

    void notesOnTheGameInPlayAreTheirWritersAlone() {
        KeptTable kept{"human,open"};
        kept.send(guest("ana"), command::Join{"Ana"});
        kept.play("b2 a1");
        Study study{kept.state().record};
        tryMoves(study, 1, "b1");
        QVERIFY(study.setComment("loses"));
        QVERIFY(kept.store->games().keepNotes(kept.owners().front(), study.record()));

        kept.play("c3");
        const Record stored = kept.records().front();
        QCOMPARE(listed(stored), "b2 a1 (b1) c3");
        QCOMPARE(stored.tree.commentOn(stored.tree.endOf(study.position().moves())), "loses");
        QCOMPARE(stored.moverOf(1).name, "Ana");
        QVERIFY(!kept.records({.people = guest("ana").people}).front().hasNotes());
        QVERIFY(!kept.state().record.hasNotes());
    }

    void aMoveTakenBackStaysDeletedForWhoeverDeletedIt() {
        KeptTable kept{"human,human"};
        kept.play("b2 a1");
        kept.send(command::Undo{});
        kept.play("a2");
        Study study{kept.state().record};
        tryMoves(study, 1, "a1");
        study.deleteVariation();
        QVERIFY(kept.store->games().keepNotes(kept.owners().front(), study.record()));

        kept.play("c3");
        kept.send(command::Undo{});
        kept.play("c1");
        QCOMPARE(listed(kept.records().front()), "b2 a2 c1 (c3)");
        QCOMPARE(listed(kept.records({.people = {kept.owners()[1]}}).front()),
                 "b2 a2 (a1) c1 (c3)");
    }

    void notesOnAPastGameAreKeptAndLeaveItsResult() {
        KeptTable kept{"human,easy"};
        kept.play("a3 a2 b3 b2 c3");
        kept.send(command::Rematch{});
        Study study{kept.records().front()};
        tryMoves(study, 3, "c3");
        QVERIFY(kept.store->games().keepNotes(kept.owners().front(), study.record()));
        QCOMPARE(listed(kept.records().front()), "a3 a2 b3 b2 (c3) c3");
        QCOMPARE(kept.table.winsAgainst(kept.owners().front(), Level::Easy, 2), 1);
    }

    void aFullTreeRefusesVariationsButNeverAMove() {
        KeptTable kept{"human,human", Rules::gomoku()};
        kept.play("h8");
        Record record = kept.state().record;
        for (int index = 0; record.tree.nodes().size() < Record::maxKeptMoves; ++index) {
            record.tree.add(
                {{index % 7, 0}, {index / 7 % 15, 1}, {index / 105 % 15, 2}, {index % 2, 3}});
        }
        QCOMPARE(codeOrOk(Study{record}.tryMove(typed("o15"))), "too-many-variations");
        QVERIFY(kept.store->games().keepNotes(kept.owners().front(), record));
        kept.play("i9 j10");
        QCOMPARE(kept.records().front().tree.nodes().size(), record.tree.nodes().size() + 2);
        QCOMPARE(kept.games(), QStringList{"h8 i9 j10"});
    }

    void aGameFromASetupCountsAgainstNoLevel() {
        const Game start = parsePosition(Rules::classic(), "XX./OO./...", {}).value();
        KeptTable kept{Store::inMemory(), tableOf("human,best", start)};
        kept.play("c3");
        QCOMPARE(kept.records().front().game.setup(), start.setup());
        QVERIFY(resultsOf(kept.state().record).empty());
        kept.send(command::Reset{});
        QVERIFY(kept.state().game() == start);
    }

    void aCrowdOfLossesIsToldInWords() {
        using Rest = OutcomeSigns::Rest;
        const Game game{Rules::gomoku()};
        const OutcomeByMove win{{{7, 7}, {Value::Win, 3}}};
        QCOMPARE(OutcomeSigns::of(game, allLoseBut(game, win)).byMove, win);
        QCOMPARE(OutcomeSigns::of(game, allLoseBut(game, win)).rest, Rest::Loses);
        const OutcomeByMove open{{{7, 7}, {Value::Unknown}}};
        QCOMPARE(OutcomeSigns::of(game, allLoseBut(game, open)).byMove, open);
        QCOMPARE(OutcomeSigns::of(game, win).rest, Rest::Unproven);
        QCOMPARE(OutcomeSigns::of(Game{}, allLoseBut(Game{}, {})).byMove.size(), 9U);
    }

    void aReviewSaysWhoWasWinningAndForgetsNoProof() {
        const auto proven = review(played("b2 b3 a3 c1 a1"));
        QCOMPARE(Standing::after(proven[0]).lead, 0.);
        QCOMPARE(Standing::after(proven[1]).lead, 1.);
        QVERIFY(!hasOpenQuestions(proven));
        const auto merged = withProofsOf(proven, std::vector<Judgement>(proven.size()));
        QCOMPARE(merged[1].verdict, Verdict::ThrewDraw);
        QVERIFY(Standing::after(merged[1]).proven);
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
