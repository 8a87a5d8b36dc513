#pragma once

#include <gato/clock.h>

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

namespace gato {

/// The time for which this thread has been running. A gap in which it didn't, such as a stall or a
/// laptop's sleep, counts for nothing.
class RunningTime {
public:
    /// The same one for as long as anybody holds it. Nothing wakes the process once nobody does.
    static std::shared_ptr<RunningTime> shared();
    RunningTime();

    [[nodiscard]] Clock::Time now();

private:
    QElapsedTimer watch_;
    QTimer beat_;
    Clock::Time lastLook_{0};
    Clock::Time counted_{0};
};

} // namespace gato
