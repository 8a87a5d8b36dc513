#include "desktop/board/annotations.h"

#include "desktop/look/pieces.h"
#include "wording/wording.h"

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

void paintOutcome(QPainter& painter, const QRectF& cell, const Theme& theme,
                  const Outcome& outcome) {
    constexpr int sideForWords = 104;
    const bool roomy = cell.width() >= sideForWords;
    const QString text = roomy ? Wording::system().outcome(outcome) : signOf(outcome);
    QFont font = painter.font();
    font.setPixelSize(std::clamp(static_cast<int>(cell.width() * 0.36), 7, roomy ? 13 : 16));
    font.setBold(true);
    painter.setFont(font);

    const qreal height = font.pixelSize() * 1.7;
    const qreal width = QFontMetricsF{font}.horizontalAdvance(text) + height / 2;
    QRectF pill{0, 0, std::clamp(width, std::min(height, cell.width()), cell.width()), height};
    pill.moveCenter(cell.center());
    const QColor otherwise = outcome.value == Value::Loss ? theme.bad : theme.muted;
    painter.setPen(Qt::NoPen);
    painter.setBrush(outcome.value == Value::Win ? theme.good : otherwise);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(theme.surface);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// What writing over a cell is drawn on, and in.
struct Ink {
    QColor ground;
    QColor text;
};

// A disc or a stone keeps its colour under the writing.
Ink inkOver(const Game& game, Cell cell, const Ink& usual) {
    const BoardStyle style = styleOf(game.rules());
    if (!game.at(cell) || style == BoardStyle::Paper) {
        return usual;
    }
    const QColor piece = colourOf({*game.at(cell), style});
    return {piece, piece.lightnessF() < 0.3F ? Qt::white : Qt::black};
}

void paintNumber(QPainter& painter, const QRectF& cell, const Ink& ink, std::size_t number) {
    constexpr std::size_t firstOfThreeDigits = 100;
    const qreal radius = std::min(cell.width() * 0.33, 15.);
    QFont font = painter.font();
    font.setPixelSize(
        std::max(6, static_cast<int>(radius * (number < firstOfThreeDigits ? 1.25 : 0.95))));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.ground);
    painter.drawEllipse(cell.center(), radius, radius);
    painter.setPen(ink.text);
    painter.drawText(cell, Qt::AlignCenter, QString::number(number));
}

void paintMarkup(QPainter& painter, const QRectF& cell, const Ink& ink, const QString& text) {
    QFont font = painter.font();
    font.setPixelSize(
        std::clamp(static_cast<int>(cell.width() * (text.size() > 2 ? 0.34 : 0.5)), 7, 26));
    font.setBold(true);
    painter.setFont(font);
    const QFontMetricsF metrics{font};
    const QString shown = metrics.elidedText(text, Qt::ElideRight, cell.width() * 0.95);
    const qreal height = font.pixelSize() * 1.35;
    QRectF pill{0, 0, std::max(height, metrics.horizontalAdvance(shown) + height / 3), height};
    pill.moveCenter(cell.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.ground);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(ink.text);
    painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, shown);
}

// The player's piece, small, in a ring that is broken while the threat waits.
void paintThreat(QPainter& painter, const BoardGeometry& board, const Theme& theme,
                 const Threat& threat, bool sharesCell) {
    const qreal radius = board.side * (sharesCell ? 0.2 : 0.27);
    const qreal shift = sharesCell ? (indexOf(threat.mark) % 2 == 0 ? -radius : radius) : 0;
    const QPointF centre = board.centreOf(threat.cell) + QPointF{shift, 0};
    QPen ring = roundPen(threat.isWaiting ? theme.muted : theme.bad, std::max(1.5, radius / 6));
    ring.setStyle(threat.isWaiting ? Qt::DotLine : Qt::SolidLine);
    if (board.style != BoardStyle::Paper) { // There a ring would be taken for O.
        painter.setPen(ring);
        painter.setBrush(theme.surface);
        painter.drawEllipse(centre, radius, radius);
    }
    const QPointF corner{radius * 0.75, radius * 0.75};
    paintBadge(painter, {centre - corner, centre + corner}, {threat.mark, board.style}, theme);
}

// A road sign: a ring with a bar across it. A cross would be taken for X's mark.
void paintForbidden(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const qreal radius = cell.width() * 0.24;
    const QPointF corner{radius * 0.7, -radius * 0.7};
    painter.setPen(roundPen(theme.bad, std::max(1.5, cell.width() * 0.06)));
    painter.setBrush(theme.surface);
    painter.drawEllipse(cell.center(), radius, radius);
    painter.drawLine(cell.center() - corner, cell.center() + corner);
}

} // namespace

void paintAnnotations(QPainter& painter, const QRect& dirty, const BoardGeometry& board,
                      const Theme& theme, const BoardScene& scene, const BoardMoment& moment) {
    const BoardNotes& notes = scene.notes;
    const auto& moves = scene.game.moves();
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (const std::size_t number = notes.numberOf(ply, moves.size()); number > 0) {
            paintNumber(painter, board.rectOf(moves[ply]),
                        inkOver(scene.game, moves[ply], {theme.surface, theme.ink}), number);
        }
    }
    for (const Cell cell : scene.game.forbidden()) {
        paintForbidden(painter, board.rectOf(cell), theme);
    }
    if (notes.foul) {
        for (const Cell cell : notes.foul->marks) {
            outline(painter, board, theme, cell, theme.bad);
        }
    }
    for (const Cell cell : notes.branches) {
        const qreal radius = std::clamp(board.side * 0.13, 3., 9.);
        painter.setPen(roundPen(theme.surface, 1.5));
        painter.setBrush(theme.accent);
        painter.drawEllipse(board.centreOf(cell), radius, radius);
    }
    for (const auto& [cell, text] : notes.markup) {
        paintMarkup(painter, board.rectOf(cell),
                    inkOver(scene.game, cell, {theme.surface, theme.accent}), text);
    }
    for (const auto& [cell, outcome] : notes.outcomes) {
        if (dirty.intersects(board.rectOf(cell))) {
            paintOutcome(painter, board.rectOf(cell), theme, outcome);
        }
    }
    for (const Threat& threat : notes.threats) {
        paintThreat(painter, board, theme, threat,
                    std::ranges::count(notes.threats, threat.cell, &Threat::cell) > 1);
    }
    for (const Cell cell : notes.lookAt) {
        outline(painter, board, theme, cell, theme.accent, Qt::DotLine);
    }
    if (notes.advice) {
        outline(painter, board, theme, notes.advice->move, theme.accent);
    }
    if (notes.slip) {
        outline(painter, board, theme, *notes.slip, theme.bad, Qt::DashLine);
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

} // namespace gato::desktop
