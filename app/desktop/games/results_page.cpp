#include "desktop/games/results_page.h"

#include "desktop/games/all_games.h"
#include "desktop/games/record_words.h"
#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "desktop/panels/card.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace gato::desktop {

namespace {

constexpr int firstCountColumn = 2;
constexpr std::array countedKinds{LevelResult::Kind::CleanWin, LevelResult::Kind::HelpedWin,
                                  LevelResult::Kind::Draw, LevelResult::Kind::Loss};

QTreeWidgetItem* rowOf(const LevelTally& tally) {
    auto* row = new QTreeWidgetItem{
        {Wording::system().name(tally.rules), Wording::system().level(tally.level)}};
    row->setIcon(1, iconOf(tally.level));
    int column = firstCountColumn;
    for (const LevelResult::Kind kind : countedKinds) {
        const auto games = tally.games.find(kind);
        row->setText(column, QString::number(games == tally.games.end() ? 0 : games->second));
        row->setTextAlignment(column++, Qt::AlignCenter);
    }
    return row;
}

} // namespace

ResultsPage::ResultsPage(AllGames& games)
    : games_(games), table_(new QTreeWidget),
      nothing_(makeLabel(Tone::Muted, tr("Finish a game against the computer to see it here."))) {
    table_->setObjectName("results");
    table_->setAccessibleName(tr("Results against the computer"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setRootIsDecorated(false);
    table_->setItemsExpandable(false);
    table_->setIndentation(12);
    table_->setSelectionMode(QTreeWidget::NoSelection);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setHeaderLabels(
        {tr("Game"), tr("Level"), tr("Won"), tr("Won with help"), tr("Drawn"), tr("Lost")});
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionsMovable(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = firstCountColumn; column < table_->columnCount(); ++column) {
        table_->headerItem()->setTextAlignment(column, Qt::AlignCenter);
    }
    nothing_->setAlignment(Qt::AlignCenter);

    auto* card = new Card;
    auto* inCard = new QVBoxLayout{card};
    inCard->setContentsMargins(6, 6, 6, 6);
    inCard->addWidget(table_);
    inCard->addWidget(nothing_);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->addWidget(card, 1);
    column->addWidget(
        makeLabel(Tone::Muted,
                  tr("Help is a hint, Outcomes or an undo. A game doesn’t count if a player or "
                     "the level changed in it, or if it began from a file, a study or a set-up.")));
}

void ResultsPage::refresh() {
    if (!isVisible()) {
        return;
    }
    table_->clear();
    const QSize rowSize{0, fontMetrics().height() + 12};
    QTreeWidgetItem* person = nullptr;
    for (const LevelTally& tally : games_.tallies()) {
        const QString name = Wording::system().player({tally.person}, Mark::X, Sender::owner());
        if (!person || person->text(0).compare(name, Qt::CaseInsensitive) != 0) {
            person = new QTreeWidgetItem{table_, {name}};
            person->setFont(0, scaled(font(), 1, QFont::Bold));
            person->setSizeHint(0, rowSize);
        }
        person->addChild(rowOf(tally));
        person->child(person->childCount() - 1)->setSizeHint(0, rowSize);
    }
    table_->expandAll();
    table_->setVisible(person != nullptr);
    nothing_->setHidden(person != nullptr);
}

} // namespace gato::desktop
