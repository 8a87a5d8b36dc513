#include "search/engines.h"

#include <algorithm>
#include <utility>

namespace gato {

Engines::Engines() {
    QObject::connect(&sweep_, &QTimer::timeout, &sweep_, [this] { dropUnused(); });
    sweep_.start(std::chrono::minutes{2});
}

Engine Engines::take(const Rules& rules) {
    const std::scoped_lock lock{mutex_};
    if (idle_.empty()) {
        return {};
    }
    auto chosen = std::ranges::find(idle_, rules, &Idle::rules);
    if (chosen == idle_.end()) {
        --chosen; // It starts afresh when it is asked about other rules.
    }
    Engine engine = std::move(chosen->engine);
    idle_.erase(chosen);
    return engine;
}

void Engines::putBack(const Rules& rules, Engine engine) {
    const std::scoped_lock lock{mutex_};
    idle_.push_front({rules, std::move(engine)});
}

void Engines::dropUnused() {
    const std::scoped_lock lock{mutex_};
    idle_.remove_if([](Idle& idle) { return !std::exchange(idle.usedLately, false); });
}

} // namespace gato
