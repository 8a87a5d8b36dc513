#include "desktop/dialogs/dialog.h"
#include "desktop/panels/clock_strip.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QVBoxLayout>

namespace gato::desktop {

Dialog::Dialog(QWidget& window, const QString& title, const QString& verb) : QDialog(&window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);

    auto* content = new QWidget;
    column_ = new QVBoxLayout{content};
    column_->setContentsMargins(20, 18, 20, 4);
    column_->setSpacing(8);
    for (const QObject* above = &window; above; above = above->parent()) {
        if (const auto* watch =
                above->findChild<ClockWatch*>(QString{}, Qt::FindDirectChildrenOnly)) {
            column_->addWidget(new ClockStrip{*watch, ClockStrip::Place::Dialog});
        }
    }

    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);

    auto* buttons = new QDialogButtonBox;
    buttons->setContentsMargins(20, 8, 20, 16);
    buttons->addButton(verb.isEmpty() ? tr("Close") : tr("Cancel"), QDialogButtonBox::RejectRole);
    if (!verb.isEmpty()) {
        main_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        main_->setObjectName("accept");
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    footer_ = buttons;

    auto* whole = new QVBoxLayout{this};
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(scroll);
    whole->addWidget(buttons);
    if (main_) {
        main_->setDefault(true);
    }
}

QSize Dialog::sizeHint() const {
    constexpr int lineLength = 66;
    const int width = std::max(column_->totalMinimumSize().width(),
                               fontMetrics().horizontalAdvance(u'x') * lineLength);
    // The same sum as the scroll area's, or it would show a bar for a pixel or two.
    const int height = std::max(column_->hasHeightForWidth() ? column_->totalHeightForWidth(width)
                                                             : column_->totalSizeHint().height(),
                                column_->totalMinimumSize().height());
    const QSize most = screen()->availableSize() * 0.92;
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent); // In case it is made lower.
    return QSize{width + bar, height + footer_->sizeHint().height()}.boundedTo(most);
}

// Left to itself, Qt would keep it to two thirds of the screen, and make it scroll.
void Dialog::open() {
    ensurePolished();
    resize(sizeHint());
    QDialog::open();
}

QPushButton* Dialog::addAnswer(const QString& text) {
    return footer_->addButton(text, QDialogButtonBox::ActionRole);
}

void Dialog::setAcceptable(bool acceptable) {
    main_->setEnabled(acceptable);
}

} // namespace gato::desktop
