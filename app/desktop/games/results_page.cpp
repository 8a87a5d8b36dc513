#include "desktop/games/results_page.h"

#include "desktop/games/record_words.h"
#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "desktop/panels/card.h"
#include "desktop/window_store.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace gato::desktop {

namespace {

constexpr int firstCountColumn = 2;
constexpr std::array countedKinds{PersonalResult::Kind::CleanWin, PersonalResult::Kind::HelpedWin,
                                  PersonalResult::Kind::Draw, PersonalResult::Kind::Loss};

QTreeWidgetItem* rowOf(const Tally& tally) {
    const Wording& words = Wording::system();
    const Player& rival = tally.rival;
    auto* row = new QTreeWidgetItem{{words.name(tally.rules), rival.isComputer()
                                                                  ? words.level(rival.level)
                                                                  : words.person(rival.person())}};
    row->setIcon(1, rival.isComputer() ? iconOf(rival.level) : iconOf(rival.picture));
    int column = firstCountColumn;
    for (const PersonalResult::Kind kind : countedKinds) {
        row->setText(column, QString::number(tally.of(kind)));
        row->setTextAlignment(column++, Qt::AlignCenter);
    }
    return row;
}

} // namespace

ResultsPage::ResultsPage(WindowStore& store)
    : store_(store), table_(new QTreeWidget),
      nothing_(makeLabel(Tone::Muted, tr("Finish a game to see it here."))) {
    table_->setObjectName("results");
    table_->setAccessibleName(tr("Results"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setRootIsDecorated(false);
    table_->setItemsExpandable(false);
    table_->setIndentation(12);
    table_->setSelectionMode(QTreeWidget::NoSelection);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->setHeaderLabels(
        {tr("Game"), tr("Against"), tr("Won"), tr("Won with help"), tr("Drawn"), tr("Lost")});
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

void ResultsPage::showResultsOf(const QString& person) {
    person_ = person;
    refresh();
}

void ResultsPage::refresh() {
    if (!isVisible()) {
        return;
    }
    table_->clear();
    const QSize rowSize{0, fontMetrics().height() + 12};
    std::vector<Person> people = store_.device().people;
    std::ranges::copy(
        store_.archive().people().othersThan(Device::windowKey).value_or(std::vector<Person>{}),
        std::back_inserter(people));
    for (const Person& person : people) {
        const bool isWanted = person_.isEmpty() || person_ == person.id;
        const auto tallies =
            isWanted ? store_.archive().games().talliesOf(person.id) : std::vector<Tally>{};
        if (!tallies || tallies->empty()) {
            continue;
        }
        const bool isWhoeverLooks = person == Person{people.front().id};
        auto* heading = new QTreeWidgetItem{
            table_, {isWhoeverLooks ? tr("You") : Wording::system().person(person)}};
        heading->setFont(0, scaled(font(), 1, QFont::Bold));
        heading->setSizeHint(0, rowSize);
        for (const Tally& tally : *tallies) {
            heading->addChild(rowOf(tally));
            heading->child(heading->childCount() - 1)->setSizeHint(0, rowSize);
        }
    }
    table_->expandAll();
    table_->setVisible(table_->topLevelItemCount() > 0);
    nothing_->setHidden(table_->topLevelItemCount() > 0);
}

} // namespace gato::desktop
