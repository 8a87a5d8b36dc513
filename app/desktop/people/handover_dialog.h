#pragma once

#include "desktop/dialogs/dialog.h"

namespace gato::desktop {

/// Shows the link with which someone goes on, on another device.
class HandoverDialog : public Dialog {
    Q_OBJECT

public:
    HandoverDialog(QWidget& window, const QString& explanation, const QString& link);
};

} // namespace gato::desktop
