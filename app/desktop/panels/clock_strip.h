#pragma once

#include <QLabel>
#include <QPointer>
#include <QTimer>

namespace gato {
class Table;
}

namespace gato::desktop {

class Announcer;
class Presenter;

/// Watches the owner's clocks in every window's game, for the screens that don't show them.
class ClockWatch : public QObject {
    Q_OBJECT

public:
    /// It is a child of `window`, where that one's dialogs find it.
    ClockWatch(Presenter& presenter, QWidget* window);

    struct Reading {
        QString text; ///< Empty if there is nothing to say.
        bool isShort = false;
    };
    /// Of the clock that runs out first or, once one has, of that game's end.
    [[nodiscard]] Reading reading(bool seesOwnGame) const;
    [[nodiscard]] bool windowShowsGame() const;

signals:
    void ticked();

private:
    void follow();

    Presenter& presenter_;
    QTimer ticks_;
    QPointer<Table> lastRunning_;
};

/// A line at the top of a window or a dialog, while a clock of the owner's runs out of their sight.
class ClockStrip : public QLabel {
    Q_OBJECT

public:
    enum class Place { Window, Dialog };

    ClockStrip(const ClockWatch& watch, Place place);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const ClockWatch& watch_;
    Place place_;
    Announcer* announcer_;
    bool isShort_ = false;
};

} // namespace gato::desktop
