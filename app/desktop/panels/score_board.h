#pragma once

#include <QWidget>

class QLabel;

namespace gato::desktop {

class Presenter;
class SeatChip;

/// What is being played, by whom, and the score.
class ScoreBoard : public QWidget {
    Q_OBJECT

public:
    explicit ScoreBoard(Presenter& presenter);

private:
    void refresh();

    Presenter& presenter_;
    QLabel* title_;
    QLabel* summary_;
    std::vector<SeatChip*> chips_;
    QLabel* draws_;
    QLabel* unscored_;
};

} // namespace gato::desktop
