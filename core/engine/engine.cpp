#include "engine/ideas/mistakes.h"
#include "engine/ideas/naming.h"
#include "engine/questions.h"

namespace gato {

Engine::Engine() = default;
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Result<Suggestion> Engine::suggest(const Game& game, Level level, const Limits& limits) {
    return engine::suggest(teamFor(game, limits), game, level, limits);
}

Result<Solution> Engine::solve(const Game& game, const Limits& limits, Proof proof) {
    return engine::solve(teamFor(game, limits), game, limits, proof);
}

Result<Analysis> Engine::analyse(const Game& game, const Limits& limits,
                                 const AnalysisProgress& progress) {
    return engine::analyse(teamFor(game, limits), game, limits, progress);
}

Result<Examination> Engine::examine(const Game& game, int lines, const Limits& limits,
                                    const ExaminationProgress& progress) {
    return engine::examine(teamFor(game, limits), game, lines, limits, progress);
}

std::vector<Judgement> Engine::review(const Game& game, const Limits& limits) {
    return engine::review(teamFor(game, limits), game, limits);
}

Result<std::optional<bool>> Engine::winsWithin(const Game& game, Mark mark, int plies,
                                               const Limits& limits) {
    return engine::winsWithin(teamFor(game, limits), game, mark, plies, limits);
}

Result<std::optional<Idea>> Engine::ideaOf(const Game& game, Cell move, const Limits& limits) {
    if (const auto legal = game.check(move); !legal) {
        return std::unexpected(legal.error());
    }
    engine::Budget budget{limits, engine::timeForAMove};
    return engine::findIdea(teamFor(game, limits).lead(), game, move, budget.rest());
}

Result<std::optional<Mistake>> Engine::mistakeIn(const Game& game, Cell move,
                                                 const Limits& limits) {
    if (const auto legal = game.check(move); !legal) {
        return std::unexpected(legal.error());
    }
    return engine::mistakeIn(game, move, engine::Budget{limits, engine::timeForAMove});
}

engine::Team& Engine::teamFor(const Game& game, const Limits& limits) {
    if (const auto terms = engine::Team::Terms::of(game, limits);
        !team_ || team_->terms() != terms) {
        team_.reset(); // First, so that two sets of tables are never held at once.
        team_ = std::make_unique<engine::Team>(terms);
    }
    return *team_;
}

Result<Suggestion> suggest(const Game& game, Level level, const Limits& limits) {
    return Engine{}.suggest(game, level, limits);
}

Result<Solution> solve(const Game& game, const Limits& limits, Proof proof) {
    // No other search follows, so where the solver has a chance it has all the memory.
    auto terms = engine::Team::Terms::of(game, limits);
    if (!terms.coverage.patterns || !solver::isHopeless(game)) {
        terms.memory = {.solver = limits.memory};
    }
    engine::Team team{terms};
    return engine::solve(team, game, limits, proof);
}

Result<Analysis> analyse(const Game& game, const Limits& limits, const AnalysisProgress& progress) {
    return Engine{}.analyse(game, limits, progress);
}

Result<Examination> examine(const Game& game, int lines, const Limits& limits,
                            const ExaminationProgress& progress) {
    return Engine{}.examine(game, lines, limits, progress);
}

std::vector<Judgement> review(const Game& game, const Limits& limits) {
    return Engine{}.review(game, limits);
}

} // namespace gato
