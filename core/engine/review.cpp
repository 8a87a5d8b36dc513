#include "engine/general/glance.h"
#include "engine/planner.h"
#include "engine/reasons.h"

#include <utility>

namespace gato {
namespace engine {
namespace {

/// What is known of a position's value, for one player.
struct Outlook {
    Value value = Value::Unknown;
    bool isGuess = false;

    [[nodiscard]] Outlook forOpponent() const {
        if (value == Value::Win || value == Value::Loss) {
            return {value == Value::Win ? Value::Loss : Value::Win, isGuess};
        }
        return *this;
    }
    [[nodiscard]] bool isSure() const { return value != Value::Unknown && !isGuess; }
    [[nodiscard]] bool is(Value sure) const { return value == sure && !isGuess; }
};

/// Judges a game from its end to its start. Late positions are quick to solve, and each one's value
/// and proofs shorten the work on the one before.
class Reviewer {
public:
    explicit Reviewer(const Limits& limits)
        : planner_(limits), dice_(seedOf(limits)), effort_(limits) {}

    std::vector<Judgement> judge(Game game) {
        std::vector<Judgement> judgements(game.moves().size());
        if (game.isOver()) {
            const bool lastMoverWon = game.winner() == game.moverOf(game.moves().size() - 1);
            next_ = {!game.winner() ? Value::Draw : lastMoverWon ? Value::Loss : Value::Win};
        } else if (game.rules().players() == 2 && !judgements.empty()) {
            const Finding finding = think(game);
            next_ = {finding.value, finding.isGuess};
        }
        while (const auto move = game.undo()) {
            Judgement& judgement = judgements[game.moves().size()];
            judgement = {*move, *game.turn()};
            if (effort_.isStopped()) {
                continue;
            }
            if (game.rules().players() == 2) {
                judgeInDuel(game, judgement);
            } else {
                judgeInCrowd(game, judgement);
            }
        }
        return judgements;
    }

private:
    Finding think(const Game& game) { return planner_.think(game, effort_.restarted(), dice_); }

    void judgeInDuel(const Game& game, Judgement& judgement) {
        const Outlook kept = next_.forOpponent();
        Outlook before = kept;
        // Nothing is better than a move that wins, and a forced move leaves nothing to find out.
        bool isSound = kept.is(Value::Win) ||
                       forcedMove(Position{game}) == game.rules().indexOf(judgement.move);
        if (!isSound && kept.value != Value::Win) {
            const Finding best = think(game);
            const Outlook found{best.value, best.isGuess};
            const bool agrees = best.move == judgement.move;
            isSound = found.is(Value::Loss) || (found.isSure() && (agrees || kept.is(found.value)));
            // A search that picks the move made has not seen what the later ones found.
            before = agrees && found.value == Value::Unknown ? Outlook{kept.value, true} : found;
            if (!isSound && !agrees && !effort_.isStopped()) {
                judgement.verdict = faultOf(found, kept);
            }
            if (judgement.verdict != Verdict::Unknown) {
                judgement.better = explain(game, best);
                judgement.proven = found.isSure() && kept.isSure();
            }
        }
        if (isSound) {
            judgement.verdict = Verdict::Sound;
            judgement.proven = true;
        }
        afterNext_ = std::exchange(next_, before);
    }

    [[nodiscard]] Verdict faultOf(Outlook before, Outlook kept) const {
        if (before.value == Value::Win) {
            // A win that is there again on the player's next turn may never have gone.
            const bool mayRemain = kept.value == Value::Win ||
                                   (kept.value == Value::Unknown && afterNext_.value == Value::Win);
            return mayRemain ? Verdict::Unknown : Verdict::ThrewWin;
        }
        return kept.value == Value::Loss && before.value != Value::Loss ? Verdict::ThrewDraw
                                                                        : Verdict::Unknown;
    }

    /// Three or more players have no exact value, so this looks for what is plain: a line not made,
    /// and a line needlessly left to the next player.
    void judgeInCrowd(const Game& game, Judgement& judgement) {
        Position position{game};
        const int played = game.rules().indexOf(judgement.move);
        if (position.completes(position.mover(), played) || game.legalMoves().size() == 1) {
            judgement.verdict = Verdict::Sound;
            judgement.proven = true;
            return;
        }
        const auto leavesLine = [&](int cell) {
            position.play(cell);
            const bool leaves = position.threatsOf(position.mover()).count > 0;
            position.undo(cell);
            return leaves;
        };
        if (const auto wins = position.threatsOf(position.mover()); wins.count > 0) {
            judgement.verdict = Verdict::ThrewWin;
            judgement.better = explain(game, {game.rules().cellAt(wins.cell)});
            judgement.proven = leavesLine(played);
        } else if (leavesLine(played)) {
            const Finding best = planner_.lookAhead(game, effort_.restarted(), dice_);
            if (!leavesLine(game.rules().indexOf(best.move))) {
                judgement.verdict = Verdict::ThrewDraw;
                judgement.better = explain(game, best);
            }
        }
    }

    Planner planner_;
    Dice dice_;
    Effort effort_;
    Outlook next_;      ///< One move later, for the player then to move.
    Outlook afterNext_; ///< Two moves later, likewise.
};

} // namespace
} // namespace engine

std::vector<Judgement> review(const Game& game, const Limits& limits) {
    return engine::Reviewer{limits}.judge(game);
}

} // namespace gato
