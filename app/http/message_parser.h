#pragma once

#include "http/headers.h"

#include <memory>
#include <optional>

namespace gato::http {

/// Finds HTTP messages in a stream of bytes, however the stream is cut up. It knows no socket.
class MessageParser {
public:
    enum class Kind { Requests, Responses };
    enum class Step { NeedMore, Head, Complete, TargetTooLong, HeadTooLarge, Malformed };

    struct Message {
        QByteArray method; ///< Of a request.
        QByteArray target; ///< Of a request.
        int status = 0;    ///< Of a response.
        bool http10 = false;
        bool keepAlive = false;
        std::optional<quint64> contentLength;
        Headers headers;
        QByteArray body; ///< Grows as it arrives, and may be emptied at any time.
    };

    MessageParser(Kind kind, qsizetype headLimit);
    ~MessageParser();

    void append(const QByteArray& bytes);
    /// Reads on. A message gives `Head` once and then `Complete`, with `NeedMore` in between. After
    /// `Complete`, call `restart`; after a fault, the stream can't be read any further.
    Step advance();
    /// Whether the body being read has no length, and so is complete when the stream ends.
    bool endsWithStream() const;
    /// Goes on to the next message; `bodiless` if that is the response to a HEAD.
    void restart(bool bodiless = false);

    Message& message() { return message_; }
    /// Whether a message has begun, or bytes wait to be read.
    bool hasInput() const { return headSize_ > 0 || offset_ < input_.size(); }
    /// After `Malformed`, what was wrong: `bad Content-Length`.
    const QByteArray& fault() const { return fault_; }

private:
    struct Beast;

    void skipEmptyLines();
    Step overflowOfFirstLine();

    Kind kind_;
    qsizetype headLimit_;
    std::unique_ptr<Beast> beast_;
    Message message_;
    QByteArray input_;
    qsizetype offset_ = 0;
    qsizetype headSize_ = 0;
    bool stalled_ = false; ///< Beast left bytes unread, for want of more.
    QByteArray fault_;
};

} // namespace gato::http
