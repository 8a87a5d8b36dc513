#include "desktop/sharing/sharing.h"

#include "options/command_line.h"
#include "service/lobby/tournament_lobby.h"
#include "service/lobby/window_lobby.h"
#include "service/service.h"

#include <iostream>

#include <QUrl>

namespace gato::desktop {

struct Sharing::Served {
    explicit Served(std::unique_ptr<service::Lobby> lobby)
        : lobby(std::move(lobby)), service(*this->lobby) {}

    std::unique_ptr<service::Lobby> lobby;
    service::Service service;
};

Sharing::Sharing(std::shared_ptr<LiveTable> table, Store& store, http::ListenOptions options)
    : table_(std::move(table)), store_(store), options_(std::move(options)) {}

Sharing::~Sharing() = default;

void Sharing::start() {
    if (!isOn() && serve(std::make_unique<service::WindowLobby>(table_, store_))) {
        tellGuests(true);
        emit changed();
    }
}

void Sharing::start(const Tournament& tournament) {
    stop();
    auto lobby = std::make_unique<service::TournamentLobby>(tournament, store_, table_->searches);
    if (service::Director* director = &lobby->director(); serve(std::move(lobby))) {
        director_ = director;
        emit changed();
    }
}

bool Sharing::serve(std::unique_ptr<service::Lobby> lobby) {
    auto served = std::make_unique<Served>(std::move(lobby));
    http::Server& server = served->service.server();
    server.setAllowedHosts(options_.allowedHosts);
    auto listening = server.listen(options_.host, options_.port);
    // The next ports first, so that a second window's link is the same each time.
    for (const int next : {options_.port + 1, options_.port + 2, options_.port + 3, 0}) {
        if (!listening && listening.error().portInUse && !http::browsersRefuse(next)) {
            listening = server.listen(options_.host, next);
        }
    }
    if (!listening) {
        warn(listening.error().message);
        emit failed(listening.error().message);
        return false;
    }
    served_ = std::move(served);
    if (const QString trouble = portTrouble(); !trouble.isEmpty()) {
        warn(trouble);
    }
    std::cout << "Listening on " << linkTo().toStdString() << '\n' << std::flush;
    return true;
}

void Sharing::stop() {
    if (isOn()) {
        emit stopping();
        if (!std::exchange(director_, nullptr)) {
            tellGuests(false);
        }
        served_.reset();
        emit changed();
    }
}

// A store that fails must not keep the port open, or shut. The window shows that trouble anyway.
void Sharing::tellGuests(bool isOn) {
    std::ignore = table_->table.submit(Sender::owner(), command::Share{isOn});
}

quint16 Sharing::port() const {
    return served_->service.server().port();
}

QString Sharing::portTrouble() const {
    if (http::browsersRefuse(port())) {
        //: %1 is a port.
        return tr("Browsers refuse to open port %1. Choose another with --port.").arg(port());
    }
    if (options_.port != 0 && options_.port != port()) {
        //: %1 and %2 are ports.
        return tr("Port %1 is in use, so the game is shared on port %2.")
            .arg(options_.port)
            .arg(port());
    }
    return {};
}

std::vector<http::LocalAddress> Sharing::addresses() const {
    return http::addressesToOpen(options_.host);
}

QString Sharing::linkAt(const QHostAddress& address) const {
    return http::urlToOpen(address, port());
}

QString Sharing::linkTo(const QString& page) const {
    const QString site = linkAt(addresses().front().address);
    return page.isEmpty() ? site : QUrl{site}.resolved(QUrl{page}).toString(QUrl::FullyEncoded);
}

} // namespace gato::desktop
