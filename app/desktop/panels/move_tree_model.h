#pragma once

#include "record/outline.h"

#include <QAbstractItemModel>

namespace gato::desktop {

/// A record's moves as its Outline has them. An index's internal id is its node.
class MoveTreeModel : public QAbstractItemModel {
public:
    explicit MoveTreeModel(QObject* parent) : QAbstractItemModel(parent), outline_(record_) {}

    /// `slips` are the review's words on some nodes.
    void setRecord(const Record& record, std::map<int, QString> slips);
    [[nodiscard]] QModelIndex indexOf(int node) const;
    [[nodiscard]] static int nodeAt(const QModelIndex& index);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    Record record_;
    Outline outline_;
    std::map<int, QString> slips_;
};

} // namespace gato::desktop
