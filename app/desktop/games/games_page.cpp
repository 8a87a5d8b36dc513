#include "desktop/games/games_page.h"

#include "desktop/dialogs/message.h"
#include "desktop/game_files.h"
#include "desktop/games/game_row.h"
#include "desktop/games/games_model.h"
#include "desktop/games/record_words.h"
#include "desktop/look/controls.h"
#include "desktop/panels/card.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPointer>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>

namespace gato::desktop {

namespace {

/// Nothing for the first entry of `box`, which stands for all.
template <typename Choice>
std::optional<Choice> choiceIn(const QComboBox& box, const std::vector<Choice>& choices) {
    return box.currentIndex() > 0 ? std::optional{choices[box.currentIndex() - 1]} : std::nullopt;
}

/// Select all means the rows that are yet to be read too.
class WholeListView : public QListView {
public:
    void selectAll() override {
        while (model()->canFetchMore({})) {
            model()->fetchMore({});
        }
        QListView::selectAll();
    }
};

void refill(QComboBox& box, const QStringList& entries) {
    const QString current = box.currentText();
    const QSignalBlocker quiet{box};
    box.clear();
    box.addItems(entries);
    box.setCurrentText(current);
}

} // namespace

GamesPage::GamesPage(Presenter& presenter, GameFiles& files)
    : games_(presenter.store().archive().games()), presenter_(presenter), files_(files),
      model_(new GamesModel{presenter.store(), this}), rules_(new QComboBox),
      opponent_(new QComboBox), list_(new WholeListView), nothing_(makeLabel(Tone::Muted)),
      trouble_(makeLabel(Tone::Warning)) {
    list_->setObjectName("gameList");
    list_->setAccessibleName(tr("Games"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setSelectionMode(QListView::ExtendedSelection);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->setItemDelegate(new GameRow{*model_, list_});
    list_->setModel(model_);
    nothing_->setObjectName("noGames");
    nothing_->setAlignment(Qt::AlignCenter);
    trouble_->setObjectName("gamesTrouble");

    auto* card = new Card;
    auto* inCard = new QVBoxLayout{card};
    inCard->setContentsMargins(6, 6, 6, 6);
    inCard->addWidget(list_);
    inCard->addWidget(nothing_);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->addLayout(makeFilters());
    column->addWidget(card, 1);
    column->addWidget(trouble_);
    column->addLayout(makeButtons());
    setFocusProxy(list_);

    connect(list_, &QListView::doubleClicked, this, &GamesPage::open);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GamesPage::refresh);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GamesPage::refresh);
    // Guests play on meanwhile.
    connect(&presenter.live()->table, &Table::changed, this, &GamesPage::reload,
            Qt::QueuedConnection);
    auto* soon = new QTimer{this}; // Once, however many games have changed.
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &GamesPage::reload);
    connect(&presenter.store().archive(), &Archive::gamesChanged, soon,
            qOverload<>(&QTimer::start));
}

void GamesPage::showGamesOf(const QString& person) {
    people_ = person.isEmpty() ? presenter_.device().ids() << hostedBy({}) : QStringList{person};
    fillFilters();
    applyFilters();
}

QLayout* GamesPage::makeFilters() {
    rules_->setObjectName("rulesFilter");
    rules_->setAccessibleDescription(tr("Which game"));
    opponent_->setObjectName("opponentFilter");
    opponent_->setAccessibleDescription(tr("With whom"));
    auto* row = new QHBoxLayout;
    for (QComboBox* box : {rules_, opponent_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        row->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &GamesPage::applyFilters);
    }
    return row;
}

QLayout* GamesPage::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, auto slot) {
        auto* button = new QPushButton{text};
        button->setObjectName(QLatin1StringView{name});
        connect(button, &QPushButton::clicked, this, slot);
        row->addWidget(button);
        return button;
    };
    open_ = add("openGame", {}, &GamesPage::open);
    playAgain_ = add("playGameAgain", tr("Play again"), &GamesPage::playAgain);
    save_ = add("saveGame", tr("Save as…"), &GamesPage::save);
    row->addStretch();
    delete_ = add("deleteGame", tr("Delete…"), &GamesPage::askToDelete);
    deleteAll_ = add("deleteAllGames", tr("Delete all…"), &GamesPage::askToDeleteAll);
    open_->setDefault(true);
    playAgain_->setToolTip(tr("Another game between these players, with their score"));
    return row;
}

void GamesPage::fillFilters() {
    rulesChoices_ = games_.rulesPlayed(people_).value_or(std::vector<Rules>{});
    QStringList rules{tr("All games")};
    std::ranges::transform(rulesChoices_, std::back_inserter(rules),
                           [](const Rules& one) { return Wording::system().name(one); });
    refill(*rules_, rules);

    opponentChoices_ = games_.players().value_or(std::vector<Player>{});
    // Someone here who gave no name is whoever is looking.
    std::erase_if(opponentChoices_, [&](const Player& player) {
        return (player.isHuman() && player.name.isEmpty()) || people_ == QStringList{player.id};
    });
    QStringList opponents{tr("With anyone")};
    for (const Player& player : opponentChoices_) {
        opponents += Wording::system().player(player, Sender::owner());
    }
    refill(*opponent_, opponents);
}

void GamesPage::applyFilters() {
    const auto opponent = choiceIn(*opponent_, opponentChoices_);
    model_->setQuery(
        {.people = people_,
         .rules = choiceIn(*rules_, rulesChoices_),
         .opponent = opponent ? std::optional{searchCodeOf(*opponent)} : std::nullopt});
    list_->setCurrentIndex(model_->index(0));
    refresh();
}

// The same game stays chosen, so that a press meant for it can't land on another.
void GamesPage::reload() {
    const auto before = chosen();
    const int scrolled = list_->verticalScrollBar()->value();
    const QString filters = rules_->currentText() + opponent_->currentText();
    int row = list_->currentIndex().row();
    model_->reload();
    for (int other = 0; before && other < model_->rowCount(); ++other) {
        row = model_->gameAt(other).place == before->place ? other : row;
    }
    list_->setCurrentIndex(model_->index(std::min(std::max(row, 0), model_->rowCount() - 1)));
    list_->verticalScrollBar()->setValue(scrolled);
    fillFilters();
    if (filters != rules_->currentText() + opponent_->currentText()) {
        applyFilters();
    }
    refresh();
    emit gamesChanged();
}

void GamesPage::refresh() {
    const auto game = chosen();
    const bool isOver = game && game->isOver();
    const bool isFiltered = rules_->currentIndex() > 0 || opponent_->currentIndex() > 0;
    list_->setVisible(model_->rowCount() > 0);
    nothing_->setHidden(model_->rowCount() > 0);
    nothing_->setText(isFiltered ? tr("No game fits both choices.")
                                 : tr("Every game that you play is kept here, finished or not."));
    trouble_->setText(model_->trouble());
    trouble_->setHidden(model_->trouble().isEmpty());
    open_->setText(game && !isOver && !game->isStudy && game->startedAt.isValid() ? tr("Resume")
                                                                                  : tr("Open"));
    const qsizetype selected = list_->selectionModel()->selectedRows().size();
    open_->setEnabled(selected == 1);
    for (QPushButton* button : {save_, delete_}) {
        button->setEnabled(selected > 0);
    }
    playAgain_->setEnabled(selected == 1 && isOver && !game->isStudy &&
                           std::ranges::none_of(game->lineup, &Player::isStranger));
    deleteAll_->setEnabled(!rulesChoices_.empty());
}

std::optional<GameSummary> GamesPage::chosen() const {
    const QModelIndex index = list_->currentIndex();
    return index.isValid() ? std::optional{model_->gameAt(index.row())} : std::nullopt;
}

std::vector<GameSummary> GamesPage::selected() const {
    QModelIndexList rows = list_->selectionModel()->selectedRows();
    std::ranges::sort(rows, std::greater{}, &QModelIndex::row);
    std::vector<GameSummary> games;
    for (const QModelIndex& row : rows) {
        games.push_back(model_->gameAt(row.row()));
    }
    return games;
}

void GamesPage::save() {
    std::vector<Record> records;
    for (const GameSummary& summary : selected()) {
        const auto game = read(summary);
        if (!game) {
            return;
        }
        records.push_back(game->annotated());
    }
    if (records.size() == 1) {
        files_.chooseAndSave(records.front(), *window());
    } else if (!records.empty()) {
        files_.chooseAndExport(records, *window());
    }
}

std::optional<KeptGame> GamesPage::openChosen() {
    const auto summary = chosen();
    return summary ? read(*summary) : std::nullopt;
}

std::optional<KeptGame> GamesPage::read(const GameSummary& summary) {
    auto game = model_->open(summary);
    if (!game) {
        showWarning(*window(), tr("The game could not be opened."),
                    presenter_.store().noteReadFailure(game.error()));
        return std::nullopt;
    }
    if (game->table != presenter_.live()->table.id()) {
        game->record.id = 0;
    }
    // Notes are their writer's alone, and somebody else's study opens as a copy.
    if (game->reader != presenter_.device().playing().id && game->reader != hostedBy({})) {
        game->notes.reset();
        game->reader.clear();
        game->record.place = game->record.isStudy() ? 0 : game->record.place;
    }
    return std::move(*game);
}

bool GamesPage::isOnAnotherBoard(const KeptGame& game) const {
    const auto there = presenter_.store().archive().load(game.table);
    return game.table != presenter_.live()->table.id() && there &&
           there->record.place == game.record.place;
}

void GamesPage::open() {
    const auto game = openChosen();
    if (!game) {
        return;
    }
    const Record& record = game->record;
    const auto there = presenter_.store().archive().load(game->table);
    if (!record.isUnfinished() || record.isStudy() || (there && there->fixture)) {
        presenter_.openStudy(game->annotated(), game->reader);
    } else if (record.id == presenter_.state().record.id) {
        presenter_.leaveStudy();
    } else if (isOnAnotherBoard(*game)) {
        emit presenter_.wantsTable(game->table);
    } else {
        resume(record);
        return;
    }
    emit taken();
}

void GamesPage::playAgain() {
    if (const auto game = openChosen()) {
        resume(game->record.rematch());
    }
}

void GamesPage::resume(const Record& record) {
    presenter_.submit(command::Resume{record}, [page = QPointer{this}] {
        if (page) {
            emit page->taken();
        }
    });
}

QString GamesPage::whoLosesGames() const {
    const bool isEveryones = people_.size() > 1 && presenter_.device().people.size() > 1;
    return isEveryones ? tr("This deletes for everyone who plays on this computer. Only guests "
                            "keep theirs.")
                       : tr("Anyone else who played keeps theirs, and scores stay as they are.");
}

void GamesPage::askToDelete() {
    const std::vector<GameSummary> games = selected();
    const auto removeThem = [this, games] {
        Refusable<> deleted;
        for (const GameSummary& game : games) {
            deleted = deleted ? games_.remove(people_, game.place) : deleted;
        }
        report(deleted);
    };
    const QString which =
        games.size() == 1 ? QStringLiteral("\n\n") + RecordWords{games.front()}.whole() : QString{};
    const int count = std::ssize(games);
    askFirst(*window(), {tr("Delete %n game(s), with the notes?", nullptr, count) + u' ' +
                             whoLosesGames() + which,
                         tr("Delete"), removeThem});
}

void GamesPage::askToDeleteAll() {
    askFirst(*window(),
             {tr("Delete every game of this list, with its notes, results and stars?") + u' ' +
                  whoLosesGames(),
              tr("Delete all"), [this] { report(games_.remove(people_, std::nullopt)); }});
}

void GamesPage::report(const Refusable<>& deleted) {
    reload();
    if (deleted) {
        return;
    }
    showWarning(*window(), tr("Not everything could be deleted."),
                Wording::system().refusal(deleted.error()));
}

} // namespace gato::desktop
