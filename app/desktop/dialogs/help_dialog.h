#pragma once

#include "desktop/dialogs/dialog.h"

#include <gato/rules.h>

namespace gato::desktop {

/// The rules of the game being played, and its keys.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    HelpDialog(QWidget& window, const Rules& rules);
};

} // namespace gato::desktop
