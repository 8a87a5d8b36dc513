#include "desktop/sharing/share_dialog.h"

#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace gato::desktop {

ShareDialog::ShareDialog(QWidget& window, Presenter& presenter)
    : Dialog(window, tr("Share this game"), tr("Share")), presenter_(presenter),
      consequence_(makeLabel(Tone::Muted)) {
    column().addWidget(makeLabel(Tone::Title, tr("Who plays?")));
    column().addWidget(makeLabel(
        Tone::Body, tr("Guests join from the browser of a phone or computer on your network, with "
                       "nothing to install. Anyone who has the link can watch.")));
    column().addSpacing(4);
    if (presenter.state().expectsGuests()) {
        offer("sameSeats", tr("The same players as now"), std::nullopt);
    }
    offer("meAndGuest", tr("Me and a guest"), SharingPlan::MeAndGuest);
    offer("twoGuests", tr("Two guests"), SharingPlan::TwoGuests);
    offer("meAndTwoGuests", tr("Me and two guests"), SharingPlan::MeAndTwoGuests);
    offer("guestAndComputer", tr("A guest against the computer"), SharingPlan::GuestAndComputer);
    column().addSpacing(4);
    consequence_->setObjectName("consequence");
    consequence_->setAlignment(Qt::AlignTop);
    consequence_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    column().addWidget(consequence_, 1);

    QPushButton* tournament = addAnswer(tr("A tournament…"));
    tournament->setObjectName("tournament");
    connect(tournament, &QPushButton::clicked, this, [this] {
        reject();
        emit wantsTournament();
    });
    auto* usual = findChild<QRadioButton*>();
    usual->setChecked(true);
    usual->setFocus();
    connect(this, &QDialog::accepted, this, [this] { emit chosen(plan_); });
}

void ShareDialog::offer(const char* name, const QString& text, std::optional<SharingPlan> plan) {
    auto* choice = new QRadioButton{text};
    choice->setObjectName(QLatin1StringView{name});
    column().addWidget(choice);
    connect(choice, &QRadioButton::toggled, this, [this, plan](bool chosen) {
        if (chosen) {
            plan_ = plan;
            consequence_->setText(consequence());
        }
    });
}

QString ShareDialog::consequence() const {
    if (!plan_) {
        return tr("The game goes on, and guests get their seats back.");
    }
    if (presenter_.state().game().isOver()) {
        return tr("A new game starts.");
    }
    const Command seating = seatingOf(*plan_, presenter_.state());
    if (const auto* fresh = std::get_if<command::NewGame>(&seating)) {
        //: %1 is the rules.
        return tr("This game has too few seats, so a new one starts: %1.")
            .arg(Wording::system().summary(fresh->game.rules()));
    }
    return std::ranges::any_of(std::get<command::Reseat>(seating).lineup, &Player::isComputer)
               ? tr("The game goes on, with the computer in any seat that is left.")
               : tr("The game goes on from where it is.");
}

} // namespace gato::desktop
