#include "search/search_pool.h"

#include <atomic>

namespace gato {

using namespace std::chrono_literals;

namespace {

/// The moment that a search gets in the quick lane.
class QuickTurn {
public:
    /// Call at each of the search's polls.
    bool isOver() {
        const auto now = Clock::now();
        used_ += std::min<Clock::duration>(now - std::exchange(lastPoll_, now), longestStep);
        return used_ >= length;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr auto length = 10ms;
    /// A longer gap between polls is the system running something else, and no sign of a long
    /// search.
    static constexpr auto longestStep = 3ms;

    Clock::time_point lastPoll_ = Clock::now();
    Clock::duration used_{};
};

} // namespace

struct SearchPool::Task {
    Id id;
    Job job;
    int threads;
    std::optional<SearchQueue::Lane> lane; ///< While it runs.
    bool isDropped = false;
    std::atomic_bool mustStop = false;
    // Written by the run, and read once it has ended.
    bool wasCutShort = false;
    Delivery delivery;
};

Search::Search(SearchPool* pool, SearchQueue::Id id) : pool_(pool), id_(id) {}

Search::~Search() {
    if (pool_) {
        pool_->drop(id_);
    }
}

Search& Search::operator=(Search&& other) noexcept {
    const Search replaced{std::exchange(pool_, std::exchange(other.pool_, nullptr)),
                          std::exchange(id_, other.id_)};
    return *this;
}

void Search::setPurpose(Purpose purpose) {
    if (pool_) {
        pool_->setPurpose(id_, purpose);
    }
}

SearchPool::SearchPool(int longLanes, std::size_t memory)
    : memoryEach_(memory / longLanes), queue_(longLanes) {
    constexpr uint stackBytes = 8 << 20; // Searches recurse, and macOS gives a thread only 512 KiB.
    threads_.setMaxThreadCount(longLanes + 1);
    threads_.setStackSize(stackBytes);
    setAutoDelete(false);
    connect(this, &SearchPool::runEnded, this, &SearchPool::endRun, Qt::QueuedConnection);
}

SearchPool::~SearchPool() {
    const auto tasks = std::exchange(tasks_, {});
    for (const auto& [id, task] : tasks) {
        task->mustStop = true;
    }
    threads_.waitForDone();
    const std::scoped_lock lock{mutex_};
    ended_ = {};
}

Search SearchPool::add(const Claim& claim, Job job) {
    const Id id = queue_.add(claim);
    tasks_.emplace(id, new Task{.id = id, .job = std::move(job), .threads = claim.threads});
    schedule();
    return {this, id};
}

void SearchPool::drop(Id id) {
    const auto found = tasks_.find(id);
    if (found == tasks_.end()) {
        return;
    }
    if (Task& task = *found->second; task.lane) {
        task.isDropped = true;
        task.mustStop = true;
    } else {
        remove(id);
        schedule();
    }
}

void SearchPool::setPurpose(Id id, Purpose purpose) {
    if (tasks_.contains(id)) {
        queue_.setPurpose(id, purpose);
        schedule();
    }
}

void SearchPool::schedule() {
    while (const auto next = queue_.startNext()) {
        Task& task = *tasks_.at(next->id);
        task.lane = next->lane;
        task.mustStop = false;
        const std::scoped_lock lock{mutex_};
        starting_.push(&task);
        threads_.start(static_cast<QRunnable*>(this));
    }
    while (const auto id = queue_.nextToYield()) {
        tasks_.at(*id)->mustStop = true;
    }
}

/// Runs once for each start, on a thread of the pool.
void SearchPool::run() {
    Task& task = take(starting_);
    QuickTurn turn;
    bool stopped = false;
    const auto shouldStop = [&] {
        stopped =
            stopped || task.mustStop || (task.lane == SearchQueue::Lane::Quick && turn.isOver());
        return stopped;
    };
    if (!shouldStop()) {
        task.delivery =
            task.job({.memory = memoryEach_, .shouldStop = shouldStop, .threads = task.threads});
    }
    task.wasCutShort = stopped;
    const std::scoped_lock lock{mutex_};
    ended_.push(&task);
    emit runEnded(QPrivateSignal{});
}

void SearchPool::endRun() {
    Task& task = take(ended_);
    task.lane.reset();
    if (task.wasCutShort && !task.isDropped) {
        task.delivery = nullptr;
        queue_.putBack(task.id);
        schedule();
        return;
    }
    const auto finished = remove(task.id);
    schedule();
    if (!finished->isDropped) {
        finished->delivery();
    }
}

// The task outlives the bookkeeping, since what it holds may drop other searches as it goes.
std::unique_ptr<SearchPool::Task> SearchPool::remove(Id id) {
    queue_.remove(id);
    return std::move(tasks_.extract(id).mapped());
}

SearchPool::Task& SearchPool::take(std::queue<Task*>& tasks) {
    const std::scoped_lock lock{mutex_};
    Task* task = tasks.front();
    tasks.pop();
    return *task;
}

} // namespace gato
