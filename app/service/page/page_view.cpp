#include "service/page/page_view.h"

#include "formats/codes.h"
#include "model/board_style.h"
#include "model/company.h"
#include "model/help.h"
#include "model/names.h"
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
    const Lineup lineup = state.lineup();
    QJsonArray seats;
    for (const Mark mark : state.marks()) {
        const QString player = facts.words.player(lineup, mark, facts.viewer);
        const bool mayFree =
            allows(state, facts.viewer, command::Free{mark}) && !state.plays(facts.viewer, mark);
        seats.append(QJsonObject{
            {u"mark"_s, codeOf(mark)},
            {u"shape"_s, facts.words.mark(mark)},
            {u"player"_s, player},
            {u"wins"_s, state.score.of(mark)},
            {u"toMove"_s, state.game().turn() == mark},
            {u"won"_s, state.hasWon(mark)},
            {u"open"_s, state.player(mark).isOpen()},
            {u"free"_s, mayFree ? facts.words.translate("Page", "Free the seat of %1 (%2)")
                                      .arg(player, facts.words.mark(mark))
                                : QString{}}});
    }
    return seats;
}

QJsonValue joinView(const PageFacts& facts) {
    if (!allows(facts.state, facts.viewer, command::Join{})) {
        return false;
    }
    return facts.words.translate("Page", "Join as %1")
        .arg(facts.words.mark(*facts.state.openMarkFor(facts.viewer)));
}

QString watchingNote(const PageFacts& facts) {
    if (facts.state.wasUnseated(facts.viewer)) {
        return facts.words.translate("Page",
                                     "The host changed the seats, so you are watching now.");
    }
    const bool watching =
        facts.state.marksOf(facts.viewer).empty() && !facts.state.openMarkFor(facts.viewer);
    return watching ? facts.words.translate("Page", "Every seat is taken, so you are watching.")
                    : QString{};
}

QJsonArray changesView(const PageFacts& facts) {
    QJsonArray changes;
    for (const Change& change : facts.state.newsFor(facts.viewer)) {
        changes.append(
            QJsonObject{{u"what"_s, codeOf(change.what)},
                        {u"at"_s, change.version},
                        {u"text"_s, facts.words.change(change, facts.state, facts.viewer)}});
    }
    return changes;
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
        {u"unscored"_s, words.unscored(state)},
        {u"changes"_s, changesView(facts)},
        {u"question"_s, facts.question ? QJsonValue{*facts.question} : false},
        {u"hintsAreOff"_s, state.hintsAllowed ? QString{} : words.refusal(TableError::HintsOff)},
        {u"sharingStopped"_s, facts.isFromWindow
                                  ? words.change({Change::Kind::SharingStopped}, state, viewer)
                                  : QString{}},
        {u"seats"_s, seatsView(facts)},
        {u"draws"_s, state.score.draws},
        {u"board"_s, boardView(facts)},

        {u"join"_s, joinView(facts)},
        {u"invitation"_s, atTable && state.openMarkFor(viewer) ? facts.invitation : QString{}},
        {u"playAgain"_s, may(command::Rematch{}) ? words.playAgain(state, viewer) : QString{}},
        {u"waiting"_s,
         !ownTurn && (state.expectsGuests() || !viewer.isOwner || state.isComputersTurn())},
        {u"mayHint"_s, checkHint(state, viewer).has_value()},
        {u"mayUndo"_s, may(command::Undo{})},
        {u"mayReset"_s, may(command::Reset{})},
        {u"mayRestore"_s, facts.hasUnfinished},
        {u"wayBack"_s,
         viewer.isOwner && state.putOff
             ? words.translate("Page", "Back to %1").arg(words.gameWith(*state.putOff, viewer))
             : QString{}},
        {u"mayClearScore"_s, viewer.isOwner && gamesIn(state.score) > 0},
        {u"mayLeave"_s, state.guestMarkOf(viewer).has_value()},
        {u"maySwitchHints"_s, viewer.isOwner && (state.expectsGuests() || !state.hintsAllowed)},
        {u"hintsAllowed"_s, state.hintsAllowed},
        {u"offersOwnGame"_s, facts.offersOwnGame},
        {u"newGame"_s, viewer.isOwner ? QJsonValue{newGameView(state, words)} : false},
    };
}

} // namespace gato::service
