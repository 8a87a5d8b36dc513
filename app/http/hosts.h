#pragma once

#include "http/request.h"
#include "http/response.h"

#include <QSet>
#include <QStringList>

namespace gato::http {

/// The name or address in a `Host` header, without port or brackets; nothing if it is malformed.
std::optional<QByteArrayView> hostNameOf(QByteArrayView host);

/// The name in what a user typed, be it `Example.org`, `example.org:8080` or a whole URL, as a
/// browser would send it. Empty if there is none.
QByteArray typedHostName(const QString& typed);

/// The names that a server answers to. Another site can point a name of its own at this machine
/// (DNS rebinding), so only an IP address, `localhost`, the machine's name and `allowed` pass.
class HostPolicy {
public:
    explicit HostPolicy(const QStringList& allowed = {});

    /// Why a request with this `Host` must be turned away, if it must.
    std::optional<Problem> check(const QByteArray& host) const;

private:
    QSet<QByteArray> names_;
};

/// Whether a page of another site made the browser send `request`: its `Origin` is not its `Host`.
/// A request without `Origin` is a program's, and passes. A proxy in front must keep `Host`.
bool isCrossOrigin(const Request& request);

} // namespace gato::http
