#pragma once

#include "desktop/dialogs/dialog.h"
#include "table/sharing_plan.h"

class QLabel;

namespace gato::desktop {

class Presenter;

/// Asks who plays.
class ShareDialog : public Dialog {
    Q_OBJECT

public:
    ShareDialog(QWidget& window, Presenter& presenter);

signals:
    /// None leaves the seats as they are.
    void chosen(std::optional<gato::SharingPlan> plan);
    void wantsTournament();

private:
    void offer(const char* name, const QString& text, std::optional<SharingPlan> plan);
    [[nodiscard]] QString consequence() const;

    Presenter& presenter_;
    std::optional<SharingPlan> plan_;
    QLabel* consequence_;
};

} // namespace gato::desktop
