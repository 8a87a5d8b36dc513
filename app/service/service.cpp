#include "service/service.h"

#include "service/api/router.h"
#include "service/assets.h"
#include "service/page/page_routes.h"

namespace gato::service {

Service::Service(Lobby& lobby, const http::Limits& limits)
    : lobby_(lobby), server_(std::bind_front(&Service::answer, this), limits) {
    server_.setProblemWording(responseOf);
}

void Service::answer(const http::Request& request, const http::Responder& responder) {
    const Exchange exchange{lobby_, waits_, request, responder};
    if (!request.isRead() && http::isCrossOrigin(request)) {
        exchange.fail({403, "cross-origin",
                       exchange.words().translate(
                           "Service", "That came from another site, so it was ignored.")});
    } else if (isApiRequest(request)) {
        routeApi(exchange);
    } else if (request.path == u"/" || request.path == u"/game.html") {
        routePage(exchange);
    } else if (!isPageAsset(request.path.mid(1))) {
        exchange.notFound();
    } else if (request.isRead()) {
        sendAsset(exchange, request.path.mid(1));
    } else {
        exchange.wrongMethod("GET, HEAD");
    }
}

} // namespace gato::service
