#include "desktop/tournament/ranking.h"

#include "desktop/look/theme.h"
#include "wording/tournament_words.h"

#include <QPainter>
#include <QStyle>

namespace gato::desktop {

Ranking::Ranking() {
    setObjectName("ranking");
}

void Ranking::setTournament(const Tournament& tournament) {
    std::vector<Row> rows;
    QStringList spoken;
    for (const Placing& placing : standingsOf(tournament)) {
        const QString name = entrantName(Wording::system(), *placing.entrant);
        rows.push_back(tournament.isOpen()
                           ? Row{{}, name, {}}
                           : Row{QString::number(placing.rank), name, pointsText(placing.halves),
                                 placing.entrant->hasLeft});
        spoken += QStringList{rows.back().rank, name, rows.back().points}.join(u' ').trimmed();
    }
    if (rows != rows_) {
        rows_ = std::move(rows);
        setAccessibleName(spoken.join(u'\n'));
        update();
    }
}

void Ranking::paintEvent(QPaintEvent*) {
    constexpr int lineLength = 8; // In lines' heights, so that a name of some ten letters fits.
    constexpr int fewestLines = 10;
    const int count = std::max(static_cast<int>(rows_.size()), fewestLines);
    const auto linesWith = [&](int columns) { return (count + columns - 1) / columns; };
    const auto lineWith = [&](int columns) {
        return std::min(height() / linesWith(columns), width() / columns / lineLength);
    };
    int columns = 1;
    while (lineWith(columns + 1) > lineWith(columns)) {
        ++columns;
    }
    const int line = std::max(lineWith(columns), 2);
    QFont font = this->font();
    font.setPixelSize(line * 3 / 4);
    const Theme& theme = Theme::of(palette());
    QPainter painter{this};
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        const QRect place = QStyle::visualRect(layoutDirection(), rect(),
                                               {index / linesWith(columns) * (width() / columns),
                                                index % linesWith(columns) * line,
                                                width() / columns - line / 2, line});
        const int margin = row.rank.isEmpty() ? 0 : line * 3 / 2;
        font.setStrikeOut(row.hasLeft);
        painter.setFont(font);
        painter.setPen(theme.muted);
        painter.drawText(place, Qt::AlignLeading | Qt::AlignVCenter, row.rank);
        painter.setPen(row.hasLeft ? theme.muted : theme.ink);
        painter.drawText(
            place.adjusted(margin, 0, -margin, 0), Qt::AlignLeading | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(row.name, Qt::ElideRight, place.width() - 2 * margin));
        painter.setPen(theme.accent);
        painter.drawText(place, Qt::AlignTrailing | Qt::AlignVCenter, row.points);
    }
}

void Podium::setTournament(const Tournament& tournament) {
    steps_ = {};
    for (const Placing& placing : standingsOf(tournament)) {
        if (placing.rank <= std::ssize(steps_)) {
            steps_[placing.rank - 1] += entrantName(Wording::system(), *placing.entrant);
        }
    }
    update();
}

void Podium::paintEvent(QPaintEvent*) {
    constexpr std::array places{1, 0, 2};
    constexpr std::array<QRgb, 3> metals{0xffc933, 0xc9ced4, 0xdba276};
    const int third = width() / 3;
    QFont font = this->font();
    font.setBold(true);
    font.setPixelSize(std::max(1, std::min(third / 8, height() / 12)));
    QPainter painter{this};
    painter.setFont(font);
    for (int rank = 0; rank < std::ssize(steps_); ++rank) {
        const int top = height() * (4 + rank) / 8;
        const QRect step{places[rank] * third + 4, top, third - 8, height() - top};
        painter.fillRect(step, QColor{metals[rank]});
        painter.setPen(Qt::black);
        painter.drawText(step, Qt::AlignCenter, QString::number(rank + 1));
        painter.setPen(Theme::of(palette()).ink);
        painter.drawText(QRect{step.left(), 0, step.width(), top - 4},
                         Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                         steps_[rank].join(u'\n'));
    }
}

} // namespace gato::desktop
