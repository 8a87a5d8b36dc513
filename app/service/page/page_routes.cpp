#include "service/page/page_routes.h"

#include "service/page/page_form.h"
#include "service/page/page_view.h"
#include "service/page/question.h"
#include "service/page/templates.h"
#include "service/secrets.h"
#include "service/waiting.h"

#include <QUrlQuery>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// A browser at a table.
struct Visit : Exchange {
    QByteArray token;
    QString tableId;
    bool isOwnTable = false; ///< It is made by the browser's first POST, if it does not exist.

    [[nodiscard]] QString address(const std::optional<Refusal>& refused = std::nullopt) const {
        QUrlQuery query;
        if (!isOwnTable && !lobby.sharedId()) {
            query.addQueryItem(u"table"_s, tableId);
        }
        if (refused) {
            query.addQueryItem(u"refused"_s, codeOf(*refused));
        }
        return query.isEmpty() ? u"game.html"_s
                               : u"game.html?"_s + query.toString(QUrl::FullyEncoded);
    }

    [[nodiscard]] TableState firstState() const {
        TableState state = TableState::classic();
        state.ownerKey = keyOf(token);
        return state;
    }

    // The cookie has no Path, so it holds under whatever prefix the page was reached. Every Gato on
    // a host takes any token as it is, because cookies ignore ports and a new one would unseat.
    void send(http::Response response) const {
        response.headers.add("Set-Cookie",
                             "gato=" + token + "; Max-Age=34560000; HttpOnly; SameSite=Lax");
        responder.send(response);
    }

    void sendBack(const std::optional<Refusal>& refused = std::nullopt) const {
        send(http::Response::redirect(303, address(refused).toLatin1()));
    }
};

Visit visitOf(const Exchange& exchange) {
    const auto cookies = exchange.request.cookies("gato");
    const auto cookie = std::ranges::find_if(cookies, isToken);
    const QByteArray token = cookie != cookies.end() ? *cookie : newToken();
    const QString ownId = ownTableId(token);
    const QString id =
        exchange.request.queryField(u"table"_s).value_or(exchange.lobby.sharedId().value_or(ownId));
    return {exchange, token, id, id == ownId && !exchange.lobby.sharedId()};
}

bool isYetToBeMade(const Visit& visit, const Refusable<TablePointer>& table) {
    return visit.isOwnTable && !table && table.error() == Refusal{TableError::NoSuchTable};
}

void show(const Visit& visit, const std::optional<QJsonObject>& question = std::nullopt) {
    const auto table = visit.lobby.find(visit.tableId);
    if (!table && !isYetToBeMade(visit, table)) {
        visit.refuse(table.error());
        return;
    }
    const TableState state = table ? (*table)->state() : visit.firstState();
    const Sender viewer = state.senderFor(keyOf(visit.token));
    const auto refused = visit.request.queryField(u"refused"_s);
    const bool shared = visit.lobby.sharedId().has_value();
    const PageFacts facts{
        .state = state,
        .viewer = viewer,
        .words = visit.words(),
        .hint = table ? (*table)->live().coach.hintFor(viewer) : std::nullopt,
        .question = question,
        .hasUnfinished = table && viewer.isOwner && (*table)->live().table.lastUnfinished(),
        .refused = refused ? parseRefusal(*refused) : std::nullopt,
        .address = visit.address(),
        .invitation = shared ? visit.address() : u"game.html?table="_s + visit.tableId,
        .events = table ? u"api/v1/tables/%1/events"_s.arg(visit.tableId) : QString{},
        .offersOwnGame = !shared && !visit.isOwnTable,
        .isFromWindow = shared};
    visit.send(renderPage(200, u"game"_s, pageView(facts)));
}

void carryOut(const Visit& visit, const TablePointer& table, const PageForm& form) {
    LiveTable& live = table->live();
    const Sender sender = table->state().senderFor(keyOf(visit.token));
    const auto command = form.command(live.table, sender);
    if (!command) {
        visit.sendBack(command.error());
        return;
    }
    if (const auto question = questionFor(
            visit.request, consequencesOf(table->state(), sender, *command, form.version()),
            visit.words())) {
        show(visit, question);
        return;
    }
    const bool isHint = std::holds_alternative<command::CountHint>(*command);
    const auto done = isHint ? live.coach.askForHint(sender)
                             : live.table.submit(sender, *command, form.version());
    // When two people accept a rematch, the second has what they asked for.
    const bool rematchBegun = std::holds_alternative<command::Rematch>(*command) && !done &&
                              done.error() == Refusal{Error::GameNotOver} && form.version() &&
                              *form.version() < table->state().positionVersion;
    if (!done && !rematchBegun) {
        visit.sendBack(done.error());
        return;
    }
    const auto answer = [visit] { visit.sendBack(); };
    if (isHint) {
        afterHint(visit, table, sender, answer);
    } else {
        afterComputersMove(visit, table, answer);
    }
}

void post(const Visit& visit) {
    const auto form = PageForm::read(visit.request, visit.words());
    if (!form) {
        visit.fail(form.error());
        return;
    }
    auto table = visit.lobby.find(visit.tableId);
    if (isYetToBeMade(visit, table)) {
        table = visit.lobby.create(visit.tableId, visit.firstState());
    }
    if (table) {
        carryOut(visit, *table, *form);
    } else {
        visit.refuse(table.error());
    }
}

} // namespace

void routePage(const Exchange& exchange) {
    if (exchange.request.isRead()) {
        show(visitOf(exchange));
    } else if (exchange.request.method == "POST") {
        post(visitOf(exchange));
    } else {
        exchange.wrongMethod("GET, HEAD, POST");
    }
}

} // namespace gato::service
