#include <QCoreApplication>
#include <QTimer>

#include <cstdio>
#include <ctime>

// Preloaded into a Qt program, this prints the clock and the processor time used, in nanoseconds,
// once the first frame has been painted and sent. So Gato is measured as it is shipped.
namespace {

long long nanoseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

class Probe : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            qApp->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::printf("%lld %lld\n", nanoseconds(CLOCK_MONOTONIC),
                            nanoseconds(CLOCK_PROCESS_CPUTIME_ID));
                std::fflush(stdout);
            });
        }
        return false;
    }
};

void installProbe() {
    qApp->installEventFilter(new Probe{qApp});
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installProbe)
