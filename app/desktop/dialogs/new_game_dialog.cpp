#include "desktop/dialogs/new_game_dialog.h"

#include "desktop/dialogs/preset_button.h"
#include "desktop/dialogs/rules_form.h"
#include "desktop/dialogs/seats_form.h"
#include "desktop/look/controls.h"
#include "model/lineups.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTimer>

namespace gato::desktop {

NewGameDialog::NewGameDialog(QWidget& window, const TableState& state)
    : Dialog(window, tr("New game"), tr("Start")), rules_(new RulesForm),
      problem_(makeLabel(Tone::Warning)), seats_(new SeatsForm{state.family}) {
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    column().addLayout(row);
    for (const std::string_view name : Rules::presetNames()) {
        auto* preset = presets_.emplace_back(new PresetButton{*Rules::preset(name)});
        row->addWidget(preset);
        connect(preset, &PresetButton::clicked, this,
                [this, preset] { rules_->setRules(preset->rules()); });
    }
    column().addSpacing(6);
    column().addWidget(makeLabel(Tone::Heading, tr("Rules")));
    column().addWidget(rules_);
    column().addWidget(problem_);
    column().addSpacing(6);
    column().addWidget(makeLabel(Tone::Heading, tr("Players, in order of play")));
    column().addWidget(seats_);
    column().addStretch();
    problem_->setObjectName("problem");

    seats_->setLineup(nearestLineup(state.lineup(), state.rules().players()),
                      styleOf(state.rules()));
    connect(rules_, &RulesForm::changed, this, &NewGameDialog::rulesChanged);
    rules_->setRules(state.rules());
    const auto current = std::ranges::find_if(presets_, &PresetButton::isChecked);
    (current != presets_.end() ? *current : presets_.front())->setFocus();
    connect(this, &QDialog::accepted, this,
            [this] { emit chosen({Game{*Rules::make(rules_->options())}, seats_->lineup()}); });
}

void NewGameDialog::rulesChanged() {
    const RuleOptions options = rules_->options();
    const auto rules = Rules::make(options);
    for (PresetButton* preset : presets_) {
        preset->setChecked(rules == preset->rules());
    }
    setAcceptable(rules.has_value());
    problem_->setText(rules ? QString{} : Wording::system().refusal(rules.error()));
    problem_->setHidden(rules.has_value());
    seats_->setLineup(nearestLineup(seats_->lineup(), options.players),
                      rules ? styleOf(*rules) : BoardStyle::Paper);
    // Once the layouts have heard of the new rows.
    QTimer::singleShot(0, this, [this] { resize(size().expandedTo(sizeHint())); });
}

} // namespace gato::desktop
