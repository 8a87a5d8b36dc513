#include "desktop/dialogs/new_game_dialog.h"

#include "desktop/dialogs/opponent_choice.h"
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
      problem_(makeLabel(Tone::Warning)), opponents_(new OpponentChoice),
      seats_(new SeatsForm{device}), terms_(new TermsForm{state.record.terms}) {
    addPresets();
    column().addWidget(rules_);
    column().addWidget(problem_);
    column().addWidget(makeLabel(Tone::Heading, tr("Against")));
    column().addWidget(opponents_);
    column().addWidget(seats_);
    column().addWidget(terms_);
    problem_->setObjectName("problem");
    rules_->showEachRule(false);
    seats_->hide();
    terms_->hide();

    const Lineup lineup = nearestLineup(state.lineup(), state.rules().players());
    auto* more = new QHBoxLayout;
    column().addLayout(more);
    column().addStretch();
    offerMore(*more, "custom", tr("Custom…"), presetCodeOf(mainPresetOf(state.rules())).isEmpty(),
              [this] { rules_->showEachRule(true); });
    offerMore(*more, "eachSeat", tr("Names and order…"), !opponentIn(lineup),
              [this] { seats_->show(); });
    offerMore(*more, "more", tr("Clock and opening…"), state.record.terms != Terms{},
              [this] { terms_->show(); });
    more->addStretch();

    seats_->setLineup(lineup, state.rules());
    connect(rules_, &RulesForm::changed, this, &NewGameDialog::rulesChanged);
    connect(seats_, &SeatsForm::kindChosen, this,
            [this] { opponents_->setOpponent(opponentIn(seats_->lineup())); });
    connect(opponents_, &OpponentChoice::chosen, this, [this](const Player& opponent) {
        showLineup(withOpponent(seats_->lineup(), opponent));
    });
    rules_->setRules(state.rules());
    const auto current = std::ranges::find_if(presets_, &PresetButton::isChecked);
    (current != presets_.end() ? *current : presets_.front())->setFocus();
    connect(this, &QDialog::accepted, this, [this] {
        const Game game{*Rules::make(rules_->options())};
        emit chosen({.game = game, .lineup = seats_->lineup(), .terms = terms_->termsFor(game)});
    });
}

void NewGameDialog::addPresets() {
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    column().addLayout(row);
    for (const Rules& rules : mainPresets()) {
        auto* preset = presets_.emplace_back(new PresetButton{rules});
        row->addWidget(preset);
        connect(preset, &PresetButton::clicked, this,
                [this, preset] { rules_->setRules(preset->rules()); });
    }
}

void NewGameDialog::offerMore(QBoxLayout& row, const char* name, const QString& text, bool isWanted,
                              const std::function<void()>& show) {
    if (isWanted) {
        show();
        return;
    }
    auto* button = new QPushButton{text};
    button->setObjectName(name);
    button->setFlat(true);
    button->setAutoDefault(false);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, button, show] {
        show();
        button->hide();
        growToFit();
    });
}

void NewGameDialog::showLineup(const Lineup& lineup) {
    seats_->setLineup(lineup, Rules::make(rules_->options()).value_or(Rules::classic()));
    opponents_->setOpponent(opponentIn(lineup));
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
    const Lineup seated = seats_->lineup();
    const Lineup nearest = nearestLineup(seated, options.players);
    const auto opponent = opponentIn(seated);
    showLineup(opponent ? withOpponent(nearest, *opponent) : nearest);
    growToFit();
}

// Once the layouts have heard of the new rows.
void NewGameDialog::growToFit() {
    QTimer::singleShot(0, this, [this] { resize(size().expandedTo(sizeHint())); });
}

} // namespace gato::desktop
