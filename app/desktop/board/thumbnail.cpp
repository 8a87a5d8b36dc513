#include "desktop/board/thumbnail.h"

#include "desktop/board/board_painter.h"

#include <QPainter>

namespace gato::desktop {

// Painted large and then shrunk, because a board has whole pixels for its cells and least widths
// for its lines.
QPixmap thumbnailOf(const Game& game, const QSize& size, const Theme& theme, qreal pixelRatio) {
    const QRect room{{}, size * 4};
    QPixmap picture{room.size()};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    BoardPainter{{game.rules(), room, false}, theme, 1}.paint(painter, room, {game});
    painter.end();
    picture = picture.scaled(size * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace gato::desktop
