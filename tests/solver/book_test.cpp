#include "engine/endings.h"
#include "engine/playing.h"
#include "engine/solver/book.h"
#include "engine/solver/solver.h"
#include "solver/four_in_a_row.h"
#include "support/public_data.h"

#include <map>
#include <ranges>

using namespace gato;
using namespace gato::solver;
using namespace gato::test;

namespace {

Game four(std::string_view moves) {
    return played(moves, Rules::four());
}

const Book& builtIn() {
    return *Book::builtInFor(Rules::four());
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private slots:
    void anEntryServesEveryOrderOfMovesTheMirrorImageAndEitherStarter() {
        std::vector<std::uint8_t> bytes;
        Book::insert(bytes, four("1234"), {.score = -18, .column = 1});
        Book::insert(bytes, four("7777776666665555"), {.score = 18, .column = 0});
        const Book book{bytes};
        QCOMPARE(book.find(four("3412"))->score, -18);
        QCOMPARE(book.find(four("3412"))->column, 1);
        QCOMPARE(book.find(four("7654"))->column, 5);
        QVERIFY(book.find(*playMoves(*Game::start(Rules::four(), Mark::O), "1234")));
        QCOMPARE(book.find(four("1111112222223333"))->score, 18);
        QVERIFY(!book.find(four("2143")));
        QVERIFY(!book.find(four("77777766666655553")));
    }

    void itServesFourInARowAlone() {
        for (const auto rule : {&RuleOptions::gravity, &RuleOptions::misere, &RuleOptions::exact}) {
            RuleOptions options = Rules::four().options();
            options.*rule = !(options.*rule);
            QVERIFY(!Book::builtInFor(rulesOf(options)));
        }
    }

    void aSampleIsProvedAgainWithoutIt() {
        Chance chance;
        Solver bookless{Rules::four(), Limits{}.memory};
        constexpr int sample = 25;
        int proved = 0;
        for (int round = 0; round < 1000 && proved < sample; ++round) {
            const Game game = chance.game(Rules::four(), 6 + round % 3);
            if (!builtIn().find(game)) {
                continue;
            }
            const Solution known = solve(game).value();
            QCOMPARE(known.nodes, 0U);
            const Solution found = bookless.solve(game, Budget{{.nodes = 40'000}});
            if (isExact(found)) {
                QCOMPARE(known.value, found.value);
                QCOMPARE(known.plies, found.plies);
                QCOMPARE(bookless.keeps(game, *known.move, found), true);
                ++proved;
            }
        }
        QCOMPARE(proved, sample);
    }

    void itHasThePublishedScores() {
        int checked = 0;
        for (const char* set : {"begin-easy", "begin-medium", "begin-hard"}) {
            const auto name = QString{"four-in-a-row/%1.txt"}.arg(set);
            GATO_NEEDS_PUBLIC_DATA(name);
            for (const auto& [moves, score] : readPositions(publicData(name).toStdString(), 1000)) {
                if (const auto entry = builtIn().find(four(moves))) {
                    QVERIFY2(entry->score == score, moves.c_str());
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 100);
    }

    void itHasEveryPositionOfTheOpening() {
        std::vector<Game> positions{Game{Rules::four()}};
        for (int marks = 0; marks <= 8; ++marks) {
            std::map<std::uint64_t, Game> next;
            int missing = 0;
            for (const Game& game : positions) {
                if (engine::winningMove(game)) {
                    continue;
                }
                missing += builtIn().find(game) ? 0 : 1;
                for (const Cell move : marks < 8 ? game.legalMoves() : std::vector<Cell>{}) {
                    const Game then = engine::after(game, move);
                    next.emplace(Book::keyOf(then), then);
                }
            }
            QCOMPARE(std::pair(marks, missing), std::pair(marks, 0));
            positions.clear();
            std::ranges::copy(next | std::views::values, std::back_inserter(positions));
        }
    }
};

QTEST_APPLESS_MAIN(BookTest)
#include "book_test.moc"
