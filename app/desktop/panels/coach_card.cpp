#include "desktop/panels/coach_card.h"

#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "formats/codes.h"
#include "wording/wording.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

CoachCard::CoachCard(Presenter& presenter)
    : Card(true), presenter_(presenter), heading_(makeLabel(Tone::Heading)),
      certainty_(makeLabel(Tone::Muted)), text_(makeLabel(Tone::Body)) {
    auto* tryBetter = new QAction{this};
    tryBetter->setObjectName("tryBetter");
    connect(tryBetter, &QAction::triggered, &presenter, &Presenter::tryBetterMove);
    tryBetter_ = makeButton(tryBetter);
    certainty_->setWordWrap(false);
    certainty_->setObjectName("certainty");
    text_->setObjectName("advice");

    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(12, 10, 12, 12);
    grid->addWidget(heading_, 0, 0);
    grid->addWidget(certainty_, 0, 1);
    grid->addWidget(text_, 1, 0, 1, 2);
    grid->addWidget(tryBetter_, 2, 0, 1, 2, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);
    connect(&presenter, &Presenter::changed, this, &CoachCard::refresh);
    hide();
}

void CoachCard::refresh() {
    const auto [heading, text, proven] = words();
    const bool isNews = text != text_->text();
    heading_->setText(heading);
    certainty_->setText(proven ? Wording::system().certainty(*proven) : QString{});
    text_->setText(text);
    const Judgement* judged = presenter_.judgement();
    const bool canTry = judged && judged->better;
    if (canTry) {
        tryBetter_->setText(tr("Try %1 instead").arg(codeOf(judged->better->move)));
    }
    tryBetter_->setVisible(canTry);
    setHidden(text.isEmpty());
    if (isNews && (proven || judged)) {
        emit spoke(text);
    }
}

CoachCard::Words CoachCard::words() const {
    const Review& review = presenter_.review();
    if (presenter_.wantsHint()) {
        const auto hint = presenter_.hint();
        return hint ? Words{tr("Hint"),
                            Wording::system().suggestion(presenter_.state().game(), *hint),
                            hint->proven}
                    : Words{tr("Hint"), tr("Looking for the best move…")};
    }
    if (review.isSearching()) {
        return {tr("Review"), tr("Going through the game…")};
    }
    const bool isReviewed =
        presenter_.study() && !presenter_.study()->isTrying() && !review.judgements().empty();
    return isReviewed ? reviewWords() : outcomesWords();
}

CoachCard::Words CoachCard::reviewWords() const {
    const auto& review = presenter_.review().judgements();
    const Record& record = presenter_.shownRecord();
    const auto deciding = decidingMove(record.game, review);
    if (!deciding && presenter_.shownMoves() == review.size()) {
        const auto sound = std::ranges::count(review, Verdict::Sound, &Judgement::verdict);
        return sound == std::ssize(review)
                   ? Words{tr("Review"), tr("Nobody slipped: every move kept what there was."),
                           true}
                   : Words{tr("Review"), tr("No one move was found to have decided this game."),
                           false};
    }
    const Judgement* judged = presenter_.judgement();
    if (!judged) {
        return {tr("Review"), tr("Step through the moves. A question mark shows a slip.")};
    }
    return {deciding == presenter_.shownMoves() - 1 ? tr("The deciding move") : tr("Review"),
            Wording::system().judgement(*judged, record.moverOf(presenter_.shownMoves() - 1)),
            judged->verdict == Verdict::Unknown ? std::nullopt : std::optional{judged->proven}};
}

CoachCard::Words CoachCard::outcomesWords() const {
    if (!presenter_.showsOutcomes() || presenter_.scene().game.isOver()) {
        return {};
    }
    const Outcomes& outcomes = presenter_.outcomes();
    return {outcomes.isSearching() ? tr("Outcomes: searching…") : tr("Outcomes"),
            tr("With best play, a win in 2 (+2) comes on your second move, a loss in 2 (−2) just "
               "after it, and = is a draw. A cell without a sign is not proven.")};
}

} // namespace gato::desktop
