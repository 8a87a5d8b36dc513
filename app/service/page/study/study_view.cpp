#include "service/page/study/study_view.h"

#include "coach/review.h"
#include "http/server_limits.h"
#include "record/board_style.h"
#include "record/branches.h"
#include "record/codes.h"
#include "record/outline.h"
#include "record/positions.h"
#include "service/page/board_view.h"
#include "service/page/game/new_game_form.h"
#include "service/page/site.h"
#include "service/page/study/study_address.h"
#include "wording/learning_words.h"
#include "wording/study_words.h"

#include <QJsonArray>

#include <cmath>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QJsonArray adviceView(const StudySession& session, const Wording& words) {
    QJsonArray paragraphs;
    for (const CoachWords& said : {adviceIn(words, session), threatsIn(words, session),
                                   outcomesIn(words, session), analysisIn(words, session)}) {
        if (!said.text.isEmpty()) {
            paragraphs.append(QJsonObject{
                {u"heading"_s,
                 said.isThinking ? headingOf(words, said) : words.sentence(said.heading)},
                {u"certainty"_s, said.proven ? words.certainty(*said.proven) : QString{}},
                {u"proven"_s, said.proven.value_or(false)},
                {u"text"_s, said.text}});
        }
    }
    return paragraphs;
}

QJsonArray linesView(const StudySession& session, const Wording& words) {
    QJsonArray lines;
    for (const Examination found = session.lines().value_or(Examination{});
         const BestLine& line : found.lines) {
        const QStringList moves = codesOf(line.moves);
        lines.append(QJsonObject{{u"first"_s, moves.front()},
                                 {u"worth"_s, worthOf(words, line)},
                                 {u"rest"_s, moves.mid(1).join(u' ')},
                                 {u"all"_s, moves.join(u',')}});
    }
    return lines;
}

QJsonArray stripView(const StudySession& session, const Wording& words) {
    const Answer* found = session.review();
    if (!found || found->game.rules().players() != 2) {
        return {};
    }
    const auto& review = found->review;
    const auto path = session.study().record().tree.pathOf(found->game.moves());
    const auto deciding = decidingMove(found->game, review);
    QJsonArray bars;
    for (std::size_t ply = 0; ply < review.size(); ++ply) {
        const Standing standing = Standing::after(review[ply]);
        bars.append(QJsonObject{
            {u"node"_s, path[ply] + 1},
            {u"leader"_s, codeOf(standing.lead < 0 ? Mark::O : Mark::X)},
            {u"percent"_s, static_cast<int>(std::abs(standing.lead) * 50)},
            {u"isProof"_s, standing.proven},
            {u"decides"_s, deciding == ply},
            {u"isShown"_s, session.study().node() == path[ply]},
            {u"name"_s,
             u"%1. %2: %3"_s.arg(QString::number(ply + 1), codeOf(review[ply].move),
                                 words.standing(standing, session.position().rules()))}});
    }
    return bars;
}

/// The tree in one line, with each variation in brackets after the move that it replaces.
class TreeView {
public:
    TreeView(const StudySession& session, const Wording& words)
        : record_(session.study().record()), words_(words), outline_(record_),
          shown_(session.study().node()), slips_(session.slips()) {
        if (record_.tree.nodes().size() <= mostMoves) {
            addLine(outline_.under(MoveTree::root));
        } else {
            addOnlyLine(session.study());
        }
    }

    [[nodiscard]] const QJsonArray& items() const { return items_; }

private:
    /// A larger tree would take too long to draw, and to read.
    static constexpr std::size_t mostMoves = 800;

    /// The line that is being stepped through, and the other moves that could come next.
    void addOnlyLine(const Study& study) {
        const Branches branches{record_.tree, record_.game.moves()};
        for (const int node : record_.tree.pathOf(study.line().moves())) {
            addMove(node);
            for (const int other : record_.tree.nodes()[node].parent == shown_
                                       ? branches.after(shown_)
                                       : std::vector<int>{}) {
                if (other != node) {
                    addInBrackets(other, {});
                }
            }
        }
    }

    void addInBrackets(int first, const std::vector<int>& rest) {
        items_.append(QJsonObject{{u"bracket"_s, u"("_s}});
        addMove(first);
        addLine(rest);
        items_.append(QJsonObject{{u"bracket"_s, u")"_s}});
    }

    void addLine(const std::vector<int>& line) {
        for (const int node : line) {
            addMove(node);
            for (const int variation : outline_.under(node)) {
                addInBrackets(variation, outline_.under(variation));
            }
        }
    }

    void addMove(int node) {
        const std::size_t ply = outline_.plyOf(node);
        items_.append(
            QJsonObject{{u"node"_s, node + 1},
                        {u"count"_s, static_cast<int>(ply) + 1},
                        {u"shape"_s, words_.mark(record_.game.moverOf(ply), record_.rules())},
                        {u"cell"_s, codeOf(record_.tree.nodes()[node].cell) +
                                        codeOf(praiseOf(record_.tree, node))},
                        {u"isSlip"_s, slips_.contains(node)},
                        {u"isTried"_s, !outline_.wasPlayed(node)},
                        {u"isShown"_s, node == shown_},
                        {u"hasComment"_s, !record_.tree.commentOn(node).isEmpty()}});
    }

    const Record& record_;
    const Wording& words_;
    Outline outline_;
    int shown_;
    std::map<int, Judgement> slips_;
    QJsonArray items_;
};

QJsonArray gameChoices(const std::vector<Rules>& games, const Wording& words) {
    QJsonArray choices;
    for (const Rules& rules : games) {
        choices.append(QJsonObject{{u"code"_s, codeOf(rules)}, {u"game"_s, words.name(rules)}});
    }
    return choices;
}

QJsonValue settingUpView(const StudySession& session, const Wording& words) {
    const auto& setUp = session.wishes().settingUp;
    if (!setUp) {
        return false;
    }
    const Rules& rules = setUp->position.rules();
    QJsonArray marks;
    for (int index = 0; index < rules.players(); ++index) {
        marks.append(QJsonObject{{u"mark"_s, codeOf(markAt(index))},
                                 {u"shape"_s, words.mark(markAt(index), rules)},
                                 {u"isInHand"_s, setUp->inHand == markAt(index)},
                                 {u"isToMove"_s, setUp->position.turn() == markAt(index)}});
    }
    std::vector<Rules> presets;
    for (const auto name : Rules::presetNames()) {
        presets.push_back(*Rules::preset(name));
    }
    return QJsonObject{{u"marks"_s, marks},
                       {u"rules"_s, codeOf(rules)},
                       {u"presets"_s, gameChoices(presets, words)},
                       {u"writing"_s, session.study().allWriting()}};
}

QJsonObject markingView(const StudySession& session, const Wording& words) {
    const Study& study = session.study();
    QJsonArray markups;
    for (const auto& [markup, code] : codeTable<Markup>) {
        markups.append(QJsonObject{{u"code"_s, code.toString()},
                                   {u"shape"_s, signOf(markup)},
                                   {u"called"_s, markupName(words, markup)},
                                   {u"chosen"_s, session.wishes().marking == markup}});
    }
    QJsonArray praises;
    for (const auto& [praise, code] : codeTable<Praise>) {
        const bool isChosen = praiseOf(study.record().tree, study.node()) == praise;
        if (praise != Praise::None && study.shownMoves() > 0) {
            praises.append(QJsonObject{{u"shape"_s, code.toString()},
                                       {u"code"_s, isChosen ? QString{} : code.toString()},
                                       {u"chosen"_s, isChosen}});
        }
    }
    return {{u"markups"_s, markups},
            {u"praises"_s, praises},
            {u"isInHand"_s, session.wishes().marking.has_value()}};
}

QJsonValue descriptionView(const Study& study, const Wording& words) {
    if (!study.record().isStudy()) {
        return false;
    }
    const Description description = study.description();
    QJsonArray players;
    for (int index = 0; index < description.names.size(); ++index) {
        players.append(QJsonObject{{u"mark"_s, codeOf(markAt(index))},
                                   {u"shape"_s, words.mark(markAt(index), study.record().rules())},
                                   {u"player"_s, description.names[index]}});
    }
    QJsonArray results;
    for (const auto& [result, code] : codeTable<Description::Result>) {
        results.append(QJsonObject{{u"code"_s, code.toString()},
                                   {u"called"_s, resultName(words, result, study.record().rules())},
                                   {u"chosen"_s, result == description.result}});
    }
    return QJsonObject{{u"players"_s, players},
                       {u"event"_s, description.event},
                       {u"hasResults"_s, study.hasOpenResult()},
                       {u"results"_s, results}};
}

/// Empty where only a short one would do, and none has been made.
QString linkToSend(const StudyFacts& facts) {
    if (!facts.snapshot.isEmpty()) {
        return addressOf(u"study.html"_s, {{snapshotField, facts.snapshot}});
    }
    const StudySession& session = facts.session;
    const QString whole =
        studyAddressOf(StudySession{session.study(), {.numbers = session.wishes().numbers}});
    return whole.size() <= maxStudyLinkLength ? whole : QString{};
}

QJsonValue lessonView(const StudySession& session, const Visit& visit) {
    const Mistake* mistake = session.mistake();
    const Lesson* lesson =
        mistake ? lessonAgainst(mistake->idea.name, session.position().rules()) : nullptr;
    if (!lesson) {
        return false;
    }
    return QJsonObject{
        {u"to"_s,
         addressOf(u"puzzle.html"_s, LinkFields{{u"lesson"_s, lesson->id()}} + visit.wayBack())},
        {u"called"_s, lessonLink(visit.words(), *lesson)}};
}

QJsonValue playingView(const Study& study, const Visit& visit) {
    const Game& position = study.position();
    if (position.isOver() || !visit.lobby.hosting().visitorsMakeTables()) {
        return false;
    }
    QJsonArray fields;
    for (const auto& [key, value] : studyFields(Record::readyMade(position), position.moves())) {
        fields.append(QJsonObject{{u"field"_s, key}, {u"value"_s, value}});
    }
    const Lineup lineup =
        study.playersToGoOn(againstComputer(position.rules().players(), Level::Hard));
    return QJsonObject{{u"gameFields"_s, fields},
                       {u"seatChoices"_s, seatChoices(lineup, {}, visit.words())}};
}

} // namespace

QJsonObject studyView(const StudyFacts& facts, const Visit& visit) {
    const Wording& words = visit.words();
    const StudySession& session = facts.session;
    const Study& study = session.study();
    const StudyWishes& wishes = session.wishes();
    const Game position = session.positionWithEnding();
    const Rules& rules = position.rules();
    const bool invitesPress = wishes.settingUp || wishes.marking || session.isShowingLine() ||
                              session.toBeBettered() || study.line().moves().empty();
    const bool showsSlip = session.offers(StudyButton::TryBetter) && !position.isOver();
    QJsonObject view{
        {u"address"_s, studyAddressOf(session, facts.source.fields, visit.wayBack())},
        {u"link"_s, linkToSend(facts)},
        {u"isShort"_s, !facts.snapshot.isEmpty()},
        {u"mayBringBack"_s,
         visit.site.beforeDeletion.contains({facts.source.reader, facts.source.place})},
        {u"isKept"_s, facts.source.place != 0},
        {u"isThinking"_s, session.question().has_value()},
        // One enters d1 d2 d3 by quick taps on one spot, which elsewhere are a slip of the finger.
        {u"stacksTaps"_s, rules.gravity() && !wishes.settingUp && !wishes.marking},
        {u"style"_s, codeOf(styleOf(rules))},
        {u"title"_s, words.title(rules)},
        {u"summary"_s, words.summary(rules)},
        {u"headline"_s, invitesPress ? studyDetail(words, session) : studyHeadline(words, session)},
        {u"status"_s, codeOf(position.status())},
        {u"statusText"_s, showsSlip ? studyDetail(words, session) : words.status(position)},
        {u"board"_s, boardView(session.scene(), words)},
        {u"notice"_s, facts.notice},
        {u"billing"_s, billingOf(words, study)},
        {u"advice"_s, adviceView(session, words)},
        {u"tryBetter"_s, tryBetterLabel(words, session)},
        {u"strip"_s, stripView(session, words)},
        {u"tree"_s, TreeView{session, words}.items()},
        {u"comment"_s, study.comment()},
        {u"commentInBox"_s, facts.refusedComment.value_or(study.comment())},
        {u"maxCommentLength"_s, Study::maxCommentLength},
        {u"mostBytes"_s, http::Limits{}.body},
        {u"movesText"_s, codesOf(study.position().moves()).join(u' ')},
        {u"isShowing"_s, session.isShowingLine()},
        {u"isNumbered"_s, wishes.numbers},
        {u"showsThreats"_s, session.showsThreats()},
        {u"lesson"_s, lessonView(session, visit)},
        {u"doneLabel"_s, doneLabel(words, session)},
        {u"isFinding"_s, session.toBeBettered() != nullptr},
        {u"showsOutcomes"_s, session.showsOutcomes() && !session.analyses()},
        {u"analyses"_s, session.analyses()},
        {u"lines"_s, linesView(session, words)},
        {u"settingUp"_s, settingUpView(session, words)},
        {u"playing"_s, playingView(study, visit)},
        {u"marking"_s, markingView(session, words)},
        {u"description"_s, descriptionView(study, words)},
        {u"pasted"_s, facts.pasted},
        {u"pastedRules"_s, gameChoices(facts.pastedRules, words)},
    };
    for (const auto& [button, code] : codeTable<StudyButton>) {
        view[u"offers-"_s + code.toString()] = session.offers(button);
    }
    return visit.withLinks(view);
}

} // namespace gato::service
