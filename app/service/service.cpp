#include "service/service.h"

#include "service/api/router.h"
#include "service/assets.h"
#include "service/page/page_routes.h"
#include "service/page/site.h"

namespace gato::service {

Service::Service(Lobby& lobby, const http::Limits& limits)
    : lobby_(lobby), site_(std::make_unique<Site>(lobby.searches(), lobby.store())),
      server_(std::bind_front(&Service::answer, this), limits) {
    server_.setProblemWording(responseOf);
}

Service::~Service() = default;

void Service::answer(const http::Request& request, const http::Responder& responder) {
    const Exchange exchange{lobby_, waits_, request, responder};
    if (!request.isRead() && http::isCrossOrigin(request)) {
        exchange.fail({403, "cross-origin",
                       exchange.words().translate(
                           "Service", "That came from another site, so it was ignored.")});
    } else if (isApiRequest(request)) {
        routeApi(exchange);
    } else if (!isPageAsset(request.path.mid(1))) {
        if (!routePage(exchange, *site_)) {
            exchange.notFound();
        }
    } else if (request.isRead()) {
        sendAsset(exchange, request.path.mid(1));
    } else {
        exchange.wrongMethod("GET, HEAD");
    }
}

} // namespace gato::service
