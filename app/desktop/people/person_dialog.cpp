#include "desktop/people/person_dialog.h"

#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "record/names.h"
#include "record/pictures.h"
#include "wording/wording.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace gato::desktop {

PersonDialog::PersonDialog(QWidget& window, const Person& person)
    : Dialog(window, person.id.isEmpty() ? tr("Someone new") : tr("Name and picture"),
             person.id.isEmpty() ? tr("Add") : tr("Save")) {
    constexpr int picturesInARow = 6;
    auto* name = new QLineEdit{person.name};
    name->setObjectName("personsName");
    name->setPlaceholderText(tr("Name (optional)"));
    name->setAccessibleName(name->placeholderText());
    name->setMaxLength(maxNameLength);

    auto* grid = new QGridLayout;
    auto* pictures = new QButtonGroup{this};
    for (const Picture picture : allPictures()) {
        auto* button = new QToolButton;
        button->setObjectName(codeOf(picture));
        button->setText(Wording::system().picture(picture));
        button->setToolTip(button->text());
        button->setIcon(iconOf(picture));
        button->setIconSize({52, 52});
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(picture == person.picture);
        grid->addWidget(button, grid->count() / picturesInARow, grid->count() % picturesInARow);
        pictures->addButton(button, static_cast<int>(picture));
    }
    column().addWidget(name);
    column().addLayout(grid);
    column().addStretch();
    name->setFocus();

    connect(this, &QDialog::accepted, this, [this, person, name, pictures] {
        emit described({person.id, fittedName(name->text()),
                        static_cast<Picture>(std::max(pictures->checkedId(), 0))});
    });
}

} // namespace gato::desktop
