#pragma once

#include "http/message_parser.h"
#include "http/responder.h"
#include "web/access_log.h"
#include "web/pages.h"

#include <QTcpSocket>

namespace gato::web {

class Backend;

/// A request on its way to an application server, and whom to answer.
struct Exchange {
    QByteArray request;
    http::Responder responder;
    Visit visit;
    QByteArray languages; ///< Its Accept-Language.
};

/// One connection to an application server, which carries one exchange after another.
class Upstream : public QObject {
public:
    using Clock = std::chrono::steady_clock;

    explicit Upstream(Backend& backend);
    ~Upstream() override;

    /// Connects if need be, sends the request, and passes the answer on as it comes.
    void start(Exchange exchange);
    bool isConnected() const { return socket_.state() == QAbstractSocket::ConnectedState; }
    /// Gives up on a silent server or a client that has gone, and closes after a long rest.
    void checkDeadline(Clock::time_point now);

private:
    void readOn();
    bool step();
    void takeHead();
    http::Response takeAnswerSoFar();
    void passPiece();
    void complete();
    void onServerGone();
    void fail(Failure failure);
    void abandon();
    void endExchange(int status);
    void retire();

    Backend& backend_;
    QTcpSocket socket_;
    http::MessageParser parser_;
    Clock::time_point lastActive_;
    bool reused_ = false;
    bool serverGone_ = false;

    std::optional<Exchange> exchange_;
    bool heardAnything_ = false;
    bool hasHead_ = false;
    QPointer<http::BodyStream> stream_;
    qint64 bodySize_ = 0;
};

} // namespace gato::web
