#include "desktop/board/annotations.h"

#include "desktop/look/pieces.h"

#include <QCoreApplication>
#include <QPainter>

namespace gato::desktop {

namespace {

// Drawn over a rim of the surface's colour, so that it shows on paper, rack and wood alike.
void outline(QPainter& painter, const BoardGeometry& board, const Theme& theme, Cell cell,
             const QColor& colour, Qt::PenStyle dashes = Qt::SolidLine) {
    const qreal width = std::clamp(board.side * 0.07, 2., 4.5);
    const bool paper = board.style == BoardStyle::Paper;
    const qreal inset = board.side * (paper ? 0.07 : 0.5 - radiusOf(board.style));
    const QRectF box = QRectF{board.rectOf(cell)}.adjusted(inset, inset, -inset, -inset);
    const qreal radius = paper ? board.side / 10. : box.width() / 2;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(theme.surface, width + 2.5));
    painter.drawRoundedRect(box, radius, radius);
    QPen pen = roundPen(colour, width);
    pen.setStyle(dashes);
    painter.setPen(pen);
    painter.drawRoundedRect(box, radius, radius);
}

// A sign as well as a colour tells the three apart.
QString shortFormOf(const Outcome& outcome) {
    if (outcome.value == Value::Draw) {
        return QStringLiteral("=");
    }
    return QChar{outcome.value == Value::Win ? u'+' : u'−'} +
           (outcome.moves ? QString::number(*outcome.moves) : QString{});
}

void paintOutcome(QPainter& painter, const QRectF& cell, const Theme& theme,
                  const Outcome& outcome) {
    constexpr int sideForWords = 104;
    const bool roomy = cell.width() >= sideForWords;
    const QString text = roomy ? describe(outcome) : shortFormOf(outcome);
    QFont font = painter.font();
    font.setPixelSize(std::clamp(static_cast<int>(cell.width() * 0.36), 7, roomy ? 13 : 16));
    font.setBold(true);
    painter.setFont(font);

    const qreal height = font.pixelSize() * 1.7;
    const qreal width = QFontMetricsF{font}.horizontalAdvance(text) + height / 2;
    QRectF pill{0, 0, std::clamp(width, std::min(height, cell.width()), cell.width()), height};
    pill.moveCenter(cell.center());
    const QColor decisive = outcome.value == Value::Win ? theme.good : theme.bad;
    painter.setPen(Qt::NoPen);
    painter.setBrush(outcome.value == Value::Draw ? theme.muted : decisive);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(theme.surface);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

void paintAnnotations(QPainter& painter, const QRect& dirty, const BoardGeometry& board,
                      const Theme& theme, const BoardScene& scene, const BoardMoment& moment) {
    for (const auto& [cell, outcome] : scene.outcomes) {
        if (dirty.intersects(board.rectOf(cell))) {
            paintOutcome(painter, board.rectOf(cell), theme, outcome);
        }
    }
    if (scene.advice) {
        for (const Cell cell : scene.advice->cells) {
            outline(painter, board, theme, cell, theme.accent, Qt::DotLine);
        }
        outline(painter, board, theme, scene.advice->move, theme.accent);
    }
    if (scene.slip) {
        outline(painter, board, theme, *scene.slip, theme.bad, Qt::DashLine);
    }
    if (moment.cursor) {
        const QRectF box = QRectF{board.rectOf(*moment.cursor)}.adjusted(1, 1, -1, -1);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {roundPen(theme.surface, 4), roundPen(theme.ink, 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(box, board.side / 8., board.side / 8.);
        }
    }
}

QString describe(const Outcome& outcome) {
    if (outcome.value == Value::Draw) {
        return QCoreApplication::translate("Outcomes", "Draw");
    }
    if (!outcome.moves) {
        return outcome.value == Value::Win ? QCoreApplication::translate("Outcomes", "Win")
                                           : QCoreApplication::translate("Outcomes", "Loss");
    }
    return (outcome.value == Value::Win ? QCoreApplication::translate("Outcomes", "Win in %1")
                                        : QCoreApplication::translate("Outcomes", "Loss in %1"))
        .arg(*outcome.moves);
}

} // namespace gato::desktop
