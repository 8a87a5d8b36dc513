#pragma once

#include <gato/rules.h>

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace gato::desktop {

/// A field for each rule. Whether they make a game is for Rules::make() to say.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    RulesForm();

    [[nodiscard]] RuleOptions options() const;
    void setRules(const Rules& rules);

signals:
    void changed();

private:
    std::vector<QSpinBox*> counts_;    ///< As countRules.
    std::vector<QCheckBox*> switches_; ///< As switchRules.
};

} // namespace gato::desktop
