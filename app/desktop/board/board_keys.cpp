#include "desktop/board/board_keys.h"

#include <gato/notation.h>

#include <QKeyEvent>

namespace gato::desktop {

namespace {

std::optional<Cell> steered(Cell cursor, int key, const Rules& rules) {
    switch (key) {
    case Qt::Key_Left:
        return Cell{cursor.column - 1, cursor.row};
    case Qt::Key_Right:
        return Cell{cursor.column + 1, cursor.row};
    case Qt::Key_Up:
        return Cell{cursor.column, cursor.row + 1};
    case Qt::Key_Down:
        return Cell{cursor.column, cursor.row - 1};
    case Qt::Key_Home:
        return Cell{0, cursor.row};
    case Qt::Key_End:
        return Cell{rules.width() - 1, cursor.row};
    case Qt::Key_PageUp:
        return Cell{cursor.column, rules.height() - 1};
    case Qt::Key_PageDown:
        return Cell{cursor.column, 0};
    default:
        return std::nullopt;
    }
}

// Where no move has a number of two digits, one digit needs no Enter.
bool oneDigitIsEnough(const Game& game) {
    return parseMove(Game{game.rules()}, "10") == std::unexpected(Error::OffBoard);
}

} // namespace

bool BoardKeys::isTyping(const QKeyEvent& event) {
    return event.text().size() == 1 && event.text().front().isLetterOrNumber();
}

bool BoardKeys::press(const QKeyEvent& event, const Game& game, Cell cursor) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    const int key = event.key();
    const QString text = event.text().toLower();
    if (const auto next = steered(cursor, key, game.rules())) {
        forgetTyped();
        emit cursorMoved(game.rules().contains(*next) ? *next : cursor);
        return true;
    }
    if (event.isAutoRepeat()) {
        return false;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        choose(cursor);
    } else if (key == Qt::Key_Escape && !typed_.isEmpty()) {
        forgetTyped();
    } else if (key == Qt::Key_Backspace && !typed_.isEmpty()) {
        type(typed_.chopped(1), game);
    } else if (isTyping(event) && game.isOver()) {
        emit moveTyped(text); // To be told why not, with nothing left waiting for Enter.
    } else if (isTyping(event) && text.front().isLetter()) {
        type(text, game);
    } else if (isTyping(event)) {
        constexpr int longestMove = 3;
        type(typed_.size() < longestMove ? typed_ + text : text, game);
        if (typed_ == text && oneDigitIsEnough(game)) {
            choose(cursor);
        }
    } else {
        return false;
    }
    return true;
}

void BoardKeys::choose(Cell cursor) {
    const QString move = typed_;
    forgetTyped();
    if (move.isEmpty()) {
        emit cellChosen(cursor);
    } else {
        emit moveTyped(move);
    }
}

void BoardKeys::type(const QString& text, const Game& game) {
    setTyped(text);
    if (const auto cell = parseMove(game, text.toStdString())) {
        emit cursorMoved(*cell);
    }
}

void BoardKeys::setTyped(const QString& text) {
    if (std::exchange(typed_, text) != text) {
        emit typing(text);
    }
}

} // namespace gato::desktop
