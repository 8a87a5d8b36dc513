#include "service/page/elsewhere.h"

#include "service/page/page_routes.h"
#include "service/page/templates.h"
#include "wording/tournament_words.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

bool isAwaited(const TableState& state, const Sender& viewer) {
    return state.fixture && !state.game().isOver() &&
           std::ssize(state.game().moves()) < state.rules().players() &&
           !state.marksOf(viewer).empty();
}

} // namespace

bool waitsFor(const TableState& state, const Device& device) {
    const Sender browser = state.senderFor(device);
    return state.isAsked(browser) ||
           (state.isTurnOf(browser) && !state.othersAmong(state.lineup(), browser).isEmpty());
}

Elsewhere elsewhereAmong(const std::vector<TablePointer>& tables, const Visit& visit) {
    Elsewhere found;
    for (const TablePointer& table : tables) {
        const TableState& state = table->state();
        const Sender viewer = visit.senderAt(state);
        const auto clocks = table->live().table.clocks();
        found.waiting += waitsFor(state, visit.device) ? 1 : 0;
        if (isAwaited(state, viewer)) {
            found.summons = {visit.linkTo(table->id()), summonsText(visit.words(), state, viewer)};
        }
        if (clocks && clocks->running && state.isTurnOf(viewer) &&
            (!found.running || clocks->due() < found.running->due)) {
            found.running = {visit.linkTo(table->id()), visit.words().clockElsewhere(state, viewer),
                             clocks->due()};
        }
    }
    return found;
}

void addElsewhere(QJsonObject& view, const Elsewhere& elsewhere, const Wording& words) {
    if (const int count = elsewhere.waiting; count > 0) {
        view[u"waitingGames"] = QJsonObject{
            {u"count"_s, count},
            {u"text"_s, words.translate("Page", "%n game(s) waiting for you", nullptr, count)}};
    }
    if (const auto& summons = elsewhere.summons) {
        view[u"summons"] = QJsonObject{{u"link"_s, summons->link},
                                       {u"text"_s, summons->text},
                                       {u"seconds"_s, qint64{Director::countdown.count()}}};
    } else if (const auto& running = elsewhere.running) {
        view[u"runningElsewhere"] =
            QJsonObject{{u"link"_s, running->link},
                        {u"text"_s, running->text},
                        {u"face"_s, faceOf(running->due)},
                        {u"due"_s, qint64{running->due.count()}},
                        {u"isShort"_s, running->due < ClockReading::shortTime}};
    }
    view[u"shortTime"] = qint64{Clock::Time{ClockReading::shortTime}.count()};
    view[u"shortOfTime"] = words.shortOfTime();
}

void showElsewhere(const Visit& visit) {
    visit.send(pageResponse(200, renderPage(u"elsewhere"_s, visit.words(), visit.withLinks({}))));
}

} // namespace gato::service
