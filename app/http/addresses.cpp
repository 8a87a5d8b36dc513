#include "http/addresses.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <tuple>

namespace gato::http {
namespace {

bool isIn(const QHostAddress& address, const char* subnet) {
    return address.isInSubnet(QHostAddress::parseSubnet(subnet));
}

bool isIPv6(const QHostAddress& address) {
    return address.protocol() == QHostAddress::IPv6Protocol;
}

// Bridges and tunnels often call themselves Ethernet, so their names have to tell.
bool isVirtual(const LocalAddress& local) {
    static const QRegularExpression names{
        "^(docker|br-|bridge\\d{3}|veth|virbr|vnet|vmnet|vbox|lxc|lxd|incus|podman|cni|flannel|"
        "cali|"
        "tun|tap|utun|wg|zt|ppp|ipsec|ham|awdl|llw)|"
        "vpn|virtual|vmware|hyper-v|wsl|tailscale|wireguard|zerotier|nordlynx|hamachi",
        QRegularExpression::CaseInsensitiveOption};
    return local.pointToPoint || local.type == QNetworkInterface::Virtual ||
           local.type == QNetworkInterface::Ppp || names.match(local.interfaceName).hasMatch();
}

/// Lower is better.
auto rankOf(const LocalAddress& local) {
    const QHostAddress& address = local.address;
    const int range = isIn(address, "192.168.0.0/16")  ? 0
                      : isIn(address, "10.0.0.0/8")    ? 1
                      : isIn(address, "172.16.0.0/12") ? 2
                                                       : 3;
    return std::tuple{isVirtual(local), address.isLinkLocal(), isIPv6(address),
                      local.type != QNetworkInterface::Wifi, range};
}

} // namespace

std::vector<LocalAddress> rankAddresses(std::vector<LocalAddress> addresses) {
    // A link-local IPv6 address needs a zone, which browsers don't take.
    std::erase_if(addresses, [](const LocalAddress& local) {
        return local.address.isLoopback() || (isIPv6(local.address) && local.address.isLinkLocal());
    });
    std::ranges::stable_sort(addresses, {}, rankOf);
    return addresses;
}

std::vector<LocalAddress> localAddresses() {
    std::vector<LocalAddress> addresses;
    for (const QNetworkInterface& device : QNetworkInterface::allInterfaces()) {
        const auto flags = device.flags();
        if (!flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            continue;
        }
        for (const QNetworkAddressEntry& entry : device.addressEntries()) {
            addresses.push_back({entry.ip(), device.humanReadableName(), device.type(),
                                 flags.testFlag(QNetworkInterface::IsPointToPoint)});
        }
    }
    return rankAddresses(std::move(addresses));
}

std::vector<LocalAddress> addressesToOpen(const QHostAddress& host,
                                          std::vector<LocalAddress> ranked) {
    const bool anyIPv4 = host == QHostAddress::AnyIPv4 || host == QHostAddress::Any;
    const bool anyIPv6 = host == QHostAddress::AnyIPv6 || host == QHostAddress::Any;
    std::erase_if(ranked, [&](const LocalAddress& local) {
        return local.address != host && !(isIPv6(local.address) ? anyIPv6 : anyIPv4);
    });
    if (ranked.empty()) {
        ranked.push_back({anyIPv4   ? QHostAddress{QHostAddress::LocalHost}
                          : anyIPv6 ? QHostAddress{QHostAddress::LocalHostIPv6}
                                    : host});
    }
    return ranked;
}

QString authorityOf(const QHostAddress& address, quint16 port) {
    const QString text = address.toString();
    return (isIPv6(address) ? '[' + text + ']' : text) + ':' + QString::number(port);
}

QString urlToOpen(const QHostAddress& host, quint16 port) {
    return "http://" + authorityOf(addressesToOpen(host).front().address, port) + '/';
}

bool browsersRefuse(quint16 port) {
    // The Fetch standard's bad ports, of those that need no privilege.
    static constexpr std::array refused{1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000,
                                        6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080};
    return std::ranges::binary_search(refused, int{port});
}

} // namespace gato::http
