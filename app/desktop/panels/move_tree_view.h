#pragma once

#include <QTreeView>

namespace gato::desktop {

class MoveTreeModel;
class Presenter;

/// The moves of a study with their variations, opened as far as the move on the board.
class MoveTreeView : public QTreeView {
public:
    explicit MoveTreeView(Presenter& presenter);

    /// @pre A study is on show.
    void refresh();
    [[nodiscard]] QSize sizeHint() const override { return {200, 90}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Presenter& presenter_;
    MoveTreeModel* model_;
};

} // namespace gato::desktop
