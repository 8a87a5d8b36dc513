#include "engine/endings.h"
#include "engine/review/review.h"

namespace gato::engine {
namespace {

void judgeAmongSeveral(Review& review, Planner& planner, int ply, Budget budget) {
    const Game game = review.positionAt(ply);
    Judgement& judgement = review.judgements[ply];
    if (after(game, judgement.move).winner() == judgement.mark ||
        game.legalMovesView().size() == 1) {
        judgement.verdict = Verdict::Sound;
        judgement.proven = true;
    } else if (const auto win = winningMove(game)) {
        judgement.verdict = Verdict::ThrewWin;
        judgement.better = review.explain(game, {*win});
        judgement.proven = allowsWin(game, judgement.move);
    } else if (allowsWin(game, judgement.move)) {
        Dice dice = review.diceFor(game);
        const Finding best = planner.lookAhead(game, budget.rest(), dice);
        if (!allowsWin(game, best.move)) {
            judgement.verdict = Verdict::ThrewDraw;
            judgement.better = review.explain(game, best);
        }
    }
}

} // namespace

void judgeSeveralPlayers(Review& review, Budget budget) {
    const int moves = static_cast<int>(review.judgements.size());
    review.team.runEach(moves, budget.rest(), [&](Planner& planner, int index, Budget part) {
        judgeAmongSeveral(review, planner, moves - 1 - index, part.rest());
    });
}

} // namespace gato::engine
