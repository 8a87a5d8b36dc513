#include "desktop/people/handover_dialog.h"

#include "desktop/look/controls.h"
#include "desktop/sharing/qr_code.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace gato::desktop {

HandoverDialog::HandoverDialog(QWidget& window, const QString& explanation, const QString& link)
    : Dialog(window, tr("Continue on another device")) {
    auto* code = new QrCode;
    code->setFixedSize(246, 246);
    code->setLink(link);
    auto* address = new QLineEdit{link};
    address->setObjectName("handoverLink");
    address->setAccessibleName(tr("Link to continue with"));
    address->setReadOnly(true);
    address->setCursorPosition(0);
    column().addWidget(makeLabel(Tone::Body, explanation));
    column().addWidget(code, 0, Qt::AlignHCenter);
    column().addWidget(address);
    connect(addAnswer(tr("Copy link")), &QPushButton::clicked, this,
            [link] { QGuiApplication::clipboard()->setText(link); });
}

} // namespace gato::desktop
