#include "desktop/dialogs/terms_form.h"

#include "wording/wording.h"

#include <QComboBox>
#include <QFormLayout>

namespace gato::desktop {

TermsForm::TermsForm(const Terms& present)
    : clocks_(clocksToOffer(present)), form_(new QFormLayout{this}), opening_(new QComboBox),
      clock_(new QComboBox) {
    const Wording& words = Wording::system();
    opening_->setObjectName("opening");
    opening_->addItems({words.opening(false), words.opening(true)});
    opening_->setCurrentIndex(present.swap2 ? 1 : 0);
    clock_->setObjectName("clock");
    clock_->addItem(words.clock(std::nullopt));
    for (const Clock& clock : clocks_) {
        clock_->addItem(words.clock(clock));
        if (present.afresh(Game{}).clock == clock) {
            clock_->setCurrentIndex(clock_->count() - 1);
        }
    }
    form_->setContentsMargins({});
    form_->addRow(tr("Opening"), opening_);
    form_->addRow(tr("Clock"), clock_);
    for (QComboBox* box : {opening_, clock_}) {
        form_->labelForField(box)->setMinimumHeight(box->sizeHint().height());
    }
}

void TermsForm::setRules(const Rules& rules) {
    form_->setRowVisible(opening_, rules.isGomoku());
    clock_->setEnabled(rules.players() == 2);
}

Terms TermsForm::termsFor(const Game& game) const {
    const int index = clock_->isEnabled() ? clock_->currentIndex() : 0;
    const auto clock = index > 0 ? std::optional{clocks_[index - 1]} : std::nullopt;
    return Terms::make(game, clock, opening_->currentIndex() == 1 && game.rules().isGomoku())
        .value();
}

} // namespace gato::desktop
