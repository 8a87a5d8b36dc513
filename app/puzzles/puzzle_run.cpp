#include "puzzles/puzzle_run.h"

#include <algorithm>

namespace gato {

namespace {

/// A small board has only so many puzzles, so in the end one that was met will do.
std::optional<Puzzle> freshPuzzle(const PuzzleRun& run, const PuzzleSupply& supply,
                                  const Limits& limits) {
    constexpr int mostTries = 12;
    const auto make = [&](std::uint64_t seed) {
        return makePuzzleUpTo(run.rules, run.length(), seed, limits, run.theme);
    };
    auto puzzle = supply.ready ? supply.ready : make(supply.seed);
    for (int tries = 1; puzzle && tries < mostTries; ++tries) {
        // A child who can't read yet must not be given the other mark unawares.
        const bool changesSides = run.series && run.rules == Rules::classic() &&
                                  puzzle->game.turn() != run.series->given.back().game.turn();
        if (puzzle->id() != run.leftId && !run.progress.hasMet(puzzle->id()) && !changesSides) {
            break;
        }
        const auto other = make(supply.seed + tries);
        puzzle = other ? other : puzzle;
    }
    return puzzle;
}

std::optional<Puzzle> nextMistake(const PuzzleRun& run, const PuzzleSupply& supply,
                                  const Limits& limits) {
    const std::vector<Puzzle> due = run.progress.dueOn(run.today);
    const auto left = std::ranges::find(due, run.leftId, &Puzzle::id);
    if (const auto next = left == due.end() ? due.begin() : left + 1; next != due.end()) {
        return *next;
    }
    const auto found = puzzleOfMistakes(supply.games, run.progress.done(),
                                        left == due.end() ? run.leftId : QString{}, limits);
    return found || due.empty() ? found : due.front();
}

std::optional<Puzzle> puzzleFor(const PuzzleRun& run, const PuzzleSupply& supply,
                                const Limits& limits) {
    switch (run.set) {
    case PuzzleSet::Daily:
        return supply.ready ? supply.ready : puzzleOfTheDay(run.day, limits);
    case PuzzleSet::Mistakes:
        return nextMistake(run, supply, limits);
    case PuzzleSet::Practice:
        break;
    }
    return freshPuzzle(run, supply, limits);
}

} // namespace

PuzzleRun PuzzleRun::next() const {
    // A fresh puzzle that is passed over makes way for another.
    const bool movesOn = isGiven() || (isAt(PuzzleAttempt::Stage::Solved) && !hasFinishedSeries());
    PuzzleRun run = series ? inSeries(*series, step + (movesOn ? 1 : 0))
                           : inSet(set == PuzzleSet::Daily ? PuzzleSet::Practice : set);
    run.leftId = attempt ? attempt->puzzle.id() : QString{};
    return run;
}

PuzzleRun PuzzleRun::inSet(PuzzleSet other) const {
    return {.progress = progress,
            .today = today,
            .rules = rules,
            .set = other,
            .day = today,
            .awaited = Awaited::Puzzle,
            .theme = theme};
}

PuzzleRun PuzzleRun::under(const Rules& other) const {
    PuzzleRun run = inSet(PuzzleSet::Practice);
    run.rules = other;
    return std::ranges::count(PuzzleTheme::under(other), theme) > 0 ? run : run.about({});
}

PuzzleRun PuzzleRun::ofLength(int in) const {
    PuzzleRun run = inSet(PuzzleSet::Practice);
    run.progress.chooseLength(rules, in);
    return run;
}

PuzzleRun PuzzleRun::about(const PuzzleTheme& other) const {
    PuzzleRun run = inSet(PuzzleSet::Practice);
    run.theme = other;
    return run;
}

PuzzleRun PuzzleRun::inSeries(const PuzzleSeries& other, int at) const {
    PuzzleRun run = about(other.theme);
    run.rules = other.given.front().game.rules();
    run.series = &other;
    run.step = std::clamp(at, 0, other.size() - 1);
    return run.isGiven() ? run.at(PuzzleAttempt::of(other.given[run.step])) : run;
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

PuzzleRun PuzzleRun::replayed() const {
    return attempt && !isWaiting() ? at(PuzzleAttempt::of(attempt->puzzle)) : *this;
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
    if (set == PuzzleSet::Practice && !series && theme == PuzzleTheme{}) {
        run.progress.climb(*run.attempt);
    }
    if (!isGiven()) {
        run.progress.note(*run.attempt, set, today);
    }
    if (run.hasFinishedSeries()) {
        run.progress.noteFinished(series->id);
    }
    if (set == PuzzleSet::Daily && day == today && !run.isOpen()) {
        run.progress.noteSolvedPuzzleOf(day);
    }
    return run;
}

std::pair<int, int> PuzzleRun::lengths() const {
    const auto [least, most] = theme.lengths(rules);
    return {least, series ? least : std::clamp(PuzzleProgress::longestFor(rules), least, most)};
}

int PuzzleRun::length() const {
    const auto [least, most] = lengths();
    return std::clamp(progress.lengthFor(rules), least, most);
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
