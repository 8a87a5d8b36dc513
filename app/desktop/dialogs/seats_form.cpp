#include "desktop/dialogs/seats_form.h"

#include "desktop/look/icons.h"
#include "record/board_style.h"
#include "record/codes.h"
#include "record/names.h"
#include "table/lineups.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace gato::desktop {

SeatsForm::SeatsForm(Device device) : device_(std::move(device)) {
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    for (int index = 0; index < Rules::maxPlayers; ++index) {
        column->addWidget(rows_.emplace_back(makeRow(markAt(index))).whole);
    }
}

SeatsForm::Row SeatsForm::makeRow(Mark mark) {
    const Row row{new QWidget, new QComboBox, new QLineEdit};
    row.kind->setObjectName(QStringLiteral("seat") + codeOf(mark));
    row.kind->setIconSize({20, 20});
    for (const Player& choice : playerKinds()) {
        row.kind->addItem(Wording::system().playerKind(choice));
    }
    row.name->setObjectName(QStringLiteral("name") + codeOf(mark));
    row.name->setPlaceholderText(tr("Name (optional)"));
    row.name->setMaxLength(maxNameLength);
    QStringList names;
    for (const Person& person : device_.people) {
        names += person.name;
    }
    auto* known = new QCompleter{names, row.name};
    known->setCaseSensitivity(Qt::CaseInsensitive);
    row.name->setCompleter(known);
    QSizePolicy keepingRoom = row.name->sizePolicy();
    keepingRoom.setRetainSizeWhenHidden(true);
    row.name->setSizePolicy(keepingRoom);
    connect(row.kind, &QComboBox::currentIndexChanged, this,
            [name = row.name](int index) { name->setVisible(playerKinds()[index].isHuman()); });

    connect(row.kind, &QComboBox::activated, this, &SeatsForm::kindChosen);

    auto* line = new QHBoxLayout{row.whole};
    line->setContentsMargins({});
    line->setSpacing(10);
    line->addWidget(row.kind, 1);
    line->addWidget(row.name, 1);
    return row;
}

Lineup SeatsForm::lineup() const {
    Lineup lineup;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        const Row& row = rows_[index];
        const Player choice = playerKinds()[row.kind->currentIndex()];
        lineup.push_back(choice.isHuman() ? personCalled(row.name->text(), shown_[index], device_)
                                          : choice);
    }
    return lineup;
}

void SeatsForm::setLineup(const Lineup& lineup, const Rules& rules) {
    shown_ = lineup;
    const auto choices = playerKinds();
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        row.whole->setHidden(index >= std::ssize(lineup));
        if (row.whole->isHidden()) {
            continue;
        }
        const QString side = Wording::system().mark(markAt(index), rules);
        //: %1 is a side.
        row.kind->setAccessibleName(tr("Who plays %1").arg(side));
        row.kind->setAccessibleDescription(row.kind->accessibleName());
        //: %1 is a side.
        row.name->setAccessibleName(tr("Name of %1").arg(side));
        const QIcon piece = iconOf(Piece{markAt(index), styleOf(rules)});
        for (int item = 0; item < std::ssize(choices); ++item) {
            row.kind->setItemIcon(item, piece);
            if (isSameKind(lineup[index], choices[item])) {
                row.kind->setCurrentIndex(item);
            }
        }
        row.name->setText(lineup[index].name);
    }
}

} // namespace gato::desktop
