#pragma once

#include <gato/engine.h>

#include <QObject>
#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace gato {

/// A search that is waiting or running. Dropping or replacing it stops the search, whose result
/// then goes nowhere.
class Search {
public:
    Search() = default;
    explicit Search(std::shared_ptr<std::atomic_bool> dropped) : dropped_(std::move(dropped)) {}
    Search(Search&&) noexcept = default;
    Search& operator=(Search&& other) noexcept;
    ~Search() { drop(); }

private:
    void drop();

    std::shared_ptr<std::atomic_bool> dropped_;
};

/// Runs searches off the tables' thread, in the order they were asked for.
class SearchPool : public QObject {
public:
    /// `threads` searches run at once, and share `memory` bytes.
    explicit SearchPool(int threads = QThread::idealThreadCount(),
                        std::size_t memory = Limits{}.memory);
    /// Stops every search, and waits the moment that it takes.
    ~SearchPool() override;

    /// Whether a new search would have to wait.
    [[nodiscard]] bool isBusy() const { return unfinished_ >= threads_.maxThreadCount(); }

    /// Calls `work(Limits)` on another thread, so it must capture copies only; then calls `done`
    /// with its result on this one.
    template <typename Work, typename Done>
    [[nodiscard]] Search start(Work work, Done done) {
        return enqueue([work = std::move(work), done = std::move(done)](const Limits& limits) {
            return std::function<void()>{[result = work(limits), done] { done(result); }};
        });
    }

private:
    using Job = std::function<std::function<void()>(const Limits&)>;
    Search enqueue(Job job);

    std::size_t memoryEach_;
    std::atomic_int unfinished_ = 0;
    std::atomic_bool closing_ = false;
    QThreadPool threads_;
};

} // namespace gato
