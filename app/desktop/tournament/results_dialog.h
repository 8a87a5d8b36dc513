#pragma once

#include "desktop/dialogs/dialog.h"
#include "service/lobby/director.h"

class QListWidget;

namespace gato::desktop {

/// Decides or corrects a pairing of any round, and finishes the tournament early.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    ResultsDialog(QWidget& window, service::Director& director);

private:
    void refresh();
    void askToFinish();

    service::Director& director_;
    QListWidget* list_;
    QPushButton* finish_;
};

} // namespace gato::desktop
