#include "model/search_pool.h"

namespace gato {

Search& Search::operator=(Search&& other) noexcept {
    drop();
    dropped_ = std::move(other.dropped_);
    return *this;
}

void Search::drop() {
    if (dropped_) {
        *dropped_ = true;
    }
}

SearchPool::SearchPool(int threads, std::size_t memory) : memoryEach_(memory / threads) {
    constexpr uint stackBytes = 8 << 20; // Searches recurse, and macOS gives a thread only 512 KiB.
    threads_.setMaxThreadCount(threads);
    threads_.setStackSize(stackBytes);
    setAutoDelete(false);
    connect(this, &SearchPool::searchFinished, this, &SearchPool::deliverNext,
            Qt::QueuedConnection);
}

SearchPool::~SearchPool() {
    closing_ = true;
    threads_.clear();
    threads_.waitForDone();
    const std::scoped_lock lock{mutex_};
    waiting_ = {};
    finished_ = {};
}

Search SearchPool::enqueue(Job job) {
    const auto dropped = std::make_shared<std::atomic_bool>(false);
    ++unfinished_;
    const std::scoped_lock lock{mutex_};
    waiting_.push({dropped, std::move(job)});
    threads_.start(static_cast<QRunnable*>(this));
    return Search{dropped};
}

/// Runs once for each task, on a thread of the pool.
void SearchPool::run() {
    Task task = take(waiting_);
    const Limits limits{.memory = memoryEach_,
                        .shouldStop = [&] { return task.dropped->load() || closing_.load(); }};
    if (!limits.shouldStop()) {
        task.delivery = task.job(limits);
    }
    --unfinished_;
    const std::scoped_lock lock{mutex_};
    finished_.push(std::move(task));
    emit searchFinished({});
}

void SearchPool::deliverNext() {
    if (const Task task = take(finished_); task.delivery && !*task.dropped) {
        task.delivery();
    }
}

SearchPool::Task SearchPool::take(std::queue<Task>& tasks) {
    const std::scoped_lock lock{mutex_};
    Task task = std::move(tasks.front());
    tasks.pop();
    return task;
}

} // namespace gato
