#include "desktop/board/worksheet.h"

#include "desktop/look/pieces.h"
#include "record/codes.h"

#include <QPainter>

namespace gato::desktop {

namespace {

/// The margin that holds the coordinates, in cells.
qreal marginOf(const Rules& rules) {
    return std::clamp(std::max(rules.width(), rules.height()) * 0.08, 0.3, 1.);
}

QSizeF sizeInCells(const Rules& rules) {
    return QSizeF(rules.width(), rules.height()) + QSizeF{2, 2} * marginOf(rules);
}

class Worksheet {
public:
    Worksheet(QPainter& painter, const QRectF& room, const Rules& rules)
        : painter_(painter), rules_(rules),
          side_(std::min(room.width() / sizeInCells(rules).width(),
                         room.height() / sizeInCells(rules).height())),
          grid_({}, QSizeF(rules.width(), rules.height()) * side_) {
        grid_.moveCenter(room.center());
        ink_.strokes.fill(QColor{Qt::black}.rgb());
    }

    void paint(const BoardScene& scene) const {
        const Game& game = scene.game;
        for (const Cell cell : game.line()) {
            painter_.fillRect(rectOf(cell), QColor{Qt::lightGray});
        }
        paintGrid();
        for (int index = 0; index < rules_.cellCount(); ++index) {
            if (const auto mark = game.at(rules_.cellAt(index))) {
                paintPiece(painter_, rectOf(rules_.cellAt(index)), {*mark}, ink_);
            }
        }
        for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
            if (const std::size_t number = scene.notes.numberOf(ply, game.moves().size())) {
                paintNumber(rectOf(game.moves()[ply]), QString::number(number));
            }
        }
    }

private:
    [[nodiscard]] QRectF rectOf(Cell cell) const {
        return {grid_.left() + cell.column * side_, grid_.bottom() - (cell.row + 1) * side_, side_,
                side_};
    }

    /// `size` is in cells.
    void write(const QRectF& box, qreal size, const QString& text) const {
        QFont font = painter_.font();
        font.setPixelSize(std::max(1, static_cast<int>(side_ * size)));
        painter_.setFont(font);
        painter_.setPen(Qt::black);
        painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    /// On a white disc, so that no stroke of the mark runs through it.
    void paintNumber(const QRectF& cell, const QString& number) const {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(Qt::white);
        painter_.drawEllipse(cell.center(), side_ * 0.19, side_ * 0.19);
        write(cell, std::min(0.32, 0.5 / static_cast<qreal>(number.size())), number);
    }

    void paintGrid() const {
        const qreal margin = marginOf(rules_) * side_;
        const qreal letters = marginOf(rules_) * 0.5;
        for (int column = 0; column < rules_.width(); ++column) {
            write({rectOf({column, 0}).bottomLeft(), QSizeF{side_, margin}}, letters,
                  codeOf(Cell{column, 0}).left(1));
        }
        for (int row = 0; row < rules_.height(); ++row) {
            write({rectOf({0, row}).topLeft() - QPointF{margin, 0}, QSizeF{margin, side_}}, letters,
                  QString::number(row + 1));
        }
        painter_.setPen(QPen{Qt::darkGray, margin / 30});
        painter_.setBrush(Qt::NoBrush);
        for (int index = 0; index < rules_.cellCount(); ++index) {
            painter_.drawRect(rectOf(rules_.cellAt(index)));
        }
        // A heavy floor shows that marks fall.
        if (rules_.gravity()) {
            painter_.setPen(QPen{Qt::black, margin / 7});
            painter_.drawLine(grid_.bottomLeft(), grid_.bottomRight());
        }
    }

    QPainter& painter_;
    Rules rules_;
    qreal side_;
    QRectF grid_;
    Theme ink_;
};

} // namespace

void paintWorksheet(QPainter& painter, const QRectF& room, const BoardScene& scene) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Worksheet{painter, room, scene.game.rules()}.paint(scene);
    painter.restore();
}

QImage worksheetImage(const BoardScene& scene) {
    constexpr int longerSide = 1400;
    QImage image{sizeInCells(scene.game.rules())
                     .scaled(longerSide, longerSide, Qt::KeepAspectRatio)
                     .toSize(),
                 QImage::Format_RGB32};
    image.fill(Qt::white);
    QPainter painter{&image};
    paintWorksheet(painter, image.rect(), scene);
    painter.end();
    return image;
}

} // namespace gato::desktop
