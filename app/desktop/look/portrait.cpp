#include "desktop/look/portrait.h"

#include "record/pictures.h"

#include <QPainter>

namespace gato::desktop {

void paintPortrait(QPainter& painter, const QRectF& box, Picture picture) {
    constexpr qreal side = 100;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / side, box.height() / side);
    painter.setPen(Qt::NoPen);
    for (const Patch& patch : patchesOf(picture)) {
        painter.setBrush(QColor::fromString(patch.colour));
        painter.drawPolygon(QPolygonF{patch.outline});
    }
    painter.restore();
}

} // namespace gato::desktop
