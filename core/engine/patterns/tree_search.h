#pragma once

#include "engine/budget.h"
#include "engine/patterns/board.h"
#include "engine/patterns/history.h"
#include "engine/patterns/network.h"
#include "engine/score.h"
#include "engine/transpositions.h"

#include <optional>
#include <vector>

namespace gato::engine {

/// What is asked of one position: its score to this depth, if it lies between alpha and beta.
struct Node {
    int depth;
    int ply;
    int alpha;
    int beta;

    [[nodiscard]] bool isPrincipal() const { return beta - alpha > 1; }
};

/// A principal variation search that spends its depth on the moves that the patterns favour.
///
/// It leaves distant spots out, so a win or a loss in its score is all but certain, and no proof.
class TreeSearch {
public:
    /// Makes the search a proof of one player's win, by trying every move of the other.
    struct Trial {
        int defender;
        const Transpositions& guide; ///< Of a search that believes in the win, and has its moves.
    };

    /// All must outlive it. A trial needs a table of its own.
    TreeSearch(Board& board, Transpositions& known, Budget& budget,
               std::optional<Trial> trial = std::nullopt);

    /// The moves that it would try in the present position, with their appeal.
    void listMoves(std::vector<Scored>& moves) { network_.listByAppeal(spotsToTry(), moves); }
    /// The score of the present position. It means nothing once the budget is spent.
    int search(const Node& node);
    /// The score of `move`, which has this `place` in the order, and appeals by `gap` less than the
    /// first. A later move gets a full search only if cheaper ones show that it beats alpha.
    int tryMove(int move, const Node& node, int cost, int place = 0, int gap = 0);

private:
    [[nodiscard]] bool isOnTrial() const { return trial_ && trial_->defender == board_.mover(); }
    [[nodiscard]] Spots spotsToTry() const;
    [[nodiscard]] int guidedMove(int ply) const;
    int horizon(int standing, const Node& node);
    int searchInterior(Node node);
    Scored searchMoves(Node node, int knownMove, int cost);

    Board& board_;
    Network network_;
    Transpositions& known_;
    History history_;
    Budget& budget_;
    std::optional<Trial> trial_;
    std::vector<std::vector<Scored>> movesAt_;
};

} // namespace gato::engine
