#include <gato/game.h>
#include <gato/notation.h>

#include "rules/lines.h"

namespace gato {

Game::Game(const Rules& rules) : rules_(rules), board_(rules.cellCount()) {}

Result<Game> Game::start(const Rules& rules, Mark starter) {
    if (indexOf(starter) >= rules.players()) {
        return std::unexpected(Error::BadStarter);
    }
    Game game{rules};
    game.starter_ = starter;
    return game;
}

Result<Cell> Game::play(Cell cell) {
    if (const auto checked = check(cell); !checked) {
        return checked;
    }
    board_[rules_.indexOf(cell)] = moverOf(moves_.size());
    moves_.push_back(cell);
    line_ = lineThrough(*this, cell, *at(cell));
    if (!undone_.empty() && undone_.back() == cell) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    return cell;
}

Result<Cell> Game::play(std::string_view move) {
    if (isOver()) {
        return std::unexpected(Error::GameOver);
    }
    const auto cell = parseMove(*this, move);
    return cell ? play(*cell) : cell;
}

Result<Cell> Game::undo() {
    if (moves_.empty()) {
        return std::unexpected(Error::NothingToUndo);
    }
    const Cell cell = moves_.back();
    undone_.push_back(cell);
    moves_.pop_back();
    board_[rules_.indexOf(cell)].reset();
    line_.clear();
    return cell;
}

Result<Cell> Game::redo() {
    if (undone_.empty()) {
        return std::unexpected(Error::NothingToRedo);
    }
    return play(undone_.back());
}

Result<Cell> Game::check(Cell cell) const {
    if (isOver()) {
        return std::unexpected(Error::GameOver);
    }
    if (!rules_.contains(cell)) {
        return std::unexpected(Error::OffBoard);
    }
    if (at(cell)) {
        return std::unexpected(Error::Taken);
    }
    if (rules_.gravity() && cell.row > 0 && !at({cell.column, cell.row - 1})) {
        return std::unexpected(Error::Floating);
    }
    return cell;
}

Result<Cell> Game::target(Cell cell) const {
    if (!rules_.gravity() || isOver() || !rules_.contains(cell)) {
        return check(cell);
    }
    for (int row = 0; row < rules_.height(); ++row) {
        if (!at({cell.column, row})) {
            return Cell{cell.column, row};
        }
    }
    return std::unexpected(Error::ColumnFull);
}

std::vector<Cell> Game::legalMoves() const {
    // With gravity, pointing at each cell of the top row covers every column.
    const int candidates = rules_.gravity() ? rules_.width() : rules_.cellCount();
    std::vector<Cell> legal;
    for (int index = 0; index < candidates; ++index) {
        if (const auto cell = target(rules_.cellAt(index))) {
            legal.push_back(*cell);
        }
    }
    return legal;
}

Mark Game::moverOf(std::size_t ply) const {
    return markAt(static_cast<int>((indexOf(starter_) + ply) % rules_.players()));
}

std::optional<Mark> Game::at(Cell cell) const {
    return rules_.contains(cell) ? board_[rules_.indexOf(cell)] : std::nullopt;
}

Status Game::status() const {
    if (!line_.empty()) {
        return Status::Won;
    }
    return moves_.size() == board_.size() ? Status::Drawn : Status::Playing;
}

std::optional<Mark> Game::turn() const {
    return isOver() ? std::nullopt : std::optional{moverOf(moves_.size())};
}

std::optional<Mark> Game::winner() const {
    if (line_.empty()) {
        return std::nullopt;
    }
    const Mark maker = moverOf(moves_.size() - 1);
    return rules_.misere() ? rules_.after(maker) : maker;
}

Line lineThrough(const Game& game, Cell cell, Mark mark) {
    const int k = game.rules().k();
    // k steps each way are enough: a longer arm has either ended the game already or is too long.
    const auto arm = [&](Cell direction, int sign) {
        int length = 0;
        while (length < k && game.at(stepped(cell, direction, sign * (length + 1))) == mark) {
            ++length;
        }
        return length;
    };
    for (const Cell direction : directions) {
        const int behind = arm(direction, -1);
        const int ahead = arm(direction, 1);
        const int length = behind + 1 + ahead;
        if (game.rules().exact() ? length == k : length >= k) {
            Line line;
            for (int step = -behind; step <= ahead; ++step) {
                line.push_back(stepped(cell, direction, step));
            }
            return line;
        }
    }
    return {};
}

} // namespace gato
