#include "desktop/coaching.h"

#include "desktop/presenter.h"
#include "model/help.h"
#include "model/positions.h"

namespace gato::desktop {

Coaching::Coaching(Presenter& presenter, SearchPool& pool)
    : presenter_(presenter), hintInStudy_(pool, bestMoveIn, [this] { emit changed(); }),
      valueOfRules_(pool, gato::valueOfRules, [this] { emit changed(); }), review_(pool),
      outcomes_(presenter.live()->table, pool), demonstration_(pool) {
    // Queued, because the table's coach hears of a change to the table first.
    connect(&presenter.live()->coach, &Coach::hintChanged, this, &Coaching::changed,
            Qt::QueuedConnection);
    connect(&review_, &Review::changed, this, &Coaching::reviewChanged);
    connect(&outcomes_, &Outcomes::changed, this, &Coaching::changed);
    connect(&demonstration_, &Demonstration::changed, this, &Coaching::changed);
}

bool Coaching::mayHelp() const {
    return mayHaveHelp(presenter_.state(), Sender::owner(), presenter_.shownRecord());
}

void Coaching::followBoard() {
    const Game position = presenter_.position();
    const auto& study = presenter_.study();
    const bool helpsInStudy = study && mayHelp();
    if (!helpsInStudy || !hintInStudy_.isAbout(position)) {
        hintInStudy_.stop();
    }
    if (!mayHelp() || position != demonstratedAt_) {
        demonstration_.stop();
    }
    if (const auto& reviewed = review_.game();
        reviewed && (!helpsInStudy || reviewed->restarted() != position.restarted() ||
                     !study->record().tree.holds(reviewed->moves()))) {
        review_.stop();
    }
    if (helpsInStudy && position.rules().players() == 2 && position.moves().empty() &&
        position.setup().empty()) {
        valueOfRules_.ask(position);
    } else {
        valueOfRules_.stop();
    }
    // Later, because it may count a hint, and the table may still be telling others of a change.
    if (outcomesWanted_) {
        QTimer::singleShot(0, this, &Coaching::askForOutcomes);
    } else {
        outcomes_.stop();
    }
}

BoardNotes Coaching::notes() const {
    if (demonstration_.isOn()) {
        return {.ghosts = demonstration_.steps()};
    }
    // A better move belongs to the position before, and would clash with the outcomes of this one.
    if (const Judgement* judged = judgement(); judged && judged->better && !wantsHint()) {
        return {.advice = judged->better, .slip = judged->move};
    }
    return {.advice = hint(), .outcomes = outcomeSigns().value_or(OutcomeSigns{}).byMove};
}

bool Coaching::offersHint() const {
    const TableState& state = presenter_.state();
    return presenter_.study() ? mayHaveAdvice(state, Sender::owner(), presenter_.shownRecord(),
                                              presenter_.position())
                              : checkHint(state, Sender::owner()).has_value();
}

void Coaching::askForHint() {
    LiveTable& live = *presenter_.live();
    demonstration_.stop();
    if (!presenter_.study()) {
        presenter_.check(live.coach.askForHint(Sender::owner()));
    } else if (offersHint() &&
               presenter_.check(countHelp(live.table, Sender::owner(), presenter_.shownRecord()))) {
        hintInStudy_.ask(presenter_.position());
        emit changed();
    }
}

bool Coaching::wantsHint() const {
    return hint() ||
           (presenter_.study() ? hintInStudy_.isSearching()
                               : presenter_.live()->coach.isFindingHintFor(Sender::owner()));
}

std::optional<Suggestion> Coaching::hint() const {
    return presenter_.study() ? hintInStudy_.answer()
                              : presenter_.live()->coach.hintFor(Sender::owner());
}

bool Coaching::offersReview() const {
    return !presenter_.shownLine().moves().empty() && mayHelp();
}

void Coaching::askForReview() {
    if (!offersReview() || !presenter_.check(countHelp(presenter_.live()->table, Sender::owner(),
                                                       presenter_.shownRecord()))) {
        return;
    }
    presenter_.beginStudy();
    demonstration_.stop();
    hintInStudy_.stop();
    review_.start(presenter_.shownLine());
    goesToDecidingMove_ = true;
    reviewChanged();
}

void Coaching::reviewChanged() {
    if (review_.game() && !review_.isSearching() && std::exchange(goesToDecidingMove_, false)) {
        if (const auto ply = decidingMove(*review_.game(), review_.judgements())) {
            presenter_.showPosition(positionAfter(*review_.game(), *ply + 1));
        }
    }
    emit changed();
}

bool Coaching::isReviewed() const {
    return !review_.judgements().empty() && passesThrough(*review_.game(), presenter_.position());
}

const Judgement* Coaching::judgement() const {
    const std::size_t moves = presenter_.shownMoves();
    return isReviewed() && moves > 0 ? &review_.judgements()[moves - 1] : nullptr;
}

void Coaching::tryBetterMove() {
    if (const Judgement* judged = judgement(); judged && judged->better) {
        const Cell better = judged->better->move;
        presenter_.showMoves(presenter_.shownMoves() - 1);
        presenter_.play({better});
    }
}

bool Coaching::offersOutcomes() const {
    return areOutcomesOffered(presenter_.state(), Sender::owner(), presenter_.shownRecord());
}

void Coaching::setOutcomesWanted(bool wanted) {
    outcomesWanted_ = wanted;
    followBoard();
    emit changed();
}

void Coaching::askForOutcomes() {
    if (outcomesWanted_) {
        outcomes_.ask(Sender::owner(), presenter_.shownRecord(), presenter_.position());
    }
}

std::optional<OutcomeSigns> Coaching::outcomeSigns() const {
    const Game position = presenter_.position();
    if (!showsOutcomes() || !outcomes_.isAbout(position)) {
        return std::nullopt;
    }
    return OutcomeSigns::of(position, outcomes_.byMove());
}

bool Coaching::offersDemonstration() const {
    return !demonstration_.isOn() && notes().advice.has_value();
}

void Coaching::showMe() {
    if (const BoardNotes shown = notes(); shown.advice) {
        demonstratedAt_ = presenter_.position();
        const std::size_t moves = demonstratedAt_.moves().size();
        demonstration_.start(positionAfter(demonstratedAt_, shown.slip ? moves - 1 : moves),
                             *shown.advice);
    }
}

Value Coaching::valueOfRules() const {
    return valueOfRules_.answer().value_or(Value::Unknown);
}

} // namespace gato::desktop
