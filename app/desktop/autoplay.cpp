#include "desktop/autoplay.h"

#include "desktop/presenter.h"

namespace gato::desktop {

using namespace std::chrono_literals;

Autoplay::Autoplay(Presenter& presenter) : presenter_(presenter) {
    replay_.setInterval(900ms);
    connect(&replay_, &QTimer::timeout, this, &Autoplay::step);
    connect(&presenter, &Presenter::changed, this, &Autoplay::follow);
}

bool Autoplay::watchesGame() const {
    const TableState& state = presenter_.state();
    return !presenter_.isStudying() && !hasPerson(state.lineup()) && !state.game().isOver();
}

bool Autoplay::isOffered() const {
    return watchesGame() || !presenter_.study().line().moves().empty();
}

bool Autoplay::isRunning() const {
    return watchesGame() ? !isGamePaused_ : replay_.isActive();
}

void Autoplay::toggle() {
    if (watchesGame()) {
        pauseGame(!isGamePaused_);
    } else if (replay_.isActive()) {
        replay_.stop();
    } else {
        const bool isAtEnd =
            presenter_.study().shownMoves() == presenter_.study().line().moves().size();
        replayedTo_ = isAtEnd ? 0 : presenter_.study().shownMoves();
        presenter_.step(study::ShowMoves{replayedTo_});
        replay_.start();
    }
    emit changed();
}

void Autoplay::pauseGame(bool isPaused) {
    isGamePaused_ = isPaused;
    pausedRecord_ = presenter_.state().record.id;
    presenter_.live()->computers.setPaused(isPaused);
}

void Autoplay::step() {
    presenter_.step(study::ShowMoves{++replayedTo_});
}

// Whatever else the player does with the board ends a replay, and another game or a person's seat
// ends a pause.
void Autoplay::follow() {
    const TableState& state = presenter_.state();
    const std::size_t shown = presenter_.study().shownMoves();
    if (!presenter_.isStudying() || shown != replayedTo_ ||
        shown == presenter_.study().line().moves().size()) {
        replay_.stop();
    }
    if (isGamePaused_ && (state.record.id != pausedRecord_ || hasPerson(state.lineup()))) {
        pauseGame(false);
    }
    emit changed();
}

} // namespace gato::desktop
