#include "engine/ideas/mistakes.h"

#include "engine/endings.h"
#include "engine/ideas/runs.h"
#include "engine/ideas/sight.h"

#include <algorithm>

namespace gato::engine {

namespace {

using Name = Idea::Name;

/// How a move is punished, the soonest first.
enum class Danger { Line, Fork, Run, None };

/// A player who has so many threats in a row to make is given the benefit of the doubt.
constexpr int mostPostponements = 4;

class Judge {
public:
    Judge(Game game, Cell move, Budget& budget)
        : game_(std::move(game)), move_(move), budget_(budget), runs_(budget) {}

    std::optional<Mistake> find() {
        const std::vector<Cell> wins = winningCells(game_, *game_.turn());
        if (!wins.empty()) {
            const Idea idea{.name = Name::MissedWin,
                            .cells = wins,
                            .marks = marksBehind(game_, wins, *game_.turn())};
            return std::ranges::count(wins, move_) > 0 ? std::nullopt
                                                       : std::optional{Mistake{idea, wins}};
        }
        const Danger danger = dangerOf(move_, 0);
        const Run chance = hasTactics(game_.rules()) ? runs_.from(game_) : Run{};
        const bool isMissed =
            !chance.empty() && runs_.startingWith(game_, move_).empty() && !budget_.isSpent();
        const Danger chanceIs = chance.size() == 1 ? Danger::Fork : Danger::Run;
        if (isMissed && chanceIs <= danger) {
            return missed(chance);
        }
        return danger == Danger::None ? std::nullopt : allowed(danger);
    }

private:
    Danger dangerOf(Cell move, int postponements) {
        game_.play(move).value();
        const Danger danger = game_.isOver() ? Danger::None : dangerNow(postponements);
        game_.undo().value();
        return danger;
    }

    Danger dangerNow(int postponements) {
        if (!winningCells(game_, *game_.turn()).empty()) {
            return Danger::Line;
        }
        if (!hasTactics(game_.rules()) || !budget_.poll(game_.rules().cellCount())) {
            return Danger::None;
        }
        if (const Run run = runs_.from(game_); !run.empty()) {
            return run.size() == 1 ? Danger::Fork : Danger::Run;
        }
        const auto threats = winningCells(game_, lastMover(game_));
        if (threats.empty() || blowIn(game_) || postponements == mostPostponements) {
            return Danger::None;
        }
        // A threat only puts the danger off, so it is as good as the best move after its block.
        game_.play(threats.front()).value();
        Danger least = game_.isOver() ? Danger::None : Danger::Fork;
        for (const Cell move : game_.legalMoves()) {
            least =
                least == Danger::None ? least : std::max(least, dangerOf(move, postponements + 1));
        }
        game_.undo().value();
        return least;
    }

    Mistake missed(const Run& chance) {
        Mistake mistake{ideaOf(chance, game_, Name::MissedFork, Name::MissedRun),
                        game_.legalMoves()};
        std::erase_if(mistake.mends, [&](Cell move) {
            return move == chance.front() || runs_.startingWith(game_, move).empty();
        });
        mistake.mends.insert(mistake.mends.begin(), chance.front());
        return mistake;
    }

    std::optional<Mistake> allowed(Danger danger) {
        const auto idea = whatIsAllowed();
        Danger least = danger;
        std::vector<Cell> mends;
        for (const Cell move : idea ? game_.legalMoves() : std::vector<Cell>{}) {
            const Danger other = dangerOf(move, 0);
            if (other > least) {
                least = other;
                mends.clear();
            }
            if (other == least && other > danger) {
                mends.push_back(move);
            }
        }
        const bool isSure = danger == Danger::Line || !budget_.isSpent();
        return !mends.empty() && isSure ? std::optional{Mistake{*idea, mends}} : std::nullopt;
    }

    /// Nothing, for a threat that only puts the danger off.
    std::optional<Idea> whatIsAllowed() {
        Game next = after(game_, move_);
        const Mark punisher = *next.turn();
        if (const auto cells = winningCells(next, punisher); !cells.empty()) {
            const bool isUnder = winningCells(game_, punisher).empty();
            return Idea{.name = isUnder ? Name::PlayedUnder : Name::MissedBlock,
                        .cells = cells,
                        .marks = marksBehind(next, cells, punisher)};
        }
        const Run run = runs_.from(next);
        if (run.empty()) {
            return std::nullopt;
        }
        Idea idea = ideaOf(run, next, Name::AllowedFork, Name::AllowedRun);
        idea.after.insert(idea.after.begin(), move_);
        return idea;
    }

    static Idea ideaOf(const Run& run, const Game& start, Name ofFork, Name ofRun) {
        const Game next = after(start, run.front());
        Idea idea = run.size() == 1 ? *blowIn(next)
                                    : Idea{.cells = attacksIn(run),
                                           .marks = marksBehind(next, {run[1]}, *start.turn())};
        idea.name = run.size() == 1 ? ofFork : ofRun;
        idea.after = run;
        std::erase(idea.marks, run.front());
        return idea;
    }

    Game game_;
    Cell move_;
    Budget& budget_;
    RunFinder runs_;
};

} // namespace

std::optional<Mistake> mistakeIn(const Game& game, Cell move, Budget budget) {
    return game.rules().misere() ? std::nullopt : Judge{game, move, budget}.find();
}

} // namespace gato::engine
