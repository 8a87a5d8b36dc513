#pragma once

#include "desktop/dialogs/dialog.h"
#include "service/lobby/director.h"

class QLineEdit;
class QListWidget;

namespace gato::desktop {

class Sharing;
class WindowStore;

/// Renames and removes a tournament's players, moves one to another phone, adds the organiser or a
/// cat, and closes the door.
class EntrantsDialog : public Dialog {
    Q_OBJECT

public:
    EntrantsDialog(QWidget& window, Sharing& sharing, WindowStore& store);

private:
    void addChoices();
    void addNewcomers();
    void refresh();
    void showChosen();
    /// Null if none is.
    [[nodiscard]] const Entrant* chosen() const;
    void askToRemove();
    void moveToAnotherPhone();
    void playToo();

    Sharing& sharing_;
    WindowStore& store_;
    service::Director& director_;
    QListWidget* list_;
    QLineEdit* name_;
    QLineEdit* ownName_;
    QWidget* choices_;
    QPushButton* door_;
};

} // namespace gato::desktop
