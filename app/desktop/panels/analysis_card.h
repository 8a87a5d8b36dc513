#pragma once

#include "desktop/panels/card.h"

#include <vector>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace gato::desktop {

class Presenter;

/// The best few lines of the position in a study, while it is being analysed.
class AnalysisCard : public Card {
    Q_OBJECT

public:
    explicit AnalysisCard(Presenter& presenter);

private:
    void refresh();
    QPushButton* rowAt(std::size_t index);

    Presenter& presenter_;
    QLabel* heading_;
    QLabel* text_;
    QVBoxLayout* column_;
    std::vector<QPushButton*> rows_;
};

} // namespace gato::desktop
