#include "web/access_log.h"

#include <QDateTime>
#include <QLocale>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace gato::web {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype mostQueued = 8 * 1024 * 1024;

/// Nothing that a client sends can end the quotation or the line, or steer a terminal.
void appendEscaped(QByteArray& out, const QByteArray& text) {
    const auto isPlain = [](unsigned char c) {
        return c > ' ' && c < 0x7f && c != '"' && c != '\\' && c != '<' && c != '>';
    };
    if (std::ranges::all_of(text, isPlain)) {
        out.append(text.isEmpty() ? QByteArrayLiteral("-") : text);
        return;
    }
    for (const char c : text) {
        out.append(isPlain(c) ? QByteArray(1, c) : "\\x" + QByteArray(1, c).toHex());
    }
}

} // namespace

/// Shared with the thread, which outlives the log if its sink never returns.
struct AccessLog::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    QByteArray lines;
    qint64 dropped = 0;
    bool closing = false;
    bool finished = false;

    void writeTo(const Sink& sink) {
        std::unique_lock lock{mutex};
        while (!closing || !lines.isEmpty()) {
            changed.wait(lock, [this] { return closing || !lines.isEmpty(); });
            QByteArray batch = std::exchange(lines, {});
            if (const qint64 count = std::exchange(dropped, 0); count > 0) {
                batch += "# " + QByteArray::number(count) + " lines dropped: nothing read them\n";
            }
            lock.unlock();
            sink(batch);
            lock.lock();
        }
        finished = true;
        changed.notify_all();
    }
};

AccessLog::AccessLog(Sink sink) : queue_(std::make_shared<Queue>()) {
    handOverTimer_.setSingleShot(true);
    handOverTimer_.setInterval(50ms);
    handOverTimer_.callOnTimeout([this] { handOver(); });
    std::thread{[queue = queue_, sink = std::move(sink)] { queue->writeTo(sink); }}.detach();
}

AccessLog::~AccessLog() {
    handOver();
    std::unique_lock lock{queue_->mutex};
    queue_->closing = true;
    queue_->changed.notify_all();
    queue_->changed.wait_for(lock, 2s, [this] { return queue_->finished; });
}

Visit AccessLog::begin(const http::Request& request) {
    if (request.peer != peer_) {
        peer_ = request.peer;
        peerText_ = peer_.toString().toLatin1();
    }
    const qsizetype mark = request.target.indexOf('?');
    return {peerText_, request.method, mark < 0 ? request.target : request.target.first(mark),
            request.http10, std::chrono::steady_clock::now()};
}

void AccessLog::record(const Visit& visit, int status, qint64 bodySize) {
    const qint64 milliseconds = (std::chrono::steady_clock::now() - visit.start) / 1ms;
    lines_.append(visit.peer).append(" - - ");
    appendTime();
    lines_.append(" \"");
    appendEscaped(lines_, visit.method);
    lines_.append(' ');
    appendEscaped(lines_, visit.path);
    lines_.append(visit.http10 ? " HTTP/1.0\" " : " HTTP/1.1\" ");
    lines_.append(QByteArray::number(status)).append(' ');
    lines_.append(QByteArray::number(bodySize)).append(' ');
    lines_.append(QByteArray::number(milliseconds / 1000)).append('.');
    lines_.append(QByteArray::number(milliseconds % 1000).rightJustified(3, '0')).append('\n');
    if (!handOverTimer_.isActive()) {
        handOverTimer_.start();
    }
}

void AccessLog::appendTime() {
    if (const qint64 now = QDateTime::currentSecsSinceEpoch(); now != second_) {
        second_ = now;
        secondText_ = QLocale::c()
                          .toString(QDateTime::fromSecsSinceEpoch(now).toUTC(),
                                    u"[dd/MMM/yyyy:HH:mm:ss +0000]")
                          .toLatin1();
    }
    lines_.append(secondText_);
}

void AccessLog::handOver() {
    const QByteArray lines = std::exchange(lines_, {});
    const std::lock_guard lock{queue_->mutex};
    if (queue_->lines.size() < mostQueued) {
        queue_->lines.append(lines);
    } else {
        queue_->dropped += lines.count('\n');
    }
    queue_->changed.notify_all();
}

} // namespace gato::web
