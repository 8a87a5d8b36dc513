#include "desktop/panels/play_area.h"

#include "desktop/look/controls.h"
#include "desktop/panels/side_bar.h"

#include <QApplication>
#include <QHBoxLayout>

#include <cmath>

namespace gato::desktop {

PlayArea::PlayArea(QLayout* boardColumn, SideBar* sideBar) : sideBar_(sideBar) {
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(boardColumn, 1);
    row->addWidget(sideBar);
}

// The margins and the text follow from the size, so they must not hold the window at that size.
QSize PlayArea::minimumSizeHint() const {
    return {630, 240};
}

void PlayArea::resizeEvent(QResizeEvent*) {
    constexpr QSizeF roomForUsualText{1100, 680};
    constexpr qreal largestScale = 1.5;
    constexpr qreal scaleStep = 0.125;
    constexpr qreal widestBoard = 1.2; // Of the height.

    const qreal room =
        std::min(width() / roomForUsualText.width(), height() / roomForUsualText.height());
    const qreal scale = std::clamp(std::floor(room / scaleStep) * scaleStep, 1., largestScale);
    if (std::exchange(scale_, scale) != scale) {
        setFont(scaled(QApplication::font(), scale));
        sideBar_->fitToFont();
    }
    const int needed = static_cast<int>(height() * widestBoard) + sideBar_->width();
    const int margin = std::max(0, (width() - std::max(needed, 1000)) / 2);
    layout()->setContentsMargins(margin, 0, margin, 0);
}

} // namespace gato::desktop
