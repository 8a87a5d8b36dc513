#pragma once

#include <QWidget>

#include "store/stored_games.h"

class QComboBox;
class QLabel;
class QListView;
class QPushButton;

namespace gato::desktop {

class GameFiles;
class GamesModel;
class Presenter;

/// The list of kept games, its filters, and what can be done with the one that is chosen.
class GamesPage : public QWidget {
    Q_OBJECT

public:
    GamesPage(Presenter& presenter, GameFiles& files);

    /// Without an id, those of everyone on this computer, and those that only guests played.
    void showGamesOf(const QString& person);

signals:
    /// A game was put on the board.
    void taken();
    void gamesChanged();

private:
    QLayout* makeFilters();
    QLayout* makeButtons();
    void fillFilters();
    void applyFilters();
    void reload();
    void refresh();
    [[nodiscard]] std::optional<GameSummary> chosen() const;
    /// The oldest first.
    [[nodiscard]] std::vector<GameSummary> selected() const;
    /// As this window's table and its study may take it. If it can't be read, that has been said.
    [[nodiscard]] std::optional<KeptGame> openChosen();
    [[nodiscard]] bool isOnAnotherBoard(const KeptGame& game) const;
    void resume(const Record& record);

    void open();
    void playAgain();
    [[nodiscard]] QString whoLosesGames() const;
    void save();
    std::optional<KeptGame> read(const GameSummary& summary);
    void askToDelete();
    void askToDeleteAll();
    void report(const Refusable<>& deleted);

    StoredGames games_;
    QStringList people_;
    Presenter& presenter_;
    GameFiles& files_;
    GamesModel* model_;
    std::vector<Rules> rulesChoices_;
    std::vector<Player> opponentChoices_;
    QComboBox* rules_;
    QComboBox* opponent_;
    QListView* list_;
    QLabel* nothing_;
    QLabel* trouble_;
    QPushButton* open_ = nullptr;
    QPushButton* playAgain_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* delete_ = nullptr;
    QPushButton* deleteAll_ = nullptr;
};

} // namespace gato::desktop
