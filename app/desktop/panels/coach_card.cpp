#include "desktop/panels/coach_card.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "formats/codes.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

CoachCard::CoachCard(Presenter& presenter, const Actions& actions)
    : Card(true), presenter_(presenter), coaching_(presenter.coaching()),
      heading_(makeLabel(Tone::Heading)), certainty_(makeLabel(Tone::Muted)),
      text_(makeLabel(Tone::Body)), outcomes_(makeLabel(Tone::Muted)),
      showMe_(makeButton(actions.showMe)), stopShowing_(makeButton(actions.stopShowing)) {
    auto* tryBetter = new QAction{this};
    tryBetter->setObjectName("tryBetter");
    connect(tryBetter, &QAction::triggered, &presenter.coaching(), &Coaching::tryBetterMove);
    tryBetter_ = makeButton(tryBetter);
    certainty_->setWordWrap(false);
    certainty_->setObjectName("certainty");
    text_->setObjectName("advice");
    outcomes_->setObjectName("outcomesNote");

    // Above the words, so that a button that is pressed again and again stays where it is.
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {showMe_, stopShowing_, tryBetter_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(12, 10, 12, 12);
    grid->addWidget(heading_, 0, 0);
    grid->addWidget(certainty_, 0, 1);
    grid->addLayout(buttons, 1, 0, 1, 2);
    grid->addWidget(text_, 2, 0, 1, 2);
    grid->addWidget(outcomes_, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    connect(&presenter, &Presenter::changed, this, &CoachCard::refresh);
    hide();
}

void CoachCard::refresh() {
    const Words advised = advice();
    const Words ofOutcomes = outcomesWords();
    const auto& [heading, text, proven] = advised.text.isEmpty() ? ofOutcomes : advised;
    const bool isNews = text != text_->text();
    heading_->setText(heading);
    certainty_->setText(proven ? Wording::system().certainty(*proven) : QString{});
    text_->setText(text);
    const auto signs = coaching_.outcomeSigns();
    outcomes_->setText(coaching_.outcomes().isSearching() || !signs
                           ? ofOutcomes.heading
                           : tr("Outcomes: done.") + u' ' +
                                 Wording::system().otherOutcomes(*signs));
    outcomes_->setVisible(!advised.text.isEmpty() && !ofOutcomes.text.isEmpty());
    refreshButtons();
    setHidden(text.isEmpty());
    if (isNews && (proven || coaching_.judgement() || coaching_.demonstration().isOn())) {
        emit spoke(text);
    }
}

void CoachCard::refreshButtons() {
    const bool isShowing = coaching_.demonstration().isOn();
    showMe_->setText(isShowing ? tr("Next move") : tr("Show me"));
    showMe_->setVisible(isShowing || coaching_.offersDemonstration());
    stopShowing_->setVisible(isShowing);
    const BoardNotes notes = coaching_.notes();
    if (notes.slip) {
        tryBetter_->setText(tr("Try %1 instead").arg(codeOf(notes.advice->move)));
    }
    tryBetter_->setVisible(notes.slip.has_value());
}

CoachCard::Words CoachCard::advice() const {
    const Wording& words = Wording::system();
    if (coaching_.demonstration().isOn()) {
        return demonstrationWords();
    }
    if (coaching_.wantsHint()) {
        const auto hint = coaching_.hint();
        return hint
                   ? Words{tr("Hint"), words.suggestion(presenter_.position(), *hint), hint->proven}
                   : Words{tr("Hint"), tr("Looking for the best move…")};
    }
    if (coaching_.isReviewed()) {
        return reviewWords();
    }
    if (coaching_.review().isSearching()) {
        return {tr("Review"), tr("Going through the game…")};
    }
    return {tr("These rules"), words.valueOfRules(coaching_.valueOfRules()), true};
}

CoachCard::Words CoachCard::demonstrationWords() const {
    const Demonstration& shown = coaching_.demonstration();
    const auto& reason = shown.reason();
    return {shown.isSearching() ? tr("The line: thinking…") : tr("The line"),
            Wording::system().step(shown.position(), reason),
            reason ? std::optional{reason->proven} : std::nullopt};
}

CoachCard::Words CoachCard::reviewWords() const {
    const auto& review = coaching_.review().judgements();
    const auto deciding = decidingMove(*coaching_.review().game(), review);
    if (!deciding && presenter_.shownMoves() == review.size()) {
        const auto sound = std::ranges::count(review, Verdict::Sound, &Judgement::verdict);
        return sound == std::ssize(review)
                   ? Words{tr("Review"), tr("Nobody slipped: every move kept what there was."),
                           true}
                   : Words{tr("Review"), tr("No one move was found to have decided this game."),
                           false};
    }
    const Judgement* judged = coaching_.judgement();
    if (!judged) {
        return {tr("Review"), tr("Step through the moves. A question mark shows a slip.")};
    }
    const std::size_t ply = presenter_.shownMoves() - 1;
    return {deciding == ply ? tr("The deciding move") : tr("Review"),
            Wording::system().judgement(*judged, presenter_.study()->moverOf(ply)),
            judged->verdict == Verdict::Unknown ? std::nullopt : std::optional{judged->proven}};
}

CoachCard::Words CoachCard::outcomesWords() const {
    if (!coaching_.showsOutcomes() || presenter_.position().isOver() ||
        coaching_.demonstration().isOn()) {
        return {};
    }
    const auto signs = coaching_.outcomeSigns();
    if (!signs) {
        return {tr("Outcomes"), tr("They are shown when it is your turn.")};
    }
    return {coaching_.outcomes().isSearching() ? tr("Outcomes: searching…") : tr("Outcomes"),
            Wording::system().outcomes(*signs)};
}

} // namespace gato::desktop
