#include "service/page/study_view.h"

#include "formats/branches.h"
#include "formats/codes.h"
#include "model/outline.h"
#include "model/positions.h"
#include "model/review.h"
#include "service/page/board_view.h"
#include "service/page/new_game_form.h"

#include <QJsonArray>

#include <cmath>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The review's word on the last move on the board.
const Judgement* shownJudgement(const StudyFacts& facts) {
    const std::size_t moves = facts.request.study.shownMoves();
    return moves > 0 && moves <= facts.found.review.size() ? &facts.found.review[moves - 1]
                                                           : nullptr;
}

BoardNotes notesOf(const StudyFacts& facts) {
    const StudyRequest& request = facts.request;
    BoardNotes notes{.ghosts = request.line.size(), .numbered = request.isNumbered};
    if (const Judgement* judged = shownJudgement(facts); judged && judged->better) {
        notes.advice = judged->better;
        notes.slip = judged->move;
    } else if (request.ask == StudyRequest::Ask::Hint) {
        notes.advice = facts.found.best;
    } else if (!facts.found.analysis.empty()) {
        notes.outcomes =
            OutcomeSigns::of(request.position(), outcomesIn(facts.found.analysis)).byMove;
    } else if (const auto next = request.study.continuations();
               next.size() > 1 && request.line.empty()) {
        notes.branches = next;
    }
    return notes;
}

QJsonObject reviewAdvice(const StudyFacts& facts, const Wording& words) {
    const Study& study = facts.request.study;
    const Judgement* judged = shownJudgement(facts);
    if (!judged) {
        return {{u"text"_s,
                 words.translate("Page", "Step through the moves. A question mark shows a slip.")}};
    }
    const bool decides = decidingMove(study.line(), facts.found.review) == study.shownMoves() - 1;
    const QString better = judged->better ? codeOf(judged->better->move) : QString{};
    return {{u"heading"_s, decides ? words.translate("Page", "The deciding move.") : QString{}},
            {u"certainty"_s,
             judged->verdict == Verdict::Unknown ? QString{} : words.certainty(judged->proven)},
            {u"proven"_s, judged->proven},
            {u"text"_s, words.judgement(*judged)},
            {u"better"_s, better},
            {u"tryBetter"_s, words.translate("Page", "Try %1 instead").arg(better)}};
}

/// What the coach says.
QJsonObject adviceView(const StudyFacts& facts, const Wording& words) {
    const StudyRequest& request = facts.request;
    const StudyFindings& found = facts.found;
    const Game position = request.position();
    if (!request.line.empty()) {
        return {{u"text"_s, words.step(position, found.best)}};
    }
    if (found.best) {
        return {{u"certainty"_s, words.certainty(found.best->proven)},
                {u"proven"_s, found.best->proven},
                {u"text"_s, words.suggestion(position, *found.best)},
                {u"canBeShown"_s, true}};
    }
    if (!found.analysis.empty()) {
        return {
            {u"text"_s, words.outcomes(OutcomeSigns::of(position, outcomesIn(found.analysis)))}};
    }
    if (!found.review.empty()) {
        return reviewAdvice(facts, words);
    }
    return {{u"text"_s, words.valueOfRules(found.valueOfRules)}};
}

QJsonArray stripView(const StudyFacts& facts, const Wording& words) {
    const Study& study = facts.request.study;
    const auto& review = facts.found.review;
    const auto path = study.record().tree.pathOf(study.line().moves());
    const auto deciding = decidingMove(study.line(), review);
    QJsonArray bars;
    for (std::size_t ply = 0; ply < review.size() && study.line().rules().players() == 2; ++ply) {
        const Standing standing = Standing::after(review[ply]);
        bars.append(QJsonObject{
            {u"node"_s, path[ply] + 1},
            {u"leader"_s, codeOf(standing.lead < 0 ? Mark::O : Mark::X)},
            {u"percent"_s, static_cast<int>(std::abs(standing.lead) * 50)},
            {u"isProof"_s, standing.proven},
            {u"decides"_s, deciding == ply},
            {u"isShown"_s, study.shownMoves() == ply + 1},
            {u"name"_s, u"%1. %2: %3"_s.arg(QString::number(ply + 1), codeOf(review[ply].move),
                                            words.standing(standing))}});
    }
    return bars;
}

/// The tree in one line, with each variation in brackets after the move that it replaces.
class TreeView {
public:
    TreeView(const StudyFacts& facts, const Wording& words)
        : facts_(facts), record_(facts.request.study.record()), words_(words), outline_(record_),
          shown_(facts.request.study.node()),
          reviewed_(record_.tree.pathOf(facts.request.study.line().moves())) {
        addLine(outline_.under(MoveTree::root));
    }

    [[nodiscard]] const QJsonArray& items() const { return items_; }

private:
    void addLine(const std::vector<int>& line) {
        for (const int node : line) {
            addMove(node);
            for (const int variation : outline_.under(node)) {
                items_.append(QJsonObject{{u"bracket"_s, u"("_s}});
                addMove(variation);
                addLine(outline_.under(variation));
                items_.append(QJsonObject{{u"bracket"_s, u")"_s}});
            }
        }
    }

    void addMove(int node) {
        const std::size_t ply = outline_.plyOf(node);
        const auto& review = facts_.found.review;
        const bool isSlip = ply < review.size() && reviewed_[ply] == node && review[ply].better;
        items_.append(QJsonObject{{u"node"_s, node + 1},
                                  {u"count"_s, static_cast<int>(ply) + 1},
                                  {u"shape"_s, words_.mark(record_.game.moverOf(ply))},
                                  {u"cell"_s, codeOf(record_.tree.nodes()[node].cell)},
                                  {u"isSlip"_s, isSlip},
                                  {u"isTried"_s, !outline_.wasPlayed(node)},
                                  {u"isShown"_s, node == shown_},
                                  {u"hasComment"_s, !record_.tree.commentOn(node).isEmpty()}});
    }

    const StudyFacts& facts_;
    const Record& record_;
    const Wording& words_;
    Outline outline_;
    int shown_;
    std::vector<int> reviewed_;
    QJsonArray items_;
};

/// The nodes that the buttons go to, counted from 1 with the start as 0.
QJsonObject stepsView(const Study& study) {
    const MoveTree& tree = study.record().tree;
    const Branches branches{tree, study.record().game.moves()};
    const int node = study.node();
    const auto& next = branches.after(node);
    return {{u"isAtStart"_s, node == MoveTree::root},
            {u"isAtEnd"_s, next.empty()},
            {u"previous"_s, node == MoveTree::root ? 0 : tree.nodes()[node].parent + 1},
            {u"next"_s, next.empty() ? 0 : next.front() + 1},
            {u"last"_s, branches.endAfter(node) + 1},
            {u"endOfGame"_s, tree.endOf(study.record().game.moves()) + 1}};
}

QJsonValue settingUpView(const StudyRequest& request, const Wording& words) {
    if (!request.placing) {
        return false;
    }
    const Game position = request.position();
    QJsonArray marks;
    for (int index = 0; index < position.rules().players(); ++index) {
        marks.append(QJsonObject{{u"mark"_s, codeOf(markAt(index))},
                                 {u"shape"_s, words.mark(markAt(index))},
                                 {u"isInHand"_s, request.placing == markAt(index)},
                                 {u"isToMove"_s, position.turn() == markAt(index)}});
    }
    QJsonArray columns;
    for (int column = 0; position.rules().gravity() && column < position.rules().width();
         ++column) {
        const QString letter = codeOf(Cell{column, 0}).left(1);
        columns.append(QJsonObject{
            {u"column"_s, column},
            {u"letter"_s, letter},
            {u"name"_s, words.translate("Page", "Take the top mark off column %1").arg(letter)}});
    }
    QJsonArray presets;
    for (const auto name : Rules::presetNames()) {
        presets.append(QJsonObject{{u"code"_s, QString::fromUtf8(name)},
                                   {u"game"_s, words.title(*Rules::preset(name))}});
    }
    return QJsonObject{{u"marks"_s, marks}, {u"lifts"_s, columns}, {u"presets"_s, presets}};
}

QJsonObject playingView(const Game& position, const Wording& words) {
    Lineup lineup(position.rules().players(), Player::computer(Level::Hard));
    lineup[indexOf(*position.turn())] = Player::human();
    return {{u"gameFields"_s, hiddenFields(studyFields({{.game = position}, position.moves()}))},
            {u"seatChoices"_s, seatChoices(lineup, words)}};
}

QString headlineOf(const StudyRequest& request, const Wording& words) {
    const Study& study = request.study;
    if (request.placing) {
        return words.translate("Page", "Press a cell to place a mark, or to take one off.");
    }
    if (!request.line.empty()) {
        return words.translate("Page", "Press a cell to ask “what if they go there?”");
    }
    if (study.isTrying()) {
        return words.translate("Page", "A variation");
    }
    return study.line().moves().empty() ? words.translate("Page", "Try moves for either side.")
                                        : words.translate("Page", "Move %1 of %2")
                                              .arg(study.shownMoves())
                                              .arg(study.line().moves().size());
}

} // namespace

QJsonObject studyView(const StudyFacts& facts, const Wording& words, bool isFromWindow) {
    const StudyRequest& request = facts.request;
    const Study& study = request.study;
    const Game position = request.position();
    const Rules& rules = position.rules();
    QJsonArray pastedRules;
    for (const Rules& choice : facts.pastedRules) {
        pastedRules.append(
            QJsonObject{{u"code"_s, codeOf(choice)}, {u"game"_s, words.name(choice)}});
    }
    const StudyRequest plain{.study = study, .isNumbered = request.isNumbered};
    const bool isReviewed = request.ask == StudyRequest::Ask::Review;
    return {
        {u"address"_s, plain.address()},
        {u"fields"_s, hiddenFields(request.fields())},
        {u"style"_s, styleClass(rules)},
        {u"title"_s, words.title(rules)},
        {u"summary"_s, words.summary(rules)},
        {u"headline"_s, headlineOf(request, words)},
        {u"status"_s, codeOf(position.status())},
        {u"statusText"_s, words.status(position)},
        {u"board"_s,
         boardView(position, !position.isOver() && !request.placing, notesOf(facts), words)},
        {u"notice"_s, facts.notice},
        {u"advice"_s, adviceView(facts, words)},
        {u"strip"_s, stripView(facts, words)},
        {u"steps"_s, stepsView(study)},
        {u"tree"_s, TreeView{facts, words}.items()},
        {u"comment"_s, study.comment()},
        {u"commentInBox"_s, facts.typedComment.value_or(study.comment())},
        {u"maxCommentLength"_s, Study::maxCommentLength},
        {u"movesText"_s, codesOf(study.position().moves()).join(u' ')},

        {u"isOver"_s, position.isOver()},
        {u"isOfTwo"_s, rules.players() == 2},
        {u"hasMoves"_s, !study.line().moves().empty()},
        {u"isTrying"_s, study.isTrying()},
        {u"isShowing"_s, !request.line.empty()},
        {u"isNumbered"_s, request.isNumbered},
        {u"showsOutcomes"_s, request.ask == StudyRequest::Ask::Outcomes},
        {u"isReviewed"_s, isReviewed},
        {u"mayThinkLonger"_s, isReviewed && !request.isLonger && rules.players() == 2 &&
                                  hasOpenQuestions(facts.found.review)},
        {u"settingUp"_s, settingUpView(request, words)},
        {u"playing"_s, isFromWindow || study.position().isOver()
                           ? QJsonValue{false}
                           : playingView(study.position(), words)},
        {u"pasted"_s, facts.pasted},
        {u"pastedRules"_s, pastedRules},
    };
}

} // namespace gato::service
