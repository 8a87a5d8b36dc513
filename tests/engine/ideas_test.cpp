// Each idea that the engine names is checked by a plain search, which knows nothing but Game.
#include "playing.h"

#include <QTest>

#include <map>

using namespace gato;
using namespace gato::test;
using Name = Idea::Name;

namespace {

Game withTurnOf(Mark mark, const Game& game) {
    Setup marks = game.setup();
    for (const Cell cell : game.moves()) {
        marks.push_back({cell, *game.at(cell)});
    }
    return Game::setUp(game.rules(), marks, mark).value();
}

/// Where whoever moved last would win, if they could move again.
std::vector<Cell> threatsOfLast(const Game& game) {
    return lineMoves(withTurnOf(game.rules().after(*game.turn()), game));
}

bool isLostInTwo(const Game& game) {
    return !game.isOver() && lineMoves(game).empty() && safeMoves(game).empty();
}

Game afterAll(Game game, const std::vector<Cell>& moves) {
    for (const Cell move : moves) {
        game.play(move).value();
    }
    return game;
}

bool canFork(const Game& game) {
    return std::ranges::any_of(game.legalMoves(), [&](Cell move) {
        const Game next = after(game, move);
        return !next.isOver() && !threatsOfLast(next).empty() && isLostInTwo(next);
    });
}

bool isRun(Game game, const std::vector<Cell>& attacks) {
    for (const Cell attack : attacks) {
        if (!game.play(attack) || !lineMoves(game).empty() || threatsOfLast(game).empty()) {
            return false;
        }
        if (attack != attacks.back() && !game.play(threatsOfLast(game).front())) {
            return false;
        }
    }
    return isLostInTwo(game);
}

bool mustPlayUnder(const Game& game, Cell threat) {
    const Cell under{threat.column, threat.row - 1};
    if (game.isOver() || !lineMoves(game).empty()) {
        return false;
    }
    const auto safe = safeMoves(game);
    if (safe.empty()) {
        return game.check(under) && holds(lineMoves(after(game, under)), threat);
    }
    return std::ranges::all_of(safe, [&](Cell reply) {
        const Game next = after(game, reply);
        return std::ranges::any_of(
            next.legalMoves(), [&](Cell move) { return mustPlayUnder(after(next, move), threat); });
    });
}

/// The ways in which whoever moved last could make `marks` into an open four.
int openThreesIn(const Game& game, const std::vector<Cell>& marks) {
    const Game again = withTurnOf(game.rules().after(*game.turn()), game);
    const Cell move = game.moves().back();
    std::set<std::pair<int, int>> directions;
    for (const Cell cell : again.legalMoves()) {
        const int across = cell.column - move.column;
        const int up = cell.row - move.row;
        if (std::max(std::abs(across), std::abs(up)) > 3 || after(again, cell).isOver()) {
            continue;
        }
        const Game four = withTurnOf(*again.turn(), after(again, cell));
        const auto ends = std::ranges::count_if(lineMoves(four), [&](Cell end) {
            const Line line = after(four, end).line();
            return holds(line, cell) && holds(line, move) &&
                   std::ranges::count_if(line, [&](Cell one) { return holds(marks, one); }) >= 3;
        });
        if (ends > 1) {
            directions.insert(
                {across != 0, across == 0 ? 1 : (up * across > 0) - (up * across < 0)});
        }
    }
    return static_cast<int>(directions.size());
}

bool isTrue(const Idea& idea, const Game& game, Cell move) {
    const Game next = idea.after.empty() ? after(game, move) : afterAll(game, idea.after);
    const auto& cells = idea.cells;
    switch (idea.name) {
    case Name::Line:
        return next.winner() == game.turn();
    case Name::Block:
        return holds(threatsOfLast(game), move);
    case Name::Threat:
        return threatsOfLast(next) == cells;
    case Name::Fork:
        return cells.size() > 1 && threatsOfLast(next) == cells && isLostInTwo(next);
    case Name::Stacked:
        return threatsOfLast(next) == std::vector{cells[0]} &&
               holds(lineMoves(after(next, cells[0])), cells[1]) && isLostInTwo(next);
    case Name::FoulTrap:
        return holds(next.forbidden(), threatsOfLast(next).front()) && isLostInTwo(next);
    case Name::ForcingRun:
        return cells.front() == move && isRun(game, cells);
    case Name::Zugzwang:
        return mustPlayUnder(next, cells.front());
    case Name::OpenThree:
        return openThreesIn(next, cells) == 1;
    case Name::DoubleThree:
        return openThreesIn(next, cells) > 1;
    case Name::FourThree:
        return openThreesIn(next, cells) > 0 && canFork(after(next, threatsOfLast(next).front()));
    case Name::StopsFork:
        return canFork(withTurnOf(*next.turn(), game)) && !canFork(next);
    case Name::MissedWin:
        return lineMoves(game) == cells && !holds(cells, move);
    case Name::MissedBlock:
        return lineMoves(next) == cells && !threatsOfLast(game).empty();
    case Name::PlayedUnder:
        return lineMoves(next) == std::vector<Cell>{{move.column, move.row + 1}} &&
               threatsOfLast(game).empty();
    case Name::MissedFork:
    case Name::AllowedFork:
        return isLostInTwo(next);
    case Name::MissedRun:
        return isRun(game, cells);
    case Name::AllowedRun:
        return isRun(after(game, move), cells);
    }
    return false;
}

bool isMendedBy(Cell mend, const Idea& idea, const Game& game) {
    const Game next = after(game, mend);
    return next.isOver() ||
           (lineMoves(next).empty() && (idea.name != Name::AllowedFork || !canFork(next)));
}

/// Between players who slip now and then.
Game casualGame(const Rules& rules, std::uint64_t seed) {
    Game game{rules};
    std::mt19937_64 random{seed};
    while (!game.isOver()) {
        const Level level =
            game.moves().size() < 4 || random() % 8 == 0 ? Level::Easy : Level::Medium;
        game.play(suggested(game, level, forNodes(2'000, random())).move).value();
    }
    return game;
}

} // namespace

class IdeasTest : public QObject {
    Q_OBJECT

private slots:
    void everyIdeaThatIsNamedIsTrue() {
        std::set<Name> seen;
        const Rules small = rulesOf({.width = 11, .height = 11, .k = 5});
        const Rules exact =
            rulesOf({.width = 6, .height = 5, .k = 3, .gravity = true, .exact = true});
        for (const auto& [rules, games] : {std::pair{Rules::classic(), 15},
                                           {Rules::four(), 40},
                                           {exact, 10},
                                           {small, 8},
                                           {Rules::renju(), 3}}) {
            Engine engine;
            for (int seed = 0; seed < games; ++seed) {
                Game game = casualGame(rules, seed);
                for (int back = 0; back < 12 && !game.moves().empty(); ++back) {
                    const Cell made = game.undo().value();
                    const Suggestion best =
                        engine
                            .suggest(game, Level::Best, forNodes(rules.gravity() ? 100'000 : 4'000))
                            .value();
                    if (best.idea) {
                        seen.insert(best.idea->name);
                        QVERIFY2(isTrue(*best.idea, game, best.move),
                                 names(after(game, best.move).moves()).c_str());
                    }
                    if (const auto mistake =
                            engine.mistakeIn(game, made, forNodes(20'000)).value()) {
                        seen.insert(mistake->idea.name);
                        QVERIFY2(isTrue(mistake->idea, game, made) &&
                                     !holds(mistake->mends, made) &&
                                     isMendedBy(mistake->mends.front(), mistake->idea, game),
                                 names(after(game, made).moves()).c_str());
                    }
                }
            }
        }
        // These are rare in casual games.
        for (const Game& game : {played("f8 i7 g8 j6 l4 k5 h9 c12 h10", Rules::renju()),
                                 played("f8 a1 g8 o1 h9 a15 h10 o15", Rules::gomoku())}) {
            const Suggestion best = suggested(game, Level::Best, forNodes(4'000));
            QVERIFY(isTrue(*best.idea, game, best.move));
            seen.insert(best.idea->name);
        }
        const Game won = played("1 4 2 5");
        const Idea missed = Engine{}.mistakeIn(won, {0, 0}).value().value().idea;
        QVERIFY(isTrue(missed, won, {0, 0}));
        seen.insert(missed.name);
        for (int name = 0; name <= static_cast<int>(Name::AllowedRun); ++name) {
            QVERIFY2(seen.contains(static_cast<Name>(name)), QByteArray::number(name));
        }
    }

    void nineInTenShortWinsAtFourInARowHaveAnIdea() {
        Engine engine;
        int wins = 0;
        int named = 0;
        for (int seed = 100; seed < 140; ++seed) {
            for (Game game = casualGame(Rules::four(), seed);
                 game.undo() && game.moves().size() > 12;) {
                const Suggestion best =
                    engine.suggest(game, Level::Best, forNodes(1'000'000)).value();
                if (best.reason == Reason::ForcedWin && best.proven && best.plies < 20) {
                    ++wins;
                    named += best.idea && best.idea->name != Name::Threat &&
                             best.idea->name != Name::StopsFork;
                }
            }
        }

        QVERIFY(wins > 100 && named * 10 >= wins * 9);
    }

    void everyWinByThreatsInGomokuHasAnIdea() {
        Engine engine;
        int wins = 0;
        for (int seed = 100; seed < 112; ++seed) {
            Game game = casualGame(Rules::gomoku(), seed);
            for (int back = 0; back < 14 && game.undo(); ++back) {
                const Suggestion best = engine.suggest(game, Level::Best, forNodes(20'000)).value();
                if (best.reason == Reason::ForcedWin && best.proven) {
                    ++wins;
                    QVERIFY2(best.idea, names(game.moves()).c_str());
                }
            }
        }
        QVERIFY(wins > 20);
    }

    void theLessonIsTheLineThatWentUnblockedAndNotTheFirstMove() {
        const Game game = played("a1 d1 a2 d2 b1 d3 b2 d4", Rules::four());
        const auto judged = review(game, forNodes(20'000));
        QCOMPARE(lessonFor(Mark::X, game, judged), 6);
        QCOMPARE(judged[6].mistake->idea.name, Name::MissedBlock);
        QCOMPARE(names(judged[6].mistake->idea.marks), "d1 d2 d3");
        QCOMPARE(names(judged[6].mistake->mends), "d4");
    }

    void threatsAreThereNowOrWaiting() {
        const std::vector<Threat> threats{
            {{0, 1}, Mark::O, true}, {{4, 1}, Mark::O, false}, {{5, 0}, Mark::X, false}};
        QVERIFY(threatsIn(played("b1 c1 d1 b2 e1 c2 g1 d2", Rules::four())) == threats);
    }
};

QTEST_GUILESS_MAIN(IdeasTest)
#include "ideas_test.moc"
