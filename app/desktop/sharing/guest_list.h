#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace gato::desktop {

class Presenter;

/// Each seat meant for a guest: who has joined, with a way to free the seat.
class GuestList : public QWidget {
    Q_OBJECT

public:
    explicit GuestList(Presenter& presenter);

private:
    struct Row {
        QLabel* who;
        QPushButton* free;
    };

    void refresh();
    void offerToReadmit();

    Presenter& presenter_;
    std::vector<Row> rows_;
    QLabel* noSeats_;
    QVBoxLayout* sentAway_; ///< A button for each, that lets them join again.
};

} // namespace gato::desktop
