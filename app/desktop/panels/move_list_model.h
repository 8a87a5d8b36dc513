#pragma once

#include "model/record.h"

#include <QAbstractListModel>

namespace gato::desktop {

/// A game's moves, each with its piece and, after a review, a question mark on every slip. Moves
/// that were only tried are in italics.
class MoveListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// `review` is of `record`, with which `line` has its first moves in common.
    void setLine(const Game& line, const Record& record, const std::vector<Judgement>& review);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Game game_;
    Record record_;
    std::size_t played_ = 0; ///< The moves after these were only tried.
    std::vector<Judgement> review_;
};

} // namespace gato::desktop
