#include "playing.h"
#include "solver/minimax.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

std::string sortedNames(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    return names(cells);
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void aWinNamesTheRestOfItsLine() {
        const Suggestion win = suggested(played("a1 a3 b1 b3"), Level::Easy);
        QCOMPARE(win.reason, Reason::Wins);
        QCOMPARE(names(win.cells), "a1 b1");
        QCOMPARE(win.plies, 1);
        QVERIFY(win.proven);
    }

    void aBlockNamesTheMarksThatItStops() {
        const Suggestion block = suggested(played("a1 b2 b1"), Level::Medium);
        QCOMPARE(nameOf(block.move), "c1");
        QCOMPARE(block.reason, Reason::Blocks);
        QCOMPARE(names(block.cells), "a1 b1");
        QVERIFY(block.proven);
    }

    void aForkNamesWhereItWouldWin() {
        const Suggestion fork = suggested(played("4433", Rules::four()), Level::Hard);
        QCOMPARE(fork.reason, Reason::Fork);
        QCOMPARE(sortedNames(fork.cells), nameOf(fork.move) == "b1" ? "a1 e1" : "b1 f1");
        QCOMPARE(fork.plies, 3);
        QVERIFY(fork.proven);
    }

    void aForcedWinOnALargeBoardNamesItsWay() {
        const Game game = played("h8 a1 i8 a15 j9 o1 j10 o15", Rules::gomoku());
        const Suggestion win = suggested(game, Level::Best);
        QCOMPARE(win.reason, Reason::ForcedWin);
        QVERIFY(win.proven);
        QCOMPARE(win.plies, 5);
        QCOMPARE(win.cells.size(), std::size_t{3});
        QCOMPARE(win.cells.front(), win.move);
    }

    void aDrawIsHeldAndALossDelayed() {
        QCOMPARE(suggested(played("1"), Level::Best).reason, Reason::HoldsDraw);
        const Game lost = played("h8 a1 i8 a15 j9 o1 j10 o15 j8", Rules::gomoku());
        const Suggestion delay = suggested(lost, Level::Best);
        QCOMPARE(delay.reason, Reason::DelaysLoss);
        QCOMPARE(delay.plies, 4);
    }

    void anOpenPositionIsOnlyEstimated() {
        const Suggestion guess =
            suggested(played("h8 i9", Rules::gomoku()), Level::Best, forPolls(20));
        QCOMPARE(guess.reason, Reason::Estimate);
        QVERIFY(!guess.proven);
        QVERIFY(!guess.plies);
    }

    void whateverAnyLevelCallsProvenIsTrue() {
        Chance chance;
        std::set<Reason> seen;
        for (int round = 0; round < 400; ++round) {
            const Rules rules = chance.rules(5, 2);
            Game game = chance.game(rules, std::max(0, rules.cellCount() - 7));
            if (rules.cellCount() - game.moves().size() > 7) {
                continue;
            }
            Minimax minimax;
            for (const Level level : {Level::Random, Level::Easy, Level::Hard, Level::Best}) {
                const auto [move, reason, cells, proven, plies, idea] =
                    suggested(game, level, unhurried(round));
                if (!proven) {
                    continue;
                }
                seen.insert(reason);
                const int score = minimax.scoreOf(game, move);
                if (reason == Reason::Blocks) {
                    QVERIFY(std::ssize(cells) >= rules.k() - 1);
                    QCOMPARE(game.at(cells.front()), rules.after(*game.turn()));
                } else if (reason == Reason::HoldsDraw) {
                    QVERIFY(score == 0 && minimax.score(game) == 0);
                } else {
                    QVERIFY(reason == Reason::DelaysLoss ? minimax.score(game) < 0 : score > 0);
                    QVERIFY(Minimax::pliesOf(score) <= plies.value());
                }
            }
        }
        QCOMPARE(seen.size(), std::size_t{6});
        QVERIFY(!seen.contains(Reason::Estimate));
    }
};

QTEST_APPLESS_MAIN(ReasonsTest)
#include "reasons_test.moc"
