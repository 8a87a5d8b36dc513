#pragma once

#include "model/board_style.h"
#include "model/seat.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gato::desktop {

/// A row for each seat: who sits there, and under what name.
class SeatsForm : public QWidget {
    Q_OBJECT

public:
    SeatsForm();

    [[nodiscard]] Seats seats() const;
    void setSeats(const Seats& seats, BoardStyle style);

private:
    struct Row {
        QWidget* whole;
        QComboBox* kind;
        QLineEdit* name;
    };

    Row makeRow(Mark mark);

    std::vector<Row> rows_;
};

} // namespace gato::desktop
