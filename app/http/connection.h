#pragma once

#include "http/request_reader.h"

#include <QAbstractSocket>

namespace gato::http {

class BodyStream;
class Server;

/// One client of a Server: reads its requests one at a time, and writes the answers in order.
/// Private to this module; handlers reach it through a Responder.
class Connection : public QObject {
public:
    using Clock = std::chrono::steady_clock;
    /// What closing it would cost its client, least first.
    enum class Worth { Finished, NeverServed, BetweenRequests, MayHaveLeft, BeingServed };

    /// Takes `socket`, which is connected and unbuffered. A buffered one reads the end of its input
    /// unasked, and closes on a client that has only finished sending.
    Connection(Server& server, QAbstractSocket* socket);

    bool awaits(quint64 serial) const { return state_ == State::Answering && serial == serial_; }
    void answer(const Response& response);
    /// Answers, and closes the connection.
    void refuse(const Problem& problem);
    /// Refuses its first request, because the server is full.
    void turnAway();

    BodyStream* beginBody(const Response& start, std::optional<quint64> length);
    void writeBody(const QByteArray& bytes);
    void finishBody();

    /// Closes at once, and deletes this later.
    void drop();
    /// Does what is due once the deadline has passed.
    void expire();

    /// When it began to wait for whatever it waits for now.
    Clock::time_point since() const { return since_; }
    Clock::time_point deadline() const;
    Worth worth() const;
    qint64 unsent() const { return unsent_; }
    bool isCongested() const;
    const Limits& limits() const;

private:
    enum class State { Idle, Reading, Answering, Streaming, Closing, Draining, Gone };
    /// What waits to be read from the socket.
    enum class Input { Nothing, Bytes, End };

    void enter(State state);
    bool wantsRequest() const { return state_ == State::Idle || state_ == State::Reading; }
    void onReadable();
    QByteArray receive();
    void serve();
    bool readOn();
    void dispatch();
    void serveSoon();
    void endAnswer();
    void drainIfSent();

    QByteArray headOf(const Response& response, std::optional<quint64> length) const;
    bool carriesBody(const Response& response) const;
    void appendPiece(QByteArray& out, const QByteArray& piece) const;
    void write(const QByteArray& bytes);
    void countUnsent();
    void onWritten();

    Server& server_;
    QAbstractSocket* socket_;
    RequestReader reader_;
    State state_ = State::Idle;
    Input input_ = Input::Nothing;
    Clock::time_point since_;
    quint64 serial_ = 0;
    qint64 unsent_ = 0;
    QByteArray checkedHost_;
    BodyStream* stream_ = nullptr;
    bool chunked_ = false;
    bool streamsEvents_ = false;
    bool keepAlive_ = false;
    bool serving_ = false;
    bool turnedAway_ = false;
};

} // namespace gato::http
