#include "desktop/people/handover_dialog.h"

#include "desktop/look/controls.h"
#include "desktop/sharing/qr_code.h"
#include "wording/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace gato::desktop {

HandoverDialog::HandoverDialog(QWidget& window, const Person& person, const QString& link)
    : Dialog(window, tr("Continue on another device")) {
    auto* code = new QrCode;
    code->setFixedSize(246, 246);
    code->setLink(link);
    auto* address = new QLineEdit{link};
    address->setObjectName("handoverLink");
    address->setAccessibleName(tr("Link to continue with"));
    address->setReadOnly(true);
    address->setCursorPosition(0);
    column().addWidget(makeLabel(
        Tone::Body,
        tr("Whoever opens the link within ten minutes plays as %1, with their games and puzzles.")
            .arg(Wording::system().person(person))));
    column().addWidget(code, 0, Qt::AlignHCenter);
    column().addWidget(address);
    connect(addAnswer(tr("Copy link")), &QPushButton::clicked, this,
            [link] { QGuiApplication::clipboard()->setText(link); });
}

} // namespace gato::desktop
