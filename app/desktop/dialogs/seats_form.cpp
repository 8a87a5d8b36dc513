#include "desktop/dialogs/seats_form.h"

#include "desktop/look/icons.h"
#include "formats/codes.h"
#include "model/seating.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace gato::desktop {

SeatsForm::SeatsForm() {
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    for (int index = 0; index < Rules::maxPlayers; ++index) {
        column->addWidget(rows_.emplace_back(makeRow(markAt(index))).whole);
    }
}

SeatsForm::Row SeatsForm::makeRow(Mark mark) {
    const Row row{new QWidget, new QComboBox, new QLineEdit};
    row.kind->setObjectName(QStringLiteral("seat") + codeOf(mark));
    row.kind->setAccessibleName(tr("Who plays %1").arg(codeOf(mark)));
    row.kind->setAccessibleDescription(row.kind->accessibleName());
    row.kind->setIconSize({20, 20});
    for (const Seat& choice : seatKinds()) {
        row.kind->addItem(Wording::system().seatKind(choice));
    }
    row.name->setObjectName(QStringLiteral("name") + codeOf(mark));
    row.name->setAccessibleName(tr("Name of %1").arg(codeOf(mark)));
    row.name->setPlaceholderText(tr("Name (optional)"));
    row.name->setMaxLength(maxNameLength);
    QSizePolicy keepingRoom = row.name->sizePolicy();
    keepingRoom.setRetainSizeWhenHidden(true);
    row.name->setSizePolicy(keepingRoom);
    connect(row.kind, &QComboBox::currentIndexChanged, this, [name = row.name](int index) {
        name->setVisible(seatKinds()[index].kind == Seat::Kind::Human);
    });

    auto* line = new QHBoxLayout{row.whole};
    line->setContentsMargins({});
    line->setSpacing(10);
    line->addWidget(row.kind, 1);
    line->addWidget(row.name, 1);
    return row;
}

Seats SeatsForm::seats() const {
    Seats seats;
    for (const Row& row : rows_) {
        if (!row.whole->isHidden()) {
            const Seat choice = seatKinds()[row.kind->currentIndex()];
            seats.push_back(choice.kind == Seat::Kind::Human ? Seat::human(row.name->text())
                                                             : choice);
        }
    }
    return seats;
}

void SeatsForm::setSeats(const Seats& seats, BoardStyle style) {
    const Seats choices = seatKinds();
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        row.whole->setHidden(index >= std::ssize(seats));
        if (row.whole->isHidden()) {
            continue;
        }
        const QIcon piece = iconOf(Piece{markAt(index), style});
        for (int item = 0; item < std::ssize(choices); ++item) {
            row.kind->setItemIcon(item, piece);
            if (isSameKind(seats[index], choices[item])) {
                row.kind->setCurrentIndex(item);
            }
        }
        row.name->setText(seats[index].name);
    }
}

} // namespace gato::desktop
