#pragma once

#include <gato/rules.h>

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace gato::desktop {

/// A field for each rule. Whether they make a game is for Rules::make() to say.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    RulesForm();

    [[nodiscard]] RuleOptions options() const;
    void setRules(const Rules& rules);
    /// Without them, it shows only the kinds of gomoku, when the game is that.
    void showEachRule(bool isShown);

signals:
    void changed();

private:
    void tick(const RuleOptions& options);
    void boxesChanged();

    QWidget* eachRule_;
    std::vector<QSpinBox*> counts_;    ///< As countRules.
    std::vector<QCheckBox*> switches_; ///< As switchRules. One that is not common is hidden.
    QComboBox* kind_;                  ///< As gomokuKinds.
};

} // namespace gato::desktop
