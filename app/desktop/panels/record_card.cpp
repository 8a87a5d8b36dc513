#include "desktop/panels/record_card.h"

#include "desktop/games/record_words.h"
#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "desktop/panels/card.h"
#include "record/codes.h"
#include "record/plain_text.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QLabel>

namespace gato::desktop {

RecordCard::RecordCard()
    : title_(makeLabel(Tone::Title)), summary_(makeLabel(Tone::Muted)),
      result_(makeLabel(Tone::Muted)) {
    result_->setObjectName("recordResult");
    auto* card = new Card;
    auto* grid = new QGridLayout{card};
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    for (int index = 0; index < Rules::maxPlayers; ++index) {
        const Row& row = rows_.emplace_back(Row{makeLabel(Tone::Body), makeLabel(Tone::Body)});
        row.piece->setFixedSize(24, 24);
        row.player->setObjectName(QStringLiteral("played") + codeOf(markAt(index)));
        grid->addWidget(row.piece, index, 0);
        grid->addWidget(row.player, index, 1);
    }
    grid->addWidget(result_, Rules::maxPlayers, 0, 1, 2);

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(title_);
    column->addWidget(summary_);
    column->addSpacing(12);
    column->addWidget(card);
}

void RecordCard::setRecord(const Record& record) {
    const RecordWords words{GameSummary::of(record)};
    title_->setText(Wording::system().title(record.rules()));
    summary_->setText(Wording::system().summary(record.rules()));
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const Row& row = rows_[index];
        row.piece->setVisible(index < words.players.size());
        row.player->setVisible(index < words.players.size());
        row.piece->setPixmap(iconOf(Piece{markAt(index), styleOf(record.rules())})
                                 .pixmap(row.piece->size(), devicePixelRatio()));
        row.piece->setAccessibleName(Wording::system().mark(markAt(index), record.rules()));
        row.player->setText(words.players.value(index));
    }
    const QString event =
        plainText(record.tree.propertiesOf(MoveTree::root).value(QStringLiteral("EV")).value(0));
    result_->setText(
        (words.result + (event.isEmpty() ? event : u'\n' + event) + u'\n' + words.date).trimmed());
}

} // namespace gato::desktop
