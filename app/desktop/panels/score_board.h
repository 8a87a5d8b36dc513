#pragma once

#include <QTimer>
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

signals:
    void spoke(const QString& text);

private:
    void refresh();
    void tick();

    Presenter& presenter_;
    QLabel* title_;
    QLabel* summary_;
    std::vector<SeatChip*> chips_;
    QLabel* draws_;
    QLabel* unscored_;
    QTimer ticks_;
    qint64 warnedIn_ = 0; ///< The id of the record in which time was last said to be short.
};

} // namespace gato::desktop
