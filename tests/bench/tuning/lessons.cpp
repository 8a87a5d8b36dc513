#include "bench/tuning/lessons.h"

#include "engine/patterns/fours.h"
#include "engine/patterns/tactics.h"
#include "engine/patterns/weights.h"

#include <cmath>

namespace gato::tuning {
namespace {

using namespace engine;

/// How much of a position's chance comes from later in the game, and not from its own search.
constexpr double hindsight = 0.7;
/// So many positions are shown without their patterns, so that the network also plays by shapes
/// alone, as it must where k is not five.
constexpr int percentByShapesAlone = 4;

/// For each step, the mover's chance to win: its score, blended with those that followed.
std::vector<double> chancesOf(const std::vector<PractisedGame::Step>& steps) {
    std::vector<double> chances(steps.size(), 0.5);
    for (std::size_t index = steps.size(); index-- > 0;) {
        const auto [played, best] = steps[index];
        const double own = 1 / (1 + std::exp(-best.score / double{weightScale}));
        const double later = index + 1 < steps.size() ? 1 - chances[index + 1] : own;
        if (best.move == noSpot) {
            chances[index] = later;
        } else {
            const bool trustsLater = played == best.move && !isDecided(best.score);
            chances[index] = trustsLater ? hindsight * later + (1 - hindsight) * own : own;
        }
    }
    return chances;
}

} // namespace

void Lessons::add(const PractisedGame& game, Dice& dice) {
    const auto chances = chancesOf(game.steps);
    Board board{Game{rulesOf(game.variant)}};
    Budget budget;
    for (std::size_t index = 0; index < game.steps.size(); ++index) {
        const auto [played, best] = game.steps[index];
        // The search sees a win by fours without the network.
        if (best.move != noSpot && !isWin(winByFours(board, 0, budget))) {
            lessons_.push_back(lessonOf(board, isLoss(best.score) ? noSpot : best.move,
                                        !dice.chance(percentByShapesAlone)));
            lessons_.back().chance = static_cast<float>(chances[index]);
        }
        board.play(played);
    }
}

Lesson Lessons::lessonOf(const Board& board, int best, bool hasPatterns) {
    const ShapeTable& table = board.shapeTable();
    const Spots candidates = sensibleMoves(board);
    const Traits traits{board};
    Lesson lesson;
    lesson.alarms = alarmsOn(board);
    lesson.renjuMover = table.hasFouls() ? std::optional{board.mover()} : std::nullopt;
    board.empty().forEach([&](int spot) {
        Lesson::Cell cell;
        for (int direction = 0; direction < directionCount; ++direction) {
            const auto sights =
                table.sightsAt(board.lines().around(spot, direction, table.reach()));
            for (const int player : {0, 1}) {
                if (table.hasMarks(sights[player])) {
                    lesson.sights.push_back(indexOf(table, player, sights[player],
                                                    player == board.waiter(), hasPatterns));
                    ++cell.sightCount;
                }
            }
        }
        cell.isCandidate = candidates.contains(spot) && !board.isFoul(board.mover(), spot);
        std::ranges::copy(traits.of(spot), cell.traits.begin());
        if (cell.isCandidate && spot == best) {
            lesson.best = lesson.cells.size();
        }
        if (cell.isCandidate || cell.sightCount > 0) {
            lesson.cells.push_back(cell);
        }
    });
    lesson.cells.shrink_to_fit();
    lesson.sights.shrink_to_fit();
    return lesson;
}

std::uint16_t Lessons::indexOf(const ShapeTable& table, int player, unsigned sight, bool isWaiters,
                               bool hasPatterns) {
    const Sight seen{.shape = table.shapeOf(player, sight),
                     .pattern = hasPatterns ? table.patternOf(sight) : std::nullopt,
                     .renjuPlayer = table.hasFouls() ? std::optional{player} : std::nullopt,
                     .isWaiters = isWaiters};
    const auto [found, isNew] =
        indices_.try_emplace(seen.code(), static_cast<std::uint16_t>(sights_.size()));
    if (isNew) {
        sights_.push_back(seen);
    }
    return found->second;
}

} // namespace gato::tuning
