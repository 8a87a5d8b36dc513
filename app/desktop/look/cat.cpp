// The cat of the icon, in the icon's square of 128. The page draws the same in cats.html.
#include "desktop/look/cat.h"

#include "desktop/look/pieces.h"

#include <QPainter>
#include <QPainterPath>

namespace gato::desktop {

namespace {

constexpr qreal iconSide = 128;
constexpr QRgb cream = 0xfffdf9;
constexpr QRgb pupil = 0x1d1b1a;
constexpr std::array<QRgb, 5> furs{0xb8641e, 0xd0587e, 0x0f8080, 0x5a55b0, 0x45525c};
/// The left eye's; the right one is its mirror image.
constexpr QPointF eye{42, 66};

QPainterPath head() {
    QPainterPath path{{14, 14}};
    path.quadTo(14, 7, 20, 10);
    path.lineTo(46, 27);
    path.quadTo(64, 22, 82, 27);
    path.lineTo(108, 10);
    path.quadTo(114, 7, 114, 14);
    path.lineTo(114, 50);
    path.quadTo(120, 61, 120, 74);
    path.cubicTo(120, 103, 95, 120, 64, 120);
    path.cubicTo(33, 120, 8, 103, 8, 74);
    path.quadTo(8, 61, 14, 50);
    path.closeSubpath();
    return path;
}

void fillCircle(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void strokeCurve(QPainter& painter, QPointF from, QPointF bend, QPointF to, qreal width) {
    QPainterPath path{from};
    path.quadTo(bend, to);
    painter.strokePath(path, roundPen(QColor{cream}, width));
}

// A dizzy cat, a kitten, a calm one, a stern one, and one with spectacles. `inwards` is 1 for the
// left eye, and -1 for the right one, which is drawn in a mirror.
void paintEye(QPainter& painter, Level level, Mood mood, int inwards) {
    if (mood == Mood::Glad || mood == Mood::Sorry) {
        const qreal arch = mood == Mood::Glad ? -20 : 14;
        strokeCurve(painter, eye + QPointF{-11, 2}, eye + QPointF{0, arch}, eye + QPointF{11, 2},
                    7);
    } else {
        const qreal radius = level == Level::Easy ? 16 : 12;
        QPointF look = mood == Mood::Thinking ? QPointF{4. * inwards, -5} : QPointF{};
        look += level == Level::Random ? QPointF{2, 4. * inwards} : QPointF{};
        fillCircle(painter, eye, radius, cream);
        fillCircle(painter, eye + look, radius * (level == Level::Easy ? 0.66 : 0.5), pupil);
        if (level == Level::Easy) {
            fillCircle(painter, eye + look + QPointF{4. * inwards, -4}, 3.5, cream);
        }
    }
    if (level == Level::Hard) {
        painter.setPen(roundPen(QColor{pupil}, 8));
        painter.drawLine(eye + QPointF{-14, -19}, eye + QPointF{14, -9});
    } else if (level == Level::Best) {
        painter.setPen(roundPen(QColor{0xffc933}, 5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(eye, 18, 18);
        painter.drawLine(eye + QPointF{18, 0}, eye + QPointF{22, 0});
    }
}

void paintHalf(QPainter& painter, Level level, Mood mood, int inwards) {
    painter.setPen(roundPen(QColor{0xffb3a6}, 3));
    painter.setBrush(QColor{0xffb3a6});
    painter.drawPolygon(QPolygonF{{{23, 23}, {36, 32}, {23, 41}}});
    paintEye(painter, level, mood, inwards);
    painter.setPen(roundPen(QColor{cream}, 3.5));
    painter.drawLine(19, 89, 36, 91);
    painter.drawLine(24, 103, 38, 98);
    if (mood == Mood::Sorry) {
        strokeCurve(painter, {64, 99}, {57, 99}, {53, 106}, 4);
    } else {
        strokeCurve(painter, {64, 93}, {59, mood == Mood::Glad ? 110. : 103.}, {51, 97}, 4);
    }
}

} // namespace

void paintCat(QPainter& painter, const QRectF& box, Level level, Mood mood) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / iconSide, box.height() / iconSide);
    painter.fillPath(head(), QColor{furs[static_cast<int>(level)]});
    if (level == Level::Random && mood != Mood::Sorry) {
        fillCircle(painter, {68, 105}, 7, 0xffb3a6); // Its tongue.
    }
    paintHalf(painter, level, mood, 1);
    painter.translate(iconSide, 0);
    painter.scale(-1, 1);
    paintHalf(painter, level, mood, -1);
    painter.setBrush(QColor{cream});
    painter.drawPolygon(QPolygonF{{{58, 85}, {70, 85}, {64, 91}}});
    painter.restore();
}

} // namespace gato::desktop
