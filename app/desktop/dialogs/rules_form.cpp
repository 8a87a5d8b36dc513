#include "desktop/dialogs/rules_form.h"

#include "desktop/look/controls.h"
#include "formats/rule_fields.h"
#include "wording/wording.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace gato::desktop {

RulesForm::RulesForm() {
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    int column = 0;
    for (const CountRule& rule : countRules) {
        const QString label = Wording::system().translate("Rule", rule.label);
        auto* box = counts_.emplace_back(new QSpinBox);
        box->setObjectName(rule.key);
        box->setAccessibleName(label);
        box->setRange(rule.least, rule.most);
        grid->addWidget(makeLabel(Tone::Muted, label), 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, 1);
        connect(box, &QSpinBox::valueChanged, this, &RulesForm::changed);
    }

    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 6, 0, 0);
    row->setSpacing(20);
    grid->addLayout(row, 2, 0, 1, column);
    for (const SwitchRule& rule : switchRules) {
        auto* box =
            switches_.emplace_back(new QCheckBox{Wording::system().translate("Rule", rule.label)});
        box->setObjectName(rule.key);
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &RulesForm::changed);
    }
    row->addStretch();
}

RuleOptions RulesForm::options() const {
    RuleOptions options;
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        countRules[index].set(options, counts_[index]->value());
    }
    for (std::size_t index = 0; index < switchRules.size(); ++index) {
        options.*switchRules[index].field = switches_[index]->isChecked();
    }
    return options;
}

void RulesForm::setRules(const Rules& rules) {
    QSignalBlocker quiet{this};
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        counts_[index]->setValue((rules.*countRules[index].of)());
    }
    for (std::size_t index = 0; index < switchRules.size(); ++index) {
        switches_[index]->setChecked(rules.options().*switchRules[index].field);
    }
    quiet.unblock();
    emit changed();
}

} // namespace gato::desktop
