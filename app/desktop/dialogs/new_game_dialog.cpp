#include "desktop/dialogs/new_game_dialog.h"

#include "desktop/dialogs/preset_button.h"
#include "desktop/dialogs/rules_form.h"
#include "desktop/dialogs/seats_form.h"
#include "desktop/dialogs/terms_form.h"
#include "desktop/look/controls.h"
#include "record/codes.h"
#include "table/lineups.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace gato::desktop {

NewGameDialog::NewGameDialog(QWidget& window, const TableState& state, const Device& device)
    : Dialog(window, tr("New game"), tr("Start")), rules_(new RulesForm),
      problem_(makeLabel(Tone::Warning)), seats_(new SeatsForm{device}),
      terms_(new TermsForm{state.record.terms}) {
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    column().addLayout(row);
    for (const Rules& rules : mainPresets()) {
        auto* preset = presets_.emplace_back(new PresetButton{rules});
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
    addTerms(state.record.terms);
    column().addStretch();
    problem_->setObjectName("problem");

    seats_->setLineup(nearestLineup(state.lineup(), state.rules().players()),
                      styleOf(state.rules()));
    connect(rules_, &RulesForm::changed, this, &NewGameDialog::rulesChanged);
    rules_->setRules(state.rules());
    const auto current = std::ranges::find_if(presets_, &PresetButton::isChecked);
    (current != presets_.end() ? *current : presets_.front())->setFocus();
    connect(this, &QDialog::accepted, this, [this] {
        const Game game{*Rules::make(rules_->options())};
        emit chosen({.game = game, .lineup = seats_->lineup(), .terms = terms_->termsFor(game)});
    });
}

// They wait behind a button, unless the game on the board has any.
void NewGameDialog::addTerms(const Terms& present) {
    auto* more = new QPushButton{tr("Clock and opening…")};
    more->setObjectName("more");
    more->setFlat(true);
    more->setAutoDefault(false);
    column().addWidget(more, 0, Qt::AlignLeft);
    column().addWidget(terms_);
    (present == Terms{} ? static_cast<QWidget*>(terms_) : more)->hide();
    connect(more, &QPushButton::clicked, this, [this, more] {
        terms_->show();
        more->hide();
        growToFit();
    });
}

void NewGameDialog::rulesChanged() {
    const RuleOptions options = rules_->options();
    const auto rules = Rules::make(options);
    for (PresetButton* preset : presets_) {
        preset->setChecked(rules && mainPresetOf(*rules) == preset->rules());
    }
    if (rules) {
        terms_->setRules(*rules);
    }
    setAcceptable(rules.has_value());
    problem_->setText(rules ? QString{} : Wording::system().refusal(rules.error()));
    problem_->setHidden(rules.has_value());
    seats_->setLineup(nearestLineup(seats_->lineup(), options.players),
                      rules ? styleOf(*rules) : BoardStyle::Paper);
    growToFit();
}

// Once the layouts have heard of the new rows.
void NewGameDialog::growToFit() {
    QTimer::singleShot(0, this, [this] { resize(size().expandedTo(sizeHint())); });
}

} // namespace gato::desktop
