#include "service/page/game/game_view.h"

#include "coach/help_gate.h"
#include "formats/study_link.h"
#include "record/board_style.h"
#include "record/codes.h"
#include "record/names.h"
#include "record/rivalry.h"
#include "service/page/board_view.h"
#include "service/page/game/new_game_form.h"
#include "service/page/people/people_view.h"
#include "service/page/study/study_address.h"
#include "service/page/tournament/tournament_view.h"
#include "wording/idea_words.h"
#include "wording/tournament_words.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

bool isOfferedSeat(const PageFacts& facts) {
    const Departure* departure = facts.state.departureOf(facts.viewer);
    const bool wasSentAway = departure && departure->cause == Departure::Cause::Freed;
    return !wasSentAway && facts.state.marksOf(facts.viewer).empty() &&
           facts.state.openMarkFor(facts.viewer);
}

QString joinLabel(const PageFacts& facts) {
    //: %1 is a side.
    return facts.words.translate("Page", "Join as %1")
        .arg(facts.words.mark(*facts.state.openMarkFor(facts.viewer), facts.state.rules()));
}

QString watchingNote(const PageFacts& facts) {
    const Wording& words = facts.words;
    if (facts.state.wasUnseated(facts.viewer)) {
        return words.translate("Page", "The host changed the seats, so you are watching now.");
    }
    if (facts.state.fixture) {
        return {};
    }
    const bool watching =
        facts.state.marksOf(facts.viewer).empty() && !facts.state.openMarkFor(facts.viewer);
    return watching ? words.translate("Page", "Every seat is taken, so you are watching.") + u' ' +
                          words.translate("Page", "If one was yours, ask the host to free it.")
                    : QString{};
}

/// The forbidden move that was just refused.
std::optional<Foul> foulTried(const PageFacts& facts) {
    if (!facts.refused || !facts.refused->isNews ||
        facts.refused->why != Refusal{Error::Forbidden}) {
        return std::nullopt;
    }
    const QString move = facts.refused->form.formField(u"move"_s).value_or(QString{});
    return foulOf(command::Play{move}, facts.state.game());
}

QString noticeOf(const PageFacts& facts) {
    if (!facts.refused || !facts.refused->isNews) {
        return {};
    }
    const Wording& words = facts.words;
    const RefusedForm& refused = *facts.refused;
    if (refused.why == Refusal{TableError::NoSeat} && isOfferedSeat(facts)) {
        //: %1 is a button’s label.
        return words.translate("Page", "You can only watch until you press “%1”.")
            .arg(joinLabel(facts));
    }
    if (refused.why == Refusal{TableError::NotAGuest} && refused.form.formField(u"guest"_s)) {
        return words.translate("Page", "That guest had already gone, so nothing was done.");
    }
    if (const auto foul = foulTried(facts)) {
        return words.foul(*foul);
    }
    const QString fault = newGameFault(refused, words);
    return fault.isEmpty() ? words.refusal(refused.why, facts.state.rules()) : fault;
}

/// The one thing that the page asks the viewer to do, besides moving.
QJsonObject mainActionView(const PageFacts& facts) {
    const TableState& state = facts.state;
    if (state.isAsked(facts.viewer)) {
        const auto [yes, no] = facts.words.answersTo(*state.offer);
        return {{u"isAsked"_s, state.offer->version}, {u"yes"_s, yes}, {u"no"_s, no}};
    }
    if (state.hasServedTournament()) {
        return {{u"hasServed"_s, true}};
    }
    if (isOfferedSeat(facts)) {
        return {{u"join"_s, joinLabel(facts)},
                {u"rememberedName"_s, facts.around.device.playing().name}};
    }
    if (state.game().isOver() && allows(state, facts.viewer, command::Rematch{})) {
        return {{u"playAgain"_s, facts.words.playAgain(state, facts.viewer)}};
    }
    if (const auto offered = state.record.choices();
        !offered.empty() && state.isTurnOf(facts.viewer)) {
        QJsonArray choices;
        for (const Swap2::Choice choice : offered) {
            choices.append(QJsonObject{{u"code"_s, codeOf(choice)},
                                       {u"offer"_s, facts.words.choice(choice, state.record)}});
        }
        return {{u"mustChoose"_s, true}, {u"choices"_s, choices}};
    }
    return {{u"invites"_s, facts.viewer.isOwner && state.openMarkFor(facts.viewer)}};
}

QJsonArray changesView(const PageFacts& facts) {
    QJsonArray changes;
    QHash<qint64, int> countOfVersion;
    for (const Change& change : facts.state.newsFor(facts.viewer)) {
        changes.append(
            QJsonObject{{u"what"_s, codeOf(change.what)},
                        {u"at"_s, change.version},
                        {u"nth"_s, ++countOfVersion[change.version]},
                        {u"text"_s, facts.words.change(change, facts.state, facts.viewer)}});
    }
    return changes;
}

QJsonArray movesView(const PageFacts& facts) {
    const Record& record = facts.state.record;
    const auto path = record.tree.pathOf(record.game.moves());
    QJsonArray moves;
    for (std::size_t ply = 0; ply < path.size(); ++ply) {
        const Player* mover = findPlayer(record.lineup, record.tree.nodes()[path[ply]].by);
        moves.append(QJsonObject{
            {u"shape"_s, facts.words.mark(record.game.moverOf(ply), facts.state.rules())},
            {u"cell"_s, codeOf(record.game.moves()[ply])},
            {u"own"_s, mover && facts.viewer.actsFor(*mover)}});
    }
    return moves;
}

QJsonValue levelOfferView(const PageFacts& facts) {
    const Encouragement& found = facts.around.encouragement;
    if (!found.levelToTry || facts.state.fixture) {
        return false;
    }
    return QJsonObject{{u"level"_s, codeOf(*found.levelToTry)},
                       {u"text"_s, facts.words.levelOffer(found)},
                       {u"offer"_s, facts.words.playAgainst(*found.levelToTry)}};
}

QString studyLinkIn(const PageFacts& facts) {
    const Surroundings& around = facts.around;
    if (!around.mayStudy) {
        return {};
    }
    return around.keptPlace != 0 ? studyLinkToKept(around.keptPlace, true, around.wayBack)
                                 : studyLinkFor(facts.state.record, facts.viewer, around.wayBack);
}

QJsonValue hintView(const PageFacts& facts) {
    if (!facts.hint) {
        return false;
    }
    const auto& [suggestion, showsCell] = *facts.hint;
    return QJsonObject{
        {u"certainty"_s, showsCell ? facts.words.certainty(suggestion.proven) : QString{}},
        {u"proven"_s, suggestion.proven},
        {u"text"_s, hintWords(facts.words, facts.state.game(), *facts.hint)}};
}

BoardScene sceneOf(const PageFacts& facts) {
    const TableState& state = facts.state;
    BoardScene scene{
        state.game(),
        state.isTurnOf(facts.viewer) && state.record.choices().empty(),
        {.threats = facts.threats.value_or(std::vector<Threat>{}), .foul = foulTried(facts)}};
    if (facts.hint) {
        scene.notes.show(*facts.hint);
    }
    return scene;
}

} // namespace

QJsonObject pageView(const PageFacts& facts) {
    const TableState& state = facts.state;
    const Sender& viewer = facts.viewer;
    const Wording& words = facts.words;
    const Surroundings& around = facts.around;
    const bool ownTurn = state.isTurnOf(viewer);
    const bool isOwnAffair = !state.fixture;
    QJsonObject view{
        {u"address"_s, around.address},
        {u"toTable"_s, around.address},
        {u"tableId"_s, around.tableId},
        {u"link"_s, around.link},
        {u"shownAddress"_s, state.expectsGuests() ? around.link : around.address},

        {u"position"_s, state.positionVersion},
        {u"record"_s, state.record.id},
        {u"version"_s, state.version},
        {u"style"_s, codeOf(styleOf(state.rules()))},
        {u"title"_s, words.title(state.rules())},
        {u"summary"_s, words.summary(state.record)},
        {u"help"_s, QJsonArray::fromStringList(words.help(state.rules()))},
        {u"goal"_s, words.help(state.rules()).value(0)},
        {u"openingHelp"_s, words.openingHelp(state, viewer)},
        {u"clocksWaiting"_s, words.clocksWaiting(state)},
        {u"offer"_s, words.offer(state, viewer)},
        {u"clockUnknown"_s, around.clocks && around.clocks->running},
        {u"howToType"_s, words.howToType(state.rules())},
        {u"maxNameLength"_s, maxNameLength},

        {u"status"_s, codeOf(state.game().status())},
        {u"statusText"_s, words.status(state, viewer)},
        {u"lastMove"_s, words.lastMove(state, viewer)},
        {u"ownTurn"_s, ownTurn},
        {u"notice"_s, noticeOf(facts)},
        {u"isNoMistake"_s, facts.refused && facts.refused->why == Refusal{Error::GameOver}},
        {u"findingHint"_s, around.isFindingHint},
        {u"watching"_s, watchingNote(facts)},
        {u"hint"_s, hintView(facts)},
        {u"threats"_s,
         facts.threats ? threatWords(words, state.game(), *facts.threats) : QString{}},
        {u"celebrates"_s, around.encouragement.hasWon},
        {u"hasLost"_s, around.encouragement.hasLost},
        {u"encouragement"_s, words.encouragement(around.encouragement)},
        {u"levelOffer"_s, levelOfferView(facts)},
        {u"hasDraws"_s, state.score.draws > 0},
        {u"hintsUsed"_s, words.hintsUsed(state)},
        {u"unscored"_s, words.unscored(state)},
        {u"changes"_s, changesView(facts)},
        {u"question"_s, facts.question ? QJsonValue{*facts.question} : false},
        {u"hintsAreOff"_s,
         state.allowsHints() || state.fixture ? QString{} : words.refusal(TableError::HintsOff)},
        {u"offline"_s,
         around.hosting.canStopSharing()
             ? words.translate(
                   "Page", "The connection is lost, or the host has stopped sharing. Trying again…")
             : words.translate("Page", "The connection is lost. Trying again…")},
        {u"sharingStopped"_s, around.hosting.canStopSharing()
                                  ? words.change({Change::Kind::SharingStopped}, state, viewer)
                                  : QString{}},
        {u"seats"_s, seatsView(facts)},
        {u"draws"_s, state.score.draws},
        {u"board"_s, boardView(sceneOf(facts), words)},

        {u"moves"_s, movesView(facts)},
        {state.game().isOver() ? u"reviewLink"_s : u"studyLink"_s, studyLinkIn(facts)},
        {u"toLearn"_s, addressOf(u"learn.html"_s, around.wayBack)},
        {u"toGames"_s, addressOf(u"games.html"_s, around.wayBack)},
        {u"sentAway"_s, sentAwayView(facts)},
        {u"isSeated"_s, !state.marksOf(viewer).empty()},

        {u"mainAction"_s, mainActionView(facts)},
        {u"waiting"_s,
         !ownTurn && (state.expectsGuests() || !viewer.isOwner || state.isComputersTurn())},
        {u"mayHint"_s, around.mayHint},
        {u"mayUndo"_s, !state.offer && allows(state, viewer, command::Undo{})},
        {u"mayWithdraw"_s, state.offer && viewer.actsFor(state.offer->by.player)},
        {u"mayDraw"_s, !state.offer && allows(state, viewer, command::Draw{})},
        {u"isOfTwo"_s, state.rules().players() == 2 && !state.marksOf(viewer).empty()},
        {u"mayResign"_s, allows(state, viewer, command::Resign{})},
        {u"hasSay"_s, isOwnAffair && (viewer.isOwner || !state.marksOf(viewer).empty())},
        {u"hasServed"_s, state.hasServedTournament()},
        {u"fixture"_s, state.fixture ? fixtureText(words, state) : QString{}},
        {u"toTournament"_s,
         state.fixture ? tournamentAddress(state.fixture->tournament, around.hosting) : QString{}},
        {u"mayOrganise"_s, isOwnAffair && around.hosting.visitorsMakeTables()},
        {u"wayToUnfinished"_s, around.wayToUnfinished},
        {u"mayClearScore"_s, isOwnAffair && gamesIn(state.score) > 0 &&
                                 (viewer.isOwner || !state.marksOf(viewer).empty())},
        {u"mayLeave"_s, isOwnAffair && state.guestMarkOf(viewer).has_value()},
        {u"maySwitchHints"_s, (state.expectsGuests() || !state.allowsHints()) &&
                                  allows(state, viewer, command::AllowHints{!state.allowsHints()})},
        {u"hintsAllowed"_s, state.allowsHints()},
        {u"offersOwnGame"_s,
         isOwnAffair && around.hosting.visitorsMakeTables() && !around.isOwnTable},
        {u"newGame"_s, isOwnAffair && around.hosting.visitorsMakeTables()
                           ? QJsonValue{newGameView(facts)}
                           : false},
    };
    addElsewhere(view, around.elsewhere, words);
    addWhoPlays(view, around.device, u"game.html"_s, around.wayBack, words);
    return view;
}

} // namespace gato::service
