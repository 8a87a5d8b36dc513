#pragma once

#include "desktop/dialogs/dialog.h"
#include "study/study.h"

namespace gato::desktop {

/// Asks for a study's players, event and result.
class DescriptionDialog : public Dialog {
    Q_OBJECT

public:
    DescriptionDialog(QWidget& window, const Study& study);

signals:
    void described(const gato::Description& description);
};

} // namespace gato::desktop
