#pragma once

#include <gato/game.h>

#include <QObject>

class QKeyEvent;

namespace gato::desktop {

/// Turns keys into moves: arrows steer a cursor, and letters and digits name a cell.
class BoardKeys : public QObject {
    Q_OBJECT

public:
    /// Whether the key meant anything on the board of `game`, with the cursor on `cursor`.
    bool press(const QKeyEvent& event, const Game& game, Cell cursor);
    /// Whether the key is a letter or a digit, and so could be part of a move.
    static bool isTyping(const QKeyEvent& event);
    void forgetTyped() { setTyped({}); }

signals:
    void cursorMoved(gato::Cell cell);
    void cellChosen(gato::Cell cell);
    void moveTyped(const QString& move);
    /// What has been typed so far, and waits for Enter.
    void typing(const QString& text);

private:
    void choose(Cell cursor);
    void type(const QString& text, const Game& game);
    void setTyped(const QString& text);

    QString typed_;
};

} // namespace gato::desktop
