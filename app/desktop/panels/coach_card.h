#pragma once

#include "desktop/panels/card.h"

class QLabel;
class QPushButton;

namespace gato::desktop {

class Actions;
class Coaching;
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
    struct Words {
        QString heading;
        QString text;
        std::optional<bool> proven = std::nullopt;
    };

    void refresh();
    void refreshButtons();
    /// Empty if there is nothing to say besides the outcomes.
    [[nodiscard]] Words advice() const;
    [[nodiscard]] Words demonstrationWords() const;
    [[nodiscard]] Words reviewWords() const;
    [[nodiscard]] Words outcomesWords() const;

    Presenter& presenter_;
    const Coaching& coaching_;
    QLabel* heading_;
    QLabel* certainty_;
    QLabel* text_;
    QLabel* outcomes_; ///< Under other advice.
    QPushButton* showMe_;
    QPushButton* stopShowing_;
    QPushButton* tryBetter_;
};

} // namespace gato::desktop
