#include "desktop/dialogs/rules_form.h"

#include "desktop/look/controls.h"
#include "record/rule_fields.h"
#include "wording/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace gato::desktop {

RulesForm::RulesForm() : eachRule_(new QWidget), kind_(new QComboBox) {
    auto* whole = new QVBoxLayout{this};
    whole->setContentsMargins({});
    whole->addWidget(eachRule_);
    whole->addWidget(kind_);
    auto* grid = new QGridLayout{eachRule_};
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
        connect(box, &QSpinBox::valueChanged, this, &RulesForm::boxesChanged);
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
        if (!rule.isCommon) {
            box->hide();
        }
        connect(box, &QCheckBox::toggled, this, &RulesForm::boxesChanged);
    }
    row->addStretch();

    kind_->setObjectName("kind");
    kind_->setAccessibleName(tr("Kind of gomoku"));
    for (const GomokuKind& kind : gomokuKinds) {
        kind_->addItem(Wording::system().translate("Rule", kind.label));
    }

    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
        tick(gomokuKinds[index].over(options()));
        emit changed();
    });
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
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        const QSignalBlocker quiet{counts_[index]};
        counts_[index]->setValue((rules.*countRules[index].of)());
    }
    tick(rules.options());
    boxesChanged();
}

void RulesForm::showEachRule(bool isShown) {
    eachRule_->setVisible(isShown);
}

void RulesForm::tick(const RuleOptions& options) {
    for (std::size_t index = 0; index < switchRules.size(); ++index) {
        const QSignalBlocker quiet{switches_[index]};
        switches_[index]->setChecked(options.*switchRules[index].field);
    }
}

// Renju has no box to untick, so it gives way to any rule that it can't go with.
void RulesForm::boxesChanged() {
    RuleOptions now = options();
    const auto freestyle = Rules::make(gomokuKinds.front().over(now));
    const bool isGomoku = freestyle && freestyle->isGomoku();
    now.renju = now.renju && isGomoku && !now.exact;
    tick(now);
    const auto kind =
        std::ranges::find_if(gomokuKinds, [&](const GomokuKind& one) { return one.isKindOf(now); });
    const QSignalBlocker quiet{kind_};
    kind_->setCurrentIndex(static_cast<int>(kind - gomokuKinds.begin()));
    kind_->setVisible(isGomoku);
    emit changed();
}

} // namespace gato::desktop
