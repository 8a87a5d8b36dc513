#include "desktop/board/celebration.h"

#include "desktop/look/pieces.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace gato::desktop {

Celebration::Celebration() {
    setDuration(1400);
    // It waits for the last mark to land.
    setStartValue(-0.25);
    setEndValue(1.);
}

void Celebration::paint(QPainter& painter, const BoardGeometry& board, const Line& line,
                        const Theme& theme) const {
    constexpr int pieces = 28;
    const qreal time = currentValue().toReal();
    if (state() != Running || time <= 0 || line.empty()) {
        return;
    }
    const qreal reach = std::min(board.grid.width(), board.grid.height());
    const qreal size = std::clamp(reach / 12, 22., 48.);
    for (int piece = 0; piece < pieces; ++piece) {
        // Steps of the golden ratio spread them evenly, with no pattern to be seen.
        const qreal spread = std::fmod(piece * std::numbers::phi, 1);
        const qreal lift = 0.7 + 0.6 * std::fmod(piece * std::numbers::sqrt2, 1);
        const QPointF flown{(spread - 0.5) * time * 0.9, time * (time - lift)};
        painter.save();
        painter.setOpacity(1 - time * time);
        painter.translate(board.centreOf(line[piece * line.size() / pieces]) + flown * reach);
        painter.rotate((spread - 0.5) * time * 500);
        paintPiece(painter, {-size / 2, -size / 2, size, size}, {markAt(piece % Rules::maxPlayers)},
                   theme);
        painter.restore();
    }
}

} // namespace gato::desktop
