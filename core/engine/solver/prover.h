#pragma once

#include "engine/budget.h"
#include "engine/solver/bits.h"
#include "engine/solver/score.h"

#include <memory>

namespace gato::solver {

using engine::Budget;

/// A search that answers one kind of question: does the player to move get at least this score?
class Prover {
public:
    struct Answer {
        /// The score is at least this if the target is reached, and otherwise at most this.
        int bound = 0;
        Cell move; ///< Gets the bound, if the target is reached.
    };

    virtual ~Prover() = default;
    /// The answer means nothing once the budget is spent.
    /// @pre Some move does not end the game, and none wins at once.
    virtual Answer test(const Game& game, int target, Budget& budget) = 0;
    /// The same search for another thread, with the same table.
    virtual std::unique_ptr<Prover> helper() = 0;
};

/// The search with the narrowest sets that hold @p bits. Three widths keep the build quick.
template <template <int> class Search, int MiddleWords>
std::unique_ptr<Prover> narrowestProver(int bits, const Rules& rules, std::size_t memory) {
    if (bits > Bits<MiddleWords>::capacity) {
        return std::make_unique<Search<mostWords>>(rules, memory);
    }
    if (bits > Bits<1>::capacity) {
        return std::make_unique<Search<MiddleWords>>(rules, memory);
    }
    return std::make_unique<Search<1>>(rules, memory);
}

std::unique_ptr<Prover> gravityProver(const Rules& rules, std::size_t memory);
/// @pre There is no gravity, and a line wins.
std::unique_ptr<Prover> placementProver(const Rules& rules, std::size_t memory);
/// @pre There is no gravity, and a line loses.
std::unique_ptr<Prover> misereProver(const Rules& rules, std::size_t memory);
std::unique_ptr<Prover> renjuProver(const Rules& rules, std::size_t memory);

} // namespace gato::solver
