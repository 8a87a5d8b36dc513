#include "desktop/presenter.h"

#include "model/help.h"
#include "wording/wording.h"

namespace gato::desktop {

using namespace std::chrono_literals;

namespace {

// The computer's move, a hint, a review and the outcomes never wait for one another.
constexpr int searchesAtOnce = 4;
// Long enough to watch one's own mark arrive.
constexpr auto computersPace = 480ms;

} // namespace

Presenter::Seen::Seen(const TableState& state)
    : recordId(state.record.id), positionVersion(state.positionVersion),
      personMovedAt(state.personMovedAt), isUnfinished(state.record.isUnfinished()),
      putOff(state.putOff) {}

Presenter::Presenter(TableState state, Keeping keeping)
    : pool_(searchesAtOnce, searchesAtOnce * Limits{}.memory),
      live_(std::make_shared<LiveTable>(std::move(state), std::move(keeping), pool_)),
      review_(pool_), outcomes_(live_->table, pool_), seen_(this->state()) {
    live_->computers.setPace(computersPace);
    connect(&live_->table, &Table::changed, this, &Presenter::tableChanged);
    // Queued, because the coach hears of a change to the table first.
    connect(&live_->coach, &Coach::hintChanged, this, &Presenter::changed, Qt::QueuedConnection);
    connect(&review_, &Review::changed, this, &Presenter::reviewChanged);
    connect(&outcomes_, &Outcomes::changed, this, &Presenter::changed);
}

BoardScene Presenter::scene() const {
    BoardScene scene{study_ ? study_->position() : state().game()};
    scene.playable = study_ ? !scene.game.isOver() : state().isTurnOf(Sender::owner());
    if (const Judgement* judged = judgement(); judged && judged->better) {
        scene.advice = judged->better;
        scene.slip = judged->move;
    } else {
        scene.advice = hint();
    }
    // A better move belongs to the position before, and would clash with the outcomes of this one.
    if (!scene.slip && showsOutcomes() && outcomes_.isAbout(scene.game)) {
        scene.outcomes = outcomes_.byMove();
    }
    return scene;
}

bool Presenter::allows(const Command& command) const {
    return gato::allows(state(), Sender::owner(), command);
}

void Presenter::submit(const Command& command, const std::function<void()>& then) {
    carryOut({command, state().version, then}, {});
}

// Guests play on while the question is open, so what was agreed to may no longer be the cost.
void Presenter::carryOut(const Request& request, const Consequences& agreed) {
    const auto cost = consequencesOf(state(), Sender::owner(), request.command, request.saw);
    if (!cost.areNone() && cost != agreed) {
        emit asked({Wording::system().warning(cost), tr("Go ahead"),
                    [this, request, cost] { carryOut(request, cost); }});
        return;
    }
    if (submitUnasked(request.command, request.saw) && request.then) {
        request.then();
    }
}

bool Presenter::submitUnasked(const Command& command, std::optional<qint64> saw) {
    const Seen before{state()};
    const bool accepted = check(live_->table.submit(Sender::owner(), command, saw));
    if (state().positionVersion != before.positionVersion || state().record.id != before.recordId) {
        leaveStudy();
    }
    return accepted;
}

void Presenter::play(const command::Play& move) {
    if (!study_) {
        submit(move);
    } else if (check(refusalIn(study_->tryMove(move)))) {
        boardChanged();
    }
}

void Presenter::resumeLastUnfinished() {
    if (const auto record = live_->table.lastUnfinished(); check(refusalIn(record))) {
        submit(command::Resume{*record});
    }
}

void Presenter::resumeGamePutOff() {
    if (state().putOff) {
        submit(command::Resume{*state().putOff});
    }
}

bool Presenter::studiesAnotherGame() const {
    return shownRecord().id != state().record.id;
}

const Record& Presenter::shownRecord() const {
    return study_ ? study_->record() : state().record;
}

const Game& Presenter::shownLine() const {
    return study_ ? study_->line() : state().game();
}

std::size_t Presenter::shownMoves() const {
    return study_ ? study_->shownMoves() : state().game().moves().size();
}

void Presenter::showMoves(std::size_t moves) {
    if (!study_) {
        study_.emplace(state().record);
    }
    study_->show(moves);
    if (!studiesAnotherGame() && study_->position() == state().game() &&
        !review_.isAbout(state().game())) {
        leaveStudy();
    } else {
        boardChanged();
    }
}

void Presenter::openStudy(const Record& record) {
    study_.emplace(record);
    review_.stop();
    boardChanged();
}

void Presenter::leaveStudy() {
    if (std::exchange(study_, std::nullopt)) {
        review_.stop();
        boardChanged();
    }
}

void Presenter::playFromHere() {
    if (study_) {
        submit(study_->playFromHere(state()), [this] { leaveStudy(); });
    }
}

void Presenter::askForHint() {
    leaveStudy();
    check(live_->coach.askForHint(Sender::owner()));
}

bool Presenter::wantsHint() const {
    return hint() || (!study_ && live_->coach.isFindingHintFor(Sender::owner()));
}

std::optional<Suggestion> Presenter::hint() const {
    return study_ ? std::nullopt : live_->coach.hintFor(Sender::owner());
}

void Presenter::askForReview() {
    if (!study_) {
        study_.emplace(state().record);
    }
    review_.start(study_->record().game);
    reviewChanged();
}

const Judgement* Presenter::judgement() const {
    const std::size_t moves = shownMoves();
    const bool isJudged =
        study_ && !study_->isTrying() && moves > 0 && moves <= review_.judgements().size();
    return isJudged ? &review_.judgements()[moves - 1] : nullptr;
}

void Presenter::tryBetterMove() {
    if (const Judgement* judged = judgement(); judged && judged->better) {
        study_->show(shownMoves() - 1);
        play({judged->better->move});
    }
}

void Presenter::setOutcomesWanted(bool wanted) {
    outcomesWanted_ = wanted;
    boardChanged();
}

bool Presenter::offersOutcomes() const {
    return areOutcomesOffered(state(), shownRecord());
}

void Presenter::tableChanged() {
    const Seen before = std::exchange(seen_, Seen{state()});
    if (study_ && !studiesAnotherGame()) {
        study_->follow(state().record);
        if (!review_.isAbout(state().game())) {
            review_.stop();
        }
    }
    if (seen_.recordId != before.recordId) {
        offerWayBack(before);
    } else if (seen_.personMovedAt != before.personMovedAt) {
        // A computer that moves first must not sweep away the offer to bring the old one back.
        emit noticeOutdated();
    }
    boardChanged();
}

void Presenter::offerWayBack(const Seen& before) {
    if (before.isUnfinished) {
        emit noticed({tr("The unfinished game has been kept."), tr("Bring it back"),
                      [this] { resumeLastUnfinished(); }});
    } else if (const auto& putOff = state().putOff; putOff && putOff != before.putOff) {
        emit noticed({tr("%1 can go on later, with the same score.")
                          .arg(Wording::system().gameWith(*putOff, Sender::owner())),
                      tr("Go back to it"), [this] { resumeGamePutOff(); }});
    } else {
        emit noticeOutdated();
    }
}

void Presenter::reviewChanged() {
    if (const auto ply = decidingMove(shownRecord().game, review_.judgements()); ply && study_) {
        study_->show(0);
        study_->show(*ply + 1);
    }
    boardChanged();
}

void Presenter::boardChanged() {
    emit changed();
    // Later, because it may count a hint, and the table may still be telling others of a change.
    if (outcomesWanted_) {
        QTimer::singleShot(0, this, &Presenter::askForOutcomes);
    } else {
        outcomes_.stop();
    }
}

void Presenter::askForOutcomes() {
    if (outcomesWanted_) {
        outcomes_.ask(Sender::owner(), shownRecord(), scene().game);
    }
}

bool Presenter::check(const Refusable<>& result) {
    if (!result) {
        emit refused(Wording::system().refusal(result.error(), shownRecord().rules()));
    }
    return result.has_value();
}

} // namespace gato::desktop
