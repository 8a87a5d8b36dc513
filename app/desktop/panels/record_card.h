#pragma once

#include <QWidget>

class QLabel;

namespace gato {
struct Record;
}

namespace gato::desktop {

/// What a studied game was, who played it and how it ended. It stands in for the score board, whose
/// players had no part in that game.
class RecordCard : public QWidget {
public:
    RecordCard();

    void setRecord(const Record& record);

private:
    struct Row {
        QLabel* piece;
        QLabel* player;
    };

    QLabel* title_;
    QLabel* summary_;
    std::vector<Row> rows_;
    QLabel* result_;
};

} // namespace gato::desktop
