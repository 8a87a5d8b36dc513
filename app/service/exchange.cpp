#include "service/exchange.h"

namespace gato::service {

void Exchange::fail(const Problem& problem) const {
    responder.send(responseOf(problem, request));
}

void Exchange::refuse(const Refusal& refusal) const {
    fail(problemOf(refusal, words()));
}

Refusable<> Exchange::checkSearch(const Rules& rules) const {
    const auto allowed = lobby.gateFor({}).check(Record::readyMade(Game{rules}));
    return allowed && lobby.searches().isBackedUp({Purpose::Study, rules})
               ? std::unexpected(TableError::Busy)
               : allowed;
}

void Exchange::notFound() const {
    fail({404, "not-found", words().translate("Service", "There is nothing at this address.")});
}

void Exchange::wrongMethod(const QByteArray& allowed) const {
    const QString detail = words()
                               .translate("Service", "This address takes only %1.")
                               .arg(QString::fromLatin1(allowed));
    auto response = responseOf({405, "method-not-allowed", detail}, request);
    response.headers.add("Allow", allowed);
    responder.send(response);
}

} // namespace gato::service
