#pragma once

#include "desktop/panels/card.h"

class QLabel;
class QPushButton;

namespace gato::desktop {

class Actions;
class Presenter;

/// The coach's words: a hint, a review of the move on show, a line being shown, and what the signs
/// of the outcomes mean.
class CoachCard : public Card {
    Q_OBJECT

public:
    CoachCard(Presenter& presenter, const Actions& actions);

signals:
    void spoke(const QString& text);

private:
    void refresh();
    Presenter& presenter_;
    QLabel* heading_;
    QLabel* certainty_;
    QLabel* text_;
    QLabel* outcomes_; ///< Under other advice.
    QPushButton* showMe_;
    QPushButton* stopShowing_;
    QPushButton* tryBetter_;
    QPushButton* tellMe_;
    QPushButton* deciding_;
    QPushButton* lesson_;
    QPushButton* thinkLonger_; ///< For the outcomes; the review has its own.
};

} // namespace gato::desktop
