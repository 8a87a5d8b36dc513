#include "desktop/panels/status_line.h"

#include "desktop/actions.h"
#include "desktop/look/cat.h"
#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "wording/study_words.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace gato::desktop {

namespace {

QString sentences(QStringList parts) {
    parts.removeAll(QString{});
    return parts.join(u' ');
}

} // namespace

StatusLine::StatusLine(Presenter& presenter, const Actions& actions)
    : presenter_(presenter), actions_(actions), headline_(makeLabel(Tone::Title)),
      detail_(makeLabel(Tone::Muted)), rematch_(makeButton(actions.rematch)),
      review_(makeButton(actions.review)), playFromHere_(makeButton(actions.playFromHere)),
      backToGame_(makeButton(actions.backToGame)), doneMarking_(makeButton(actions.stopMarking)),
      buttons_(new QWidget), grid_(new QGridLayout{this}) {
    headline_->setObjectName("status");
    detail_->setObjectName("detail");
    rematch_->setDefault(true);

    detail_->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout{buttons_};
    row->setContentsMargins({});
    for (QPushButton* button : {doneMarking_, playFromHere_, rematch_, review_, backToGame_}) {
        row->addWidget(button);
    }
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
    grid_->addWidget(headline_, 0, 1);
    grid_->addWidget(detail_, 1, 1);
    grid_->setColumnStretch(1, 1);
    grid_->setRowStretch(1, 1);
    headline_->installEventFilter(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    arrange();

    connect(actions.autoplay, &QAction::changed, this, &StatusLine::refresh);
    connect(&presenter, &Presenter::changed, this, &StatusLine::refresh);
    connect(&presenter, &Presenter::remarked, this, [this](const QString& text) {
        remark(text, QPalette::PlaceholderText);
        emit spoke(text);
    });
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
        //: %1 is what was typed.
        remark(tr("%1 — Enter plays it, Esc clears it").arg(text), QPalette::Link);
    }
}

void StatusLine::alignWith(int width) {
    const int roomy = fontMetrics().horizontalAdvance(u'x') * 86;
    const int margin = std::max(0, (this->width() - std::max(width, roomy)) / 2);
    setContentsMargins(margin, 0, margin, 0);
}

int StatusLine::pieceSide() const {
    return std::max(36, fontMetrics().height() * 9 / 4);
}

// Its height depends on its width alone, so that the board keeps its size whatever is said.
void StatusLine::arrange() {
    constexpr int charactersBesideButtons = 74;
    const bool isNarrow = width() < fontMetrics().horizontalAdvance(u'x') * charactersBesideButtons;
    // Measured on a word of the language, since some scripts take a taller font.
    const int line = fontMetrics().size(0, tr("Paused")).height();
    grid_->removeWidget(buttons_);
    if (isNarrow) {
        grid_->addWidget(buttons_, 2, 0, 1, 2, Qt::AlignLeft);
    } else {
        grid_->addWidget(buttons_, 0, 2, 2, 1, Qt::AlignTop);
    }
    const int buttons = isNarrow ? rematch_->sizeHint().height() : 0;
    grid_->setRowMinimumHeight(2, buttons);
    grid_->setColumnMinimumWidth(0, pieceSide() + 12);
    headline_->setFixedHeight(2 * line);
    detail_->setFixedHeight(2 * line);
    setFixedHeight(4 * line + buttons);
}

// A long headline gets smaller letters, so that it never pushes the board down.
void StatusLine::fitHeadline() {
    QFont fitting;
    for (const qreal scale : {1.5, 1.3, 1.15, 1., 0.85}) {
        fitting = scaled(font(), scale, QFont::Bold);
        const QRect needed = QFontMetrics{fitting}.boundingRect(headline_->rect(), Qt::TextWordWrap,
                                                                headline_->text());
        if (needed.height() <= headline_->height()) {
            break;
        }
    }
    headline_->setFont(fitting);
}

bool StatusLine::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitHeadline();
    }
    return false;
}

void StatusLine::resizeEvent(QResizeEvent*) {
    arrange();
}

void StatusLine::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
        fitHeadline();
    }
}

void StatusLine::refresh() {
    const bool isStudy = presenter_.isStudying();
    const bool isOver = presenter_.position().isOver();
    rematch_->setVisible(isOver && !isStudy);
    const Game& played = presenter_.study().record().game;
    review_->setVisible(isOver && presenter_.study().line() == played &&
                        presenter_.session().wishes().reviewed != played);
    const bool isMarking = presenter_.session().wishes().marking.has_value();
    doneMarking_->setVisible(isMarking);
    playFromHere_->setVisible(isStudy && !isOver && !isMarking);
    backToGame_->setVisible(isStudy);
    update();

    // A refusal stays until there is news.
    if (const QString usual = headline() + detail(); std::exchange(shown_, usual) != usual) {
        headline_->setText(headline());
        fitHeadline();
        remark(detail(), QPalette::PlaceholderText);
    }
    speak();
}

// What happens at the table is said during a study too.
void StatusLine::speak() {
    const Wording& words = Wording::system();
    const TableState& state = presenter_.state();
    const Sender owner = Sender::owner();
    const QString ofTable = sentences({words.lastMove(state, owner), words.hintsUsed(state),
                                       words.status(state, owner), words.playAgain(state, owner)});
    const QString ofStudy =
        presenter_.isAside() ? sentences({words.sentence(headline()), detail()}) : QString{};
    const bool tableChanged = std::exchange(saidOfTable_, ofTable) != ofTable;
    const bool studyChanged = std::exchange(saidOfStudy_, ofStudy) != ofStudy;
    QStringList news{words.news(state, owner, std::exchange(saidUpTo_, state.version))};
    if (tableChanged || studyChanged) {
        news += tableChanged || ofStudy.isEmpty() ? ofTable : ofStudy;
    }
    if (const QString text = sentences(news); !text.isEmpty()) {
        emit spoke(text);
    }
}

void StatusLine::remark(const QString& text, QPalette::ColorRole role) {
    detail_->setText(text);
    detail_->setForegroundRole(role);
}

QString StatusLine::headline() const {
    if (presenter_.session().wishes().finding) {
        return Wording::system().status(presenter_.position());
    }
    if (presenter_.isAside()) {
        return studyHeadline(Wording::system(), presenter_.session());
    }
    return actions_.isGamePaused() ? tr("Paused")
                                   : Wording::system().status(presenter_.state(), Sender::owner());
}

QString StatusLine::detail() const {
    const Wording& words = Wording::system();
    const TableState& state = presenter_.state();
    if (presenter_.isAside()) {
        const bool isAwaited =
            presenter_.isStudying() && state.hasGuests() && state.isTurnOf(Sender::owner());
        return sentences({studyDetail(words, presenter_.session()),
                          isAwaited ? tr("It is your turn in the game.") : QString{}});
    }
    if (state.game().isOver()) {
        return words.playAgain(state, Sender::owner());
    }
    const QString last = words.lastMove(state, Sender::owner());
    const QString invitation =
        state.rules().gravity() ? tr("Choose a column.") : tr("Choose a cell.");
    return sentences({last.isEmpty() && presenter_.scene().playable ? invitation : last,
                      words.hintsUsed(state)});
}

std::optional<Mark> StatusLine::catToShow() const {
    const TableState& state = presenter_.state();
    const auto winner = state.game().winner();
    auto marks = state.marks();
    std::erase_if(marks, [&](Mark mark) { return !state.player(mark).isComputer(); });
    if (presenter_.isAside() || marks.empty() || (!winner && !state.isComputersTurn())) {
        return std::nullopt;
    }
    const Mark named = winner ? *winner : *state.record.actor();
    return state.player(named).isComputer() ? named : marks.front();
}

// The computer's face while it thinks and at the result, and otherwise the piece of whoever the
// headline is about.
void StatusLine::paintEvent(QPaintEvent*) {
    const Game game = presenter_.scene().game;
    std::optional<Mark> mark = game.isOver() ? game.winner() : game.turn();
    if (presenter_.isStudying() && !presenter_.study().isTrying() &&
        !presenter_.session().wishes().finding && !game.moves().empty()) {
        mark = game.at(game.moves().back());
    }
    const QRect box = QStyle::visualRect(layoutDirection(), rect(),
                                         {contentsRect().left(), 2, pieceSide(), pieceSide()});
    QPainter painter{this};
    if (const auto cat = catToShow()) {
        paintCat(painter, box, presenter_.state().player(*cat).level,
                 moodOf(presenter_.state(), *cat));
    } else if (mark) {
        paintBadge(painter, box, {*mark, styleOf(game.rules())}, Theme::of(palette()));
    } else {
        applicationIcon().paint(&painter, box); // A draw is the cat's game.
    }
}

} // namespace gato::desktop
