#pragma once

#include <QObject>

namespace gato::cli {

/// Where the lines of a game come from. It never holds up the event loop.
class LineSource : public QObject {
    Q_OBJECT

public:
    /// Shows `text`, after which a line is to be typed.
    virtual void prompt(const QString& text) = 0;
    /// Asks for one line, unless one is on its way.
    virtual void request() = 0;
    /// Gives the terminal back, so that something else can be written.
    virtual void leavePrompt() {}

signals:
    void lineRead(const QString& line);
    void ended();
};

} // namespace gato::cli
