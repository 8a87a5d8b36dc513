#pragma once

#include "desktop/dialogs/dialog.h"
#include "service/lobby/served_table.h"

class QLabel;

namespace gato::desktop {

class BoardView;

/// The board at which the organiser plays in their own tournament.
class OwnBoardDialog : public Dialog {
    Q_OBJECT

public:
    OwnBoardDialog(QWidget& window, service::TablePointer table);

    [[nodiscard]] QSize sizeHint() const override {
        return Dialog::sizeHint().expandedTo({520, 600}).boundedTo(parentWidget()->size());
    }

private:
    /// A button that is on show while the table would take `command`.
    void offer(const QString& text, const Command& command);
    void submit(const Command& command);
    void refresh();
    void showClocks();

    service::TablePointer table_;
    QLabel* status_;
    QLabel* clocks_;
    QLabel* note_;
    BoardView* board_;
    std::vector<std::pair<QPushButton*, Command>> offers_;
};

} // namespace gato::desktop
