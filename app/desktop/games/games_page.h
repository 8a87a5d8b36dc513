#pragma once

#include "desktop/games/all_games.h"

#include <QWidget>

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
    GamesPage(AllGames& games, Presenter& presenter, GameFiles& files);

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
    [[nodiscard]] std::optional<KeptGame> chosen() const;

    void open();
    void playAgain();
    void askToDelete();
    void askToDeleteAll();
    void report(const Refusable<>& deleted);

    AllGames& games_;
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
