#pragma once

#include "record/player.h"

#include <QMenu>

namespace gato::desktop {

class Presenter;

/// Who could play one mark: someone on this device, a guest or the computer. It deletes itself.
class SeatMenu : public QMenu {
    Q_OBJECT

public:
    SeatMenu(Presenter& presenter, Mark mark, QWidget* parent);

private:
    void addPeople();
    /// With its face, and a star if the person who is playing has beaten it in this game.
    void showLevel(QAction& choice, Level level) const;
    QAction* addChoice(const QString& text, const Player& choice, bool isSeated);
    void askForName(const QString& label, const QString& name,
                    const std::function<void(const QString&)>& named);

    Presenter& presenter_;
    Mark mark_;
    QActionGroup* choices_;
};

} // namespace gato::desktop
