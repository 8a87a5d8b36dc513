#include "desktop/games/game_row.h"

#include "desktop/board/thumbnail.h"
#include "desktop/games/games_model.h"
#include "desktop/games/record_words.h"
#include "desktop/look/controls.h"
#include "desktop/look/pieces.h"
#include "desktop/look/style.h"
#include "record/codes.h"

#include <QPainter>
#include <QPixmapCache>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

constexpr int rowPadding = 8;
constexpr int linesInARow = 3;

int lineHeightOf(const QFontMetrics& metrics) {
    return metrics.height() + 7;
}

QPixmap pictureOf(const GameSummary& summary, const GamesModel& model, const QSize& size,
                  const Theme& theme, qreal pixelRatio) {
    const QString key = u"game %1 %2 %3 %4"_s.arg(
        QString::number(summary.place), summary.moves.join(u' '),
        QString::number(size.height() * pixelRatio), theme.surface.name());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        const auto kept = model.open(summary);
        picture =
            thumbnailOf(kept ? kept->record.game : Game{summary.rules}, size, theme, pixelRatio);
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

void drawElided(QPainter& painter, const QRect& room, const QString& text) {
    painter.drawText(room, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

// Each takes what it needs, and at most an even share of what is left.
void paintPlayers(QPainter& painter, QRect line, const QStringList& players, BoardStyle style,
                  const Theme& theme) {
    const int side = line.height() - 6;
    const int gap = side * 3 / 4;
    for (int index = 0; index < players.size(); ++index) {
        const int share = line.width() / static_cast<int>(players.size() - index) - side - gap;
        const int width =
            std::min(painter.fontMetrics().horizontalAdvance(players[index]) + 2, share);
        paintBadge(painter, QRect{line.left(), line.top() + 3, side, side}, {markAt(index), style},
                   theme);
        drawElided(painter, {line.left() + side + 4, line.top(), width, line.height()},
                   players[index]);
        line.setLeft(line.left() + side + width + gap);
    }
}

} // namespace

GameRow::GameRow(const GamesModel& model, QObject* parent)
    : QStyledItemDelegate(parent), model_(model) {}

QSize GameRow::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {0, linesInARow * lineHeightOf(option.fontMetrics) + 2 * rowPadding};
}

void GameRow::paint(QPainter* painter, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const {
    const GameSummary& game = model_.gameAt(index.row());
    const RecordWords words{game};
    const Theme& theme = Theme::of(option.palette);
    painter->save();
    paintItemBackground(*painter, option);

    const QRect inside = option.rect.adjusted(rowPadding, rowPadding, -rowPadding, -rowPadding);
    const QSize pictureSize{inside.height() * 7 / 6, inside.height()};
    painter->drawPixmap(inside.topLeft(), pictureOf(game, model_, pictureSize, theme,
                                                    painter->device()->devicePixelRatio()));

    QRect line = inside.adjusted(pictureSize.width() + 12, 0, -4, 0);
    line.setHeight(lineHeightOf(option.fontMetrics));
    painter->setPen(theme.muted);
    painter->drawText(line, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter, words.date);
    painter->setPen(theme.ink);
    painter->setFont(scaled(option.font, 1, QFont::Bold));
    drawElided(*painter,
               line.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(words.date) - 12, 0),
               words.title);

    painter->setFont(option.font);
    line.translate(0, line.height());
    paintPlayers(*painter, line, words.players, styleOf(game.rules), theme);
    line.translate(0, line.height());
    painter->setPen(game.isOver() || game.isStudy ? theme.muted : theme.accent);
    drawElided(*painter, line, words.result);
    painter->restore();
}

} // namespace gato::desktop
