#include "desktop/board/board_view.h"

#include "desktop/board/cell_button.h"
#include "record/positions.h"
#include "wording/wording.h"

#include <QPaintEvent>
#include <QPainter>

namespace gato::desktop {

BoardView::BoardView() : scene_{Game{}}, board_(scene_.game.rules(), rect()) {
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    makeCells();
    describeCells();
    connect(&keys_, &BoardKeys::cellChosen, this, &BoardView::cellChosen);
    connect(&keys_, &BoardKeys::moveTyped, this, &BoardView::moveTyped);
    connect(&keys_, &BoardKeys::typing, this, &BoardView::typing);
    connect(&keys_, &BoardKeys::cursorMoved, this, [this](Cell cell) {
        usingKeyboard_ = true;
        moveCursor(cell);
    });
    connect(&animation_, &MoveAnimation::valueChanged, this, &BoardView::repaintLastMove);
    connect(&animation_, &MoveAnimation::finished, this, &BoardView::repaintLastMove);
    connect(&celebration_, &Celebration::valueChanged, this, [this] { update(); });
}

void BoardView::setScene(BoardScene next) {
    const BoardScene before = std::exchange(scene_, std::move(next));
    const Game& game = scene_.game;
    if (game.rules() != before.game.rules()) {
        makeCells();
    }
    if (game != before.game) {
        animation_.stop();
        celebration_.stop();
        // The other player's move may come while one's own is being typed.
        if (game.isOver() || !isOneMoveOn(game, before.game)) {
            keys_.forgetTyped();
        }
        if (animated_ && isOneMoveOn(game, before.game)) {
            animation_.play(game);
        }
    }
    if (scene_.notes.advice && !before.notes.advice && isAncestorOf(window()->focusWidget())) {
        moveCursor(scene_.notes.advice->move);
    }
    describeCells();
    repaintPointing();
    update(changesSince(before));
}

// Painting every cell of the largest board takes most of a frame, and a move changes few.
QRegion BoardView::changesSince(const BoardScene& before) const {
    const bool oneStep = scene_.game == before.game || isOneMoveOn(scene_.game, before.game);
    const auto isMarkedUp = [](const BoardNotes& notes) {
        return notes.advice || notes.foul || notes.ghosts > 0 || notes.numbered ||
               !notes.lookAt.empty() || !notes.threats.empty() || !notes.branches.empty() ||
               !notes.markup.empty();
    };
    if (!oneStep || scene_.game.forbidden() != before.game.forbidden() ||
        !scene_.game.line().empty() || isMarkedUp(scene_.notes) || isMarkedUp(before.notes)) {
        return rect();
    }
    QRegion changes;
    for (const auto& [scene, other] : {std::pair{&scene_, &before}, {&before, &scene_}}) {
        if (!scene->game.moves().empty()) {
            changes += board_.reachOf(scene->game.moves().back());
        }
        for (const auto& [cell, outcome] : scene->notes.outcomes) {
            const auto same = other->notes.outcomes.find(cell);
            if (same == other->notes.outcomes.end() || same->second != outcome) {
                changes += board_.reachOf(cell);
            }
        }
    }
    return changes;
}

BoardMoment BoardView::moment() const {
    BoardMoment moment{.arrival = animation_.arrival(), .strike = animation_.strike()};
    // The focus proxy answers. Focus events also come while the cells are those of the last board.
    if (usingKeyboard_ && hasFocus()) {
        moment.cursor = cursor_;
    }
    if (const auto pointed = moment.cursor ? moment.cursor : pointed_; pointed && scene_.playable) {
        if (const auto target = scene_.game.target(*pointed)) {
            moment.aim = *target;
        }
    }
    return moment;
}

void BoardView::setAnimated(bool animated) {
    animated_ = animated;
}

void BoardView::celebrate() {
    if (animated_) {
        celebration_.start();
    }
}

bool BoardView::takeKey(const QKeyEvent& event) {
    return keys_.press(event, scene_.game, cursor_);
}

void BoardView::makeCells() {
    const Rules& rules = scene_.game.rules();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    if (hadFocus) {
        setFocus();
    }
    qDeleteAll(std::exchange(cells_, {}));
    keys_.forgetTyped();
    pointed_.reset();
    for (int index = 0; index < rules.cellCount(); ++index) {
        const Cell cell = rules.cellAt(index);
        auto* button = cells_.emplace_back(new CellButton{cell, this});
        connect(button, &CellButton::clicked, this, [this, cell] {
            keys_.forgetTyped();
            emit cellChosen(cell);
        });
        connect(button, &CellButton::entered, this, [this, cell] { point(cell); });
        connect(button, &CellButton::focusChanged, this, [this, button](Qt::FocusReason reason) {
            // A dialog that opens reports a Tab, before anything in it has the focus.
            if (button->hasFocus() &&
                (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)) {
                usingKeyboard_ = true;
            }
            if (button->hasFocus()) {
                moveCursor(button->cell());
            }
            repaintPointing();
        });
    }
    placeCells();
    for (CellButton* button : cells_) {
        button->show();
    }
    cursor_ = {rules.width() / 2, rules.height() / 2};
    buttonAt(cursor_)->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(buttonAt(cursor_));
    if (hadFocus) {
        setFocus();
    }
}

void BoardView::placeCells() {
    board_ = BoardGeometry{scene_.game.rules(), rect()};
    for (CellButton* button : cells_) {
        button->setGeometry(board_.rectOf(button->cell()));
    }
    emit fitted(board_.panel.width());
}

void BoardView::describeCells() {
    const Wording& words = Wording::system();
    for (CellButton* button : cells_) {
        const auto outcome = scene_.notes.outcomes.find(button->cell());
        button->describe(words.cell(scene_.game, button->cell()),
                         outcome == scene_.notes.outcomes.end() ? QString{}
                                                                : words.outcome(outcome->second));
    }
}

CellButton* BoardView::buttonAt(Cell cell) const {
    return cells_[scene_.game.rules().indexOf(cell)];
}

std::optional<Cell> BoardView::columnBelow(QPoint point) const {
    for (int column = 0; board_.style == BoardStyle::Rack && column < board_.rules.width();
         ++column) {
        if (board_.reachOf({column, 0}).contains(point)) {
            return Cell{column, board_.rules.height() - 1};
        }
    }
    return std::nullopt;
}

// Only the cursor's cell is a stop for Tab, so that Tab crosses the board in one step.
void BoardView::moveCursor(Cell cell) {
    buttonAt(std::exchange(cursor_, cell))->setFocusPolicy(Qt::ClickFocus);
    buttonAt(cell)->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(buttonAt(cell));
    setFocus();
    repaintPointing();
}

void BoardView::point(std::optional<Cell> cell) {
    usingKeyboard_ = usingKeyboard_ && !cell;
    pointed_ = cell;
    repaintPointing();
}

void BoardView::repaintPointing() {
    const BoardMoment now = moment();
    update(std::exchange(pointing_, {}));
    for (const auto& cell : {now.aim, now.cursor}) {
        if (cell) {
            pointing_ += board_.reachOf(*cell);
        }
    }
    update(pointing_);
}

void BoardView::repaintLastMove() {
    const Game& game = scene_.game;
    if (!game.line().empty() && animation_.strike() > 0) {
        update();
    } else if (!game.moves().empty()) {
        update(board_.reachOf(game.moves().back()));
    }
}

void BoardView::paintEvent(QPaintEvent* event) {
    const Theme& theme = Theme::of(palette());
    if (!painter_ || !painter_->suits(board_, theme, devicePixelRatio())) {
        painter_.emplace(board_, theme, devicePixelRatio());
    }
    QPainter painter{this};
    painter_->paint(painter, event->rect(), scene_, moment());
    celebration_.paint(painter, board_, scene_.game.line(), theme);
}

void BoardView::resizeEvent(QResizeEvent*) {
    placeCells();
    repaintPointing();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (const auto* button = qobject_cast<CellButton*>(childAt(event->pos()))) {
        point(button->cell());
    } else {
        point(columnBelow(event->pos()));
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = columnBelow(event->pos()); cell && event->button() == Qt::LeftButton) {
        emit cellChosen(*cell);
    }
}

void BoardView::leaveEvent(QEvent*) {
    point(std::nullopt);
}

} // namespace gato::desktop
