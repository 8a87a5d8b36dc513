#include "desktop/panels/status_line.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "model/positions.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gato::desktop {

namespace {

constexpr int pieceSide = 36;

QString sentences(QStringList parts) {
    parts.removeAll(QString{});
    return parts.join(u' ');
}

} // namespace

StatusLine::StatusLine(Presenter& presenter, const Actions& actions)
    : presenter_(presenter), headline_(makeLabel(Tone::Title)), detail_(makeLabel(Tone::Muted)),
      rematch_(makeButton(actions.rematch)), review_(makeButton(actions.review)),
      playFromHere_(makeButton(actions.playFromHere)) {
    headline_->setObjectName("status");
    detail_->setObjectName("detail");
    rematch_->setDefault(true);

    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addWidget(headline_);
    lines->addWidget(detail_);
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(pieceSide + 12, 0, 0, 0);
    row->addLayout(lines, 1);
    for (QPushButton* button : {playFromHere_, rematch_, review_}) {
        row->addWidget(button);
    }
    setMinimumHeight(pieceSide + 8);

    connect(&presenter, &Presenter::changed, this, &StatusLine::refresh);
    connect(&presenter, &Presenter::refused, this, [this](const QString& why) {
        remark(why, QPalette::BrightText);
        emit spoke(why);
    });
    refresh();
}

void StatusLine::showTyped(const QString& text) {
    if (text.isEmpty()) {
        remark(detail(), QPalette::PlaceholderText);
    } else {
        remark(tr("%1 — Enter plays it, Esc clears it").arg(text), QPalette::Link);
    }
}

void StatusLine::alignWith(int width) {
    const int roomy = fontMetrics().horizontalAdvance(u'x') * 86;
    const int margin = std::max(0, (this->width() - std::max(width, roomy)) / 2);
    setContentsMargins(margin, 0, margin, 0);
}

void StatusLine::refresh() {
    const TableState& state = presenter_.state();
    const bool back = presenter_.isLookingBack();
    rematch_->setVisible(state.game().isOver());
    review_->setVisible(state.game().isOver() && !back);
    playFromHere_->setVisible(back);
    update();

    const Wording& words = Wording::system();
    const QString news =
        back ? sentences({headline() + u'.', detail()})
             : sentences({words.lastMove(state, Sender::owner()), words.hintsUsed(state),
                          headline(), words.playAgain(state, Sender::owner())});
    // A refusal stays until there is news.
    if (const QString usual = headline() + detail(); std::exchange(shown_, usual) != usual) {
        headline_->setText(headline());
        remark(detail(), QPalette::PlaceholderText);
    }
    if (std::exchange(said_, news) != news) {
        emit spoke(news);
    }
}

void StatusLine::remark(const QString& text, QPalette::ColorRole role) {
    detail_->setText(text);
    detail_->setForegroundRole(role);
}

QString StatusLine::headline() const {
    if (!presenter_.isLookingBack()) {
        return Wording::system().status(presenter_.state(), Sender::owner());
    }
    return presenter_.shownMoves() == 0 ? tr("The start of the game")
                                        : tr("Move %1 of %2")
                                              .arg(presenter_.shownMoves())
                                              .arg(presenter_.state().game().moves().size());
}

QString StatusLine::detail() const {
    const Wording& words = Wording::system();
    TableState state = presenter_.state();
    state.match = Match{positionAfter(state.game(), presenter_.shownMoves())};
    if (state.game().isOver()) {
        return words.playAgain(state, Sender::owner());
    }
    const QString last = words.lastMove(state, Sender::owner());
    const QString invitation =
        state.rules().gravity() ? tr("Choose a column.") : tr("Choose a cell.");
    return sentences({last.isEmpty() && presenter_.scene().playable ? invitation : last,
                      words.hintsUsed(state)});
}

// The piece of whoever the headline is about.
void StatusLine::paintEvent(QPaintEvent*) {
    const Game game = positionAfter(presenter_.state().game(), presenter_.shownMoves());
    std::optional<Mark> mark = game.isOver() ? game.winner() : game.turn();
    if (presenter_.isLookingBack() && !game.moves().empty()) {
        mark = game.at(game.moves().back());
    }
    const QRect box{contentsRect().left(), (height() - pieceSide) / 2, pieceSide, pieceSide};
    QPainter painter{this};
    if (mark) {
        paintBadge(painter, box, {*mark, styleOf(game.rules())}, Theme::of(palette()));
    } else {
        applicationIcon().paint(&painter, box); // A draw is the cat's game.
    }
}

} // namespace gato::desktop
