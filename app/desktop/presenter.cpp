#include "desktop/presenter.h"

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
      seen_(this->state()), coaching_(*this, pool_) {
    live_->computers.setPace(computersPace);
    connect(&live_->table, &Table::changed, this, &Presenter::tableChanged);
    connect(&coaching_, &Coaching::changed, this, &Presenter::changed);
}

BoardScene Presenter::scene() const {
    const Demonstration& shown = coaching_.demonstration();
    BoardScene scene{.game = shown.isOn() ? shown.position() : position(),
                     .notes = coaching_.notes()};
    scene.playable = study_ || shown.isOn()
                         ? !scene.game.isOver()
                         : state().isTurnOf(Sender::owner()) && state().record.choices().empty();
    scene.notes.foul = foul_ && scene.game.foulAt(foul_->cell) ? foul_ : std::nullopt;
    scene.notes.numbered = movesNumbered_;
    if (study_ && !shown.isOn() && !scene.notes.slip) {
        if (auto next = study_->continuations(); next.size() > 1) {
            scene.notes.branches = std::move(next);
        }
    }
    return scene;
}

void Presenter::setMovesNumbered(bool numbered) {
    movesNumbered_ = numbered;
    emit changed();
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
    if (const BoardScene shown = scene(); shown.playable && foulOf(move, shown.game)) {
        foul_ = foulOf(move, shown.game);
        emit changed();
        emit refused(Wording::system().foul(*foul_));
    } else if (coaching_.demonstration().isOn()) {
        check(refusalIn(coaching_.demonstration().tryMove(move)));
    } else if (!study_) {
        submit(move);
    } else if (Study next = *study_; check(refusalIn(next.tryMove(move)))) {
        adopt(std::move(next));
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

Game Presenter::position() const {
    return study_ ? study_->position() : state().game();
}

void Presenter::showMoves(std::size_t moves) {
    if (!study_) {
        study_.emplace(state().record);
        studyStays_ = false;
    }
    study_->show(moves);
    if (!studyStays_ && study_->line() == state().game() &&
        shownMoves() == state().game().moves().size()) {
        leaveStudy();
    } else {
        boardChanged();
    }
}

void Presenter::showPosition(const Game& position) {
    showNode(shownRecord().tree.endOf(position.moves()));
}

void Presenter::showNode(int node) {
    if (study_) {
        study_->showNode(node);
        showMoves(study_->shownMoves());
    }
}

void Presenter::beginStudy() {
    if (!study_) {
        study_.emplace(state().record);
    }
    studyStays_ = true;
    boardChanged();
}

void Presenter::openStudy(const Record& record) {
    closeStudy();
    coaching_.review().stop();
    study_.emplace(record.id == state().record.id ? state().record : record);
    beginStudy();
}

void Presenter::leaveStudy() {
    if (study_) {
        closeStudy();
        boardChanged();
    }
}

void Presenter::closeStudy() {
    const auto closed = std::exchange(study_, std::nullopt);
    if (std::exchange(hasUnkeptNotes_, false)) {
        emit noticed({tr("The study that you left is in no file, and not among your games."),
                      tr("Bring it back"), [this, closed] {
                          openStudy(closed->record());
                          hasUnkeptNotes_ = true;
                          showNode(closed->node());
                      }});
    }
}

void Presenter::playFromHere() {
    if (study_) {
        submit(study_->playFromHere(state()), [this] { leaveStudy(); });
    }
}

void Presenter::setComment(const QString& comment) {
    if (!study_) {
        return;
    }
    if (Study next = *study_; check(next.setComment(comment))) {
        adopt(std::move(next));
    }
}

void Presenter::deleteVariation() {
    if (!study_ || !study_->isTrying()) {
        return;
    }
    const Study before = *study_;
    Study next = before;
    next.deleteVariation();
    if (adopt(std::move(next))) {
        // Anything else that was done in between would be lost.
        const auto bringBack = [this, before, after = study_->record()] {
            if (check(shownRecord() == after ? Refusable<>{}
                                             : std::unexpected(TableError::Stale))) {
                adopt(before);
            }
        };
        emit noticed({tr("The variation was deleted."), tr("Bring it back"), bringBack});
    }
}

bool Presenter::adopt(Study next) {
    const Record& record = next.record();
    if (record.tree != shownRecord().tree) {
        if (record.id == 0) {
            hasUnkeptNotes_ = true;
        } else if (!check(live_->table.submit(Sender::owner(), command::KeepNotes{record}))) {
            return false;
        }
    }
    study_ = std::move(next);
    boardChanged();
    return true;
}

void Presenter::tableChanged() {
    const Seen before = std::exchange(seen_, Seen{state()});
    if (study_ && !studiesAnotherGame()) {
        study_->follow(state().record);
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

void Presenter::boardChanged() {
    foul_.reset();
    coaching_.followBoard();
    emit changed();
}

bool Presenter::check(const Refusable<>& result) {
    if (!result) {
        emit refused(Wording::system().refusal(result.error(), shownRecord().rules()));
    }
    return result.has_value();
}

} // namespace gato::desktop
