#pragma once

#include "desktop/dialogs/dialog.h"
#include "record/person.h"

namespace gato::desktop {

/// Shows the link with which someone goes on, on another device.
class HandoverDialog : public Dialog {
    Q_OBJECT

public:
    HandoverDialog(QWidget& window, const Person& person, const QString& link);
};

} // namespace gato::desktop
