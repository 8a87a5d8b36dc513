#pragma once

#include <gato/gato.h>

#include <map>
#include <optional>
#include <vector>

namespace gato::test {

/// A slow second opinion that shares no logic with Game: it scans the whole board for each answer.
class Referee {
public:
    Referee(const RuleOptions& rules, Mark starter, const std::vector<Cell>& moves)
        : rules_(rules), mover_(indexOf(starter)) {
        for (const Cell cell : moves) {
            board_[cell] = markAt(mover_);
            mover_ = mover_ + 1 == rules.players ? 0 : mover_ + 1;
        }
    }

    [[nodiscard]] std::optional<Mark> at(Cell cell) const {
        const auto found = board_.find(cell);
        return found == board_.end() ? std::nullopt : std::optional{found->second};
    }

    /// Every whole run that counts as a line.
    [[nodiscard]] std::vector<Line> lines() const {
        std::vector<Line> found;
        for (const auto& [first, mark] : board_) {
            for (const auto [right, up] : {Cell{1, -1}, Cell{1, 0}, Cell{1, 1}, Cell{0, 1}}) {
                Line run;
                for (Cell c = first; at(c) == mark; c = {c.column + right, c.row + up}) {
                    run.push_back(c);
                }
                const bool whole = at({first.column - right, first.row - up}) != mark;
                const auto surplus = std::ssize(run) - *rules_.k;
                if (whole && (surplus == 0 || (surplus > 0 && !rules_.exact))) {
                    found.push_back(run);
                }
            }
        }
        return found;
    }

    [[nodiscard]] std::optional<Mark> winner() const {
        const auto made = lines();
        if (made.empty()) {
            return std::nullopt;
        }
        const auto maker = at(made.front().front());
        if (rules_.misere) {
            return maker == Mark::X ? Mark::O : Mark::X;
        }
        return maker;
    }

    [[nodiscard]] Status status() const {
        if (winner()) {
            return Status::Won;
        }
        return std::ssize(board_) == rules_.width * rules_.height ? Status::Drawn : Status::Playing;
    }

    [[nodiscard]] std::optional<Mark> turn() const {
        return status() == Status::Playing ? std::optional{markAt(mover_)} : std::nullopt;
    }

    /// Ordered by column, then by row.
    [[nodiscard]] std::vector<Cell> legalMoves() const {
        std::vector<Cell> legal;
        const int columns = status() == Status::Playing ? rules_.width : 0;
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rules_.height; ++row) {
                const bool rests = !rules_.gravity || row == 0 || at({column, row - 1});
                if (rests && !at({column, row})) {
                    legal.push_back({column, row});
                }
            }
        }
        return legal;
    }

private:
    RuleOptions rules_;
    int mover_;
    std::map<Cell, Mark> board_;
};

} // namespace gato::test
