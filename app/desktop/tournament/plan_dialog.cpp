#include "desktop/tournament/plan_dialog.h"

#include "desktop/look/controls.h"
#include "service/secrets.h"
#include "wording/tournament_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace gato::desktop {

PlanDialog::PlanDialog(QWidget& window, const std::optional<Tournament>& latest)
    : Dialog(window, tr("A tournament"), tr("Open the door")), game_(new QComboBox),
      minutes_(new QComboBox), swap2_(new QCheckBox{tr("Open with Swap2")}), rounds_(new QSpinBox),
      clock_(new QComboBox), length_(makeLabel(Tone::Muted)) {
    const Wording& words = Wording::system();
    for (const Rules& rules : Plan::usualGames()) {
        game_->addItem(words.title(rules));
    }
    for (const int minutes : Plan::usualMinutes) {
        minutes_->addItem(minutesText(words, minutes), minutes);
    }
    for (const Clock& clock : Plan{}.clocksToOffer()) {
        clock_->addItem(words.clock(clock));
    }
    game_->setObjectName("tournamentGame");
    game_->setCurrentText(words.title(Rules::four()));
    minutes_->setCurrentIndex(minutes_->findData(Plan::minutesOfLesson));
    rounds_->setObjectName("rounds");
    rounds_->setRange(1, Plan::mostRounds);

    auto* form = new QFormLayout;
    form->addRow(tr("Game"), game_);
    form->addRow({}, swap2_);
    form->addRow(tr("How long do you have?"), minutes_);
    form->addRow(tr("Rounds"), rounds_);
    form->addRow(tr("Clock"), clock_);
    column().addWidget(makeLabel(
        Tone::Body,
        tr("Everyone joins from a phone with a name, and Gato pairs them round by round.")));
    column().addLayout(form);
    column().addWidget(length_);
    if (latest) {
        QPushButton* back =
            addAnswer(latest->end ? tr("Show the last one") : tr("Go on with the last one"));
        back->setObjectName("lastTournament");
        connect(back, &QPushButton::clicked, this, [this, latest] {
            reject();
            emit chosen(*latest);
        });
    }
    for (QComboBox* box : {game_, minutes_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &PlanDialog::propose);
    }
    connect(swap2_, &QCheckBox::toggled, this, &PlanDialog::propose);
    connect(rounds_, &QSpinBox::valueChanged, this, &PlanDialog::showLength);
    connect(clock_, &QComboBox::currentIndexChanged, this, &PlanDialog::showLength);
    connect(this, &QDialog::accepted, this,
            [this] { emit chosen({service::newTableId(), {}, plan()}); });
    propose();
    game_->setFocus();
}

void PlanDialog::propose() {
    const Plan now = plan();
    const Plan proposal = Plan::proposed(now.rules, now.hasSwap2,
                                         std::chrono::minutes{minutes_->currentData().toInt()});
    swap2_->setEnabled(now.rules.isGomoku());
    rounds_->setValue(*proposal.rounds);
    clock_->setCurrentText(Wording::system().clock(proposal.clock));
    showLength();
}

void PlanDialog::showLength() {
    length_->setText(planText(Wording::system(), plan()) + u'\n' +
                     lengthText(Wording::system(), plan()));
}

Plan PlanDialog::plan() const {
    const Rules rules = Plan::usualGames()[game_->currentIndex()];
    const bool hasSwap2 = rules.isGomoku() && swap2_->isChecked();
    return {rules, Plan{}.clocksToOffer()[clock_->currentIndex()], hasSwap2,
            Plan::usualGamesOfPairing(hasSwap2), rounds_->value()};
}

} // namespace gato::desktop
