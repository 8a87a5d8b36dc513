#include "service/api/call.h"
#include "service/secrets.h"

#include <QJsonDocument>

namespace gato::service {

using namespace Qt::StringLiterals;

QByteArray ApiCall::token() const {
    const auto credentials = request.headers.value("Authorization").simplified().split(' ');
    const bool isBearer = credentials.size() == 2 && http::sameWord(credentials.front(), "Bearer");
    return isBearer ? credentials.back() : QByteArray{};
}

std::optional<Sender> ApiCall::holderOf(const QByteArray& token) const {
    const auto device = lobby.store().people().visit(keyOf(token));
    if (!device) {
        refuse(device.error());
        return std::nullopt;
    }
    return table ? table->state().senderFor(*device)
                 : Sender{.key = device->key, .people = device->ids()};
}

bool ApiCall::hasBeenHere(const Sender& who) const {
    if (table->state().knows(who)) {
        return true;
    }
    GameQuery query = table->gamesOf(who);
    query.limit = 1;
    return !who.people.isEmpty() &&
           !lobby.store().games().list(query).value_or(GameList{}).games.empty();
}

void ApiCall::reject(const FieldProblem& problem) const {
    const bool unknown = problem.kind == FieldProblem::Kind::Unknown;
    fail({422, unknown ? "unknown-field" : "bad-field", words().fieldProblem(problem)});
}

bool ApiCall::accepts(const JsonFields& fields) const {
    if (const auto& problem = fields.problem()) {
        reject(*problem);
    }
    return !fields.problem();
}

bool ApiCall::submit(const Sender& who, const Command& command, std::optional<qint64> saw) const {
    const auto done = table->live().table.submit(who, command, saw);
    if (!done) {
        Problem problem = problemOf(done.error(), words());
        problem.detail = words().refusal(done.error(), command, table->state().game());
        fail(problem);
    }
    return done.has_value();
}

void ApiCall::reply(int status, const QByteArray& json, http::Headers headers) const {
    headers.add("Content-Type"_ba, "application/json"_ba);
    headers.add("Cache-Control"_ba, "no-store"_ba);
    responder.send({status, std::move(headers), json});
}

void ApiCall::reply(int status, const QJsonObject& json, http::Headers headers) const {
    reply(status, QJsonDocument{json}.toJson(QJsonDocument::Compact), std::move(headers));
}

} // namespace gato::service
