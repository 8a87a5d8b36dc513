#pragma once

#include "model/engines.h"

#include <gato/engine.h>

#include <QObject>
#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <queue>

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
class SearchPool : public QObject, private QRunnable {
    Q_OBJECT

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
            return Delivery{[result = work(limits), done] { done(result); }};
        });
    }

    /// For work to search with. They outlive every search.
    [[nodiscard]] Engines& engines() { return engines_; }

signals:
    void searchFinished(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Limits&)>;
    struct Task {
        std::shared_ptr<std::atomic_bool> dropped;
        Job job;
        Delivery delivery;
    };

    Search enqueue(Job job);
    void run() override;
    void deliverNext();
    Task take(std::queue<Task>& tasks);

    std::size_t memoryEach_;
    std::atomic_int unfinished_ = 0;
    std::atomic_bool closing_ = false;
    // Tasks change threads under a lock of our own, since ThreadSanitizer can't see those in Qt.
    std::mutex mutex_;
    std::queue<Task> waiting_;
    std::queue<Task> finished_;
    Engines engines_;
    QThreadPool threads_;
};

} // namespace gato
