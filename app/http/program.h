#pragma once

#include <QHostAddress>
#include <QStringList>

#include <optional>

// What every program that listens has in common. Its flags are in listen_flags.h.
namespace gato::http {

class Server;

struct ListenOptions {
    QHostAddress host{QHostAddress::LocalHost};
    quint16 port = 0;
    QStringList allowedHosts;
};

/// The address that `--host` means: an IP address, with or without brackets, or `localhost`.
std::optional<QHostAddress> parseListenHost(const QString& text);

/// Listens, prints `Listening on URL` and runs the event loop until the program is interrupted.
/// Returns the exit code: 0, or 1 after one line on standard error if it can't listen.
int serveUntilInterrupted(Server& server, const ListenOptions& options);

} // namespace gato::http
