#include "desktop/relay.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocalSocket>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

// A socket's name may have only about 100 bytes, which a folder's can exceed.
QString nameFor(const QDir& dataFolder) {
    constexpr int hashBytes = 8;
    const QByteArray hash =
        QCryptographicHash::hash(dataFolder.canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return u"gato-"_s + QString::fromLatin1(hash.left(hashBytes).toHex());
}

void sendLine(QLocalSocket& socket, const QJsonArray& values) {
    socket.write(QJsonDocument{values}.toJson(QJsonDocument::Compact) + '\n');
    socket.flush();
}

QJsonArray takeLine(QLocalSocket& socket) {
    return QJsonDocument::fromJson(socket.readLine()).array();
}

bool waitForLine(QLocalSocket& socket, QDeadlineTimer deadline) {
    while (!socket.canReadLine() &&
           socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
    }
    return socket.canReadLine();
}

} // namespace

Relay::Relay(const QDir& dataFolder, std::function<Reply(const Invocation&)> answer)
    : answer_(std::move(answer)) {
    QLocalServer::removeServer(nameFor(dataFolder)); // That of a process that was killed.
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    server_.listen(nameFor(dataFolder));
    connect(&server_, &QLocalServer::newConnection, this, &Relay::greet);
}

// It speaks first, so that one who has given up waiting has sent nothing that could be done twice.
void Relay::greet() {
    while (QLocalSocket* socket = server_.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (socket->canReadLine()) {
                const QJsonArray asked = takeLine(*socket);
                const Reply reply =
                    answer_({asked[0].toString(), asked[1].toVariant().toStringList()});
                sendLine(*socket, {reply.exitCode, reply.text});
            }
        });
        sendLine(*socket, {});
    }
}

std::optional<Reply> handOver(const QDir& dataFolder, const Invocation& invocation,
                              QDeadlineTimer deadline) {
    constexpr std::chrono::seconds timeToOpenWindow{5};
    QLocalSocket socket;
    socket.connectToServer(nameFor(dataFolder));
    if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime())) ||
        !waitForLine(socket, deadline)) {
        return std::nullopt;
    }
    takeLine(socket);
    sendLine(socket, {invocation.workingFolder, QJsonArray::fromStringList(invocation.arguments)});
    if (!waitForLine(socket, QDeadlineTimer{timeToOpenWindow})) {
        return std::nullopt;
    }
    const QJsonArray reply = takeLine(socket);
    return Reply{reply[0].toInt(), reply[1].toString()};
}

} // namespace gato::desktop
