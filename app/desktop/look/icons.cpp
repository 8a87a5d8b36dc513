#include "desktop/look/icons.h"

#include "desktop/look/cat.h"
#include "desktop/look/portrait.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include <functional>

namespace gato::desktop {

namespace {

constexpr qreal side = 24; // Of the square in which every icon is drawn.

class PaintedIcon : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const Theme&)>;

    explicit PaintedIcon(Paint paint) : paint_(std::move(paint)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / side, rect.height() / side);
        paint_(*painter, Theme::of(QGuiApplication::palette()));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap{size};
        pixmap.fill(Qt::transparent);
        QPainter painter{&pixmap};
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new PaintedIcon{paint_}; }

private:
    Paint paint_;
};

QPainterPath pathOf(Glyph glyph) {
    QPainterPath path;
    const auto line = [&](const QList<QPointF>& points) { path.addPolygon(points); };
    const auto ring = [&](QPointF centre, qreal radius) {
        path.addEllipse(centre, radius, radius);
    };
    const auto arc = [&](const QRectF& box, qreal from, qreal sweep) {
        path.arcMoveTo(box, from);
        path.arcTo(box, from, sweep);
    };
    const auto mirrored = [](Glyph other) {
        return QTransform{-1, 0, 0, 1, side, 0}.map(pathOf(other));
    };
    switch (glyph) {
    case Glyph::Board:
        for (const qreal at : {9., 15.}) {
            line({{at, 4}, {at, 20}});
            line({{4, at}, {20, at}});
        }
        break;
    case Glyph::Undo:
        line({{9, 4.5}, {4.5, 9}, {9, 13.5}});
        line({{4.5, 9}, {14.5, 9}});
        path.arcTo(9.5, 9, 10, 10, 90, -180);
        path.lineTo(9, 19);
        break;
    case Glyph::Redo:
        return mirrored(Glyph::Undo);
    case Glyph::Hint:
        arc({6, 3, 12, 12}, -50, 280);
        path.lineTo(9.5, 17);
        path.lineTo(14.5, 17);
        path.closeSubpath();
        line({{10.3, 20.5}, {13.7, 20.5}});
        break;
    case Glyph::Games:
        for (const qreal at : {6., 12., 18.}) {
            ring({5, at}, 0.6);
            line({{9.5, at}, {20, at}});
        }
        break;
    case Glyph::Learn:
        line({{12, 7}, {3.5, 5}, {3.5, 17}, {12, 19}, {20.5, 17}, {20.5, 5}, {12, 7}, {12, 19}});
        break;
    case Glyph::Help:
        ring({12, 12}, 9);
        arc({9.4, 7, 5.2, 5.2}, 170, -230);
        path.lineTo(12, 13.3);
        ring({12, 16.8}, 0.2);
        break;
    case Glyph::Share:
        ring({6, 12}, 2.5);
        ring({17.5, 5.5}, 2.5);
        ring({17.5, 18.5}, 2.5);
        line({{8.3, 10.7}, {15.2, 6.8}});
        line({{8.3, 13.3}, {15.2, 17.2}});
        break;
    case Glyph::Globe:
        ring({12, 12}, 9);
        path.addEllipse({12, 12}, 4, 9);
        line({{3, 12}, {21, 12}});
        break;
    case Glyph::First:
        line({{7, 6}, {7, 18}});
        line({{17, 6}, {11, 12}, {17, 18}});
        break;
    case Glyph::Back:
        line({{15, 6}, {9, 12}, {15, 18}});
        break;
    case Glyph::Next:
        return mirrored(Glyph::Back);
    case Glyph::Last:
        return mirrored(Glyph::First);
    case Glyph::Play:
        line({{8, 6}, {18, 12}, {8, 18}, {8, 6}});
        break;
    case Glyph::Pause:
        line({{9, 6}, {9, 18}});
        line({{15, 6}, {15, 18}});
        break;
    case Glyph::Close:
        line({{7, 7}, {17, 17}});
        line({{17, 7}, {7, 17}});
        break;
    }
    return path;
}

} // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon{new PaintedIcon{[glyph](QPainter& painter, const Theme& theme) {
        painter.strokePath(pathOf(glyph), roundPen(theme.accent, 2));
    }}};
}

QIcon iconOf(Piece piece) {
    return QIcon{new PaintedIcon{[piece](QPainter& painter, const Theme& theme) {
        paintBadge(painter, {0, 0, side, side}, piece, theme);
    }}};
}

QIcon iconOf(Level level) {
    return QIcon{new PaintedIcon{[level](QPainter& painter, const Theme&) {
        paintCat(painter, {0, 0, side, side}, level);
    }}};
}

QIcon iconOf(Picture picture) {
    return QIcon{new PaintedIcon{[picture](QPainter& painter, const Theme&) {
        paintPortrait(painter, {0, 0, side, side}, picture);
    }}};
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {16, 32, 48, 128}) {
        icon.addFile(QStringLiteral(":/icons/gato-%1.png").arg(size), {size, size});
    }
    return icon;
}

} // namespace gato::desktop
