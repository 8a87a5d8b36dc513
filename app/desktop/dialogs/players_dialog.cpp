#include "desktop/dialogs/players_dialog.h"

#include "desktop/dialogs/seats_form.h"
#include "desktop/look/controls.h"
#include "table/lineups.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace gato::desktop {

PlayersDialog::PlayersDialog(QWidget& window, const TableState& state, const Device& device,
                             const Game& position)
    : Dialog(window, tr("Who plays?"), tr("Start")) {
    auto* seats = new SeatsForm{device};
    seats->setLineup(lineupToTakeUp(position, {}, state.lineup()), position.rules());
    column().addWidget(makeLabel(Tone::Heading, Wording::system().status(position)));
    column().addWidget(seats);
    column().addStretch();
    connect(this, &QDialog::accepted, this,
            [this, seats, position] { emit chosen({position, seats->lineup()}); });
}

} // namespace gato::desktop
