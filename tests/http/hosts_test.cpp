#include "http/addresses.h"
#include "http/hosts.h"
#include "http/program.h"

#include <QTest>

using namespace gato::http;

namespace {

LocalAddress local(const char* name, const char* address,
                   QNetworkInterface::InterfaceType type = QNetworkInterface::Ethernet) {
    return {QHostAddress{QString{address}}, name, type};
}

QString listed(const std::vector<LocalAddress>& addresses) {
    QStringList texts;
    for (const LocalAddress& each : addresses) {
        texts.append(each.address.toString());
    }
    return texts.join(u' ');
}

bool crosses(const QByteArray& origin, const QByteArray& host) {
    return isCrossOrigin({.headers = {{"Origin", origin}, {"Host", host}}});
}

} // namespace

class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAndOurOwnNamesPass() {
        const HostPolicy policy{
            {"Games.Example", "https://other.example:8443/gato/", "ñu.example"}};
        const QByteArray machine = QSysInfo::machineHostName().toLatin1();
        for (const QByteArray& host :
             QByteArrayList{"192.168.1.5:8377", "[fd00::5]:80", "LOCALHOST", "localhost.:1",
                            machine + ":80", machine.split('.').first() + ".local",
                            "games.example:8080", "other.example", "xn--u-qga.example"}) {
            QVERIFY2(!policy.check(host), host);
        }
    }

    void anyOtherNameIsToldOfTheFlag() {
        const HostPolicy policy{{"games.example"}};
        for (const QByteArray host :
             {"other.example", "localhost.example", "127.0.0.1.example", "sub.games.example"}) {
            const auto refusal = policy.check(host + ":8080");
            QVERIFY2(refusal && refusal->detail.contains("--allow-host " + host), host);
        }
    }

    void ourOwnPagesMayPost() {
        QVERIFY(!isCrossOrigin({.headers = {{"Host", "localhost"}}}));
        QVERIFY(!crosses("http://192.168.1.5:8377", "192.168.1.5:8377"));
        QVERIFY(!crosses("http://[::1]:8080", "[::1]:8080"));
        QVERIFY(!crosses("http://games.example", "Games.Example:80"));
        QVERIFY(!crosses("https://games.example", "games.example"));
        QVERIFY(!crosses("https://games.example", "games.example:443"));
        QVERIFY(!crosses("https://games.example:8443", "games.example:8443"));
    }

    void otherSitesAndPortsMayNot() {
        QVERIFY(crosses("http://other.example", "games.example"));
        QVERIFY(crosses("http://games.example.other.example", "games.example"));
        QVERIFY(crosses("http://localhost:3000", "localhost:8377"));
        QVERIFY(crosses("http://localhost", "localhost:8080"));
        QVERIFY(crosses("null", "localhost"));
        QVERIFY(crosses("", "localhost"));
    }

    void theLanComesBeforeDockerAndVpns() {
        const auto ranked = rankAddresses({
            local("lo", "127.0.0.1", QNetworkInterface::Loopback),
            local("docker0", "172.17.0.1"),
            local("virbr0", "192.168.122.1"),
            local("wg0", "10.8.0.2", QNetworkInterface::Unknown),
            local("enp3s0", "fe80::1"),
            local("enp3s0", "fd00::5"),
            local("enp4s0", "169.254.3.4"),
            local("enp3s0", "172.20.0.5"),
            local("wlp2s0", "10.0.0.7", QNetworkInterface::Wifi),
        });
        QCOMPARE(listed(ranked),
                 "10.0.0.7 172.20.0.5 fd00::5 169.254.3.4 192.168.122.1 10.8.0.2 172.17.0.1");
        QCOMPARE(ranked.front().interfaceName, "wlp2s0");
    }

    void virtualNetworksAreKnownOnEverySystem() {
        for (const char* name : {"br-3fa2", "tun0", "tailscale0", "utun3", "bridge100", "vboxnet0",
                                 "vEthernet (WSL)", "VMware Network Adapter VMnet8", "ProtonVPN"}) {
            const auto ranked =
                rankAddresses({local(name, "192.168.9.1"), local("br0", "10.0.0.2")});
            QVERIFY2(ranked.front().interfaceName == u"br0", name);
        }
    }

    void aWildcardIsOpenedAtAnAddressThatItCovers() {
        const std::vector ranked{local("eth0", "fd00::5"), local("eth1", "10.0.0.2")};
        QCOMPARE(listed(addressesToOpen(QHostAddress::Any, ranked)), "fd00::5 10.0.0.2");
        QCOMPARE(listed(addressesToOpen(QHostAddress{"0.0.0.0"}, ranked)), "10.0.0.2");
        QCOMPARE(listed(addressesToOpen(QHostAddress{"10.0.0.2"}, ranked)), "10.0.0.2");
        QCOMPARE(listed(addressesToOpen(QHostAddress::Any, {})), "127.0.0.1");
        QCOMPARE(urlToOpen(QHostAddress::LocalHost, 8080), "http://127.0.0.1:8080/");
        QCOMPARE(urlToOpen(QHostAddress::LocalHostIPv6, 8080), "http://[::1]:8080/");
    }

    void theHostFlagTakesAddressesAsPeopleTypeThem() {
        QCOMPARE(parseListenHost("LocalHost"), QHostAddress{QHostAddress::LocalHost});
        QCOMPARE(parseListenHost("[::1]"), QHostAddress{QHostAddress::LocalHostIPv6});
        QCOMPARE(parseListenHost("::"), QHostAddress{QHostAddress::Any});
        QCOMPARE(parseListenHost("games.example"), std::nullopt);
    }

    void browsersRefuseThePortsOfOtherProtocols() {
        QVERIFY(browsersRefuse(6000) && browsersRefuse(6667) && browsersRefuse(10080));
        QVERIFY(!browsersRefuse(8377));
    }
};

QTEST_GUILESS_MAIN(HostsTest)
#include "hosts_test.moc"
