#include "desktop/board/board_geometry.h"

namespace gato::desktop {

BoardGeometry::BoardGeometry(const Rules& rules, const QRect& room, bool labelled)
    : rules(rules), style(styleOf(rules)), labelled(labelled) {
    const int headroom = labelled && style == BoardStyle::Rack ? 1 : 0;
    const auto sideWithin = [&](int margin) {
        return std::max(1, std::min((room.width() - 2 * margin) / rules.width(),
                                    (room.height() - 2 * margin) / (rules.height() + headroom)));
    };
    const int margin = labelled ? std::clamp(sideWithin(0) / 3, 18, 28) : 4;
    side = sideWithin(margin);
    grid.setSize(QSize{rules.width(), rules.height()} * side);
    grid.moveCenter(room.center() + QPoint{0, headroom * side / 2});
    panel = grid.adjusted(-margin, -margin, margin, margin);
}

QRect BoardGeometry::rectOf(Cell cell) const {
    return {grid.left() + cell.column * side, grid.top() + (rules.height() - 1 - cell.row) * side,
            side, side};
}

QRect BoardGeometry::above(int column) const {
    return {grid.left() + column * side, panel.top() - side, side, side};
}

QRect BoardGeometry::reachOf(Cell cell) const {
    if (style == BoardStyle::Rack) {
        return above(cell.column).united(rectOf({cell.column, 0})).adjusted(-3, -3, 3, 3);
    }
    const int spare = side / 4 + 2;
    return rectOf(cell).adjusted(-spare, -spare, spare, spare);
}

} // namespace gato::desktop
