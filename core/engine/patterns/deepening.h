#pragma once

#include "engine/dice.h"
#include "engine/patterns/tree_search.h"

#include <span>
#include <vector>

namespace gato::engine {

/// Iterative deepening of a TreeSearch, for the best few moves of the position on a Board.
class Deepening {
public:
    /// All must outlive it.
    /// @pre The board has an empty spot, and nobody can make a line at once, except that the mover
    /// may have one four to block.
    Deepening(Board& board, Transpositions& known, Budget& budget, Dice& dice, int lines = 1);

    /// Searches one move deeper, and says whether that was finished and more could be learnt.
    bool deepen();
    /// Leaves the next depth to other threads.
    void skipDepth() { ++depth_; }

    [[nodiscard]] int depth() const { return depth_; }
    /// Whether there is a choice, and more than one move that does not lose at once.
    [[nodiscard]] bool hasChoice() const { return moves_.size() > 1; }
    /// The best first. There is none if every move near a mark is a foul, or loses to a three.
    [[nodiscard]] std::vector<Scored> best() const;

private:
    struct RootMove {
        int spot;
        int appeal;
        int score = 0;
    };

    /// Brings the best of `moves` to their front, with its score.
    void aspire(std::span<RootMove> moves);
    int searchRoot(std::span<RootMove> moves, Node node);

    TreeSearch search_;
    Budget& budget_;
    std::vector<RootMove> moves_;
    std::size_t lines_;
    int depth_ = 0;
};

/// The best move that a Deepening finds, which is noSpot if it has none.
/// @pre The board has an empty spot, and nobody can make a line at once.
[[nodiscard]] Scored searchPatterns(Board& board, Transpositions& known, Budget budget, Dice& dice);

/// Fills `known` for another thread's Deepening, by searching other depths (lazy SMP).
void helpSearch(Board& board, Transpositions& known, Budget budget, Dice& dice, int lines = 1);

/// The play that `known` expects from the position on the board.
[[nodiscard]] std::vector<int> expectedPlay(Board& board, const Transpositions& known);

/// Proves that `winner` wins, as the search that filled `guide` believes, against every defence.
/// @return The most moves that it takes; nothing if the budget ends first.
[[nodiscard]] std::optional<int> proveWin(Board& board, int winner, const Transpositions& guide,
                                          std::size_t memory, Budget budget);

} // namespace gato::engine
