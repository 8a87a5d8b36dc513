#include "desktop/dialogs/rules_form.h"

#include "desktop/look/controls.h"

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
    const auto number = [&](const char* name, const QString& text, int least, int most) {
        auto* box = new QSpinBox;
        box->setObjectName(QLatin1StringView{name});
        box->setAccessibleName(text);
        box->setRange(least, most);
        grid->addWidget(makeLabel(Tone::Muted, text), 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, 1);
        connect(box, &QSpinBox::valueChanged, this, &RulesForm::changed);
        return box;
    };
    width_ = number("width", tr("Columns"), 1, Rules::maxSide);
    height_ = number("height", tr("Rows"), 1, Rules::maxSide);
    k_ = number("k", tr("In a row"), 2, Rules::maxSide);
    players_ = number("players", tr("Players"), 2, Rules::maxPlayers);

    auto* switches = new QHBoxLayout;
    switches->setContentsMargins(0, 6, 0, 0);
    switches->setSpacing(20);
    grid->addLayout(switches, 2, 0, 1, column);
    const auto option = [&](const char* name, const QString& text) {
        auto* box = new QCheckBox{text};
        box->setObjectName(QLatin1StringView{name});
        switches->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &RulesForm::changed);
        return box;
    };
    gravity_ = option("gravity", tr("Marks fall"));
    misere_ = option("misere", tr("A line loses"));
    exact_ = option("exact", tr("Longer lines don’t count"));
    switches->addStretch();
}

RuleOptions RulesForm::options() const {
    return {.width = width_->value(),
            .height = height_->value(),
            .k = k_->value(),
            .players = players_->value(),
            .gravity = gravity_->isChecked(),
            .misere = misere_->isChecked(),
            .exact = exact_->isChecked()};
}

void RulesForm::setRules(const Rules& rules) {
    QSignalBlocker quiet{this};
    width_->setValue(rules.width());
    height_->setValue(rules.height());
    k_->setValue(rules.k());
    players_->setValue(rules.players());
    gravity_->setChecked(rules.gravity());
    misere_->setChecked(rules.misere());
    exact_->setChecked(rules.exact());
    quiet.unblock();
    emit changed();
}

} // namespace gato::desktop
