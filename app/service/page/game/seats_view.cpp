#include "service/page/game/game_view.h"

#include "record/codes.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The line under a player's name, and a code for it.
void addPresence(QJsonObject& seat, const PageFacts& facts, Mark mark) {
    const Player& player = facts.state.player(mark);
    const Wording& words = facts.words;
    if (facts.viewer.actsFor(player)) {
        const bool isAlone = facts.state.marksOf(facts.viewer).size() == 1;
        seat[u"presence"] = u"you"_s;
        // Someone alone and without a name is called "You" already.
        seat[u"presenceText"] = !isAlone                ? words.translate("Page", "this device")
                                : player.name.isEmpty() ? QString{}
                                                        : words.translate("Page", "you");
    } else if (player.isPerson()) {
        const bool isThere = std::ranges::count(facts.around.connected, mark) > 0;
        seat[u"presence"] = isThere ? u"connected"_s : u"away"_s;
        seat[u"presenceText"] =
            isThere ? words.translate("Page", "connected") : words.translate("Page", "away");
    }
}

QJsonObject clockView(const ClockReading& clocks, Mark mark) {
    return {{u"face"_s, faceOf(clocks.of(mark))},
            {u"isShort"_s, clocks.isShort(mark)},
            {u"isRunning"_s, clocks.running == mark},
            {u"due"_s, qint64{clocks.due().count()}}};
}

} // namespace

QJsonArray seatsView(const PageFacts& facts) {
    const TableState& state = facts.state;
    const Wording& words = facts.words;
    const Lineup lineup = state.lineup();
    QJsonArray seats;
    for (const Mark mark : state.marks()) {
        const Player& player = state.player(mark);
        const QString called = words.player(lineup, mark, state.rules(), facts.viewer);
        const QString shape = words.mark(mark, state.rules());
        QJsonObject seat{{u"mark"_s, codeOf(mark)},
                         {u"shape"_s, shape},
                         {u"player"_s, called},
                         {u"wins"_s, state.score.of(mark)},
                         {u"toMove"_s, state.record.actor() == mark},
                         {u"won"_s, state.hasWon(mark)},
                         {u"open"_s, player.isOpen()}};
        addPresence(seat, facts, mark);
        seat[u"picture"] = codeOf(player.picture);
        if (const auto& clocks = facts.around.clocks) {
            seat[u"clock"] = clockView(*clocks, mark);
        }
        if (player.isComputer()) {
            seat[u"cat"] = QJsonObject{{u"level"_s, codeOf(player.level)},
                                       {u"called"_s, words.level(player.level)},
                                       {u"mood"_s, codeOf(moodOf(state, mark))}};
        }
        if (facts.viewer.actsFor(player)) {
            //: %1 is a side.
            seat[u"nameLabel"] = words.translate("Page", "Name of %1").arg(shape);
            seat[u"ownName"] = player.name;
        } else if (facts.viewer.isOwner && player.isForGuest()) {
            seat[u"forGuest"] = true;
            seat[u"guest"] = player.id;
            //: %1 is a name, %2 a side.
            seat[u"free"] =
                player.isGuest()
                    ? words.translate("Page", "Free the seat of %1 (%2)").arg(called, shape)
                    : QString{};
        }
        seats.append(seat);
    }
    return seats;
}

QJsonArray sentAwayView(const PageFacts& facts) {
    QJsonArray guests;
    for (const Departure& departure : facts.state.departures) {
        if (facts.viewer.isOwner && departure.cause == Departure::Cause::Freed) {
            const QString called = facts.words.player(departure.guest, facts.viewer);
            guests.append(QJsonObject{
                {u"guest"_s, departure.guest.id},
                //: %1 is a name.
                {u"readmit"_s, facts.words.translate("Page", "Let %1 join again").arg(called)}});
        }
    }
    return guests;
}

} // namespace gato::service
