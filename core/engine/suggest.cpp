#include "engine/general/rules_of_thumb.h"
#include "engine/ideas/naming.h"
#include "engine/plain_search.h"
#include "engine/questions.h"
#include "engine/reasons.h"
#include "engine/solver/book.h"

namespace gato::engine {
namespace {

/// Beyond a book the solver ends the search with its proof, which now and then takes longer.
constexpr std::chrono::seconds timeBeyondBook{10};
/// The nodes of Level::Easy and of Level::Medium where the rules of thumb do not apply.
constexpr std::uint64_t easyNodes = 100;
constexpr std::uint64_t mediumNodes = 2'000;

Finding chooseBest(Team& team, const Game& game, Budget budget, Dice& dice) {
    if (!team.lead().maySolve(game) && !team.terms().coverage.patterns) {
        return team.lead().think(game, budget.rest(), dice);
    }
    Finding best;
    team.runHelped(game, budget.rest(), dice,
                   [&](Budget own) { best = team.lead().think(game, own.rest(), dice); });
    return best;
}

Finding choose(Team& team, const Game& game, Level level, Budget budget, std::uint64_t seed) {
    // With the position in it, one seed serves a whole game without repeating its luck.
    Dice dice{seed ^ game.hash()};
    const bool isCovered = team.terms().coverage.thumb;
    switch (level) {
    case Level::Random:
        return {dice.pick(game.legalMoves())};
    case Level::Easy:
        return isCovered ? Finding{game.rules().cellAt(beginnerMove(Position{game}, dice))}
                         : searchPlainly(game, budget.atMost(easyNodes), dice);
    case Level::Medium:
        return isCovered ? Finding{game.rules().cellAt(carefulMove(Position{game}, dice))}
                         : searchPlainly(game, budget.atMost(mediumNodes), dice);
    case Level::Hard:
        return team.lead().lookAhead(game, budget.rest(), dice);
    case Level::Best:
        break;
    }
    return chooseBest(team, game, budget.rest(), dice);
}

} // namespace

Result<Suggestion> suggest(Team& team, const Game& game, Level level, const Limits& limits) {
    if (game.isOver()) {
        return std::unexpected(Error::GameOver);
    }
    Budget budget{limits, solver::Book::builtInFor(game.rules()) ? timeBeyondBook : timeForAMove};
    const Finding finding = choose(team, game, level, budget.rest(), seedOf(limits));
    Suggestion suggestion = explain(game, finding, team.terms().coverage);
    if (level == Level::Best) {
        suggestion.idea = ideaOf(team.lead(), game, finding, budget.rest());
    }
    return suggestion;
}

} // namespace gato::engine
