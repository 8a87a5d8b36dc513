#pragma once

#include "desktop/dialogs/dialog.h"
#include "service/lobby/director.h"

class QListWidget;

namespace gato::desktop {

/// Decides a pairing of any round, or corrects it.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    ResultsDialog(QWidget& window, service::Director& director);

private:
    void refresh();

    service::Director& director_;
    QListWidget* list_;
};

} // namespace gato::desktop
