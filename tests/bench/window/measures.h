#pragma once

#include <QApplication>

#include <algorithm>
#include <ctime>
#include <vector>

namespace gato::bench {

/// In milliseconds. The two differ by what other programs took of the machine.
struct Times {
    std::vector<double> clock;
    std::vector<double> processor;
};

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// Times every turn of the event loop in which something was painted.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;
    /// From now until endTurn(), all that happens is one frame.
    void beginTurn();
    void endTurn();

    Times frames;

private:
    double clock_ = 0;
    double processor_ = 0;
    bool painted_ = false;
};

/// Each prints its figures, and says whether they meet their targets.
bool measureStartUp();
bool measureIdling();
bool measureFrames(TimedApplication& application);
/// Its first frame is set against that of `earlierGato`, or of this one, in an empty data folder.
bool measureLongHistory(const QString& earlierGato);

/// Of `program` with `arguments`, in milliseconds of processor time and by the clock.
void timeFirstFrame(const QString& program, const QStringList& arguments, Times& times);
double milliseconds(clockid_t clock);

} // namespace gato::bench
