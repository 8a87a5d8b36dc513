#pragma once

#include <QHostAddress>
#include <QNetworkInterface>

#include <vector>

namespace gato::http {

/// An address of this machine.
struct LocalAddress {
    QHostAddress address;
    QString interfaceName; ///< As people know it: `wlan0`, `Wi-Fi`.
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
    bool pointToPoint = false;
};

/// Orders addresses by how likely a phone in the same room is to reach them: a real LAN first, and
/// Docker, VPNs and other virtual networks last. Drops loopback, and what a URL can't hold.
std::vector<LocalAddress> rankAddresses(std::vector<LocalAddress> addresses);

/// The ranked addresses of the interfaces that are up. Empty on a machine with no network.
std::vector<LocalAddress> localAddresses();

/// The addresses at which a server that listens on `host` can be opened, best first; never empty.
std::vector<LocalAddress> addressesToOpen(const QHostAddress& host,
                                          std::vector<LocalAddress> ranked = localAddresses());

/// `192.168.1.5:8377` or `[fd00::5]:8377`.
QString authorityOf(const QHostAddress& address, quint16 port);

/// `http://192.168.1.5:8377/`. For a wildcard `host`, the best address of this machine.
QString urlToOpen(const QHostAddress& host, quint16 port);

/// Whether browsers refuse to connect to `port`, which belongs to another protocol.
bool browsersRefuse(quint16 port);

} // namespace gato::http
