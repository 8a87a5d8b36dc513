#pragma once

#include "http/response.h"
#include "web/route.h"

// The few pages that the web server answers with itself. `languages` is the value of the request's
// Accept-Language.
namespace gato::web {

/// What went wrong with an application server.
enum class Failure { Down, Closed, NotHttp, Unforwardable, Silent };

/// Links to every route: the front page with status 200, or what an unknown path gets with 404.
http::Response routesPage(int status, const std::vector<Route>& routes,
                          const QByteArray& languages);

/// A 502 or 504. A page that was only being read reloads itself.
http::Response failurePage(Failure failure, const Route& route, bool reloads,
                           const QByteArray& languages);

} // namespace gato::web
