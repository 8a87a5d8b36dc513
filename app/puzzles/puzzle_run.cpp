#include "puzzles/puzzle_run.h"

#include <algorithm>

namespace gato {

namespace {

/// A small board has only so many puzzles, so in the end one that was met will do.
std::optional<Puzzle> freshPuzzle(const PuzzleRun& run, const PuzzleSupply& supply,
                                  const Limits& limits) {
    constexpr int mostTries = 8;
    const auto make = [&](std::uint64_t seed) {
        return makePuzzleUpTo(run.rules, run.length(), seed, limits);
    };
    auto puzzle = supply.ready ? supply.ready : make(supply.seed);
    for (int tries = 1; puzzle && tries < mostTries; ++tries) {
        if (puzzle->id() != run.leftId && !run.progress.hasMet(puzzle->id())) {
            break;
        }
        const auto other = make(supply.seed + tries);
        puzzle = other ? other : puzzle;
    }
    return puzzle;
}

std::optional<Puzzle> puzzleFor(const PuzzleRun& run, const PuzzleSupply& supply,
                                const Limits& limits) {
    switch (run.set) {
    case PuzzleSet::Daily:
        return supply.ready ? supply.ready : puzzleOfTheDay(run.day, limits);
    case PuzzleSet::Mistakes:
        return puzzleOfMistakes(supply.games, run.progress.done(), run.leftId, limits);
    case PuzzleSet::Practice:
        break;
    }
    return freshPuzzle(run, supply, limits);
}

} // namespace

PuzzleRun PuzzleRun::next() const {
    PuzzleRun run = inSet(set == PuzzleSet::Daily ? PuzzleSet::Practice : set);
    run.leftId = attempt ? attempt->puzzle.id() : QString{};
    return run;
}

PuzzleRun PuzzleRun::inSet(PuzzleSet other) const {
    return {.progress = progress,
            .today = today,
            .rules = rules,
            .set = other,
            .day = today,
            .awaited = Awaited::Puzzle};
}

PuzzleRun PuzzleRun::under(const Rules& other) const {
    PuzzleRun run = inSet(PuzzleSet::Practice);
    run.rules = other;
    return run;
}

PuzzleRun PuzzleRun::ofLength(int in) const {
    PuzzleRun run = inSet(PuzzleSet::Practice);
    run.progress.chooseLength(rules, in);
    return run;
}

PuzzleRun PuzzleRun::at(PuzzleAttempt other) const {
    PuzzleRun run = *this;
    other.isClean = other.isClean && !progress.neededHelp(other.puzzle.id());
    run.attempt = std::move(other);
    run.awaited = Awaited::Nothing;
    return run;
}

Result<PuzzleRun> PuzzleRun::after(const command::Play& press) const {
    if (!isOpen() || isWaiting()) {
        return std::unexpected(Error::GameOver);
    }
    PuzzleRun run = retried();
    const auto cell = cellOf(press, run.attempt->position);
    if (!cell) {
        return std::unexpected(cell.error());
    }
    run.awaited = Awaited::Reply;
    run.move = *cell;
    return run;
}

PuzzleRun PuzzleRun::hinted() const {
    PuzzleRun run = retried();
    run.awaited = isOpen() && !isWaiting() ? Awaited::Hint : awaited;
    return run;
}

PuzzleRun PuzzleRun::retried() const {
    return attempt && !isWaiting() ? at(attempt->retried()) : *this;
}

PuzzleRun PuzzleRun::answered(Engine& engine, const Limits& limits,
                              const PuzzleSupply& supply) const {
    PuzzleRun run = *this;
    run.awaited = Awaited::Nothing;
    if (awaited == Awaited::Puzzle) {
        const auto puzzle = puzzleFor(*this, supply, limits);
        return puzzle ? at(PuzzleAttempt::of(*puzzle)) : run;
    }
    run.attempt = awaited == Awaited::Reply ? attempt->after(move, engine, limits)
                                            : attempt->hinted(engine, limits);
    run.progress.note(*run.attempt, set);
    if (set == PuzzleSet::Daily && day == today && !run.isOpen()) {
        run.progress.noteSolvedPuzzleOf(day);
    }
    return run;
}

BoardScene PuzzleRun::scene() const {
    if (!attempt) {
        return {Game{rules}};
    }
    BoardScene scene{attempt->position, isAt(PuzzleAttempt::Stage::Solving) && !isWaiting(),
                     attempt->notes()};
    if (awaited == Awaited::Reply) {
        scene.game.play(move).value();
    }
    return scene;
}

std::vector<Rules> PuzzleRun::games() const {
    std::vector offered{Rules::classic(), Rules::four(), Rules::gomoku(), Rules::renju()};
    if (std::ranges::count(offered, rules) == 0) {
        offered.push_back(rules);
    }
    return offered;
}

} // namespace gato
