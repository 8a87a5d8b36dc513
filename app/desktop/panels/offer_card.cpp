#include "desktop/panels/offer_card.h"

#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

OfferCard::OfferCard(Presenter& presenter)
    : Card(true), presenter_(presenter), text_(makeLabel(Tone::Body)), accept_(new QPushButton),
      decline_(new QPushButton) {
    setObjectName("offer");
    accept_->setObjectName("acceptOffer");
    decline_->setObjectName("declineOffer");
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(12, 8, 12, 10);
    grid->addWidget(text_, 0, 0, 1, 2);
    grid->addWidget(decline_, 1, 0);
    grid->addWidget(accept_, 1, 1);
    connect(accept_, &QPushButton::clicked, this, [this] { presenter_.submit(command::Accept{}); });
    connect(decline_, &QPushButton::clicked, this,
            [this] { presenter_.submit(command::Decline{}); });

    // A click that was on its way to whatever was here must not answer.
    arriving_.setSingleShot(true);
    arriving_.setInterval(std::chrono::milliseconds{700});
    connect(&arriving_, &QTimer::timeout, this, &OfferCard::refresh);
    connect(&presenter.live()->table, &Table::changed, this, &OfferCard::refresh);
    refresh();
}

void OfferCard::refresh() {
    const Wording& words = Wording::system();
    const TableState& state = presenter_.state();
    if (!state.offer) {
        hide();
        return;
    }
    const bool isAsked = state.isAsked(Sender::owner());
    const auto [yes, no] = words.answersTo(*state.offer);
    text_->setText(words.offer(state, Sender::owner()));
    if (std::exchange(shown_, state.offer->version) != state.offer->version) {
        arriving_.start();
        emit spoke(text_->text());
    }
    accept_->setText(yes);
    accept_->setVisible(isAsked);
    decline_->setText(isAsked ? no : tr("Withdraw"));
    decline_->setVisible(isAsked || Sender::owner().actsFor(state.offer->by.player));
    for (QPushButton* button : {accept_, decline_}) {
        button->setEnabled(!arriving_.isActive());
    }
    if (parentWidget()) {
        show();
    }
}

} // namespace gato::desktop
