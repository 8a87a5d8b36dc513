#include "measures.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include <chrono>
#include <cstdio>

namespace gato::bench {

namespace {

constexpr double millisecond = 1e6;

/// A program that has shown its first frame.
class Started {
public:
    Started(const QString& program, const QStringList& arguments) {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", FIRST_FRAME_PROBE);
        process_.setProcessEnvironment(environment);
        const std::chrono::nanoseconds start = std::chrono::steady_clock::now().time_since_epoch();
        process_.start(program, arguments);
        if (!process_.waitForReadyRead()) {
            qFatal("%s showed no frame", qPrintable(program));
        }
        const QByteArrayList times = process_.readLine().trimmed().split(' ');
        clock = static_cast<double>(times[0].toLongLong() - start.count()) / millisecond;
        processor = times[1].toDouble() / millisecond;
    }
    ~Started() {
        process_.kill();
        process_.waitForFinished();
    }

    [[nodiscard]] double residentMiB() const { return sum(folder() + "/status", "VmRSS") / 1024; }

    /// How often any of its threads has been given a processor.
    [[nodiscard]] double wakeUps() const {
        double count = 0;
        for (const QFileInfo& thread :
             QDir{folder() + "/task"}.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            count += sum(thread.filePath() + "/status", "ctxt_switches");
        }
        return count;
    }

    double clock = 0;
    double processor = 0;

private:
    [[nodiscard]] QString folder() const {
        return "/proc/" + QString::number(process_.processId());
    }

    static double sum(const QString& path, const QString& field) {
        QFile file{path};
        const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
        double total = 0;
        for (const auto& match : QRegularExpression{field + R"(:\s*(\d+))"}.globalMatch(text)) {
            total += match.captured(1).toDouble();
        }
        return total;
    }

    QProcess process_;
};

struct Figures {
    void measure(const QString& program, const QStringList& arguments) {
        const Started started{program, arguments};
        QThread::msleep(250);
        times.clock.push_back(started.clock);
        times.processor.push_back(started.processor);
        memory.push_back(started.residentMiB());
    }

    Times times;
    std::vector<double> memory;
};

bool compare(const char* what, const std::vector<double>& gato, const std::vector<double>& empty,
             const std::vector<double>& worded) {
    const double ours = percentile(gato, 50);
    const double peers = percentile(empty, 50);
    const double word = percentile(worded, 50);
    std::printf(
        "%-29s Gato %5.1f   empty %5.1f, ratio %.2f (target 1.5)   one word %5.1f, ratio %.2f\n",
        what, ours, peers, ours / peers, word, ours / word);
    return ours <= 1.5 * peers;
}

} // namespace

void timeFirstFrame(const QString& program, const QStringList& arguments, Times& times) {
    const Started started{program, arguments};
    times.clock.push_back(started.clock);
    times.processor.push_back(started.processor);
}

bool measureStartUp() {
    constexpr int runs = 15;
    const QTemporaryDir data;
    Figures gato;
    Figures empty;
    Figures worded;
    for (int run = 0; run < runs; ++run) {
        gato.measure(GATO_PROGRAM, {"--data-dir", data.path(), "--host", "127.0.0.1"});
        empty.measure(EMPTY_WINDOW, {});
        worded.measure(EMPTY_WINDOW, {"Gato"});
    }
    const bool quick = compare("First frame, ms by the clock", gato.times.clock, empty.times.clock,
                               worded.times.clock);
    compare("First frame, ms of processor", gato.times.processor, empty.times.processor,
            worded.times.processor);
    return compare("Resident memory, MiB", gato.memory, empty.memory, worded.memory) && quick;
}

bool measureIdling() {
    constexpr int seconds = 5;
    const QTemporaryDir data;
    // The computer opens, so that a search and an animation have been and gone.
    const Started gato{GATO_PROGRAM,
                       {"--data-dir", data.path(), "--host", "127.0.0.1", "--seats", "easy,human"}};
    QThread::sleep(3);
    const double before = gato.wakeUps();
    QThread::sleep(seconds);
    const double wakeUps = gato.wakeUps() - before;
    std::printf("Idle for %d s: %.0f wake-ups (target 0)\n", seconds, wakeUps);
    return wakeUps == 0;
}

} // namespace gato::bench
