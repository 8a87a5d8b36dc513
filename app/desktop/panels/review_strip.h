#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace gato::desktop {

class Actions;
class Presenter;

/// Under the board, after a review: who was winning at each move. A click goes to that move.
class ReviewStrip : public QWidget {
    Q_OBJECT

public:
    ReviewStrip(Presenter& presenter, const Actions& actions);

private:
    void refresh();

    Presenter& presenter_;
    QLabel* caption_;
    QPushButton* thinkLonger_;
};

} // namespace gato::desktop
