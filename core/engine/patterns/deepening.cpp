#include "engine/patterns/deepening.h"

#include "engine/patterns/selectivity.h"
#include "engine/patterns/tactics.h"

#include <algorithm>

namespace gato::engine {
namespace {

using namespace selectivity;

constexpr int maxDepth = 60;

} // namespace

Deepening::Deepening(Board& board, Transpositions& known, Budget& budget, Dice& dice, int lines)
    : search_(board, known, budget), budget_(budget) {
    std::vector<Scored> moves;
    search_.listMoves(moves);
    dice.shuffle(moves);
    std::ranges::stable_sort(moves, std::greater{}, &Scored::score);
    for (const auto [spot, appeal] : moves) {
        moves_.push_back({spot, appeal});
    }
    lines_ = std::min<std::size_t>(lines, moves_.size());
}

bool Deepening::deepen() {
    ++depth_;
    for (std::size_t line = 0; line < lines_ && !budget_.isSpent(); ++line) {
        aspire(std::span{moves_}.subspan(line));
    }
    if (budget_.isSpent()) {
        --depth_;
        return false;
    }
    const auto shown = std::span{moves_}.first(lines_);
    std::ranges::stable_sort(shown, std::greater{}, &RootMove::score);
    return depth_ < maxDepth && !std::ranges::all_of(shown, isDecided, &RootMove::score);
}

std::vector<Scored> Deepening::best() const {
    std::vector<Scored> found;
    for (const RootMove& move : std::span{moves_}.first(lines_)) {
        found.push_back({move.spot, move.score});
    }
    return found;
}

// The window lies round the last score, and widens until it holds the new one.
void Deepening::aspire(std::span<RootMove> moves) {
    const int depth = depth_ * onePly;
    int score = moves.front().score;
    for (int margin = depth < deepNode ? infiniteScore : aspiration;; margin *= 3) {
        margin = isDecided(score) ? 2 * infiniteScore : margin;
        const Node root{depth, 0, std::max(score - margin, -infiniteScore),
                        std::min(score + margin, infiniteScore)};
        const int found = searchRoot(moves, root);
        score = budget_.isSpent() ? score : found;
        if (budget_.isSpent() || (score > root.alpha && score < root.beta)) {
            moves.front().score = score;
            return;
        }
    }
}

int Deepening::searchRoot(std::span<RootMove> moves, Node node) {
    const int topAppeal = std::ranges::max(moves, {}, &RootMove::appeal).appeal;
    int best = -infiniteScore;
    for (auto move = moves.begin(); move != moves.end() && best < node.beta; ++move) {
        const auto place = static_cast<int>(move - moves.begin());
        const int score =
            search_.tryMove(move->spot, node, onePly, place, topAppeal - move->appeal);
        if (budget_.isSpent()) {
            break;
        }
        best = std::max(best, score);
        if (score > node.alpha) {
            node.alpha = score;
            std::rotate(moves.begin(), move, move + 1);
        }
    }
    return best;
}

Scored searchPatterns(Board& board, Transpositions& known, Budget budget, Dice& dice) {
    if (board.has(board.mover(), Threat::Unstoppable)) {
        return {board.find(board.mover(), Threat::Unstoppable), winIn(3)};
    }
    Deepening deepening{board, known, budget, dice};
    if (deepening.best().empty()) {
        return isCalm(board) ? Scored{} : Scored{tokenDefence(board), lossIn(4)};
    }
    while (deepening.deepen() && deepening.hasChoice()) {
    }
    return deepening.best().front();
}

void helpSearch(Board& board, Transpositions& known, Budget budget, Dice& dice, int lines) {
    for (Deepening deepening{board, known, budget, dice, lines}; deepening.deepen();) {
        if (dice.chance(skippedByHelper)) {
            deepening.skipDepth();
        }
    }
}

std::vector<int> expectedPlay(Board& board, const Transpositions& known) {
    std::vector<int> play;
    while (board.emptyCount() > 0) {
        const int move = plainMove(board).value_or(known.find(board.key()).move);
        if (move == noSpot) {
            break;
        }
        play.push_back(move);
        const bool wins = board.threatAt(board.mover(), move) == Threat::Five;
        board.play(move);
        if (wins) {
            break;
        }
    }
    for (std::size_t left = play.size(); left > 0; --left) {
        board.undo();
    }
    return play;
}

std::optional<int> proveWin(Board& board, int winner, const Transpositions& guide,
                            std::size_t memory, Budget budget) {
    Transpositions proven{memory};
    TreeSearch search{board, proven, budget, TreeSearch::Trial{winner ^ 1, guide}};
    const int sign = board.mover() == winner ? 1 : -1;
    constexpr int slowestWin = maxEstimate + 2;
    const int alpha = sign > 0 ? slowestWin - 1 : -slowestWin;
    for (int depth = 1; depth <= maxDepth; ++depth) {
        const int score = sign * search.search({depth * onePly, 0, alpha, alpha + 1});
        if (budget.isSpent() || isLoss(score)) {
            break;
        }
        if (isWin(score)) {
            return pliesOf(score);
        }
    }
    return std::nullopt;
}

} // namespace gato::engine
