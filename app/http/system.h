#pragma once

#include <QByteArray>

class QTcpSocket;

// What a server needs from the operating system and Qt doesn't offer.
namespace gato::http {

/// Call first in the `main` of a program without a window, before its QCoreApplication exists. It
/// raises the limit on open descriptors, and picks the event loop that is fastest with sockets.
void prepareServerProcess();

/// From now on SIGINT, SIGTERM and Ctrl-C quit the event loop, so that destructors run. A second
/// signal ends the process at once. Call once, with a QCoreApplication.
void quitOnInterrupt();

/// How many sockets and files this process may have open.
qint64 descriptorLimit();
bool isOutOfDescriptors();

/// Hands `bytes` straight to the system, and leaves `socket` to buffer what doesn't fit. That is
/// faster than `write`, whose bytes wait for the event loop.
void sendNow(QTcpSocket& socket, const QByteArray& bytes);

/// Whether the peer has broken the connection, and not merely finished sending.
bool wasReset(qintptr socket);

/// Tells the peer that nothing more will be sent, and leaves the socket open for reading.
void finishSending(qintptr socket);

} // namespace gato::http
