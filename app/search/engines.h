#pragma once

#include <gato/engine.h>

#include <QTimer>

#include <list>
#include <mutex>

namespace gato {

/// Keeps the engines that searches have used, so that the next move, hint or review under the same
/// rules starts from their tables. There are never more than have been in use at once, so memory
/// does not grow with the tables served, and one that lies idle for some minutes is freed.
class Engines {
public:
    Engines();

    /// Calls `work(Engine&)` with an engine that nobody else is using. Any thread may.
    template <typename Work>
    auto use(const Rules& rules, Work work) {
        Engine engine = take(rules);
        auto result = work(engine);
        putBack(rules, std::move(engine));
        return result;
    }

private:
    struct Idle {
        Rules rules;
        Engine engine;
        bool usedLately = true;
    };

    Engine take(const Rules& rules);
    void putBack(const Rules& rules, Engine engine);
    void dropUnused();

    std::mutex mutex_;
    std::list<Idle> idle_; ///< The last to be used is first.
    QTimer sweep_;
};

} // namespace gato
