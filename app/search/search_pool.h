#pragma once

#include "search/engines.h"
#include "search/search_queue.h"

#include <gato/engine.h>

#include <QObject>
#include <QPointer>
#include <QThread>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <mutex>
#include <queue>

namespace gato {

class SearchPool;

/// A search that is waiting or running. Dropping or replacing it stops the search, whose result
/// then goes nowhere.
class Search {
public:
    Search() = default;
    Search(Search&& other) noexcept { *this = std::move(other); }
    Search& operator=(Search&& other) noexcept;
    ~Search();

    /// Does nothing once the search has ended.
    void setPurpose(Purpose purpose);

private:
    friend class SearchPool;
    Search(SearchPool* pool, SearchQueue::Id id);

    QPointer<SearchPool> pool_;
    SearchQueue::Id id_ = 0;
};

/// Runs searches off the tables' thread, in the order that a SearchQueue gives them.
class SearchPool : public QObject, private QRunnable {
    Q_OBJECT

public:
    /// `longLanes` long searches run at once, and share `memory` bytes. A quick one runs beside
    /// them.
    explicit SearchPool(int longLanes = QThread::idealThreadCount(),
                        std::size_t memory = Limits{}.memory);
    /// Stops every search, and waits the moment that it takes.
    ~SearchPool() override;

    /// Whether so many like it wait that a search which can be refused should be.
    [[nodiscard]] bool isBackedUp(const Claim& claim) const { return queue_.isBackedUp(claim); }

    /// Whether a long search waits for a lane.
    [[nodiscard]] bool hasWaiting() const { return queue_.hasWaiting(); }
    [[nodiscard]] bool isIdle() const { return tasks_.empty(); }

    /// Calls `work(Engine&, Limits)` or `work(Limits)` on another thread, so it must capture copies
    /// only; then calls `done` with its result on this one. The engine is lent to the work alone,
    /// and has the tables of the last search under the same rules. Work that is stopped to make way
    /// is called again later, and only the result of a run that was left to finish counts.
    template <typename Work, typename Done>
    [[nodiscard]] Search start(const Claim& claim, Work work, Done done) {
        return add(claim, [this, claim, work = std::move(work),
                           done = std::move(done)](const Limits& limits) {
            return Delivery{[result = perform(work, claim.rules, limits), done] { done(result); }};
        });
    }

signals:
    void runEnded(QPrivateSignal);

private:
    friend class Search;
    using Id = SearchQueue::Id;
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Limits&)>;
    struct Task;

    template <typename Work>
    auto perform(const Work& work, const Rules& rules, const Limits& limits) {
        if constexpr (std::invocable<Work, Engine&, Limits>) {
            return engines_.use(rules, [&](Engine& engine) { return work(engine, limits); });
        } else {
            return work(limits);
        }
    }

    Search add(const Claim& claim, Job job);
    void drop(Id id);
    void setPurpose(Id id, Purpose purpose);
    void schedule();
    void run() override;
    void endRun();
    std::unique_ptr<Task> remove(Id id);
    Task& take(std::queue<Task*>& tasks);

    std::size_t memoryEach_;
    SearchQueue queue_;
    std::map<Id, std::unique_ptr<Task>> tasks_;
    // Tasks change threads under a lock of our own, since ThreadSanitizer can't see those in Qt.
    std::mutex mutex_;
    std::queue<Task*> starting_;
    std::queue<Task*> ended_;
    Engines engines_;
    QThreadPool threads_;
};

} // namespace gato
