#pragma once

#include "record/terms.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace gato::desktop {

/// The opening and the clock. Each is offered only under rules that can have it.
class TermsForm : public QWidget {
    Q_OBJECT

public:
    explicit TermsForm(const Terms& present);

    void setRules(const Rules& rules);
    /// What is chosen, as far as it suits `game`.
    [[nodiscard]] Terms termsFor(const Game& game) const;

private:
    std::vector<Clock> clocks_;
    QFormLayout* form_;
    QComboBox* opening_;
    QComboBox* clock_;
};

} // namespace gato::desktop
