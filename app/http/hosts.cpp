#include "http/hosts.h"

#include <QSysInfo>
#include <QUrl>

#include <algorithm>

namespace gato::http {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool belongsInName(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '.' || c == '-' ||
           c == '_';
}

bool isPortSuffix(QByteArrayView text) {
    constexpr qsizetype longest = 6;
    return text.isEmpty() || (text.front() == ':' && text.size() <= longest &&
                              std::ranges::all_of(text.sliced(1), isDigit));
}

QHostAddress addressOf(QByteArrayView name) {
    return QHostAddress{QString::fromLatin1(name)};
}

QByteArray canonical(QByteArrayView name) {
    return (name.endsWith('.') ? name.chopped(1) : name).toByteArray().toLower();
}

QByteArrayView withoutSuffix(QByteArrayView text, QByteArrayView suffix) {
    return text.endsWith(suffix) ? text.chopped(suffix.size()) : text;
}

} // namespace

std::optional<QByteArrayView> hostNameOf(QByteArrayView host) {
    if (host.startsWith('[')) {
        const qsizetype end = host.indexOf(']');
        if (end < 0 || !isPortSuffix(host.sliced(end + 1))) {
            return std::nullopt;
        }
        const QByteArrayView name = host.sliced(1, end - 1);
        const bool isIPv6 = addressOf(name).protocol() == QHostAddress::IPv6Protocol;
        return isIPv6 ? std::optional{name} : std::nullopt;
    }
    const qsizetype size = std::ranges::find_if_not(host, belongsInName) - host.begin();
    return size > 0 && isPortSuffix(host.sliced(size)) ? std::optional{host.first(size)}
                                                       : std::nullopt;
}

QByteArray typedHostName(const QString& typed) {
    const QString text = typed.trimmed();
    const QUrl url{text.contains(u"://") ? text : "http://" + text};
    return canonical(url.host(QUrl::FullyEncoded).toLatin1());
}

HostPolicy::HostPolicy(const QStringList& allowed) {
    const QByteArray machine = typedHostName(QSysInfo::machineHostName());
    const QByteArray shortName = machine.split('.').first();
    names_ = {"localhost", machine, shortName, shortName + ".local"};
    for (const QString& name : allowed) {
        names_.insert(typedHostName(name));
    }
    names_.remove({});
}

std::optional<Problem> HostPolicy::check(const QByteArray& host) const {
    const QByteArray name = canonical(hostNameOf(host).value_or(QByteArrayView{}));
    if (names_.contains(name) || !addressOf(name).isNull()) {
        return std::nullopt;
    }
    return Problem{403, "unknown-host",
                   QStringLiteral("This server doesn't answer to the name %1. Open it by its IP "
                                  "address, or start it with --allow-host %1.")
                       .arg(QString::fromLatin1(name))};
}

bool isCrossOrigin(const Request& request) {
    if (!request.headers.contains("Origin")) {
        return false;
    }
    // TLS may have ended at a proxy, so the scheme only tells which port goes without saying.
    const QByteArray origin = request.headers.value("Origin").toLower();
    const bool secure = origin.startsWith("https://");
    if (!secure && !origin.startsWith("http://")) {
        return true;
    }
    const QByteArrayView usualPort = secure ? ":443" : ":80";
    const QByteArrayView authority = QByteArrayView{origin}.sliced(origin.indexOf("//") + 2);
    const QByteArray host = request.headers.value("Host");
    return !sameWord(withoutSuffix(authority, usualPort), withoutSuffix(host, usualPort));
}

} // namespace gato::http
