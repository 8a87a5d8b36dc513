#include "http/program.h"

#include "http/addresses.h"
#include "http/server.h"
#include "http/system.h"

#include <QCoreApplication>

#include <iostream>

namespace gato::http {

std::optional<QHostAddress> parseListenHost(const QString& text) {
    QString bare = text.trimmed().toLower();
    if (bare == u"localhost") {
        return QHostAddress{QHostAddress::LocalHost};
    }
    if (bare.startsWith(u'[') && bare.endsWith(u']')) {
        bare = bare.sliced(1, bare.size() - 2);
    }
    const QHostAddress address{bare};
    if (address == QHostAddress::AnyIPv6) {
        return QHostAddress{QHostAddress::Any}; // To everyone but Qt, :: takes in IPv4.
    }
    return address.isNull() ? std::nullopt : std::optional{address};
}

int serveUntilInterrupted(Server& server, const ListenOptions& options) {
    const std::string program = QCoreApplication::applicationName().toStdString();
    server.setAllowedHosts(options.allowedHosts);
    if (const auto listening = server.listen(options.host, options.port); !listening) {
        std::cerr << program << ": " << listening.error().message.toStdString()
                  << (listening.error().portInUse ? "; choose another with --port\n" : "\n");
        return 1;
    }
    quitOnInterrupt();
    std::cout << "Listening on " << urlToOpen(options.host, server.port()).toStdString() << '\n'
              << std::flush;
    if (browsersRefuse(server.port())) {
        std::cerr << program << ": browsers refuse to open port " << server.port()
                  << "; choose another with --port\n";
    }
    const int exitCode = QCoreApplication::exec();
    server.close();
    return exitCode;
}

} // namespace gato::http
