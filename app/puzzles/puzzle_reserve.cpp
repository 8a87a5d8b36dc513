#include "puzzles/puzzle_reserve.h"

#include "search/seeds.h"

#include <QDeadlineTimer>

namespace gato {

namespace {

QString kindOf(const PuzzleRun& run) {
    return codeOf(run.rules) + run.theme.code();
}

} // namespace

Search PuzzleReserve::answer(const PuzzleRun& run,
                             const std::function<std::vector<OwnMoves>()>& ownGames,
                             const std::function<void(const PuzzleRun&)>& done) {
    const bool needsPuzzle = run.awaited == PuzzleRun::Awaited::Puzzle;
    PuzzleSupply supply = needsPuzzle ? supplyFor(run) : PuzzleSupply{};
    if (needsPuzzle && run.set == PuzzleSet::Mistakes) {
        supply.games = ownGames();
    }
    const auto work = [run, supply, patience = patience_](Engine& engine, Limits limits) {
        if (patience) {
            limits.shouldStop = [isDropped = limits.shouldStop,
                                 deadline = QDeadlineTimer{*patience}] {
                return deadline.hasExpired() || isDropped();
            };
        }
        return run.answered(engine, limits, supply);
    };
    return pool_.start({Purpose::Study, run.scene().game.rules()}, work,
                       [this, needsPuzzle, done](const PuzzleRun& served) {
                           if (needsPuzzle) {
                               restock(served);
                           }
                           done(served);
                       });
}

// One that is still being made gives its seed, so the puzzle is the same however soon it is wanted.
PuzzleSupply PuzzleReserve::supplyFor(const PuzzleRun& run) const {
    if (run.set == PuzzleSet::Daily) {
        const Puzzle* known = daily_.object(run.day);
        return {known ? std::optional{*known} : std::nullopt};
    }
    const auto slot = slots_.find({kindOf(run), run.length()});
    return slot == slots_.end() ? PuzzleSupply{.seed = nextSeed()} : slot->second.supply;
}

// A longer one too, in case this one leads there.
void PuzzleReserve::restock(const PuzzleRun& served) {
    const Rules& rules = served.rules;
    if (served.set == PuzzleSet::Daily && served.attempt) {
        daily_.insert(served.day, new Puzzle{served.attempt->puzzle});
    }
    if (served.set != PuzzleSet::Practice || (patience_ && presetCodeOf(rules).isEmpty())) {
        return;
    }
    if (served.attempt) {
        slots_.erase({kindOf(served), served.length()});
        makeAhead(served, served.length());
        makeAhead(served, std::min(served.length() + 1, served.lengths().second));
    }
}

void PuzzleReserve::makeAhead(const PuzzleRun& like, int in) {
    const auto [place, isNew] = slots_.try_emplace({kindOf(like), in});
    if (!isNew) {
        return;
    }
    Slot& slot = place->second;
    slot.supply.seed = nextSeed();
    slot.search = pool_.start(
        {Purpose::Unattended, like.rules},
        [rules = like.rules, theme = like.theme, in, seed = slot.supply.seed](
            const Limits& limits) { return makePuzzleUpTo(rules, in, seed, limits, theme); },
        [&slot](const std::optional<Puzzle>& made) { slot.supply.ready = made; });
}

} // namespace gato
