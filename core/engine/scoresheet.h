#pragma once

#include <gato/engine.h>

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>

namespace gato::engine {

/// What an analysis knows of each move so far, and who works on which. Any thread may use it.
class Scoresheet {
public:
    /// One more go at a move.
    struct Attempt {
        Cell move;
        int round = 0; ///< How many came before it.
        bool hasValue = false;
        const std::atomic_bool* isSettled = nullptr; ///< Set once any thread has the exact value.
    };

    /// `moves` come with the likeliest first, and equal ones keep that order.
    /// `progress` must outlive the sheet.
    Scoresheet(const std::vector<Cell>& moves, const AnalysisProgress& progress);

    /// The unsettled move that has had the fewest attempts, and if possible one that no other
    /// thread has. None once all are settled.
    [[nodiscard]] std::optional<Attempt> begin();
    void end(const Attempt& attempt);
    /// Keeps `value`, unless a better kind of knowledge of that move is there.
    void record(const MoveValue& value);

    [[nodiscard]] Analysis bestFirst() const;

private:
    struct Row {
        MoveValue value;
        bool isBlank = true;
        int workers = 0;
        int attempts = 0;
        std::atomic_bool isSettled = false;
    };

    [[nodiscard]] Row& rowOf(Cell move);
    [[nodiscard]] Analysis sorted() const;

    const AnalysisProgress& progress_;
    mutable std::mutex mutex_;
    std::deque<Row> rows_;
};

} // namespace gato::engine
