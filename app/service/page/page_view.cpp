#include "service/page/page_view.h"

#include "formats/codes.h"
#include "model/board_style.h"
#include "model/commands.h"
#include "service/page/new_game_form.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QString styleClass(const Rules& rules) {
    switch (styleOf(rules)) {
    case BoardStyle::Rack:
        return u"rack"_s;
    case BoardStyle::Wood:
        return u"wood"_s;
    case BoardStyle::Paper:
        break;
    }
    return u"paper"_s;
}

QJsonArray seatsView(const PageFacts& facts) {
    const TableState& state = facts.state;
    const Score score = state.match.score();
    QJsonArray seats;
    for (const Mark mark : state.marks()) {
        const QString player = facts.words.player(state, mark, facts.viewer);
        const bool mayFree =
            allows(state, facts.viewer, command::Free{mark}) && !state.plays(facts.viewer, mark);
        seats.append(QJsonObject{
            {u"mark"_s, codeOf(mark)},
            {u"player"_s, player},
            {u"wins"_s, score.of(mark)},
            {u"toMove"_s, state.game().turn() == mark},
            {u"won"_s, state.game().winner() == mark},
            {u"open"_s, state.seat(mark).kind == Seat::Kind::Open},
            {u"free"_s, mayFree ? facts.words.translate("Page", "Free the seat of %1 (%2)")
                                      .arg(player, codeOf(mark))
                                : QString{}}});
    }
    return seats;
}

QJsonValue joinView(const PageFacts& facts) {
    if (!allows(facts.state, facts.viewer, command::Join{})) {
        return false;
    }
    return facts.words.translate("Page", "Join as %1").arg(codeOf(*facts.state.firstOpenMark()));
}

QString watchingNote(const PageFacts& facts) {
    if (facts.state.wasUnseated(facts.viewer)) {
        return facts.words.translate("Page",
                                     "The host changed the seats, so you are watching now.");
    }
    const bool watching = facts.state.marksOf(facts.viewer).empty() && !facts.state.firstOpenMark();
    return watching ? facts.words.translate("Page", "Every seat is taken, so you are watching.")
                    : QString{};
}

QJsonValue hintView(const PageFacts& facts) {
    if (!facts.hint) {
        return false;
    }
    return QJsonObject{{u"certainty"_s, facts.words.certainty(facts.hint->proven)},
                       {u"proven"_s, facts.hint->proven},
                       {u"text"_s, facts.words.suggestion(facts.state.game(), *facts.hint)}};
}

} // namespace

QJsonObject pageView(const PageFacts& facts) {
    const TableState& state = facts.state;
    const Sender& viewer = facts.viewer;
    const Wording& words = facts.words;
    const auto may = [&](const Command& command) { return allows(state, viewer, command); };
    const bool ownTurn = state.isTurnOf(viewer);
    const bool atTable = viewer.isOwner || state.guestMarkOf(viewer);
    return {
        {u"language"_s, words.language()},
        {u"label"_s, pageLabels(words)},
        {u"address"_s, facts.address},
        {u"events"_s, facts.events},
        {u"version"_s, state.version},
        {u"style"_s, styleClass(state.rules())},
        {u"title"_s, words.title(state.rules())},
        {u"summary"_s, words.summary(state.rules())},
        {u"help"_s, QJsonArray::fromStringList(words.help(state.rules()))},
        {u"howToType"_s, words.howToType(state.rules())},
        {u"maxNameLength"_s, maxNameLength},

        {u"status"_s, codeOf(state.game().status())},
        {u"statusText"_s, words.status(state, viewer)},
        {u"lastMove"_s, words.lastMove(state, viewer)},
        {u"ownTurn"_s, ownTurn},
        {u"notice"_s, facts.refused ? words.refusal(*facts.refused, state.rules()) : QString{}},
        {u"watching"_s, watchingNote(facts)},
        {u"hint"_s, hintView(facts)},
        {u"hintsUsed"_s, words.hintsUsed(state)},
        {u"seats"_s, seatsView(facts)},
        {u"draws"_s, state.match.score().draws},
        {u"board"_s, boardView(facts)},

        {u"join"_s, joinView(facts)},
        {u"invitation"_s, atTable && state.firstOpenMark() ? facts.invitation : QString{}},
        {u"playAgain"_s, may(command::Rematch{}) ? words.playAgain(state, viewer) : QString{}},
        {u"waiting"_s,
         !ownTurn && (state.expectsGuests() || !viewer.isOwner || state.isComputersTurn())},
        {u"mayHint"_s, may(command::UseHint{})},
        {u"mayUndo"_s, may(command::Undo{})},
        {u"mayReset"_s, may(command::Reset{})},
        {u"mayRestore"_s, may(command::Restore{})},
        {u"mayLeave"_s, state.guestMarkOf(viewer).has_value()},
        {u"maySwitchHints"_s, viewer.isOwner && (state.expectsGuests() || !state.hintsAllowed)},
        {u"hintsAllowed"_s, state.hintsAllowed},
        {u"offersOwnGame"_s, facts.offersOwnGame},
        {u"newGame"_s, viewer.isOwner ? QJsonValue{newGameView(state, words)} : false},
    };
}

} // namespace gato::service
