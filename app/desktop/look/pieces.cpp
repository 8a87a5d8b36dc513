#include "desktop/look/pieces.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <cmath>
#include <numbers>

namespace gato::desktop {

namespace {

constexpr std::array<QRgb, Rules::maxPlayers> discColours{0xe5483a, 0xffc933, 0x3fbf74, 0x9fd0ff,
                                                          0xb583f0, 0xff8ac6, 0x52d6e0, 0xd4c2ad};
constexpr std::array<QRgb, 2> stoneColours{0x262322, 0xf7f4ee};

// Clockwise from the top; every other corner lies at `inner`, which makes a star.
QPainterPath polygon(int corners, qreal outer, qreal inner, qreal drop = 0) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        const qreal radius = corner % 2 == 0 ? outer : inner;
        points << QPointF{radius * std::sin(angle), drop - radius * std::cos(angle)};
    }
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

// The pen's strokes, in the order that a hand makes them, reaching about 1 from the origin.
QList<QPainterPath> strokesOf(Mark mark) {
    QPainterPath path;
    switch (mark) {
    case Mark::X:
        path.moveTo(-0.88, -0.88);
        path.lineTo(0.88, 0.88);
        return {path, QTransform::fromScale(-1, 1).map(path)};
    case Mark::O:
        path.moveTo(0, -1);
        path.arcTo(-1, -1, 2, 2, 90, 360);
        break;
    case Mark::A:
        return {polygon(3, 1.15, 1.15, 0.2)};
    case Mark::B:
        path.addRect(-0.85, -0.85, 1.7, 1.7);
        break;
    case Mark::C:
        return {polygon(4, 1.1, 0.88)};
    case Mark::D:
        return {polygon(10, 1.12, 0.52, 0.08)};
    case Mark::E:
        return {polygon(6, 1.06, 1.06)};
    case Mark::F:
        path.moveTo(0, -0.42);
        path.cubicTo(0.45, -1.4, 1.85, -0.45, 0, 0.98);
        path.cubicTo(-1.85, -0.45, -0.45, -1.4, 0, -0.42);
        break;
    }
    return {path};
}

void paintShape(QPainter& painter, Mark mark, qreal reach, QPen pen, qreal progress = 1) {
    const QList<QPainterPath> strokes = strokesOf(mark);
    painter.setBrush(Qt::NoBrush);
    qreal left = progress * strokes.size();
    for (const QPainterPath& unit : strokes) {
        const QPainterPath stroke = QTransform::fromScale(reach, reach).map(unit);
        if (left <= 0) {
            break;
        }
        if (left < 1) {
            const qreal length = stroke.length() / pen.widthF();
            pen.setDashPattern({length * left, length * 2});
        }
        painter.strokePath(stroke, pen);
        --left;
    }
}

void paintDisc(QPainter& painter, Mark mark, qreal radius) {
    const QColor colour = discColours[indexOf(mark)];
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.darker(114));
    painter.drawEllipse(QPointF{}, radius, radius);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF{}, radius * 0.8, radius * 0.8);

    const qreal width = radius * 0.15;
    painter.translate(0, width / 4);
    paintShape(painter, mark, radius * 0.42, roundPen(faded(Qt::white, 0.45F), width));
    painter.translate(0, -width / 4);
    paintShape(painter, mark, radius * 0.42, roundPen(colour.darker(190), width));
}

void paintStone(QPainter& painter, Mark mark, qreal radius) {
    const QColor colour = colourOf({mark, BoardStyle::Wood});
    const bool black = mark == Mark::X;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Qt::black, 0.28F));
    painter.drawEllipse(QPointF{radius * 0.03, radius * 0.08}, radius, radius);

    QRadialGradient shine{QPointF{-0.35, -0.4} * radius, radius * 1.5};
    shine.setColorAt(0, colour.lighter(black ? 260 : 115));
    shine.setColorAt(0.55, colour);
    shine.setColorAt(1, colour.darker(125));
    painter.setBrush(shine);
    painter.drawEllipse(QPointF{}, radius, radius);
    paintShape(painter, mark, radius * 0.38,
               roundPen(black ? QColor{0xd8d2c8} : colour.darker(250), std::max(1., radius / 8)));
}

} // namespace

QColor colourOf(Piece piece) {
    const auto index = static_cast<std::size_t>(indexOf(piece.mark));
    const bool isStone = piece.style == BoardStyle::Wood && index < stoneColours.size();
    return isStone ? stoneColours[index] : discColours[index];
}

qreal radiusOf(BoardStyle style) {
    return style == BoardStyle::Rack ? 0.42 : 0.46;
}

void paintPiece(QPainter& painter, const QRectF& cell, Piece piece, const Theme& theme,
                qreal progress) {
    const qreal side = cell.width();
    const qreal radius = side * radiusOf(piece.style);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    switch (piece.style) {
    case BoardStyle::Paper:
        paintShape(painter, piece.mark, side * 0.27,
                   roundPen(theme.stroke(piece.mark), side * 0.09), progress);
        break;
    case BoardStyle::Rack:
        paintDisc(painter, piece.mark, radius);
        break;
    case BoardStyle::Wood:
        painter.setOpacity(painter.opacity() * progress);
        paintStone(painter, piece.mark, radius * (1.35 - 0.35 * progress));
        break;
    }
    painter.restore();
}

void stampPiece(QPainter& painter, const QRect& cell, Piece piece, const Theme& theme) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString key =
        QString::asprintf("piece %d %d %d %d %g", indexOf(piece.mark),
                          static_cast<int>(piece.style), theme.dark ? 1 : 0, cell.width(), ratio);
    QPixmap stamp;
    if (!QPixmapCache::find(key, &stamp)) {
        stamp = QPixmap{cell.size() * ratio};
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter maker{&stamp};
        paintPiece(maker, QRect{{}, cell.size()}, piece, theme);
        maker.end();
        QPixmapCache::insert(key, stamp);
    }
    painter.drawPixmap(cell.topLeft(), stamp);
}

void paintBadge(QPainter& painter, const QRectF& box, Piece piece, const Theme& theme) {
    const qreal spare = box.width() * (piece.style == BoardStyle::Paper ? 0.14 : 0);
    paintPiece(painter, box.adjusted(-spare, -spare, spare, spare), piece, theme);
    if (piece.style == BoardStyle::Wood) {
        // Without its board, a black or a white stone would melt into the background.
        const qreal radius = box.width() * radiusOf(piece.style);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(faded(theme.muted, 0.7F));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box.center(), radius, radius);
        painter.restore();
    }
}

QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace gato::desktop
