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
}

SearchPool::~SearchPool() {
    closing_ = true;
    threads_.clear();
    threads_.waitForDone();
}

Search SearchPool::enqueue(Job job) {
    const auto dropped = std::make_shared<std::atomic_bool>(false);
    ++unfinished_;
    threads_.start([this, dropped, job = std::move(job)] {
        const Limits limits{.memory = memoryEach_,
                            .shouldStop = [&] { return dropped->load() || closing_.load(); }};
        auto deliver = limits.shouldStop() ? nullptr : job(limits);
        --unfinished_;
        QMetaObject::invokeMethod(
            this,
            [dropped, deliver = std::move(deliver)] {
                if (deliver && !*dropped) {
                    deliver();
                }
            },
            Qt::QueuedConnection);
    });
    return Search{dropped};
}

} // namespace gato
