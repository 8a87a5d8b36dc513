// Makes the opening book of four in a row, or adds to it. See docs/engine.md.
#include "bench/book/draft.h"
#include "engine/endings.h"
#include "engine/solver/score.h"
#include "engine/solver/solver.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <unordered_set>

using namespace gato;
using namespace gato::solver;
using engine::after;
using engine::winningMove;

namespace {

/// Every position with up to this many marks is in the book, unless a line can be made at once.
constexpr int openingMarks = 8;
/// One table serves the whole run, so that neighbouring positions share their work.
constexpr std::size_t tableBytes = std::size_t{2} << 30;
/// A position is slow if it takes more nodes than this: about a sixth of what `best` has.
constexpr std::uint64_t slowNodes = 500'000;

/// From the centre outwards, so that the likeliest openings are done first.
std::vector<Cell> movesOf(const Game& game) {
    auto moves = game.legalMoves();
    std::ranges::stable_sort(moves, {}, [](Cell move) { return std::abs(move.column - 3); });
    return moves;
}

int marksOf(const Game& game) {
    return static_cast<int>(game.moves().size());
}

bool needsThought(const Game& game) {
    return !game.isOver() && !winningMove(game);
}

class Author {
public:
    explicit Author(bench::Draft& draft)
        : draft_(draft), solver_(Rules::four(), tableBytes, &draft.book()) {}

    /// Solves the fullest positions of the opening, and backs their scores up to the others.
    int addOpening(const Game& game) {
        if (winningMove(game)) {
            return winScore(freeCells(game), 1);
        }
        const auto known = draft_.book().find(game);
        if (marksOf(game) == openingMarks) {
            return known ? known->score : add(game, solver_.solve(game));
        }
        // The book may have a position and still lack some that follow it.
        if (!isNew(game) && known) {
            return known->score;
        }
        Book::Entry best{.score = std::numeric_limits<int>::min()};
        for (const Cell move : movesOf(game)) {
            if (const int score = -addOpening(after(game, move)); score > best.score) {
                best = {score, move.column};
            }
        }
        if (!known) {
            draft_.add(game, best);
        } else if (known->score != best.score) {
            throw std::runtime_error{"a score differs from that of its best move"};
        }
        return best.score;
    }

    /// Follows `best`, to move in `game`, against every reply, until its win is quick to prove.
    void addLinesOfBest(const Game& game) {
        if (!needsThought(game) || marksOf(game) > Book::mostMarks || !isNew(game)) {
            return;
        }
        if (!draft_.book().find(game)) {
            if (draft_.isFull() || hasQuickValue(game)) {
                return;
            }
            add(game, solver_.solve(game));
        }
        for (const Cell move : solver_.bookMoves(game)) {
            const Game next = after(game, move);
            for (const Cell reply : movesOf(next)) {
                addLinesOfBest(after(next, reply));
            }
        }
    }

    /// Adds the slow positions one move beyond the opening. They follow those whose games are
    /// longest, so it looks only after positions with a score of at most `closeness`.
    void addSlowReplies(const Game& game, int closeness) {
        if (!needsThought(game) || draft_.isFull() || !isNew(game)) {
            return;
        }
        if (marksOf(game) > openingMarks) {
            if (const Solution solution = solver_.solve(game); solution.nodes > slowNodes) {
                add(game, solution);
            }
        } else if (marksOf(game) < openingMarks || std::abs(addOpening(game)) <= closeness) {
            for (const Cell move : movesOf(game)) {
                addSlowReplies(after(game, move), closeness);
            }
        }
    }

    void startOver() { seen_.clear(); }

private:
    bool isNew(const Game& game) { return seen_.insert(Book::keyOf(game)).second; }

    /// From an empty table, as a player's engine would start.
    static bool hasQuickValue(const Game& game) {
        Solver fresh{game.rules(), Limits{}.memory};
        return fresh.solve(game, Budget{{.nodes = slowNodes}}, Proof::Weak).value != Value::Unknown;
    }

    int add(const Game& game, const Solution& solution) {
        const int score = scoreOf(game, solution);
        draft_.add(game, {score, solution.move->column});
        return score;
    }

    bench::Draft& draft_;
    Solver solver_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

int main(int argc, char** argv) {
    const Game start{Rules::four()};
    constexpr int widestCloseness = 3;
    const std::map<std::string, std::function<void(Author&)>> stages{
        {"opening", [&](Author& author) { author.addOpening(start); }},
        {"best", [&](Author& author) { author.addLinesOfBest(start); }},
        {"slow", [&](Author& author) {
             for (int closeness = 0; closeness <= widestCloseness; ++closeness) {
                 author.startOver();
                 author.addSlowReplies(start, closeness);
             }
         }}};
    const std::vector<std::string> wanted(argv + std::min(argc, 2), argv + argc);
    const auto isStage = [&](const std::string& name) { return stages.contains(name); };
    if (wanted.empty() || !std::ranges::all_of(wanted, isStage)) {
        std::fputs("Usage: make_book FILE [opening] [best] [slow]\n", stderr);
        return 2;
    }
    try {
        bench::Draft draft{argv[1]};
        Author author{draft};
        for (const std::string& name : wanted) {
            author.startOver();
            stages.at(name)(author);
            draft.save();
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", argv[1], error.what());
        return 1;
    }
}
