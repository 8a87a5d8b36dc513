#include "engine/team.h"

#include "engine/marks.h"

#include <algorithm>
#include <future>
#include <tuple>

namespace gato::engine {
namespace {

constexpr int mostThreads = 256;
/// What a search on the largest board needs besides its table.
constexpr std::size_t workingMemory = std::size_t{3} << 19;
/// The solver's share of the memory in percent. On a large board it seldom has a chance.
constexpr std::size_t solverMemory = 75;
constexpr std::size_t solverMemoryOnLargeBoard = 25;
constexpr int largeBoardCells = 100;
/// Proofs of what the pattern search believes have one part in so many of the rest.
constexpr std::size_t proofMemoryParts = 8;
constexpr std::chrono::milliseconds idlePollPeriod{2};

int threadsOf(const Limits& limits) {
    const int wanted = limits.threads == 0 ? static_cast<int>(std::thread::hardware_concurrency())
                                           : limits.threads;
    return std::clamp(wanted, 1, mostThreads);
}

} // namespace

Team::Terms Team::Terms::of(const Game& game, const Limits& limits) {
    const Coverage coverage = Coverage::of(game);
    const int threads = threadsOf(limits);
    const std::size_t tables = limits.memory - std::min(limits.memory, threads * workingMemory);
    const bool isLarge = game.rules().cellCount() > largeBoardCells;
    const std::size_t forSolver =
        coverage.solver ? tables / 100 * (isLarge ? solverMemoryOnLargeBoard : solverMemory) : 0;
    const std::size_t forProofs = (tables - forSolver) / proofMemoryParts;
    return {.rules = game.rules(),
            .firstMover = firstMoverOf(game),
            .coverage = coverage,
            .threads = threads,
            .memory = {.solver = forSolver,
                       .search = tables - forSolver - forProofs,
                       .proof = forProofs / threads}};
}

Team::Team(const Terms& terms) : terms_(terms) {
    planners_.reserve(terms.threads);
    planners_.emplace_back(terms.rules, terms.coverage, terms.memory);
    while (std::ssize(planners_) < terms.threads) {
        planners_.push_back(lead().helper());
    }
}

void Team::run(Budget budget, const std::function<void(Planner&, Budget)>& work) {
    // These stay on this thread, which alone may charge the whole; each thread has a part of one.
    std::vector<Budget> shares;
    shares.reserve(planners_.size());
    while (shares.size() < planners_.size()) {
        shares.push_back(budget.forOneOf(terms_.threads));
    }
    std::vector<std::future<void>> helpers;
    for (std::size_t index = 1; index < planners_.size(); ++index) {
        helpers.push_back(std::async(std::launch::async,
                                     [&, index] { work(planners_[index], shares[index].rest()); }));
    }
    work(lead(), shares.front().rest());
    for (auto& helper : helpers) {
        // Only this thread may ask the caller, so it goes on asking for the others.
        while (helper.wait_for(idlePollPeriod) != std::future_status::ready &&
               !budget.isStopped()) {
        }
        helper.get();
    }
}

void Team::runEach(int count, Budget budget,
                   const std::function<void(Planner&, int, Budget)>& work) {
    std::atomic_int next = 0;
    run(budget.rest(), [&](Planner& planner, Budget own) {
        for (int index = next++; index < count && !own.isStopped(); index = next++) {
            const int turnsLeft = (count - index + terms_.threads - 1) / terms_.threads;
            work(planner, index, own.share(1, turnsLeft));
        }
    });
}

void Team::runHelped(Budget budget, const std::function<void(Budget)>& work,
                     const std::function<void(Planner&, Budget)>& help) {
    std::atomic_bool isDone = false;
    run(budget.rest(), [&](Planner& planner, Budget own) {
        if (&planner != &lead()) {
            help(planner, own.until(isDone));
            return;
        }
        work(own.rest());
        isDone = true;
    });
}

void Team::runHelped(const Game& game, Budget budget, Dice& dice,
                     const std::function<void(Budget)>& work) {
    const std::uint64_t seed = Dice{dice}.next();
    runHelped(budget.rest(), work, [&](Planner& planner, Budget own) {
        Dice ownDice{seed + static_cast<std::uint64_t>(&planner - planners_.data())};
        planner.help(game, own.rest(), ownDice);
    });
}

} // namespace gato::engine
