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
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* k_;
    QSpinBox* players_;
    QCheckBox* gravity_;
    QCheckBox* misere_;
    QCheckBox* exact_;
};

} // namespace gato::desktop
