#pragma once

#include <QListView>
#include <QStyledItemDelegate>

namespace gato::desktop {

/// Paints a move in the list that is its parent.
class MoveDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

/// A list of moves laid out in columns, one for each player where they fit.
class MoveGrid : public QListView {
public:
    MoveGrid();

    void setPlayers(int players);
    [[nodiscard]] QSize sizeHint() const override { return {200, 90}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    int columns_ = 2;
};

} // namespace gato::desktop
