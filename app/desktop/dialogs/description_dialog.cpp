#include "desktop/dialogs/description_dialog.h"

#include "record/names.h"
#include "wording/study_words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gato::desktop {

using namespace Qt::StringLiterals;

DescriptionDialog::DescriptionDialog(QWidget& window, const Study& study)
    : Dialog(window, tr("Players and result"), tr("Save")) {
    const Wording& words = Wording::system();
    const Description before = study.description();
    auto* form = new QFormLayout;
    std::vector<QLineEdit*> names;
    for (const QString& name : before.names) {
        const Mark mark = markAt(static_cast<int>(names.size()));
        QLineEdit* box = names.emplace_back(new QLineEdit{name});
        box->setObjectName(u"name"_s + codeOf(mark));
        box->setMaxLength(std::max(maxNameLength, static_cast<int>(name.size())));
        form->addRow(words.mark(mark, study.record().rules()), box);
    }
    auto* event = new QLineEdit{before.event};
    event->setObjectName("event");
    form->addRow(tr("Event"), event);
    auto* result = new QComboBox;
    result->setObjectName("result");
    for (const auto& [one, code] : codeTable<Description::Result>) {
        result->addItem(resultName(words, one, study.record().rules()));
    }
    result->setCurrentIndex(static_cast<int>(before.result));
    result->setEnabled(study.hasOpenResult());
    form->addRow(tr("Result"), result);
    column().addLayout(form);
    names.front()->setFocus();
    connect(this, &QDialog::accepted, this, [=, this] {
        Description wanted{.names = {},
                           .event = event->text(),
                           .result = static_cast<Description::Result>(result->currentIndex())};
        for (const QLineEdit* box : names) {
            wanted.names += box->text();
        }
        emit described(wanted);
    });
}

} // namespace gato::desktop
