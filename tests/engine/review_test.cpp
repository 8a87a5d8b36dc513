#include "playing.h"
#include "solver/minimax.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

Verdict verdictByMinimax(Minimax& minimax, Game& game, Cell move) {
    const Value had = Minimax::valueOf(minimax.score(game));
    if (had != Minimax::valueOf(minimax.scoreOf(game, move))) {
        return had == Value::Win ? Verdict::ThrewWin : Verdict::ThrewDraw;
    }
    if (game.rules().misere() || holds(lineMoves(game), move)) {
        return Verdict::Sound;
    }
    if (!lineMoves(game).empty()) {
        return Verdict::MissedWin;
    }
    const auto safe = safeMoves(game);
    return safe.empty() || holds(safe, move) ? Verdict::Sound : Verdict::MissedBlock;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyGameHasNothingToJudge() { QVERIFY(review(Game{}).empty()); }

    void agreesWithMinimaxOnSmallBoards() {
        Chance chance;
        std::set<Verdict> seen;
        for (const Rules& rules : {Rules::classic(), rulesOf({.misere = true}),
                                   rulesOf({.width = 4, .height = 3, .gravity = true})}) {
            Minimax minimax;
            for (int round = 0; round < 40; ++round) {
                Game game = chance.game(rules);
                while (round % 2 == 0 && !game.isOver()) {
                    game.play(chance.pick(game.legalMoves())).value();
                }
                Limits limits = unhurried(round);
                limits.threads = 1 + round % 3;
                const auto judgements = review(game, limits);
                QCOMPARE(judgements.size(), game.moves().size());
                while (const auto played = game.undo()) {
                    const auto& [move, mark, verdict, better, proven, value, estimate, mistake,
                                 merit] = judgements[game.moves().size()];
                    QVERIFY(move == *played && mark == game.turn() && proven);
                    QCOMPARE(verdict, verdictByMinimax(minimax, game, move));
                    QCOMPARE(better.has_value(), verdict != Verdict::Sound);
                    QVERIFY(!better || minimax.scoreOf(game, better->move) == minimax.score(game));
                    QCOMPARE(value, Minimax::valueOf(minimax.scoreOf(game, move)));
                    seen.insert(verdict);
                }
            }
        }
        QCOMPARE(seen.size(), std::size_t{5});
    }

    void findsAnIgnoredThreeAndAMissedWinInGomoku() {
        // O leaves X's three open; X wanders off; then O's own three wins.
        const Game game = played("h8 h12 i8 i12 j8 j12 a1 k12 a3 l12", Rules::gomoku());
        const auto judgements = review(game, forNodes(20'000));
        QCOMPARE(judgements[5].verdict, Verdict::ThrewDraw);
        QCOMPARE(judgements[5].better->move.row, 7);
        QCOMPARE(judgements[6].verdict, Verdict::ThrewWin);
        QCOMPARE(judgements[6].better->reason, Reason::Fork);
        QVERIFY(judgements[6].proven);
        QCOMPARE(judgements[7].verdict, Verdict::Sound);
    }

    void blamesNoMoveOfALostPositionHoweverLittleItMaySearch() {
        const Rules rules = rulesOf({.width = 5, .height = 4, .k = 4, .gravity = true});
        Chance chance;
        Engine exact;
        for (int round = 0; round < 60; ++round) {
            Game game = chance.game(rules);
            const auto judgements = review(game, forNodes(1U << round % 10));
            while (const auto move = game.undo()) {
                const Judgement& judgement = judgements[game.moves().size()];
                const Analysis analysis = exact.analyse(game, unhurried()).value();
                const Value had = analysis.front().value;
                const Value kept = std::ranges::find(analysis, *move, &MoveValue::move)->value;
                const bool isBlamed = judgement.verdict == Verdict::ThrewWin ||
                                      judgement.verdict == Verdict::ThrewDraw;
                QVERIFY2(!isBlamed || had != Value::Loss, names(game.moves()).c_str());
                QVERIFY2(!judgement.proven || isBlamed == (had != kept),
                         names(game.moves()).c_str());
            }
        }
    }

    void aFourIgnoredInALostGameIsAMissedBlock() {
        const auto judgements = review(played("4141474", Rules::four()), forNodes(1));
        QCOMPARE(judgements[5].verdict, Verdict::MissedBlock);
        QCOMPARE(nameOf(judgements[5].better->move), "d4");
    }

    void findsTheMoveThatThrewAWinInTheOpeningWithNextToNoSearch() {
        const auto judgements = review(played("4435543454", Rules::four()), forNodes(100));
        for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
            const Verdict expected = ply == 2   ? Verdict::ThrewWin
                                     : ply == 8 ? Verdict::MissedBlock
                                                : Verdict::Sound;
            QCOMPARE(judgements[ply].verdict, expected);
            QVERIFY(judgements[ply].proven);
        }
        QCOMPARE(nameOf(judgements[2].better->move), "d3");
    }

    void findsAMissedWinAndAMissedBlockAmongThreePlayers() {
        const auto judgements = review(played("1 3 6 1 3 5 6 3", Rules::party()), unhurried());
        QCOMPARE(judgements[5].verdict, Verdict::ThrewDraw);
        QCOMPARE(nameOf(judgements[5].better->move), "a3");
        QCOMPARE(judgements[6].verdict, Verdict::ThrewWin);
        QCOMPARE(nameOf(judgements[6].better->move), "a3");
        QVERIFY(judgements[6].proven);
        QCOMPARE(judgements[7].verdict, Verdict::Sound);
    }

    void aStoppedReviewStillListsEveryMoveAndBlamesNone() {
        const Game game = played("h8 h12 i8 i12 j8 j12 a1", Rules::gomoku());
        const auto judgements = review(game, forPolls(0));
        QCOMPARE(judgements.size(), game.moves().size());
        for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
            QCOMPARE(judgements[ply].move, game.moves()[ply]);
            QCOMPARE(judgements[ply].verdict, Verdict::Unknown);
        }
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "review_test.moc"
