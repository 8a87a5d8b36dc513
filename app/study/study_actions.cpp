// What each action does to a StudySession.
#include "study/study_session.h"

#include "coach/review.h"
#include "record/positions.h"

#include <algorithm>

namespace gato {

Refusable<StudySession> StudySession::after(const StudyAction& action) const {
    StudySession next = *this;
    const auto done = std::visit([&](const auto& one) { return next.take(one); }, action);
    if (!done) {
        return std::unexpected(done.error());
    }
    next.dropWhatNoLongerFits(study_.position());
    next.followReview();
    return next;
}

bool StudySession::offers(StudyButton button) const {
    using enum StudyButton;
    if (wishes_.settingUp) {
        return button == Done || button == Cancel;
    }
    const bool hasEarlier = study_.shownMoves() > 0;
    const bool hasLater = study_.shownMoves() < study_.line().moves().size();
    const bool mayHelp = allowance_.withRecord.has_value();
    switch (button) {
    case First:
        return hasEarlier;
    case Back:
        return isShowingLine() || hasEarlier;
    case Forward:
        return isShowingLine() ? !position().isOver() : hasLater;
    case Last:
        return hasLater;
    case BackToGame:
    case DeleteVariation:
        return study_.isTrying();
    case MakeMainLine:
        return study_.isTrying() && study_.record().isStudy();
    case Hint:
        return allowance_.withPosition && !study_.position().isOver();
    case Threats:
        return mayHelp;
    case TellMe:
        return toBeBettered() && !hasFoundBetter();
    case Deciding:
        return review() && (toBeBettered() || leadingMove() == study_.shownMoves() - 1) &&
               !offers(TellMe);
    case Outcomes:
    case Analyse:
        return mayHelp && study_.record().rules().players() == 2;
    case Review:
        return mayHelp && (!study_.line().moves().empty() || study_.line().isOver());
    case ThinkLonger:
        return canThinkLongerAbout(Question::Kind::Review) ||
               canThinkLongerAbout(Question::Kind::Outcomes);
    case TryBetter:
        return betterMove().has_value();
    case ShowMe:
        return isShowingLine() ? offers(Forward) : (hint() && hint()->showsCell) || betterMove();
    case Done:
        return isShowingLine() || wishes_.marking;
    case Numbers:
    case SetUp:
        return true;
    case Cancel:
        break;
    }
    return false;
}

Refusable<> StudySession::take(StudyButton button) {
    using enum StudyButton;
    if (!offers(button)) {
        return button == Hint ? allowance_.withPosition : allowance_.withRecord;
    }
    switch (button) {
    case First:
        return take(study::ShowMoves{0});
    case Back:
        stepBack();
        break;
    case Forward:
        return isShowingLine() ? take(ShowMe) : take(study::ShowMoves{study_.shownMoves() + 1});
    case Last:
        return take(study::ShowMoves{study_.line().moves().size()});
    case BackToGame:
        return take(study::GoTo{study_.record().tree.endOf(study_.record().game.moves())});
    case DeleteVariation:
        endLine();
        study_.deleteVariation();
        break;
    case MakeMainLine:
        endLine();
        study_.makeMainLine();
        break;
    case Numbers:
        wishes_.numbers = !wishes_.numbers;
        break;
    case Hint:
        wishes_.hintsCell = hint().has_value();
        endLine();
        wishes_.hint = true;
        break;
    case Threats:
        wishes_.threats = !wishes_.threats;
        break;
    case Outcomes:
        wishes_.outcomes = !wishes_.outcomes;
        wishes_.analyse = false;
        break;
    case Analyse:
        endLine();
        wishes_.analyse = !wishes_.analyse;
        wishes_.hint = wishes_.finding = false;
        break;
    case Review:
        endLine();
        wishes_.hint = wishes_.analyse = false;
        if (std::exchange(wishes_.reviewed, study_.line()) != study_.line()) {
            wishes_.reviewRound = 0;
        }
        wishes_.leadingMove = true;
        break;
    case TellMe:
        return take(
            study::GoTo{study_.record().tree.pathOf(review()->game.moves())[study_.shownMoves()]});
    case Deciding:
        wishes_.decidingMove = true;
        break;
    case ThinkLonger:
        thinkLonger();
        break;
    case TryBetter: {
        const Cell better = betterMove()->move;
        study_.show(study_.shownMoves() - 1);
        return refusalIn(study_.tryMove({better}));
    }
    case ShowMe:
        showMe();
        break;
    case SetUp: {
        endLine();
        const Game marks = asSetup(study_.position());
        wishes_.settingUp = SettingUp{marks, marks.starter()};
        break;
    }
    case Cancel:
        wishes_.settingUp.reset();
        break;
    case Done:
        wishes_.marking.reset();
        wishes_.settingUp ? finishSetUp() : endLine();
        break;
    }
    return {};
}

Refusable<> StudySession::take(const command::Play& press) {
    if (wishes_.settingUp) {
        return takeSetUp(wishes_.settingUp->pressed(press));
    }
    if (offers(StudyButton::TellMe)) {
        endLine(); // After a wrong try, a press is another.
    }
    if (isShowingLine() || toBeBettered()) {
        const auto cell = cellOf(press, position());
        if (cell) {
            wishes_.line.push_back(*cell);
            wishes_.nextInLine = !position().isOver();
        }
        return refusalIn(cell);
    }
    if (wishes_.marking) {
        const auto cell = cellNamedBy(press, position());
        if (cell && position().rules().contains(*cell)) {
            study_.mark(*cell, *wishes_.marking);
        }
        return refusalIn(cell);
    }
    // The better move belongs to the position before the slip.
    if (const auto better = betterMove();
        better &&
        cellOf(press, positionAfter(study_.line(), study_.shownMoves() - 1)) == better->move) {
        return take(StudyButton::TryBetter);
    }
    return refusalIn(study_.tryMove(press));
}

Refusable<> StudySession::take(study::GoTo goTo) {
    endLine();
    const int last = static_cast<int>(study_.record().tree.nodes().size()) - 1;
    study_.showNode(std::clamp(goTo.node, MoveTree::root, last));
    return {};
}

Refusable<> StudySession::take(study::ShowMoves moves) {
    endLine();
    study_.show(moves.count);
    return {};
}

Refusable<> StudySession::take(const study::PlayOut& line) {
    Game game = study_.position();
    for (const Cell move : line.moves) {
        if (const auto played = game.play(move); !played) {
            return refusalIn(played);
        }
    }
    endLine();
    wishes_.line = wishes_.settingUp ? std::vector<Cell>{} : line.moves;
    return {};
}

Refusable<> StudySession::take(const study::Comment& comment) {
    return study_.setComment(comment.text);
}

Refusable<> StudySession::take(study::TakeMarkup inHand) {
    endLine();
    wishes_.finding = false;
    wishes_.marking =
        wishes_.marking == inHand.markup ? std::nullopt : std::optional{inHand.markup};
    return {};
}

Refusable<> StudySession::take(Praise praise) {
    if (study_.shownMoves() > 0) {
        study_.praise(praise);
    }
    return {};
}

Refusable<> StudySession::take(const Description& description) {
    return study_.record().isStudy() ? study_.describe(description) : Refusable<>{};
}

Refusable<> StudySession::take(study::TakeInHand inHand) {
    if (wishes_.settingUp && indexOf(inHand.mark) < position().rules().players()) {
        wishes_.settingUp->inHand = inHand.mark;
    }
    return {};
}

Refusable<> StudySession::take(study::ChooseMover mover) {
    return wishes_.settingUp ? takeSetUp(wishes_.settingUp->withMover(mover.mark)) : Refusable<>{};
}

Refusable<> StudySession::take(const study::EmptyBoard& empty) {
    return wishes_.settingUp ? takeSetUp(wishes_.settingUp->emptied(empty.rules)) : Refusable<>{};
}

Refusable<> StudySession::takeSetUp(const Result<SettingUp>& next) {
    if (next) {
        wishes_.settingUp = *next;
    }
    return refusalIn(next);
}

void StudySession::stepBack() {
    if (isShowingLine()) {
        wishes_.line.pop_back();
        wishes_.nextInLine = false;
    } else {
        study_.show(study_.shownMoves() - 1);
    }
}

void StudySession::showMe() {
    if (isShowingLine()) {
        wishes_.nextInLine = true;
    } else if (const auto better = betterMove()) {
        wishes_.line = {better->move};
        study_.show(study_.shownMoves() - 1);
    } else {
        wishes_.line = {hint()->suggestion.move};
    }
}

void StudySession::thinkLonger() {
    using enum Question::Kind;
    if (canThinkLongerAbout(Outcomes)) {
        wishes_.outcomesRound = answer(Outcomes, position())->rounds;
    }
    if (canThinkLongerAbout(Review)) {
        wishes_.reviewRound = review()->rounds;
    }
}

// Another position is another study, which takes the writing along.
void StudySession::finishSetUp() {
    const Game made = std::exchange(wishes_.settingUp, std::nullopt)->position;
    const Game before = asSetup(study_.position());
    if (made.rules() != before.rules() || made.hash() != before.hash()) {
        Record record = Record::readyMade(made);
        record.tree.setComment(MoveTree::root, study_.allWriting());
        *this = anew(Study{record});
    }
}

void StudySession::endLine() {
    wishes_.line.clear();
    wishes_.nextInLine = false;
}

// Where no move stands out, the end of the game is where the review says so.
void StudySession::followReview() {
    const Answer* known = review();
    if (!known || (!wishes_.leadingMove && !wishes_.decidingMove)) {
        return;
    }
    const auto leading = wishes_.leadingMove ? leadingMove() : std::nullopt;
    const auto ply = leading ? leading : decidingMove(known->game, known->review);
    const bool isToBeFound = leading && known->review[*leading].mistake;
    const Game there = ply ? positionAfter(known->game, *ply + (isToBeFound ? 0 : 1)) : known->game;
    const Game before = study_.position();
    endLine();
    study_.showNode(study_.record().tree.endOf(there.moves()));
    dropWhatNoLongerFits(before);
    wishes_.leadingMove = wishes_.decidingMove = false;
    wishes_.finding = isToBeFound;
}

} // namespace gato
