// What a StudySession asks, knows and shows.
#include "study/study_session.h"

#include "coach/review.h"
#include "record/positions.h"

#include <algorithm>

namespace gato {

StudySession::StudySession(Study study, StudyWishes wishes)
    : study_(std::move(study)), wishes_(std::move(wishes)) {
    wishes_.nextInLine = wishes_.nextInLine && isShowingLine() && !position().isOver();
    dropWhatNoLongerFits(study_.position());
}

StudySession StudySession::anew(Study study) const {
    return StudySession{
        std::move(study),
        {.numbers = wishes_.numbers, .threats = wishes_.threats, .outcomes = wishes_.outcomes}};
}

void StudySession::turnTo(Study study) {
    const Game before = std::exchange(study_, std::move(study)).position();
    if (study_.position() != before) {
        endLine();
    }
    dropWhatNoLongerFits(before);
}

void StudySession::allow(const Allowance& allowance) {
    allowance_ = allowance;
    if (!allowance.withRecord) {
        endLine();
        wishes_.reviewed.reset();
        answers_.clear();
    }
    wishes_.hint = wishes_.hint && allowance.withPosition;
}

void StudySession::dropWhatNoLongerFits(const Game& before) {
    const Game now = study_.position();
    if (now != before || now.isOver()) {
        wishes_.hint = wishes_.finding = false;
        wishes_.outcomesRound = 0;
    }
    wishes_.hintsCell = wishes_.hintsCell && wishes_.hint;
    if (wishes_.reviewed && !study_.record().tree.holds(wishes_.reviewed->moves())) {
        wishes_.reviewed.reset();
    }
    const Game shown = position();
    std::erase_if(answers_, [&](const Answer& known) {
        if (known.kind == Question::Kind::Review) {
            return known.game != wishes_.reviewed;
        }
        return known.game.moves().size() < now.moves().size() || !passesThrough(shown, known.game);
    });
}

std::vector<Question> StudySession::wanted() const {
    using enum Question::Kind;
    std::vector<Question> questions;
    if (wishes_.settingUp || !allowance_.withRecord) {
        return questions;
    }
    const Game shown = position();
    if (wishes_.threats && offers(StudyButton::Hint) && !shown.isOver()) {
        questions.push_back({Threats, shown});
    }
    if (isShowingLine() ? wishes_.nextInLine : wishes_.hint) {
        questions.push_back({Hint, shown});
    }
    if (wishes_.reviewed) {
        questions.push_back({Review, *wishes_.reviewed, wishes_.reviewRound});
    }
    if (isShowingLine() && !wishes_.nextInLine && !wishes_.analyse && !reasonInLine()) {
        questions.push_back({Hint, positionAfter(shown, shown.moves().size() - 1)});
    }
    if (wantsOutcomesHere()) {
        questions.push_back({Outcomes, shown, wishes_.outcomesRound});
    }
    if (wishes_.worth && shown.rules().players() == 2 && shown.moves().empty() &&
        shown.setup().empty()) {
        questions.push_back({Worth, shown});
    }
    if (const Answer* known = answer(Lines, shown); lines() && (!known || known->isOpen())) {
        questions.push_back({Lines, shown, known ? known->rounds : 0});
    }
    return questions;
}

std::optional<Question> StudySession::question() const {
    for (const Question& question : wanted()) {
        if (const Answer* known = answer(question.kind, question.game);
            !known || !known->settles(question)) {
            return question;
        }
    }
    return std::nullopt;
}

bool StudySession::isThinkingAbout(Question::Kind kind) const {
    return std::ranges::any_of(wanted(), [&](const Question& question) {
        const Answer* known = answer(question.kind, question.game);
        return question.kind == kind && !(known && known->settles(question));
    });
}

void StudySession::learn(const Answer& found) {
    const auto earlier = std::ranges::find_if(
        answers_, [&](const Answer& known) { return known.isAbout(found.kind, found.game); });
    if (earlier == answers_.end()) {
        answers_.push_back(found);
    } else {
        *earlier = found.after(*earlier);
    }
    if (wishes_.nextInLine && found.isAbout(Question::Kind::Hint, position())) {
        wishes_.line.push_back(found.hint->move);
        wishes_.nextInLine = false;
    }
    dropWhatNoLongerFits(study_.position());
    followReview();
}

void StudySession::giveUp() {
    const auto refused = question();
    if (!refused) {
        return;
    }
    switch (refused->kind) {
    case Question::Kind::Hint:
        endLine();
        wishes_.hint = false;
        break;
    case Question::Kind::Threats:
        wishes_.threats = false;
        break;
    case Question::Kind::Outcomes:
        wishes_.outcomes = false;
        break;
    case Question::Kind::Review:
        wishes_.reviewed = review() ? wishes_.reviewed : std::nullopt;
        wishes_.reviewRound = 0;
        break;
    case Question::Kind::Lines:
        wishes_.analyse = false;
        break;
    case Question::Kind::Worth:
        wishes_.worth = false;
        break;
    }
}

BoardScene StudySession::scene() const {
    BoardScene scene{.game = position(),
                     .notes = {.ghosts = wishes_.line.size(),
                               .numbered = wishes_.numbers,
                               .isSetUp = wishes_.settingUp.has_value()}};
    scene.playable = !scene.game.isOver() && !wishes_.settingUp;
    scene.notes.threats = threats().value_or(std::vector<Threat>{});
    if (isShowingLine() || wishes_.settingUp) {
        return scene;
    }
    scene.playable = scene.playable && !wishes_.marking;
    scene.notes.isMarking = wishes_.marking.has_value();
    scene.notes.markup = markupAt(study_.record().tree, study_.node(), scene.game.rules());
    if (const auto better = betterMove()) {
        scene.notes.show({*better, true});
        scene.notes.slip = judgement()->move;
        scene.notes.lookAt = mistake() ? mistake()->idea.marks : scene.notes.lookAt;
        return scene;
    }
    if (const auto told = hint()) {
        scene.notes.show(*told);
    }
    if (toBeBettered()) {
        return scene;
    }
    scene.notes.outcomes = outcomeSigns().value_or(OutcomeSigns{}).byMove;
    for (const Examination found = lines().value_or(Examination{});
         const BestLine& line : found.lines) {
        scene.notes.outcomes[line.moves.front()] = outcomeOf(line);
    }
    if (auto next = study_.continuations(); next.size() > 1) {
        std::erase_if(next, [&](Cell cell) { return scene.notes.markup.contains(cell); });
        scene.notes.branches = std::move(next);
    }
    return scene;
}

Game StudySession::position() const {
    if (wishes_.settingUp) {
        return wishes_.settingUp->position;
    }
    Game game = study_.position();
    for (const Cell move : wishes_.line) {
        game.play(move).value();
    }
    return game;
}

Game StudySession::positionWithEnding() const {
    const Game& played = study_.record().game;
    const Game shown = position();
    return !wishes_.settingUp && shown.moves() == played.moves() ? played : shown;
}

std::optional<Hint> StudySession::hint() const {
    const Answer* known = wishes_.hint ? answer(Question::Kind::Hint, study_.position()) : nullptr;
    return known ? std::optional{Hint{*known->hint, wishes_.hintsCell}} : std::nullopt;
}

std::optional<std::vector<Threat>> StudySession::threats() const {
    const Answer* known = wishes_.threats && offers(StudyButton::Hint)
                              ? answer(Question::Kind::Threats, position())
                              : nullptr;
    return known ? std::optional{known->threats} : std::nullopt;
}

std::optional<Suggestion> StudySession::reasonInLine() const {
    const Game shown = position();
    const std::size_t ply = shown.moves().size() - 1;
    const Game before = positionAfter(shown, ply);
    const auto isOfLastMove = [&](const std::optional<Suggestion>& reason) {
        return reason && reason->move == shown.moves().back();
    };
    if (const Answer* known = review(); known && ply < known->review.size() &&
                                        passesThrough(known->game, before) &&
                                        isOfLastMove(known->review[ply].better)) {
        return known->review[ply].better;
    }
    const Answer* known = answer(Question::Kind::Hint, before);
    return known && isOfLastMove(known->hint) ? known->hint : std::nullopt;
}

// A better move belongs to the position before, and would clash with the outcomes of this one.
bool StudySession::hasRoomForSigns() const {
    return offers(StudyButton::Hint) && !isShowingLine() && !betterMove() && !toBeBettered();
}

bool StudySession::wantsOutcomesHere() const {
    return showsOutcomes() && !analyses() && hasRoomForSigns();
}

std::optional<Examination> StudySession::lines() const {
    if (!analyses() || !hasRoomForSigns()) {
        return std::nullopt;
    }
    const Answer* known = answer(Question::Kind::Lines, position());
    return known ? known->lines : Examination{};
}

std::optional<OutcomeSigns> StudySession::outcomeSigns() const {
    if (!wantsOutcomesHere()) {
        return std::nullopt;
    }
    const Game shown = position();
    const Answer* known = answer(Question::Kind::Outcomes, shown);
    return OutcomeSigns::of(shown, known ? known->outcomes : OutcomeByMove{});
}

const Answer* StudySession::review() const {
    return wishes_.reviewed ? answer(Question::Kind::Review, *wishes_.reviewed) : nullptr;
}

bool StudySession::isReviewed() const {
    return review() && passesThrough(review()->game, study_.position());
}

const Judgement* StudySession::judgement() const {
    const std::size_t moves = study_.shownMoves();
    return isReviewed() && moves > 0 ? &review()->review[moves - 1] : nullptr;
}

const Judgement* StudySession::toBeBettered() const {
    const std::size_t ply = study_.shownMoves();
    const bool isMistake = wishes_.finding && isReviewed() && ply < review()->review.size() &&
                           review()->review[ply].mistake;
    return isMistake ? &review()->review[ply] : nullptr;
}

bool StudySession::hasFoundBetter() const {
    const Judgement* judged = toBeBettered();
    return judged && isShowingLine() &&
           std::ranges::count(judged->mistake->mends, wishes_.line.front()) > 0;
}

std::optional<std::size_t> StudySession::leadingMove() const {
    const Answer* known = review();
    return known ? gato::leadingMove(ownMarkIn(study_.record()), known->game, known->review)
                 : std::nullopt;
}

const Mistake* StudySession::mistake() const {
    const Judgement* judged = hasFoundBetter() ? toBeBettered()
                              : betterMove()   ? judgement()
                                               : nullptr;
    return judged && judged->mistake ? &*judged->mistake : nullptr;
}

std::map<int, Judgement> StudySession::slips() const {
    std::map<int, Judgement> found;
    if (const Answer* known = review()) {
        const std::vector<int> path = study_.record().tree.pathOf(known->game.moves());
        for (std::size_t ply = 0; ply < path.size(); ++ply) {
            if (betterThan(known->review[ply])) {
                found[path[ply]] = known->review[ply];
            }
        }
    }
    return found;
}

std::optional<Suggestion> StudySession::betterMove() const {
    const bool isBusy = wishes_.hint || wishes_.analyse || isShowingLine() || toBeBettered();
    return !isBusy && judgement() ? betterThan(*judgement()) : std::nullopt;
}

Value StudySession::worth() const {
    const Answer* known = wishes_.worth ? answer(Question::Kind::Worth, position()) : nullptr;
    return known ? known->worth : Value::Unknown;
}

const Answer* StudySession::answer(Question::Kind kind, const Game& game) const {
    const auto found = std::ranges::find_if(
        answers_, [&](const Answer& known) { return known.isAbout(kind, game); });
    return found == answers_.end() ? nullptr : &*found;
}

bool StudySession::canThinkLongerAbout(Question::Kind kind) const {
    const Answer* known = review();
    if (kind == Question::Kind::Outcomes) {
        known = wantsOutcomesHere() ? answer(kind, position()) : nullptr;
    }
    return known && known->isOpen() && !isThinkingAbout(kind);
}

} // namespace gato
