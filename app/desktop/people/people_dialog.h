#pragma once

#include "desktop/dialogs/dialog.h"
#include "record/device.h"

#include <functional>

class QComboBox;
class QGridLayout;
class QLabel;

namespace gato::desktop {

class Presenter;
class Sharing;

/// Who is playing? A picture for each person of this computer, and what can be done for one of
/// them or for a guest.
class PeopleDialog : public Dialog {
    Q_OBJECT

public:
    PeopleDialog(QWidget& window, Presenter& presenter, Sharing& sharing);

private:
    void addDeeds();
    void refresh();
    void showPictures(const Device& device);

    /// Has the presenter take up the people as `change` leaves them.
    void changeDevice(const std::function<void(Device&)>& change);
    void choose(const Person& person);
    void askForSomeoneNew();
    void askToChange(const Person& person);
    void askToForget(const Person& person);
    void askToErase(const Person& guest);
    void showLinkFor(const Person& person);

    Presenter& presenter_;
    Sharing& sharing_;
    std::vector<Person> everyone_; ///< As `whom_` lists them: this computer's, and then guests.
    QGridLayout* pictures_;
    QComboBox* whom_;
    QPushButton* deeds_;
};

} // namespace gato::desktop
