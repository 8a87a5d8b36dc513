// What the engine can be asked. In each, the team's terms are those of the game.
#pragma once

#include "engine/team.h"

namespace gato::engine {

constexpr std::chrono::seconds timeForAMove{1};
constexpr std::chrono::seconds timeForAnAnalysis{10};

[[nodiscard]] Result<Suggestion> suggest(Team& team, const Game& game, Level level,
                                         const Limits& limits);
[[nodiscard]] Result<Solution> solve(Team& team, const Game& game, const Limits& limits,
                                     Proof proof);
[[nodiscard]] Result<std::optional<bool>> winsWithin(Team& team, const Game& game, Mark mark,
                                                     int plies, const Limits& limits);
[[nodiscard]] Result<Analysis> analyse(Team& team, const Game& game, const Limits& limits,
                                       const AnalysisProgress& progress);
[[nodiscard]] Result<Examination> examine(Team& team, const Game& game, int lines,
                                          const Limits& limits,
                                          const ExaminationProgress& progress);
[[nodiscard]] std::vector<Judgement> review(Team& team, const Game& game, const Limits& limits);

} // namespace gato::engine
