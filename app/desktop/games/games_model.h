#pragma once

#include "desktop/games/all_games.h"

#include <QAbstractListModel>

namespace gato::desktop {

/// The kept games as rows, read from the files only as far as they are scrolled to.
class GamesModel : public QAbstractListModel {
public:
    GamesModel(AllGames& games, QObject* parent);

    /// Reads as far as before, so that a change of the games doesn't lose the reader's place.
    void reload();
    void setFilter(const GameFilter& filter);
    [[nodiscard]] const KeptGame& gameAt(int row) const { return rows_[row]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    void load(std::size_t count);

    AllGames& games_;
    GameFilter filter_;
    std::deque<KeptGame> rows_;
    bool hasMore_ = false;
};

} // namespace gato::desktop
