#pragma once

#include "http/request.h"

#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>

namespace gato::web {

/// What the log keeps of a request. Headers, queries and bodies may hold secrets, and stay out.
struct Visit {
    QByteArray peer;
    QByteArray method;
    QByteArray path; ///< As sent.
    bool http10 = false;
    std::chrono::steady_clock::time_point start;
};

/// One line a request: the Common Log Format, and then the seconds that the answer took. A thread
/// writes them, so that a full pipe or a paused terminal costs lines and never holds up a game.
class AccessLog {
public:
    /// Called on the log's thread with whole lines; it may block.
    using Sink = std::function<void(const QByteArray&)>;

    explicit AccessLog(Sink sink);
    /// Waits a moment for the last lines to be written.
    ~AccessLog();

    Visit begin(const http::Request& request);
    void record(const Visit& visit, int status, qint64 bodySize);

private:
    struct Queue;

    void appendTime();
    void handOver();

    std::shared_ptr<Queue> queue_;
    QByteArray lines_;
    QTimer handOverTimer_;
    // Turning these into text costs more than the rest of a line, and they seldom change.
    qint64 second_ = 0;
    QByteArray secondText_;
    QHostAddress peer_;
    QByteArray peerText_;
};

} // namespace gato::web
