#pragma once

#include "desktop/dialogs/dialog.h"
#include "record/person.h"

namespace gato::desktop {

/// Asks for someone's name and picture.
class PersonDialog : public Dialog {
    Q_OBJECT

public:
    /// `person` is someone new if they have no id.
    PersonDialog(QWidget& window, const Person& person);

signals:
    void described(const gato::Person& person);
};

} // namespace gato::desktop
