#include "desktop/panels/notice_card.h"

#include "desktop/look/controls.h"
#include "desktop/look/icons.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace gato::desktop {

NoticeCard::NoticeCard() : Card(true), text_(makeLabel(Tone::Body)) {
    auto* close = new QAction{iconOf(Glyph::Close), tr("Close"), this};
    connect(close, &QAction::triggered, this, &QWidget::hide);
    auto* take = new QAction{this};
    take->setObjectName("takeOffer");
    connect(take, &QAction::triggered, this, [this] {
        hide();
        std::exchange(accept_, nullptr)();
    });
    offer_ = makeButton(take);

    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(12, 8, 4, 10);
    grid->setHorizontalSpacing(0);
    grid->addWidget(text_, 0, 0);
    grid->addWidget(offer_, 1, 0, 1, 2, Qt::AlignLeft);
    grid->addWidget(makeToolButton(close), 0, 1, Qt::AlignTop);
    fading_.setSingleShot(true);
    fading_.setInterval(std::chrono::seconds{4});
    connect(&fading_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void NoticeCard::tell(const Notice& notice) {
    const bool isNews = isHidden() || notice.text != text_->text();
    text_->setText(notice.text);
    offer_->setText(notice.offer);
    offer_->setVisible(notice.accept != nullptr);
    accept_ = notice.accept;
    notice.fades ? fading_.start() : fading_.stop();
    show();
    if (isNews) {
        emit spoke(notice.text);
    }
}

} // namespace gato::desktop
