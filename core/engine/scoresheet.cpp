#include "engine/scoresheet.h"

#include <algorithm>
#include <tuple>

namespace gato::engine {
namespace {

/// Estimates lie within ±1. Beyond them come wins and losses, the shortest furthest out.
double worthOf(const MoveValue& move) {
    const double size = 2 + (move.plies ? 1.0 / *move.plies : 0);
    switch (move.value) {
    case Value::Win:
        return size;
    case Value::Loss:
        return -size;
    case Value::Draw:
    case Value::Unknown:
        break;
    }
    return move.estimate.value_or(0);
}

} // namespace

Scoresheet::Scoresheet(const std::vector<Cell>& moves, const AnalysisProgress& progress)
    : progress_(progress) {
    for (const Cell move : moves) {
        rows_.emplace_back().value = {.move = move, .line = {move}};
    }
}

std::optional<Scoresheet::Attempt> Scoresheet::begin() {
    const std::scoped_lock lock{mutex_};
    Row& row = *std::ranges::min_element(rows_, {}, [](const Row& each) {
        return std::tuple{each.isSettled.load(), each.workers, each.attempts};
    });
    if (row.isSettled) {
        return std::nullopt;
    }
    ++row.workers;
    return Attempt{.move = row.value.move,
                   .round = row.attempts++,
                   .hasValue = row.value.value != Value::Unknown,
                   .isSettled = &row.isSettled};
}

void Scoresheet::end(const Attempt& attempt) {
    const std::scoped_lock lock{mutex_};
    --rowOf(attempt.move).workers;
}

void Scoresheet::record(const MoveValue& value) {
    const std::scoped_lock lock{mutex_};
    Row& row = rowOf(value.move);
    const bool isExact = value.plies || value.value == Value::Draw;
    const bool improves = isExact || row.value.value == Value::Unknown;
    if (row.isSettled || !improves || row.value == value) {
        return;
    }
    row.value = value;
    row.isBlank = false;
    row.isSettled = isExact;
    if (progress_) {
        progress_(sorted());
    }
}

Analysis Scoresheet::bestFirst() const {
    const std::scoped_lock lock{mutex_};
    return sorted();
}

Scoresheet::Row& Scoresheet::rowOf(Cell move) {
    return *std::ranges::find(rows_, move, [](const Row& row) { return row.value.move; });
}

Analysis Scoresheet::sorted() const {
    Analysis moves;
    double lowest = 0;
    for (const Row& row : rows_) {
        moves.push_back(row.value);
        if (row.isBlank) { // Not yet searched, it looks no better than the moves before it.
            moves.back().estimate = lowest;
        }
        lowest = std::min(lowest, row.value.estimate.value_or(0));
    }
    std::ranges::stable_sort(moves, std::greater{}, worthOf);
    return moves;
}

} // namespace gato::engine
