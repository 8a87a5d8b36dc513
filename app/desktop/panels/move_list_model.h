#pragma once

#include <gato/engine.h>

#include <QAbstractListModel>

namespace gato::desktop {

/// A game's moves, each with its piece and, after a review, a question mark on every slip.
class MoveListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setGame(const Game& game, const std::vector<Judgement>& review);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Game game_;
    std::vector<Judgement> review_;
};

} // namespace gato::desktop
