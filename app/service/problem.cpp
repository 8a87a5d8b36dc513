#include "service/problem.h"

#include "formats/study_link.h"
#include "http/languages.h"
#include "service/page/templates.h"
#include "service/secrets.h"

#include <QJsonDocument>

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

int statusOf(Error error) {
    switch (error) {
    case Error::Taken:
    case Error::ColumnFull:
    case Error::Floating:
    case Error::Forbidden:
    case Error::MustChoose:
    case Error::NoSuchChoice:
    case Error::GameOver:
    case Error::GameNotOver:
    case Error::NothingToUndo:
    case Error::NothingToRedo:
        return 409;
    default:
        return 422;
    }
}

int statusOf(TableError error) {
    switch (error) {
    case TableError::NoSeat:
    case TableError::NotOwner:
    case TableError::HintsOff:
    case TableError::AnalysisOff:
    case TableError::OneTableOnly:
    case TableError::InTournament:
    case TableError::NotOrganiser:
        return 403;
    case TableError::NoSuchTable:
    case TableError::NoSuchTournament:
    case TableError::NoSuchGame:
    case TableError::NoSuchPerson:
    case TableError::LinkSpent:
        return 404;
    case TableError::NameTooLong:
    case TableError::NameTaken:
    case TableError::SeatedTwice:
    case TableError::UnknownSeat:
    case TableError::WrongSeatCount:
    case TableError::NobodyPlays:
    case TableError::NeedsName:
    case TableError::BadPlan:
    case TableError::BadPoints:
        return 422;
    case TableError::Busy:
        return 429;
    case TableError::TooManyTables:
    case TableError::NoRoom:
        return 503;
    default:
        return 409;
    }
}

int statusOf(StoreError /*error*/) {
    return 503;
}

http::Response problemDocument(const Problem& problem) {
    const QJsonObject document{
        {u"type"_s, u"about:blank"_s},
        {u"title"_s, QString::fromLatin1(http::reasonPhrase(problem.status))},
        {u"status"_s, problem.status},
        {u"code"_s, QString::fromLatin1(problem.code)},
        {u"detail"_s, problem.detail}};
    return http::Response::of(problem.status, "application/problem+json",
                              QJsonDocument{document}.toJson(QJsonDocument::Compact));
}

http::Response problemPage(const Problem& problem, const http::Request& request) {
    const Wording& words = wordingOf(request);
    const auto depth = std::max<qsizetype>(0, request.target.split('?').front().count('/') - 1);
    const QString root = u"../"_s.repeated(depth);
    const auto table = request.queryField(u"table"_s);
    const auto tag = table ? tagOfTable(*table) : request.queryField(u"from"_s);
    const LinkFields wayBack = tag ? LinkFields{{u"from"_s, *tag}} : LinkFields{};
    const QJsonObject view{{u"root"_s, root},
                           {u"toTable"_s, addressOf(root + u"game.html"_s, wayBack)},
                           {u"toGames"_s, addressOf(root + u"games.html"_s, wayBack)},
                           {u"toLearn"_s, addressOf(root + u"learn.html"_s, wayBack)},
                           {u"detail"_s, problem.detail}};
    return pageResponse(problem.status, renderPage(u"problem"_s, words, view));
}

} // namespace

Problem problemOf(const Refusal& refusal, const Wording& words, const Rules* rules) {
    return {std::visit([](auto error) { return statusOf(error); }, refusal),
            codeOf(refusal).toLatin1(),
            rules ? words.refusal(refusal, *rules) : words.refusal(refusal)};
}

http::Response responseOf(const Problem& problem, const http::Request& request) {
    auto response =
        isApiRequest(request) ? problemDocument(problem) : problemPage(problem, request);
    if (problem.status == 401) {
        response.headers.add("WWW-Authenticate", "Bearer");
    } else if (problem.status == 429) {
        response.headers.add("Retry-After", "1");
    }
    return response;
}

bool isApiRequest(const http::Request& request) {
    return request.path.startsWith(u"/api/");
}

const Wording& wordingOf(const http::Request& request) {
    return Wording::of(withChoice(QString::fromLatin1(request.cookies(languageCookie).value(0)),
                                  http::languagesIn(request.headers.value("Accept-Language"))));
}

} // namespace gato::service
