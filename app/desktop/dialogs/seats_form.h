#pragma once

#include "record/device.h"
#include "record/player.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gato::desktop {

/// A row for each seat: who sits there, and under what name.
class SeatsForm : public QWidget {
    Q_OBJECT

public:
    /// A name may be that of someone on `device`.
    explicit SeatsForm(Device device);

    [[nodiscard]] Lineup lineup() const;
    void setLineup(const Lineup& lineup, const Rules& rules);

signals:
    /// By the player, and not by setLineup().
    void kindChosen();

private:
    struct Row {
        QWidget* whole;
        QComboBox* kind;
        QLineEdit* name;
    };

    Row makeRow(Mark mark);

    Device device_;
    Lineup shown_; ///< As it was last set.
    std::vector<Row> rows_;
};

} // namespace gato::desktop
