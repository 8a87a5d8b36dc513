#include "desktop/panels/score_board.h"

#include "desktop/look/controls.h"
#include "desktop/panels/seat_chip.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QLabel>
#include <QVBoxLayout>

namespace gato::desktop {

ScoreBoard::ScoreBoard(Presenter& presenter)
    : presenter_(presenter), title_(makeLabel(Tone::Title)), summary_(makeLabel(Tone::Muted)),
      draws_(makeLabel(Tone::Muted)), unscored_(makeLabel(Tone::Muted)) {
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(title_);
    column->addWidget(summary_);
    column->addSpacing(12);
    auto* seats = new QVBoxLayout;
    seats->setSpacing(5);
    column->addLayout(seats);
    for (int index = 0; index < Rules::maxPlayers; ++index) {
        seats->addWidget(chips_.emplace_back(new SeatChip{presenter, markAt(index)}));
    }
    seats->addWidget(draws_);
    seats->addWidget(unscored_);
    unscored_->setObjectName("unscored");
    draws_->setObjectName("draws");
    draws_->setAlignment(Qt::AlignRight);
    draws_->setContentsMargins(0, 0, 14, 0);
    connect(&presenter.live()->table, &Table::changed, this, &ScoreBoard::refresh);
    ticks_.setInterval(std::chrono::milliseconds{50});
    connect(&ticks_, &QTimer::timeout, this, &ScoreBoard::tick);
    refresh();
}

void ScoreBoard::tick() {
    const TableState& state = presenter_.state();
    const auto clocks = presenter_.live()->table.clocks();
    for (SeatChip* chip : chips_) {
        chip->showClock(clocks);
    }
    if (clocks && clocks->running && clocks->isShort(*clocks->running) &&
        state.isTurnOf(Sender::owner()) &&
        std::exchange(warnedIn_, state.record.id) != state.record.id) {
        emit spoke(Wording::system().shortOfTime());
    }
}

void ScoreBoard::refresh() {
    const TableState& state = presenter_.state();
    title_->setText(Wording::system().title(state.rules()));
    summary_->setText(Wording::system().summary(state.record));
    for (SeatChip* chip : chips_) {
        chip->refresh();
    }
    tick();
    state.isClockRunning() ? ticks_.start() : ticks_.stop();
    const int draws = state.score.draws;
    //: %1 is a number.
    draws_->setText(tr("Draws: %1").arg(draws));
    draws_->setVisible(draws > 0);
    const Wording& words = Wording::system();
    unscored_->setText((words.unscored(state) + u' ' + words.clocksWaiting(state)).trimmed());
    unscored_->setHidden(unscored_->text().isEmpty());
}

} // namespace gato::desktop
