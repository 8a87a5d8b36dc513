#pragma once

#include "desktop/panels/card.h"

#include <array>

class QLabel;
class QPushButton;

namespace gato::desktop {

class Presenter;

/// Leads the player through a Swap2 opening, and offers its choices.
class OpeningCard : public Card {
    Q_OBJECT

public:
    explicit OpeningCard(Presenter& presenter);

signals:
    void spoke(const QString& text);

private:
    void refresh();

    Presenter& presenter_;
    QLabel* help_;
    std::array<QPushButton*, 3> choices_{}; ///< As Swap2::Choice counts.
};

} // namespace gato::desktop
