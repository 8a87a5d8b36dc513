#include "desktop/tournament/board_wall.h"

#include "wording/tournament_words.h"

#include <QMouseEvent>
#include <QPainter>

namespace gato::desktop {

BoardWall::BoardWall(service::Director& director) : director_(director) {
    setObjectName("boardWall");
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Press a board to enlarge it, and again to see them all."));
    connect(&director, &service::Director::changed, this, &BoardWall::layOut);
    connect(&director, &service::Director::boardChanged, this, &BoardWall::updateWhatChanged);
    layOut();
}

void BoardWall::layOut() {
    const auto pairings = director_.state().latestPairings();
    const bool isOneShown =
        !enlarged_.isEmpty() && std::ranges::count(pairings, enlarged_, &Pairing::table) > 0;
    QStringList names;
    tiles_.clear();
    for (const Pairing& pairing : pairings) {
        if (const auto table = director_.tableOf(pairing);
            table && (!isOneShown || pairing.table == enlarged_)) {
            tiles_.push_back({pairing, table});
            names += pairingText(Wording::system(), director_.state(), pairing);
        }
    }
    setAccessibleName(names.join(u'\n'));
    update();
}

void BoardWall::updateWhatChanged() {
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (tiles_[index].version != tiles_[index].table->state().version) {
            update(rectOf(index));
        }
    }
}

// With as many columns as make the tiles largest.
QRect BoardWall::rectOf(std::size_t index) const {
    const int count = static_cast<int>(tiles_.size());
    const auto rowsWith = [&](int columns) { return (count + columns - 1) / columns; };
    const auto sideWith = [&](int columns) {
        return std::min(width() / columns, height() / rowsWith(columns));
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) {
        columns = sideWith(more) > sideWith(columns) ? more : columns;
    }
    const QSize size{width() / columns, height() / rowsWith(columns)};
    const int place = static_cast<int>(index);
    return {{place % columns * size.width(), place / columns * size.height()}, size};
}

void BoardWall::paintEvent(QPaintEvent* event) {
    if (tiles_.empty()) {
        return;
    }
    const QRect tile{{}, rectOf(0).size()};
    QFont font = this->font();
    font.setPixelSize(std::clamp(std::min(tile.height(), tile.width()) / 12, 10, 28));
    const int caption = font.pixelSize() * 3 / 2;
    const Theme& theme = Theme::of(palette());
    const BoardGeometry board{director_.state().plan.rules, tile.adjusted(4, 4, -4, -caption),
                              false};
    if (!painter_ || !painter_->suits(board, theme, devicePixelRatio())) {
        painter_.emplace(board, theme, devicePixelRatio());
    }
    QPainter painter{this};
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (!event->region().intersects(rectOf(index))) {
            continue;
        }
        Tile& shown = tiles_[index];
        shown.version = shown.table->state().version;
        painter.save();
        painter.translate(rectOf(index).topLeft());
        painter_->paint(painter, tile, {shown.table->state().game()});
        font.setBold(shown.pairing.isDecided);
        painter.setFont(font);
        painter.setPen(shown.pairing.isDecided ? theme.accent : theme.ink);
        QString text = pairingText(Wording::system(), director_.state(), shown.pairing);
        if (tiles_.size() == 1) {
            const QString more = text + QStringLiteral(" · ") +
                                 Wording::system().status(shown.table->state(), Sender{});
            text = painter.fontMetrics().horizontalAdvance(more) <= tile.width() ? more : text;
        }
        painter.drawText(QRect{0, board.panel.bottom(), tile.width(), caption}, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, tile.width()));
        painter.restore();
    }
}

void BoardWall::mousePressEvent(QMouseEvent* event) {
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (rectOf(index).contains(event->position().toPoint())) {
            enlarged_ =
                tiles_[index].pairing.table == enlarged_ ? QString{} : tiles_[index].pairing.table;
        }
    }
    layOut();
}

} // namespace gato::desktop
