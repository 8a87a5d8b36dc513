#pragma once

#include "desktop/board/board_painter.h"
#include "service/lobby/director.h"

#include <QWidget>

namespace gato::desktop {

/// Every board of a round, live. A click enlarges one, and another brings the rest back.
class BoardWall : public QWidget {
    Q_OBJECT

public:
    explicit BoardWall(service::Director& director);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Tile {
        Pairing pairing;
        service::TablePointer table;
        qint64 version = 0; ///< Of the table, as it was last painted.
    };

    void layOut();
    void updateWhatChanged();
    [[nodiscard]] QRect rectOf(std::size_t index) const;

    service::Director& director_;
    std::vector<Tile> tiles_;
    QString enlarged_; ///< The id of a table.
    std::optional<BoardPainter> painter_;
};

} // namespace gato::desktop
