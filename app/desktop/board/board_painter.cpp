#include "desktop/board/board_painter.h"

#include "desktop/board/annotations.h"
#include "desktop/board/empty_board.h"
#include "desktop/look/pieces.h"

#include <QEasingCurve>
#include <QPainter>

namespace gato::desktop {

namespace {

constexpr QRgb redInk = 0xd8241a;

} // namespace

BoardPainter::BoardPainter(const BoardGeometry& board, const Theme& theme, qreal pixelRatio)
    : board_(board), theme_(theme), empty_(board.panel.size() * pixelRatio) {
    empty_.setDevicePixelRatio(pixelRatio);
    empty_.fill(Qt::transparent);
    QPainter painter{&empty_};
    painter.translate(-board.panel.topLeft());
    paintEmptyBoard(painter, board, theme);
}

bool BoardPainter::suits(const BoardGeometry& board, const Theme& theme, qreal pixelRatio) const {
    return board.rules == board_.rules && board.panel == board_.panel && &theme == &theme_ &&
           pixelRatio == empty_.devicePixelRatio();
}

void BoardPainter::paint(QPainter& painter, const QRect& dirty, const BoardScene& scene,
                         const BoardMoment& moment) const {
    const Game& game = scene.game;
    const bool rack = board_.style == BoardStyle::Rack;
    painter.setRenderHint(QPainter::Antialiasing);
    if (!rack) {
        painter.drawPixmap(board_.panel.topLeft(), empty_);
    }
    // On paper the stroke lies under the marks, as a highlighter's, so that it hides none of them.
    const bool strikesUnder = board_.style == BoardStyle::Paper;
    const bool isStruck = !game.line().empty() && moment.strike > 0;
    if (isStruck && strikesUnder) {
        paintStrike(painter, game, moment.strike);
    }
    paintMarks(painter, dirty, scene, moment);
    if (scene.notes.advice) {
        const auto advised = scene.notes.slip ? game.at(*scene.notes.slip) : game.turn();
        // Small, or it would be taken for a piece that has been played.
        const QRect cell = board_.rectOf(scene.notes.advice->move);
        const int inset = cell.width() / 4;
        paintGhost(painter, cell.adjusted(inset, inset, -inset, -inset), *advised, 0.7);
    }
    if (moment.aim) {
        paintGhost(painter, board_.rectOf(*moment.aim), *game.turn(),
                   board_.style == BoardStyle::Wood ? 0.5 : 0.28);
    }
    if (rack) {
        if (moment.aim) {
            paintGhost(painter, board_.above(moment.aim->column), *game.turn(), 1);
        }
        painter.drawPixmap(board_.panel.topLeft(), empty_);
    }
    if (game.line().empty()) {
        if (!game.moves().empty() && moment.arrival >= 1) {
            paintLastMove(painter, game);
        }
    } else if (isStruck && !strikesUnder) {
        paintStrike(painter, game, moment.strike);
    }
    paintAnnotations(painter, dirty, board_, theme_, scene, moment);
}

void BoardPainter::paintMarks(QPainter& painter, const QRect& dirty, const BoardScene& scene,
                              const BoardMoment& moment) const {
    constexpr qreal ghostOpacity = 0.6;
    const Game& game = scene.game;
    const qreal outsideLine = game.line().empty() ? 1 : 1 - 0.3 * moment.strike;
    const auto stamp = [&](Cell cell, qreal opacity) {
        if (dirty.intersects(board_.rectOf(cell))) {
            const bool isInLine = std::ranges::count(game.line(), cell) > 0;
            paintGhost(painter, board_.rectOf(cell), *game.at(cell),
                       opacity * (isInLine ? 1 : outsideLine));
        }
    };
    for (const PlacedMark& placed : game.setup()) {
        stamp(placed.cell, 1);
    }
    const auto& moves = game.moves();
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        if (scene.notes.isGhost(ply, moves.size())) {
            stamp(moves[ply], ghostOpacity);
        } else if (ply + 1 == moves.size() && moment.arrival < 1) {
            paintArrival(painter, moves[ply], *game.at(moves[ply]), moment.arrival);
        } else {
            stamp(moves[ply], 1);
        }
    }
}

void BoardPainter::paintArrival(QPainter& painter, Cell cell, Mark mark, qreal progress) const {
    QRectF place = board_.rectOf(cell);
    if (board_.style == BoardStyle::Rack) {
        QEasingCurve fall{QEasingCurve::OutBounce};
        fall.setAmplitude(0.25);
        place.moveTop(std::lerp(qreal(board_.above(cell.column).top()), place.top(),
                                fall.valueForProgress(progress)));
    }
    paintPiece(painter, place, {mark, board_.style}, theme_, progress);
}

void BoardPainter::paintGhost(QPainter& painter, const QRect& place, Mark mark,
                              qreal opacity) const {
    painter.setOpacity(opacity);
    stampPiece(painter, place, {mark, board_.style}, theme_);
    painter.setOpacity(1);
}

void BoardPainter::paintLastMove(QPainter& painter, const Game& game) const {
    const Cell cell = game.moves().back();
    const qreal side = board_.side;
    if (board_.style == BoardStyle::Paper) {
        const qreal inset = side * 0.07;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(theme_.stroke(*game.at(cell)), 0.13F));
        painter.drawRoundedRect(QRectF{board_.rectOf(cell)}.adjusted(inset, inset, -inset, -inset),
                                side / 10, side / 10);
        return;
    }
    const qreal radius = side * radiusOf(board_.style);
    painter.setPen(roundPen(board_.style == BoardStyle::Rack ? QColor{Qt::white} : QColor{redInk},
                            std::max(2., side * 0.055)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(board_.centreOf(cell), radius, radius);
}

void BoardPainter::paintStrike(QPainter& painter, const Game& game, qreal progress) const {
    const QLineF centres{board_.centreOf(game.line().front()), board_.centreOf(game.line().back())};
    if (board_.style == BoardStyle::Paper) {
        const QColor ink = theme_.stroke(*game.at(game.line().front()));
        painter.setPen(roundPen(faded(ink, theme_.dark ? 0.24F : 0.17F), board_.side * 0.84));
        painter.drawLine(QLineF{centres.p1(), centres.pointAt(progress)});
        return;
    }
    const qreal overshoot = 0.36 / static_cast<qreal>(game.line().size() - 1);
    const QLineF stroke{centres.pointAt(-overshoot),
                        centres.pointAt(std::lerp(-overshoot, 1 + overshoot, progress))};
    const qreal width = std::max(4., board_.side * 0.11);
    painter.setPen(roundPen(faded(Qt::black, 0.35F), width * 1.5));
    painter.drawLine(stroke);
    painter.setPen(
        roundPen(board_.style == BoardStyle::Rack ? QColor{Qt::white} : QColor{redInk}, width));
    painter.drawLine(stroke);
}

} // namespace gato::desktop
