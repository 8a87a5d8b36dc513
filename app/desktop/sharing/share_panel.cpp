#include "desktop/sharing/share_panel.h"

#include "desktop/actions.h"
#include "desktop/dialogs/message.h"
#include "desktop/look/controls.h"
#include "desktop/sharing/guest_list.h"
#include "desktop/sharing/qr_code.h"
#include "desktop/sharing/sharing.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace gato::desktop {

using namespace Qt::StringLiterals;

SharePanel::SharePanel(Presenter& presenter, const Actions& actions, Sharing& sharing)
    : sharing_(sharing), trouble_(makeLabel(Tone::Warning)), code_(new QrCode),
      link_(new QLineEdit), addresses_(new QComboBox) {
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(12, 12, 12, 12);
    column->setSpacing(7);
    addButtons(*column, actions);
    addLink(*column);
    column->addWidget(new GuestList{presenter});
    addHintsSwitch(*column, actions);
    connect(&sharing, &Sharing::changed, this, &SharePanel::refresh);
    refresh();
}

void SharePanel::showCode(bool isShown) {
    code_->setVisible(isShown);
    explain_->setVisible(isShown);
}

void SharePanel::addLink(QVBoxLayout& column) {
    trouble_->setObjectName("shareTrouble");
    link_->setObjectName("link");
    link_->setAccessibleName(tr("Link to this game"));
    link_->setReadOnly(true);
    link_->setAlignment(Qt::AlignCenter);
    addresses_->setObjectName("addresses");
    addresses_->setAccessibleDescription(tr("This computer’s address"));
    addresses_->setToolTip(addresses_->accessibleDescription());
    addresses_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(addresses_, &QComboBox::currentIndexChanged, this, &SharePanel::showLink);

    auto* copy = new QAction{tr("Copy link"), this};
    copy->setObjectName("copy");
    QPushButton* copyButton = makeButton(copy);
    connect(copy, &QAction::triggered, this, [this, copy, copyButton] {
        QGuiApplication::clipboard()->setText(link_->text());
        copyButton->setText(tr("Copied"));
        QTimer::singleShot(std::chrono::seconds{2}, this,
                           [=] { copyButton->setText(copy->text()); });
    });

    column.addWidget(trouble_);
    column.addWidget(code_, 0, Qt::AlignHCenter);
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    row->addWidget(link_, 1);
    row->addWidget(copyButton);
    column.addWidget(addresses_);
}

void SharePanel::addHintsSwitch(QVBoxLayout& column, const Actions& actions) {
    auto* hints = new QCheckBox{actions.allowHints->iconText()};
    hints->setObjectName(actions.allowHints->objectName());
    hints->setFocusPolicy(Qt::TabFocus);
    hints->setChecked(actions.allowHints->isChecked());
    connect(hints, &QCheckBox::clicked, actions.allowHints, &QAction::trigger);
    connect(actions.allowHints, &QAction::toggled, hints, &QCheckBox::setChecked);
    hints->setEnabled(actions.allowHints->isEnabled());
    connect(actions.allowHints, &QAction::enabledChanged, hints, &QWidget::setEnabled);
    column.addWidget(hints);
    column.addStretch();
}

// They come first, so that no notice above can push them out of sight.
void SharePanel::addButtons(QVBoxLayout& column, const Actions& actions) {
    auto* explain = new QAction{tr("Can’t connect?"), this};
    explain->setObjectName("explain");
    connect(explain, &QAction::triggered, this, &SharePanel::explainFailures);
    explain_ = makeButton(explain);
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    row->addWidget(explain_);
    row->addWidget(makeButton(actions.stopSharing));
}

void SharePanel::refresh() {
    if (!sharing_.isOn()) {
        return;
    }
    const auto addresses = sharing_.addresses();
    addresses_->clear();
    for (const http::LocalAddress& each : addresses) {
        addresses_->addItem(u"%1 (%2)"_s.arg(each.interfaceName, each.address.toString()),
                            sharing_.linkAt(each.address));
    }
    addresses_->setVisible(addresses.size() > 1);

    QStringList troubles{sharing_.portTrouble()};
    if (addresses.front().address.isLoopback()) {
        troubles += tr("Only this computer can open this link.");
    }
    trouble_->setText(troubles.join(u' ').trimmed());
    trouble_->setHidden(trouble_->text().isEmpty());
}

void SharePanel::showLink() {
    link_->setText(addresses_->currentData().toString());
    link_->setCursorPosition(0);
    code_->setLink(link_->text());
}

void SharePanel::explainFailures() {
    const QStringList checks{
        tr("Both devices must be on the same network. A phone may be on mobile data, and guest "
           "Wi-Fi often keeps devices apart."),
        //: %1 is a port.
        tr("This computer’s firewall must let Gato in, on TCP port %1.").arg(sharing_.port()),
        tr("If the panel lists several addresses, try another. A VPN on either device can hide "
           "the local network."),
        tr("The link starts with http://, and not https://.")};
    showAdvice(*window(), tr("If nobody can connect, check these:"),
               u"• "_s + checks.join(u"\n\n• "));
}

} // namespace gato::desktop
