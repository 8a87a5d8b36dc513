#pragma once

#include "record/record.h"

#include <QAbstractListModel>

namespace gato::desktop {

/// A game's moves, each with its piece and, after a review, a question mark on every slip.
class MoveListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// `review` is of the record's first moves, or of all.
    void setRecord(const Record& record, const std::vector<Judgement>& review);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Record record_;
    std::vector<Judgement> review_;
};

} // namespace gato::desktop
