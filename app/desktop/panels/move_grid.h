#pragma once

#include <QListView>

namespace gato::desktop {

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
