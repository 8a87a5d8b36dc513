#include "playing.h"
#include "solver/minimax.h"

#include <QTest>

using namespace gato;
using namespace gato::test;
using namespace std::chrono_literals;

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
                const auto judgements = review(game, unhurried(round));
                QCOMPARE(judgements.size(), game.moves().size());
                while (const auto played = game.undo()) {
                    const auto& [move, mark, verdict, better, proven] =
                        judgements[game.moves().size()];
                    const Value had = Minimax::valueOf(minimax.score(game));
                    const Value kept = Minimax::valueOf(minimax.scoreOf(game, *played));
                    const Verdict fault =
                        had == Value::Win ? Verdict::ThrewWin : Verdict::ThrewDraw;
                    QVERIFY(move == *played && mark == game.turn() && proven);
                    QCOMPARE(verdict, had == kept ? Verdict::Sound : fault);
                    QCOMPARE(better.has_value(), had != kept);
                    QVERIFY(!better || minimax.scoreOf(game, better->move) == minimax.score(game));
                    seen.insert(verdict);
                }
            }
        }
        QCOMPARE(seen.size(), std::size_t{3});
    }

    void findsAnIgnoredThreeAndAMissedWinInGomoku() {
        // O leaves X's three open; X wanders off; then O's own three wins.
        const Game game = played("h8 h12 i8 i12 j8 j12 a1 k12 a3 l12", Rules::gomoku());
        const auto judgements = review(game, {.time = 150ms});
        QCOMPARE(judgements[5].verdict, Verdict::ThrewDraw);
        QCOMPARE(judgements[5].better->move.row, 7);
        QCOMPARE(judgements[6].verdict, Verdict::ThrewWin);
        QCOMPARE(judgements[6].better->reason, Reason::Fork);
        QVERIFY(judgements[6].proven);
        QCOMPARE(judgements[7].verdict, Verdict::Sound);
    }

    void findsAMissedBlockInFour() {
        const auto judgements = review(played("4141474", Rules::four()), {.time = 20ms});
        QCOMPARE(judgements[5].verdict, Verdict::ThrewDraw);
        QCOMPARE(nameOf(judgements[5].better->move), "d4");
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
