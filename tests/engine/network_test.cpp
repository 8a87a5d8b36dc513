#include "bench/tuning/training.h"
#include "engine/patterns/network.h"
#include "engine/patterns/tactics.h"
#include "playing.h"

#include <QTest>

#include <sstream>

using namespace gato;
using namespace gato::engine;
using namespace gato::test;
using namespace gato::tuning;

namespace {

std::vector<int> appealsOf(Network& network, const Board& board) {
    std::vector<Scored> moves;
    network.listByAppeal(sensibleMoves(board), moves);
    std::vector<int> appeals;
    std::ranges::transform(moves, std::back_inserter(appeals), &Scored::score);
    return appeals;
}

/// Calls `visit` at each position of a few short games that the engine plays against itself.
template <typename Visit>
void forEachPractisedPosition(int games, Visit visit) {
    Dice dice{1};
    for (; games > 0; --games) {
        const PractisedGame game = practise(50, dice);
        Board board{Game{rulesOf(game.variant)}};
        for (const auto [played, best] : game.steps) {
            if (best.move != noSpot) {
                visit(board);
            }
            board.play(played);
        }
    }
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void followingABoardGivesWhatAFreshLookGives() {
        Chance chance;
        int compared = 0;
        for (const Rules& rules :
             {Rules::gomoku(), Rules::renju(), rulesOf({.width = 7, .height = 5, .k = 4}),
              rulesOf({.width = 26, .height = 26, .k = 6, .exact = true})}) {
            Board board{Game{rules}};
            Network network{board};
            for (int step = 0; step < 1'000; ++step) {
                const int spot = spotOf(rules.cellAt(chance.between(0, rules.cellCount() - 1)));
                if (board.empty().contains(spot) && !plainResult(board, 0)) {
                    board.play(spot);
                } else if (board.recentMove(0) != noSpot) {
                    board.undo();
                }
                if (chance.between(0, 3) == 0) {
                    Network fresh{board};
                    QCOMPARE(network.estimate(), fresh.estimate());
                    QCOMPARE(appealsOf(network, board), appealsOf(fresh, board));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 800);
    }

    void neitherAMirrorNorAWiderBoardChangesAnEstimate() {
        const auto estimateOf = [](const char* moves, const Rules& rules) {
            const Board board{played(moves, rules)};
            return Network{board}.estimate();
        };
        const int estimate = estimateOf("h8 i9 i7 g9 h9", Rules::gomoku());
        QCOMPARE(estimateOf("h8 g9 g7 i9 h9", Rules::gomoku()), estimate);
        QCOMPARE(estimateOf("l12 m13 m11 k13 l13", rulesOf({.width = 26, .height = 26})),
                 estimateOf("j10 k11 k9 i11 j11", rulesOf({.width = 20, .height = 20})));
    }

    void marksThatWorkTogetherAreWorthMoreThanScatteredOnes() {
        for (const int k : {5, 6}) {
            const Rules rules = rulesOf({.width = 15, .height = 15, .k = k});
            const Board ahead{played("h8 a1 i8 o1 h9 a15", rules)};
            const Board behind{played("a1 h8 o1 i8 a15 h9", rules)};
            QVERIFY(Network{ahead}.estimate() > weightScale);
            QVERIFY(Network{behind}.estimate() < 0);
        }
    }

    void theTrainerAnswersAsTheEngineDoes() {
        const RealWeights weights = real(tunedWeights);
        constexpr float tolerance = 0.1F * weightScale;
        int compared = 0;
        forEachPractisedPosition(12, [&](const Board& board) {
            Lessons lessons;
            const Lesson lesson = lessons.lessonOf(board, noSpot);
            Student student{weights, lessons.sights()};
            Network network{board};
            QCOMPARE_LT(std::abs(student.answer(lesson) * weightScale - network.estimate()),
                        tolerance);
            const auto appeals = appealsOf(network, board);
            auto appeal = appeals.begin();
            for (std::size_t cell = 0; cell < lesson.cells.size(); ++cell) {
                if (lesson.cells[cell].isCandidate) {
                    QCOMPARE_LT(std::abs(student.appeals()[cell] * weightScale - *appeal++),
                                2 * tolerance);
                }
            }
            ++compared;
        });
        QVERIFY(compared > 100);
    }

    void trainingLessensBothErrors() {
        Dice dice{1};
        Lessons lessons;
        while (lessons.all().size() < 3'000) {
            std::stringstream line;
            line << practise(20, dice);
            PractisedGame game;
            line >> game;
            lessons.add(game, dice);
        }
        const auto errorsAfter = [&](int passes) {
            std::ostringstream log;
            const RealWeights weights = train(lessons, passes, Start::Afresh, log);
            return Student{weights, lessons.sights()}.study(lessons.all());
        };
        const auto before = errorsAfter(0);
        const auto after = errorsAfter(6);
        QCOMPARE_LT(after.ofEstimate, before.ofEstimate * 0.8);
        QCOMPARE_LT(after.ofMove, before.ofMove * 0.8);
    }
};

QTEST_APPLESS_MAIN(NetworkTest)
#include "network_test.moc"
