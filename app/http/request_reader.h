#pragma once

#include "http/message_parser.h"
#include "http/request.h"
#include "http/response.h"
#include "http/server_limits.h"

namespace gato::http {

/// Turns the bytes of one connection into well-formed requests, or a refusal. It knows no socket.
class RequestReader {
public:
    enum class Step {
        NeedMore,
        Continue, ///< The client waits for `100 Continue` before it sends the body.
        Ready,    ///< `request` is whole. Call `restart` before reading on.
        Refused,  ///< See `problem`. The stream can't be read any further.
    };

    explicit RequestReader(const Limits& limits, const QHostAddress& peer = {});

    void append(const QByteArray& bytes) { parser_.append(bytes); }
    Step advance();
    void restart();
    /// Gives up on the request being read.
    Step refuse(Problem problem);

    /// The request being read, as far as it is known.
    const Request& request() const { return request_; }
    bool keepAlive() const { return keepAlive_; }
    const Problem& problem() const { return problem_; }
    /// Whether a request has begun, or bytes wait to be read.
    bool hasInput() const { return parser_.hasInput(); }

private:
    std::optional<Problem> takeHead();
    std::optional<Problem> takeTarget(QByteArray target);
    std::optional<Problem> checkFraming() const;
    Problem bodyTooLarge() const;

    qsizetype headLimit_;
    qsizetype bodyLimit_;
    MessageParser parser_;
    Request request_;
    Problem problem_;
    bool keepAlive_ = false;
    bool owesContinue_ = false;
};

} // namespace gato::http
