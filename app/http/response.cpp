#include "http/response.h"

namespace gato::http {

Response Response::of(int status, QByteArray contentType, QByteArray body) {
    Response response{.status = status, .body = std::move(body)};
    response.headers.add(QByteArrayLiteral("Content-Type"), std::move(contentType));
    return response;
}

Response Response::text(int status, const QString& text) {
    Response response = of(status, "text/plain; charset=utf-8", text.toUtf8() + '\n');
    response.headers.add("X-Content-Type-Options", "nosniff");
    return response;
}

Response Response::redirect(int status, QByteArray location) {
    return {.status = status, .headers = {{"Location", std::move(location)}}};
}

} // namespace gato::http
