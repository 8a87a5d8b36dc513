#include "engine/ideas/sight.h"

#include "engine/marks.h"
#include "rules/lines.h"

#include <algorithm>

namespace gato::engine {

namespace {

bool isWaiting(const Game& game, Cell cell) {
    return game.rules().gravity() && cell.row > 0 && !game.at({cell.column, cell.row - 1});
}

bool isFree(const Game& game, Cell cell) {
    return game.rules().contains(cell) && !game.at(cell);
}

/// The marks of the open four that `mark` would have along `direction`, on taking `cell`.
Line openFourAt(const Game& game, Cell cell, Cell direction, Mark mark) {
    Line run{cell};
    for (const int way : {-1, 1}) {
        Cell next = stepped(cell, direction, way);
        for (; game.at(next) == mark; next = stepped(next, direction, way)) {
            run.push_back(next);
        }
        const bool isOverline =
            game.rules().exactFor(mark) && game.at(stepped(next, direction, way)) == mark;
        if (!isFree(game, next) || isOverline) {
            return {};
        }
    }
    return std::ssize(run) == game.rules().k() - 1 ? run : Line{};
}

} // namespace

bool hasTactics(const Rules& rules) {
    return rules.players() == 2 && !rules.misere();
}

std::vector<Cell> winningCells(const Game& game, Mark mark) {
    std::vector<Cell> cells;
    const Rules& rules = game.rules();
    for (int column = 0; column < rules.width() && !game.isOver(); ++column) {
        for (Cell cell{column, 0}; cell.row < rules.height() && !isWaiting(game, cell);
             ++cell.row) {
            if (!game.at(cell) && !lineThrough(game, cell, mark).empty()) {
                cells.push_back(cell);
            }
        }
    }
    std::ranges::sort(
        cells, {}, [&](Cell cell) { return rules.gravity() ? cell.column : rules.indexOf(cell); });
    return cells;
}

std::vector<Cell> marksBehind(const Game& game, const std::vector<Cell>& cells, Mark mark) {
    std::vector<Cell> marks;
    for (const Cell cell : cells) {
        std::ranges::copy_if(
            lineThrough(game, cell, mark), std::back_inserter(marks),
            [&](Cell one) { return game.at(one) == mark && std::ranges::count(marks, one) == 0; });
    }
    std::ranges::sort(marks);
    return marks;
}

Line blockedLine(const Game& game, Cell move) {
    const Rules& rules = game.rules();
    const Mark mover = *game.turn();
    const auto movesLeft = freeCells(game);
    int wait = 1;
    for (Mark mark = rules.after(mover); mark != mover && wait < movesLeft;
         mark = rules.after(mark), ++wait) {
        if (Line line = marksBehind(game, {move}, mark); !line.empty()) {
            return line;
        }
    }
    return {};
}

// With gravity, a move also threatens by being what a waiting cell lacked.
bool mayThreaten(const Game& game, Cell move) {
    const int k = game.rules().k();
    const auto mover = game.turn();
    if (game.rules().gravity()) {
        return true;
    }
    return std::ranges::any_of(directions, [&](Cell direction) {
        int own = 0;
        for (const int way : {-1, 1}) {
            for (int steps = 1; steps < k; ++steps) {
                const auto mark = game.at(stepped(move, direction, way * steps));
                if (mark && mark != mover) {
                    break;
                }
                own += mark ? 1 : 0;
            }
        }
        return own >= k - 2;
    });
}

std::optional<Idea> blowIn(const Game& game) {
    const Mark mover = lastMover(game);
    std::vector<Cell> cells = winningCells(game, mover);
    if (cells.empty()) {
        return std::nullopt;
    }
    Idea idea{Idea::Name::Fork};
    if (cells.size() == 1) {
        const Cell above{cells.front().column, cells.front().row + 1};
        if (game.rules().gravity() && isFree(game, above) &&
            !lineThrough(game, above, mover).empty()) {
            idea.name = Idea::Name::Stacked;
            cells.push_back(above);
        } else if (!game.check(cells.front())) {
            idea.name = Idea::Name::FoulTrap;
        } else {
            return std::nullopt;
        }
    }
    idea.marks = marksBehind(game, cells, mover);
    idea.cells = idea.name == Idea::Name::FoulTrap ? idea.marks : cells;
    return winningCells(game, *game.turn()).empty() ? std::optional{idea} : std::nullopt;
}

std::vector<Cell> forkingMoves(Game game) {
    std::vector<Cell> moves = game.legalMoves();
    std::erase_if(moves, [&](Cell move) {
        if (!mayThreaten(game, move)) {
            return true;
        }
        game.play(move).value();
        const bool forks = blowIn(game).has_value();
        game.undo().value();
        return !forks;
    });
    return moves;
}

std::vector<Line> threesIn(const Game& game) {
    std::vector<Line> threes;
    if (!game.rules().isGomoku() || game.isOver()) {
        return threes;
    }
    const Cell move = game.moves().back();
    const Mark mover = lastMover(game);
    const auto isAllowed = [&](Cell cell) {
        return !game.rules().hasFouls() || passed(game).check(cell);
    };
    for (const Cell direction : directions) {
        for (const int steps : {-3, -2, -1, 1, 2, 3}) {
            const Cell cell = stepped(move, direction, steps);
            Line marks = isFree(game, cell) ? openFourAt(game, cell, direction, mover) : Line{};
            if (std::ranges::count(marks, move) > 0 && isAllowed(cell)) {
                std::erase(marks, cell);
                std::ranges::sort(marks);
                threes.push_back(marks);
                break;
            }
        }
    }
    return threes;
}

Mark lastMover(const Game& game) {
    return game.moverOf(game.moves().size() - 1);
}

Game passed(const Game& game) {
    return Game::setUp(game.rules(), marksOn(game), game.rules().after(*game.turn())).value();
}

} // namespace gato::engine

namespace gato {

std::vector<Threat> threatsIn(const Game& game) {
    std::vector<Threat> threats;
    const Rules& rules = game.rules();
    for (int index = 0; index < rules.cellCount() && !game.isOver(); ++index) {
        const Cell cell = rules.cellAt(index);
        for (int player = 0; player < rules.players() && !game.at(cell); ++player) {
            if (!lineThrough(game, cell, markAt(player)).empty()) {
                threats.push_back({cell, markAt(player), engine::isWaiting(game, cell)});
            }
        }
    }
    return threats;
}

} // namespace gato
