#include "http/request_reader.h"

#include "http/hosts.h"

#include <QUrl>

#include <algorithm>
#include <cctype>

namespace gato::http {
namespace {

Problem malformed(const QString& cause) {
    return {400, "bad-request", QStringLiteral("The request is malformed: %1.").arg(cause)};
}

bool escapesAreWhole(const QByteArray& text) {
    const auto isHex = [&](qsizetype at) {
        return at < text.size() && std::isxdigit(static_cast<unsigned char>(text[at])) != 0;
    };
    for (qsizetype at = text.indexOf('%'); at >= 0; at = text.indexOf('%', at + 1)) {
        if (!isHex(at + 1) || !isHex(at + 2)) {
            return false;
        }
    }
    return true;
}

} // namespace

RequestReader::RequestReader(const Limits& limits, const QHostAddress& peer)
    : headLimit_(limits.head), bodyLimit_(limits.body),
      parser_(MessageParser::Kind::Requests, limits.head), request_{.peer = peer} {}

void RequestReader::restart() {
    parser_.restart();
    request_ = {.peer = request_.peer};
    owesContinue_ = false;
}

RequestReader::Step RequestReader::advance() {
    MessageParser::Step step = parser_.advance();
    if (step == MessageParser::Step::Head) {
        if (auto problem = takeHead()) {
            return refuse(*std::move(problem));
        }
        step = parser_.advance();
    }
    QByteArray& body = parser_.message().body;
    if (body.size() > bodyLimit_) {
        return refuse(bodyTooLarge());
    }
    switch (step) {
    case MessageParser::Step::Complete:
        request_.body = std::move(body);
        return Step::Ready;
    case MessageParser::Step::TargetTooLong:
        return refuse({414, "target-too-long",
                       QStringLiteral("The request's address exceeds %1 bytes.").arg(headLimit_)});
    case MessageParser::Step::HeadTooLarge:
        return refuse(
            {431, "head-too-large",
             QStringLiteral("The request's address and headers exceed %1 bytes.").arg(headLimit_)});
    case MessageParser::Step::Malformed:
        return refuse(malformed(QString::fromUtf8(parser_.fault())));
    default:
        return std::exchange(owesContinue_, false) ? Step::Continue : Step::NeedMore;
    }
}

std::optional<Problem> RequestReader::takeHead() {
    MessageParser::Message& message = parser_.message();
    request_.method = std::move(message.method);
    request_.headers = std::move(message.headers);
    request_.http10 = message.http10;
    keepAlive_ = message.keepAlive;

    const int hosts = request_.headers.count("Host");
    if (auto problem = takeTarget(std::move(message.target))) {
        return problem;
    }
    if (hosts > 1 || (hosts == 0 && !request_.http10)) {
        return malformed("it needs exactly one Host header");
    }
    if (request_.headers.contains("Host") && !hostNameOf(request_.headers.value("Host"))) {
        return malformed("its Host is not a name or address with an optional port");
    }
    if (auto problem = checkFraming()) {
        return problem;
    }
    if (message.contentLength.value_or(0) > static_cast<quint64>(bodyLimit_)) {
        return bodyTooLarge();
    }
    if (request_.headers.contains("Expect") && !request_.http10) {
        if (!sameWord(request_.headers.value("Expect"), "100-continue")) {
            return Problem{417, "bad-expectation", "Expect can only be 100-continue."};
        }
        owesContinue_ = true;
    }
    return std::nullopt;
}

std::optional<Problem> RequestReader::takeTarget(QByteArray target) {
    if (!target.startsWith('/')) {
        // In the absolute form, the target's authority overrides Host.
        const qsizetype schemeSize = std::max<qsizetype>(target.indexOf("://"), 0);
        const QByteArray scheme = target.first(schemeSize);
        if (!sameWord(scheme, "http") && !sameWord(scheme, "https")) {
            return malformed("its target is neither a path nor an http address");
        }
        target.remove(0, schemeSize + 3);
        const qsizetype authoritySize =
            std::ranges::find_first_of(target, std::string_view{"/?"}) - target.begin();
        request_.headers.set("Host", target.first(authoritySize));
        target.remove(0, authoritySize);
        if (!target.startsWith('/')) {
            target.prepend('/');
        }
    }
    const qsizetype mark = target.indexOf('?');
    const QByteArray path = mark < 0 ? target : target.first(mark);
    request_.query = mark < 0 ? QByteArray{} : target.sliced(mark + 1);
    request_.target = std::move(target);
    if (!escapesAreWhole(path)) {
        request_.path = QString::fromUtf8(path);
        return malformed("a % in its path is not followed by two hexadecimal digits");
    }
    request_.path = path.contains('%') ? QUrl::fromPercentEncoding(path) : QString::fromUtf8(path);
    return std::nullopt;
}

// Whatever two servers might frame differently is refused, so no request can hide in another.
std::optional<Problem> RequestReader::checkFraming() const {
    const Headers& headers = request_.headers;
    const int codings = headers.count("Transfer-Encoding");
    if (codings == 0) {
        return std::nullopt;
    }
    if (headers.contains("Content-Length")) {
        return malformed("it has both Content-Length and Transfer-Encoding");
    }
    if (request_.http10 || codings > 1 ||
        !sameWord(headers.value("Transfer-Encoding"), "chunked")) {
        return malformed("Transfer-Encoding can only be chunked, in HTTP/1.1");
    }
    return std::nullopt;
}

Problem RequestReader::bodyTooLarge() const {
    return {413, "body-too-large",
            QStringLiteral("The request's body exceeds %1 bytes.").arg(bodyLimit_)};
}

RequestReader::Step RequestReader::refuse(Problem problem) {
    // A head that broke off after its first line still tells who is to word the refusal.
    if (MessageParser::Message& message = parser_.message(); !message.target.isEmpty()) {
        request_.method = message.method;
        takeTarget(message.target);
    }
    problem_ = std::move(problem);
    return Step::Refused;
}

} // namespace gato::http
