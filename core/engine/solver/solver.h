// The exact solver, as the rest of the engine sees it.
#pragma once

#include <gato/engine.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace gato::solver {

/// What one call may spend. What is left out has no limit.
struct Allowance {
    std::optional<std::chrono::steady_clock::time_point> deadline = std::nullopt;
    /// The same calls on a new Solver with the same memory give the same answers on every machine.
    std::optional<std::uint64_t> nodes = std::nullopt;
    std::function<bool()> shouldStop = nullptr;
};

class Prover;

/// Solves positions under one set of rules. It remembers what it has proved, even in a call that
/// ran out, so that positions near each other cost little more than one of them.
class Solver {
public:
    /// Takes at most @p memory bytes for its tables, and only as the search needs them.
    /// @pre rules.players() == 2
    Solver(const Rules& rules, std::size_t memory);
    ~Solver();

    /// The value of @p game for the player to move. If the allowance ends after the value is proved
    /// but before its distance is, the answer has a value and a move but no plies.
    /// @pre The game has this solver's rules, and is not over.
    [[nodiscard]] Solution solve(const Game& game, const Allowance& allowance = {},
                                 Proof proof = Proof::Strong);

    /// Whether @p move is as good as the move of @p best, which solve() gave for @p game: it keeps
    /// the value and, where @p best has one, the distance. This is much cheaper than solving the
    /// position after it. There is no answer if the allowance ends first.
    /// @pre @p move is legal, and the value of @p best is known.
    [[nodiscard]] std::optional<bool> keeps(const Game& game, Cell move, const Solution& best,
                                            const Allowance& allowance = {});

private:
    std::unique_ptr<Prover> prover_;
};

/// Whether @p game is so large that seconds of search can prove nothing but a short forced win.
/// It is an estimate from the number of free cells, and costs nothing.
[[nodiscard]] bool isHopeless(const Game& game);

} // namespace gato::solver
