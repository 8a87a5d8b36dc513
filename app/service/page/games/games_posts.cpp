// Does what a form posted to `games.html` asks. One that comes twice finds its work done.
#include "service/page/page_routes.h"
#include "service/page/question.h"
#include "service/page/site.h"

#include <map>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// What a form would do to a table, and what to ask first.
struct Errand {
    QString warning;
    std::function<Refusable<>()> run;
};

Errand leaving(const Visit& visit, const TablePointer& table, const Sender& sender) {
    return {visit.words().translate("Page", "Leave this table? Someone else may take your seat."),
            [table, sender] {
                const auto mark = table->state().guestMarkOf(sender);
                return mark ? table->live().table.submit(sender, command::Free{*mark})
                            : Refusable<>{};
            }};
}

Errand closing(const Visit& visit, const TablePointer& table, const Sender& sender) {
    return {visit.words().translate("Page", "Close this table? Its link, its score and its past "
                                            "games go with it, for everyone."),
            [&visit, table, sender] {
                return sender.isOwner ? visit.lobby.remove(table->id())
                                      : std::unexpected(TableError::NotOwner);
            }};
}

Errand deleting(const Visit& visit, const TablePointer& table, const Sender& sender) {
    const qint64 id = visit.request.formField(u"game"_s).value_or(QString{}).toLongLong();
    return {visit.words().translate("Page", "Delete this game, for everyone? The score stays."),
            [table, sender, id] {
                return table->live().table.submit(sender, command::DeleteRecords{id});
            }};
}

} // namespace

void postToGames(const Visit& visit) {
    static const std::map<QString, decltype(&leaving)> errands{
        {u"leave"_s, leaving}, {u"close"_s, closing}, {u"delete"_s, deleting}};
    const auto found = errands.find(visit.request.formField(u"action"_s).value_or(QString{}));
    const auto id = visit.request.formField(u"table"_s);
    if (found == errands.end() || !id) {
        visit.fail(
            {400, "bad-form",
             visit.words().translate("Service", "The form needs a table and a known action.")});
        return;
    }
    const auto table = visit.lobby.find(*id);
    auto done = refusalIn(table);
    if (table) {
        const Errand errand = found->second(visit, *table, (*table)->state().senderFor(visit.key));
        if (const auto question = questionFor(visit.request, found->first, errand.warning)) {
            showGames(visit, question);
            return;
        }
        done = errand.run();
    }
    if (!done && done.error() != Refusal{TableError::NoSuchTable}) {
        visit.explain(done.error());
        return;
    }
    const bool isOfOneTable =
        visit.request.queryField(u"table"_s) == id && table && found->first == u"delete";
    visit.redirect(isOfOneTable ? u"games.html?table="_s + *id
                                : addressOf(u"games.html"_s, visit.wayBack()));
}

} // namespace gato::service
