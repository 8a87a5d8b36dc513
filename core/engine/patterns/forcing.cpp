#include "engine/patterns/forcing.h"

#include "engine/patterns/tactics.h"

#include <algorithm>

namespace gato::engine {
namespace {

using Bound = Transpositions::Bound;

/// Stands for a defence that needs no naming, since the attack has run out.
constexpr int anySpot = spotCount;

/// The least that an attacking move must threaten, to win within `plies`.
Threat leastThreatFor(const Board& board, int plies) {
    if (plies > shortestCombination(board)) {
        return Threat::Three;
    }
    return board.hasFouls(board.waiter()) ? Threat::Four : Threat::DoubleThree;
}

} // namespace

Forcing::Forcing(Board& board, std::size_t memory, Budget budget)
    : board_(board), network_(board), known_(memory), budget_(std::move(budget)),
      movesWith_(spotCount) {}

std::optional<Finding> Forcing::findWin(int maxPlies) {
    maxPlies = std::min(maxPlies, board_.emptyCount());
    for (int plies = 3; plies <= maxPlies && !budget_.isSpent(); plies += 2) {
        if (const int move = attack(plies); move != noSpot) {
            return Finding{cellOf(move), Value::Win, plies, wayToWin(plies)};
        }
    }
    return std::nullopt;
}

std::optional<Finding> Forcing::findWinByFours() {
    usesThrees_ = false;
    const int move = attack(board_.emptyCount());
    if (move == noSpot) {
        return std::nullopt;
    }
    std::vector<Cell> way = wayToWin(board_.emptyCount());
    const int plies = 2 * static_cast<int>(way.size()) - 1;
    return budget_.isSpent()
               ? std::nullopt
               : std::optional{Finding{cellOf(move), Value::Win, plies, std::move(way)}};
}

std::optional<Finding> Forcing::findLoss(int maxPlies) {
    maxPlies = std::min(maxPlies, board_.emptyCount());
    int longest = anySpot;
    for (int plies = 4; plies <= maxPlies && !budget_.isSpent(); plies += 2) {
        const int move = defend(plies);
        if (move == noSpot) {
            return Finding{cellOf(longest == anySpot ? tokenDefence(board_) : longest), Value::Loss,
                           plies};
        }
        longest = move;
    }
    return std::nullopt;
}

int Forcing::attack(int plies) {
    const int attacker = board_.mover();
    if (const auto result = plainResult(board_, 0)) {
        if (!isWin(*result) || pliesOf(*result) > plies) {
            return noSpot;
        }
        return board_.find(attacker, *result == winIn(1) ? Threat::Five : Threat::Unstoppable);
    }
    if (plies < shortestCombination(board_) || !budget_.spend(board_.cost())) {
        return noSpot;
    }
    const auto entry = known_.find(board_.key());
    if (entry.bound == Bound::Lower && entry.depth <= plies) {
        return entry.move;
    }
    if (entry.bound == Bound::Upper && entry.depth >= plies) {
        return noSpot;
    }

    auto& moves = movesWith_[plies];
    Spots spots = sensibleMoves(board_);
    if (!board_.has(board_.waiter(), Threat::Five)) {
        const Threat least = usesThrees_ ? leastThreatFor(board_, plies) : Threat::Four;
        Spots{spots}.forEach([&](int spot) {
            const bool mayBeThree =
                least == Threat::Three && board_.legalityAt(attacker, spot) == Legality::Doubtful;
            spots.flipIf(board_.threatAt(attacker, spot) < least && !mayBeThree, spot);
        });
    }
    network_.listByAppeal(spots, moves);
    int win = noSpot;
    for (std::size_t index = 0; index < moves.size() && win == noSpot; ++index) {
        const int move = takeNext(moves, index);
        board_.play(move);
        win = defend(plies - 1) == noSpot ? move : noSpot;
        board_.undo();
    }
    known_.store(board_.key(), 0, win, plies, win == noSpot ? Bound::Upper : Bound::Lower);
    return win;
}

int Forcing::defend(int plies) {
    const int attacker = board_.waiter();
    const bool isThreatened =
        board_.has(attacker, Threat::Five) ||
        (usesThrees_ && plies >= 4 && board_.has(attacker, Threat::Unstoppable));
    if (board_.has(board_.mover(), Threat::Five) || !budget_.spend(board_.cost()) ||
        !isThreatened) {
        return anySpot;
    }
    auto& moves = movesWith_[plies];
    network_.listByAppeal(sensibleMoves(board_), moves);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const int move = takeNext(moves, index);
        board_.play(move);
        const bool holds = attack(plies - 1) == noSpot;
        board_.undo();
        if (holds) {
            return move;
        }
    }
    return noSpot;
}

// Against the likeliest defence each time. The table has the answers, so this costs little.
std::vector<Cell> Forcing::wayToWin(int plies) {
    std::vector<Cell> way;
    std::vector<Scored> answers;
    int played = 0;
    for (int move = attack(plies); move != noSpot; move = attack(plies - played)) {
        way.push_back(cellOf(move));
        if (board_.threatAt(board_.mover(), move) == Threat::Five) {
            break;
        }
        board_.play(move);
        network_.listByAppeal(sensibleMoves(board_), answers);
        board_.play(answers.empty() ? tokenDefence(board_) : takeNext(answers, 0));
        played += 2;
    }
    for (; played > 0; --played) {
        board_.undo();
    }
    return way;
}

} // namespace gato::engine
