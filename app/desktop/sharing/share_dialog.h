#pragma once

#include "desktop/dialogs/dialog.h"
#include "model/sharing_plan.h"

class QLabel;

namespace gato::desktop {

class Presenter;

/// Asks who plays, and seats them when it is accepted.
class ShareDialog : public Dialog {
    Q_OBJECT

public:
    ShareDialog(QWidget& window, Presenter& presenter);

signals:
    void seated();

private:
    void offer(const char* name, const QString& text, std::optional<SharingPlan> plan);
    [[nodiscard]] QString consequence() const;

    Presenter& presenter_;
    std::optional<SharingPlan> plan_; ///< None leaves the seats as they are.
    QLabel* consequence_;
};

} // namespace gato::desktop
