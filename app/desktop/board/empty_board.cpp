#include "desktop/board/empty_board.h"

#include "desktop/look/pieces.h"
#include "record/codes.h"

#include <QPainter>

namespace gato::desktop {

namespace {

constexpr QRgb woodInk = 0x33220c;

void paintPanel(QPainter& painter, const BoardGeometry& board, const QBrush& fill,
                const QColor& edge) {
    const qreal radius = board.labelled ? 14 : 5;
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF{board.panel}.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintPaper(QPainter& painter, const BoardGeometry& board, const Theme& theme) {
    paintPanel(painter, board, theme.surface, theme.rule);
    const QRectF grid = board.grid;
    const qreal inset = board.side * 0.06;
    painter.setPen(roundPen(theme.dark ? theme.rule.lighter(160) : theme.rule.darker(125),
                            std::max(1., board.side * 0.03)));
    for (int column = 1; column < board.rules.width(); ++column) {
        const qreal x = grid.left() + column * board.side;
        painter.drawLine(QLineF{x, grid.top() + inset, x, grid.bottom() - inset});
    }
    for (int row = 1; row < board.rules.height(); ++row) {
        const qreal y = grid.top() + row * board.side;
        painter.drawLine(QLineF{grid.left() + inset, y, grid.right() - inset, y});
    }
}

void paintRack(QPainter& painter, const BoardGeometry& board, const Theme& theme) {
    paintPanel(painter, board, theme.rack, theme.rack.darker(125));
    const qreal radius = board.side * (radiusOf(BoardStyle::Rack) - 0.015);
    const qreal lip = board.side * 0.03;
    painter.setPen(Qt::NoPen);
    for (int index = 0; index < board.rules.cellCount(); ++index) {
        const QPointF centre = board.centreOf(board.rules.cellAt(index));
        painter.setBrush(theme.rack.lighter(122));
        painter.drawEllipse(centre + QPointF{0, lip / 2}, radius + lip, radius + lip);
        painter.setBrush(theme.rack.darker(140));
        painter.drawEllipse(centre - QPointF{0, lip / 2}, radius + lip / 2, radius + lip / 2);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.drawEllipse(centre, radius, radius);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
}

// The dots of a go board: near each corner, and in the middle where there is one.
std::vector<Cell> starPoints(const Rules& rules) {
    const int in = std::min(rules.width(), rules.height()) < 13 ? 2 : 3;
    const int right = rules.width() - 1 - in;
    const int top = rules.height() - 1 - in;
    std::vector<Cell> points{{in, in}, {in, top}, {right, in}, {right, top}};
    if (rules.width() % 2 == 1 && rules.height() % 2 == 1) {
        points.push_back({rules.width() / 2, rules.height() / 2});
    }
    return points;
}

void paintWood(QPainter& painter, const BoardGeometry& board, const Theme& theme) {
    paintPanel(painter, board, theme.wood, theme.wood.darker(125));
    const int right = board.rules.width() - 1;
    const int top = board.rules.height() - 1;
    // On whole pixels, or some lines would be blurred and others sharp.
    const auto crossing = [&](Cell cell) {
        return QPointF{board.rectOf(cell).topLeft()} + QPointF{1, 1} * ((board.side >> 1) + 0.5);
    };
    painter.setPen(faded(woodInk, 0.6F));
    for (int column = 0; column <= right; ++column) {
        painter.drawLine(crossing({column, 0}), crossing({column, top}));
    }
    for (int row = 0; row <= top; ++row) {
        painter.drawLine(crossing({0, row}), crossing({right, row}));
    }
    painter.setBrush(faded(woodInk, 0.85F));
    for (const Cell point : starPoints(board.rules)) {
        painter.drawEllipse(crossing(point), board.side * 0.08, board.side * 0.08);
    }
}

void paintCoordinates(QPainter& painter, const BoardGeometry& board, const QColor& colour) {
    const int margin = board.grid.left() - board.panel.left();
    QFont font = painter.font();
    font.setPixelSize(std::clamp(board.side / 2, 7, 13));
    painter.setFont(font);
    painter.setPen(colour);
    constexpr int centred = Qt::AlignCenter | Qt::TextDontClip;
    for (int column = 0; column < board.rules.width(); ++column) {
        const QRect cell = board.rectOf({column, 0});
        painter.drawText(QRect{cell.left(), cell.bottom() - 1, board.side, margin}, centred,
                         codeOf(Cell{column, 0}).left(1));
    }
    for (int row = 0; row < board.rules.height(); ++row) {
        const QRect cell = board.rectOf({0, row});
        painter.drawText(QRect{board.panel.left() + 2, cell.top(), margin, board.side}, centred,
                         codeOf(Cell{0, row}).mid(1));
    }
}

} // namespace

void paintEmptyBoard(QPainter& painter, const BoardGeometry& board, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QColor lettering = theme.muted;
    switch (board.style) {
    case BoardStyle::Paper:
        paintPaper(painter, board, theme);
        break;
    case BoardStyle::Rack:
        paintRack(painter, board, theme);
        lettering = faded(Qt::white, 0.9F);
        break;
    case BoardStyle::Wood:
        paintWood(painter, board, theme);
        lettering = woodInk;
        break;
    }
    if (board.labelled) {
        paintCoordinates(painter, board, lettering);
    }
    painter.restore();
}

} // namespace gato::desktop
