#include "playing.h"
#include "solver/minimax.h"

#include <QTest>

#include <thread>

using namespace gato;
using namespace gato::test;

namespace {

const MoveValue& valueOf(const Analysis& analysis, const std::string& move) {
    return *std::ranges::find(analysis, move,
                              [](const MoveValue& each) { return nameOf(each.move); });
}

/// Whether the line is legal, and ends the game as the value says and when it says.
bool playsOut(Game game, const MoveValue& move) {
    const auto mover = game.turn();
    for (const Cell cell : move.line) {
        game.play(cell).value();
    }
    if (move.value == Value::Draw) {
        return game.status() == Status::Drawn;
    }
    return game.winner() && (game.winner() == mover) == (move.value == Value::Win) &&
           std::ssize(move.line) == move.plies;
}

} // namespace

class AnalyseTest : public QObject {
    Q_OBJECT

private slots:
    void refusesAFinishedGameAndThreePlayers() {
        QCOMPARE(analyse(played("1 4 2 5 3")).error(), Error::GameOver);
        QCOMPARE(analyse(Game{Rules::party()}).error(), Error::NeedsTwoPlayers);
    }

    void agreesWithMinimaxUnderAnyTwoPlayerRules() {
        Chance chance;
        for (int round = 0; round < 120; ++round) {
            const Rules rules = chance.rules(6, 2);
            Game game = chance.game(rules, std::max(0, rules.cellCount() - 7));
            if (rules.cellCount() - game.moves().size() > 8) {
                continue;
            }
            Limits limits = unhurried();
            limits.threads = 1 + round % 3;
            const Analysis analysis = analyse(game, limits).value();
            QCOMPARE(analysis.size(), game.legalMoves().size());
            Minimax minimax;
            int above = minimax.score(game);
            for (const MoveValue& move : analysis) {
                const int score = minimax.scoreOf(game, move.move);
                QCOMPARE(move.value, Minimax::valueOf(score));
                QCOMPARE(move.plies, Minimax::pliesOf(score));
                QVERIFY(!move.estimate && move.line.front() == move.move && playsOut(game, move));
                QVERIFY(score <= std::exchange(above, score));
            }
        }
    }

    void threadsThatShareATableFindTheSameValues() {
        for (const Game& game :
             {played("3", rulesOf({.width = 5, .height = 5, .k = 4, .gravity = true})),
              played("b2", rulesOf({.width = 5, .height = 4, .k = 4})),
              played("a1 b2 c1 d4", rulesOf({.width = 4, .height = 4, .k = 3, .misere = true}))}) {
            Limits limits = unhurried();
            const Analysis alone = analyse(game, limits).value();
            limits.threads = 4;
            for (const MoveValue& move : analyse(game, limits).value_or(Analysis{})) {
                QCOMPARE(move.value, valueOf(alone, nameOf(move.move)).value);
                QCOMPARE(move.plies, valueOf(alone, nameOf(move.move)).plies);
            }
            const Solution solution = solve(game, limits).value();
            QCOMPARE(solution.value, alone.front().value);
            QCOMPARE(solution.plies, alone.front().plies);
        }
    }

    void whatIsNotProvenHasAnEstimate() {
        const Game game = played("h8 a1 i8 a3", Rules::gomoku());
        const Analysis analysis = analyse(game, forNodes(60'000)).value();
        QCOMPARE(analysis.size(), std::size_t{221});
        for (const MoveValue& move : analysis) {
            QCOMPARE(move.estimate.has_value(), move.value == Value::Unknown);
            QVERIFY(std::abs(move.estimate.value_or(0)) <= 1);
        }
        QVERIFY(valueOf(analysis, "j8").estimate.value_or(1) > valueOf(analysis, "o15").estimate);
    }

    void aMoveNotYetSearchedDoesNotComeFirst() {
        const Analysis analysis =
            analyse(played("h8 i9 j8", Rules::gomoku()), forNodes(2'000)).value();
        QCOMPARE(analysis.back().line.size(), std::size_t{1});
        QCOMPARE(analysis.front().line.size(), std::size_t{2});
    }

    void everyMoveThatIgnoresAnOpenThreeIsProvenToLose() {
        const Game game = played("h8 a1 i8 a15 j8", Rules::gomoku());
        const Analysis analysis = analyse(game, forNodes(20'000)).value();
        QCOMPARE(valueOf(analysis, "o1").value, Value::Loss);
        QCOMPARE(valueOf(analysis, "o1").plies, 4);
        QCOMPARE(analysis.front().move.row, 7);
    }

    void progressNeverLosesAProofAndEndsAtTheAnswer() {
        const Game game{rulesOf({.width = 5, .height = 4, .k = 4, .gravity = true})};
        std::vector<Analysis> reports;
        const auto analysis =
            analyse(game, unhurried(), [&](const Analysis& sofar) { reports.push_back(sofar); });
        QVERIFY(reports.size() >= game.legalMoves().size());
        QVERIFY(reports.back() == analysis);
        const auto unknown = [](const Analysis& report) {
            return std::ranges::count(report, Value::Unknown, &MoveValue::value);
        };
        QVERIFY(std::ranges::is_sorted(reports, std::greater{}, unknown));
    }

    void onlyTheCallingThreadIsAskedToStopAndItStopsThemAll() {
        Limits limits = unhurried();
        limits.threads = 3;
        std::set<std::thread::id> askers;
        int polls = 0;
        limits.shouldStop = [&] {
            askers.insert(std::this_thread::get_id());
            return ++polls == 20;
        };
        QCOMPARE(analyse(played("h8", Rules::gomoku()), limits)->size(), std::size_t{224});
        QCOMPARE(polls, 20);
        QCOMPARE(askers, std::set{std::this_thread::get_id()});
    }

    void anExaminationDeepensAFewLegalLines() {
        const Game game = played("h8 i9 j8 i8 i7 g9", Rules::gomoku());
        for (const int threads : {1, 2}) {
            Limits limits = forNodes(60'000);
            limits.threads = threads;
            int depth = 0;
            const Examination found = examine(game, 3, limits, [&](const Examination& now) {
                                          QCOMPARE(now.depth, ++depth);
                                      }).value();
            QVERIFY(found.depth == depth && depth > 3 && !found.isFinished);
            QCOMPARE(found.lines.size(), 3U);
            QVERIFY(std::ranges::is_sorted(found.lines, std::greater{}, &BestLine::chance));
            for (const BestLine& line : found.lines) {
                QVERIFY(line.chance && line.moves.size() > 2 && playMoves(game, names(line.moves)));
            }
        }
    }

    void anExaminationEndsWithItsProofs() {
        const Examination three =
            examine(played("h8 a1 i8 c1 h9 e1 g10 g1", Rules::gomoku()), 1, unhurried()).value();
        QVERIFY(three.isFinished && three.lines.front().value == Value::Win &&
                !three.lines.front().chance);
        const Examination classic = examine(played("5 2"), 2, unhurried()).value();
        QVERIFY(classic.isFinished && classic.lines.size() == 2 &&
                classic.lines.front().plies == 5);
    }
};

QTEST_APPLESS_MAIN(AnalyseTest)
#include "analyse_test.moc"
