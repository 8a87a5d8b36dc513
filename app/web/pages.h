#pragma once

#include "http/response.h"
#include "web/route.h"

// The few pages that the web server answers with itself.
namespace gato::web {

/// Links to every route: the front page with status 200, or what an unknown path gets with 404.
http::Response routesPage(int status, const std::vector<Route>& routes);

/// A 502 or 504. `cause` completes "The server …". A page that was only being read reloads itself.
http::Response failurePage(int status, const Route& route, const QString& cause, bool reloads);

} // namespace gato::web
