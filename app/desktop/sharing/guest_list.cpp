#include "desktop/sharing/guest_list.h"

#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "record/codes.h"
#include "wording/wording.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

GuestList::GuestList(Presenter& presenter)
    : presenter_(presenter),
      noSeats_(makeLabel(Tone::Muted, tr("No seat is for a guest, so visitors can only watch."))),
      sentAway_(new QVBoxLayout) {
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    for (int index = 0; index < Rules::maxPlayers; ++index) {
        const Mark mark = markAt(index);
        auto* free = new QAction{tr("Free seat"), this};
        free->setObjectName(QStringLiteral("free") + codeOf(mark));
        connect(free, &QAction::triggered, this,
                [this, mark] { presenter_.submit(command::Free{mark}); });
        const Row& row = rows_.emplace_back(Row{makeLabel(Tone::Body), makeButton(free)});
        row.who->setObjectName(QStringLiteral("guest") + codeOf(mark));
        grid->addWidget(row.who, index, 0);
        grid->addWidget(row.free, index, 1);
    }
    grid->addWidget(noSeats_, Rules::maxPlayers, 0, 1, 2);
    grid->addLayout(sentAway_, Rules::maxPlayers + 1, 0, 1, 2);
    connect(&presenter.live()->table, &Table::changed, this, &GuestList::refresh);
    refresh();
}

void GuestList::refresh() {
    const Wording& words = Wording::system();
    const TableState& state = presenter_.state();
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Mark mark = markAt(index);
        const bool forGuest = index < std::ssize(state.seats) && state.player(mark).isForGuest();
        const bool joined = presenter_.allows(command::Free{mark});
        rows_[index].who->setVisible(forGuest);
        rows_[index].free->setVisible(joined);
        //: %1 is a side.
        rows_[index].free->setAccessibleName(
            tr("Free the seat of %1").arg(words.mark(mark, state.rules())));
        if (joined) {
            //: %1 is a name, %2 a side.
            rows_[index].who->setText(
                tr("%1 has joined as %2.")
                    .arg(words.player(state.lineup(), mark, state.rules(), Sender::owner()),
                         words.mark(mark, state.rules())));
        } else {
            //: %1 is a side.
            rows_[index].who->setText(
                tr("Waiting for a guest to join as %1…").arg(words.mark(mark, state.rules())));
        }
    }
    noSeats_->setHidden(state.expectsGuests());
    offerToReadmit();
}

void GuestList::offerToReadmit() {
    while (const std::unique_ptr<QLayoutItem> item{sentAway_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // It may be the one that is being pressed.
    }
    for (const auto& [guest, cause] : presenter_.state().departures) {
        if (cause == Departure::Cause::Freed) {
            //: %1 is a name.
            QString text = tr("Let %1 join again").arg(Wording::system().player(guest));
            auto* button = new QPushButton{text.replace(u'&', QStringLiteral("&&"))};
            button->setObjectName("readmit");
            connect(button, &QPushButton::clicked, this,
                    [this, id = guest.id] { presenter_.submit(command::Readmit{id}); });
            sentAway_->addWidget(button);
            button->show();
        }
    }
}

} // namespace gato::desktop
