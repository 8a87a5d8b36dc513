#pragma once

#include <QStyledItemDelegate>

namespace gato::desktop {

class GamesModel;

/// Paints a kept game: a small picture of its board, its players, its result and its date.
class GameRow : public QStyledItemDelegate {
public:
    GameRow(const GamesModel& model, QObject* parent);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const GamesModel& model_;
};

} // namespace gato::desktop
