#pragma once

#include "desktop/dialogs/dialog.h"
#include "tournament/tournament.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace gato::desktop {

/// Asks for a tournament's game and time, and proposes its rounds and clock.
class PlanDialog : public Dialog {
    Q_OBJECT

public:
    /// It also offers to go back to the `latest`, if there is one.
    PlanDialog(QWidget& window, const std::optional<Tournament>& latest);

signals:
    void chosen(const gato::Tournament& tournament);

private:
    void propose();
    void showLength();
    [[nodiscard]] Plan plan() const;

    QComboBox* game_;
    QComboBox* minutes_;
    QCheckBox* swap2_;
    QSpinBox* rounds_;
    QComboBox* clock_;
    QLabel* length_;
};

} // namespace gato::desktop
