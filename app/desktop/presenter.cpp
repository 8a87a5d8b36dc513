#include "desktop/presenter.h"

#include "model/positions.h"
#include "wording/wording.h"

namespace gato::desktop {

using namespace std::chrono_literals;

namespace {

// The computer's move, a hint, a review and the outcomes never wait for one another.
constexpr int searchesAtOnce = 4;
// Long enough to watch one's own mark arrive.
constexpr auto computersPace = 480ms;

} // namespace

Presenter::Presenter(TableState state, Table::Save save)
    : pool_(searchesAtOnce, searchesAtOnce * Limits{}.memory),
      live_(std::make_shared<LiveTable>(std::move(state), std::move(save), pool_)),
      outcomes_(live_->table, pool_), positionVersion_(this->state().positionVersion),
      shelved_(this->state().shelved) {
    live_->computers.setPace(computersPace);
    connect(&live_->table, &Table::changed, this, &Presenter::tableChanged);
    // Queued, because the coach hears of a change to the table first.
    connect(&live_->coach, &Coach::hintChanged, this, &Presenter::changed, Qt::QueuedConnection);
    connect(&live_->coach, &Coach::reviewChanged, this, &Presenter::reviewChanged,
            Qt::QueuedConnection);
    connect(&outcomes_, &Outcomes::changed, this, &Presenter::changed);
}

BoardScene Presenter::scene() const {
    BoardScene scene{positionAfter(state().game(), shownMoves())};
    scene.playable = isLookingBack() ? !state().expectsGuests() &&
                                           state().plays(Sender::owner(), *scene.game.turn())
                                     : state().isTurnOf(Sender::owner());
    if (const Judgement* judged = judgement(); judged && judged->better) {
        scene.advice = judged->better;
        scene.slip = judged->move;
    } else if (wantsHint()) {
        scene.advice = coach().hint();
    }
    // A better move belongs to the position before, and would clash with the outcomes of this one.
    if (!scene.slip && outcomes_.isAbout(scene.game)) {
        scene.outcomes = outcomes_.byMove();
    }
    return scene;
}

bool Presenter::allows(const Command& command) const {
    return gato::allows(state(), Sender::owner(), command);
}

bool Presenter::submit(const Command& command) {
    return check(live_->table.submit(Sender::owner(), command));
}

void Presenter::play(const command::Play& move) {
    if (!isLookingBack()) {
        submit(move);
    } else if (scene().playable) {
        playAfter(shownMoves(), move);
    } else {
        emit refused(tr("This is an earlier position. Choose “Play from here” to go on from it."));
    }
}

// The move is tried on a copy first, so that a bad one costs none of the later moves.
void Presenter::playAfter(std::size_t moves, const command::Play& move) {
    const auto earlier = after(state(), Sender::owner(), command::Rewind{moves});
    const auto next = earlier ? after(*earlier, Sender::owner(), move) : earlier;
    if (!next) {
        check(std::unexpected(next.error()));
    } else if (const bool unfinished = !state().game().isOver();
               submit(command::Rewind{moves}) && submit(move) && unfinished && shelved_) {
        offerShelvedGame();
    }
}

std::size_t Presenter::shownMoves() const {
    return lookingAt_.value_or(state().game().moves().size());
}

void Presenter::showMoves(std::size_t moves) {
    lookingAt_ = moves < state().game().moves().size() ? std::optional{moves} : std::nullopt;
    refresh();
}

void Presenter::askForHint() {
    showMoves(state().game().moves().size());
    check(live_->coach.askForHint(Sender::owner()));
}

bool Presenter::wantsHint() const {
    return !isLookingBack() && state().isTurnOf(Sender::owner()) &&
           (coach().hint() || coach().isFindingHint());
}

void Presenter::askForReview() {
    live_->coach.askForReview();
    reviewChanged();
}

const Judgement* Presenter::judgement() const {
    const std::size_t moves = shownMoves();
    return moves > 0 && moves <= coach().review().size() ? &coach().review()[moves - 1] : nullptr;
}

void Presenter::tryBetterMove() {
    if (const Judgement* judged = judgement(); judged && judged->better) {
        playAfter(shownMoves() - 1, {judged->better->move});
    }
}

void Presenter::setOutcomesWanted(bool wanted) {
    outcomesWanted_ = wanted;
    refresh();
}

void Presenter::tableChanged() {
    if (std::exchange(positionVersion_, state().positionVersion) != state().positionVersion) {
        lookingAt_.reset();
        // A computer that opens the game must not sweep away the offer to bring the old one back.
        const Game& game = state().game();
        if (game.moves().empty() || game.isOver() ||
            !state().seat(game.moverOf(game.moves().size() - 1)).isComputer()) {
            emit noticeOutdated();
        }
    }
    if (std::exchange(shelved_, state().shelved) != state().shelved && shelved_) {
        offerShelvedGame();
    }
    refresh();
}

void Presenter::offerShelvedGame() {
    emit noticed({tr("Your unfinished game has been kept."), tr("Bring it back"),
                  [this] { submit(command::Restore{}); }});
}

void Presenter::reviewChanged() {
    if (const auto ply = decidingMove(state().game(), coach().review())) {
        showMoves(*ply + 1);
    } else {
        emit changed();
    }
}

void Presenter::refresh() {
    emit changed();
    // Later, because it may count a hint, and the table is still telling others of this change.
    QTimer::singleShot(0, this, [this] {
        if (outcomesWanted_) {
            outcomes_.follow(Sender::owner(), shownMoves());
        } else {
            outcomes_.stop();
        }
    });
}

bool Presenter::check(const Refusable<>& outcome) {
    if (!outcome) {
        emit refused(Wording::system().refusal(outcome.error(), state().rules()));
    }
    return outcome.has_value();
}

} // namespace gato::desktop
