#pragma once

#include "desktop/panels/card.h"

class QLabel;
class QPushButton;

namespace gato::desktop {

class Presenter;

/// The coach's words: a hint, a review of the move on show, or what the outcomes's signs mean.
class CoachCard : public Card {
    Q_OBJECT

public:
    explicit CoachCard(Presenter& presenter);

signals:
    void spoke(const QString& text);

private:
    struct Words {
        QString heading;
        QString text;
        std::optional<bool> proven = std::nullopt;
    };

    void refresh();
    [[nodiscard]] Words words() const;
    [[nodiscard]] Words reviewWords() const;
    [[nodiscard]] Words outcomesWords() const;

    Presenter& presenter_;
    QLabel* heading_;
    QLabel* certainty_;
    QLabel* text_;
    QPushButton* tryBetter_;
};

} // namespace gato::desktop
