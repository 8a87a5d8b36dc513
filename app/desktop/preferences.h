#pragma once

#include <QTimer>

class QAction;

namespace gato::desktop {

class Actions;
class Presenter;
class WindowStore;

/// Puts the window's size and the player's choices back as they were, and stores each as it
/// changes.
class Preferences : public QObject {
public:
    Preferences(WindowStore& store, Presenter& presenter, const Actions& actions, QWidget& window);
    ~Preferences() override;

    /// Before any widget is made, so that none is styled twice.
    static void applyAppearance(const WindowStore& store);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepAppearance(const Actions& actions);
    void followSystem(QAction* animations);
    void keepGeometry();
    void saveGeometry();

    WindowStore& store_;
    QWidget& window_;
    QString geometrySetting_; ///< Each table's window has its own.
    QTimer settling_;
};

} // namespace gato::desktop
