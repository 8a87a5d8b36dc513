#pragma once

#include "store/game_query.h"

#include <QAbstractListModel>

#include <deque>

namespace gato::desktop {

class WindowStore;

/// The kept games as rows, read only as far as they are scrolled to.
class GamesModel : public QAbstractListModel {
public:
    GamesModel(WindowStore& store, QObject* parent);

    /// Reads as far as before, so that a change of the games doesn't lose the reader's place.
    void reload();
    void setQuery(const GameQuery& query);
    [[nodiscard]] const GameQuery& query() const { return query_; }

    [[nodiscard]] const GameSummary& gameAt(int row) const { return rows_[row]; }
    /// The whole of it, which takes a replay.
    [[nodiscard]] Refusable<KeptGame> open(const GameSummary& game) const;
    /// Why some games can't be read; empty if all could.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    void load(std::size_t count);
    std::vector<GameSummary> readNext(std::size_t count);

    WindowStore& store_;
    GameQuery query_;
    std::deque<GameSummary> rows_;
    std::optional<qint64> next_;
    QString trouble_;
};

} // namespace gato::desktop
