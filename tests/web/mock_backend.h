#pragma once

#include "http/raw_client.h"

#include <QPointer>
#include <QTcpServer>

namespace gato::test {

/// An application server that is not Gato: a test reads each request and writes the raw answer.
class MockBackend {
public:
    struct Call {
        http::MessageParser::Message request;
        QPointer<QTcpSocket> socket;

        void write(const QByteArray& bytes) const {
            if (socket) {
                socket->write(bytes);
                socket->flush();
            }
        }

        void answer(const QByteArray& body, const QByteArray& headers = {}) const {
            write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" +
                  headers + "\r\n" + body);
        }

        void hangUp() const {
            if (socket) {
                socket->disconnectFromHost();
            }
        }

        bool getsClosed() const {
            return socket &&
                   waitUntil([&] { return socket->state() == QAbstractSocket::UnconnectedState; });
        }
    };

    MockBackend() {
        listener_.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&listener_, &QTcpServer::newConnection, [this] { accept(); });
        start();
    }

    /// Listens, on the same port as before if it was stopped.
    void start() {
        listener_.listen(QHostAddress::LocalHost, port_);
        port_ = listener_.serverPort();
    }

    void stop() {
        listener_.close();
        qDeleteAll(listener_.findChildren<QTcpSocket*>());
    }

    /// The next request to arrive; one without a method if none does.
    Call next() {
        return waitUntil([&] { return hasCall(); }) ? calls_.takeFirst() : Call{};
    }
    bool hasCall() const { return !calls_.isEmpty(); }
    int connectionCount() const { return connectionCount_; }

    quint16 port() const { return port_; }
    QString routeAt(const QString& prefix) const {
        return prefix + "=http://127.0.0.1:" + QString::number(port_);
    }

private:
    void accept() {
        using Parser = http::MessageParser;
        QTcpSocket* socket = listener_.nextPendingConnection();
        ++connectionCount_;
        const auto parser = std::make_shared<Parser>(Parser::Kind::Requests, 64 * 1024);
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket, parser] {
            parser->append(socket->readAll());
            Parser::Step step = parser->advance();
            if (step == Parser::Step::Head) {
                step = parser->advance();
            }
            if (step == Parser::Step::Complete) {
                calls_.append({parser->message(), socket});
                parser->restart();
            }
        });
    }

    QList<Call> calls_;
    QTcpServer listener_;
    quint16 port_ = 0;
    int connectionCount_ = 0;
};

} // namespace gato::test
