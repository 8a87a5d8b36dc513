#include "service/exchange.h"

#include <QTimer>

namespace gato::service {

void Exchange::fail(const Problem& problem) const {
    responder.send(responseOf(problem, request));
}

void Exchange::refuse(const Refusal& refusal) const {
    fail(problemOf(refusal, words()));
}

Refusable<> Exchange::checkRoomToSearch(const Rules& rules) const {
    if (!lobby.hosting().givesAdvice) {
        return std::unexpected(TableError::AnalysisOff);
    }
    return lobby.searches().isBackedUp({Purpose::Study, rules}) ? std::unexpected(TableError::Busy)
                                                                : Refusable<>{};
}

Refusable<> Exchange::admitSearch(const Game& position, const Device& device) const {
    const auto room = checkRoomToSearch(position.rules());
    return room ? lobby.gateFor(device).admit(Record::readyMade(position),
                                              {Question::Kind::Hint, position})
                : room;
}

void Exchange::endWithClient(QObject* searcher) const {
    auto* timer = new QTimer{searcher};
    QObject::connect(timer, &QTimer::timeout, searcher, [exchange = *this, searcher] {
        const http::Responder& client = exchange.responder;
        if (!client.isWaiting() ||
            (client.mayHaveLeft() && exchange.lobby.searches().hasWaiting())) {
            exchange.refuse(TableError::Busy);
            searcher->deleteLater();
        }
    });
    timer->start(std::chrono::milliseconds{50});
}

void Exchange::notFound() const {
    fail({404, "not-found", words().translate("Service", "There is nothing at this address.")});
}

void Exchange::wrongMethod(const QByteArray& allowed) const {
    //: %1 is a list of HTTP methods.
    const QString detail = words()
                               .translate("Service", "This address takes only %1.")
                               .arg(QString::fromLatin1(allowed));
    auto response = responseOf({405, "method-not-allowed", detail}, request);
    response.headers.add("Allow", allowed);
    responder.send(response);
}

} // namespace gato::service
