#pragma once

#include <gato/engine.h>

#include "record/record.h"

#include <vector>

namespace gato {

/// The index of the move that decided `game`: the last to throw away what its player never got
/// back. None if a proof shows that it came later than any that was found.
std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review);

/// The mark of whoever is looking at `record`, where that is one player and no other.
std::optional<Mark> ownMarkIn(const Record& record);
/// The index of the move that a review of `game` leads with: the one that `own` should learn from
/// or, for an onlooker, that a player who didn't win should.
std::optional<std::size_t> leadingMove(std::optional<Mark> own, const Game& game,
                                       const std::vector<Judgement>& review);
/// The index of the move of `mark` that had the best idea.
std::optional<std::size_t> bestMoveOf(Mark mark, const std::vector<Judgement>& review);
/// What to play in place of a move that was a mistake, or that threw something away.
std::optional<Suggestion> betterThan(const Judgement& judgement);

/// The review `later`, with those proofs of an `earlier` one of the same game that it lacks.
std::vector<Judgement> withProofsOf(const std::vector<Judgement>& earlier,
                                    std::vector<Judgement> later);
/// Whether more time might prove more of a game of two.
bool hasOpenQuestions(const std::vector<Judgement>& review);

/// Who was winning after a move of a game of two.
struct Standing {
    static Standing after(const Judgement& judgement);

    double lead = 0; ///< From -1 for a win of O to 1 for a win of X.
    bool proven = false;
};

/// The time for each position of a review, so that the searching takes at most `whole`. The usual
/// leaves enough of 8 s to set up every position of a long game.
std::chrono::milliseconds
reviewTimeFor(const Game& game, std::chrono::milliseconds whole = std::chrono::milliseconds{7200});

} // namespace gato
