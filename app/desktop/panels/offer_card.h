#pragma once

#include "desktop/panels/card.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace gato::desktop {

class Presenter;

/// The table's offer: a question with its two answers, or what the owner is waiting for.
class OfferCard : public Card {
    Q_OBJECT

public:
    explicit OfferCard(Presenter& presenter);

signals:
    void spoke(const QString& text);

private:
    void refresh();

    Presenter& presenter_;
    QLabel* text_;
    QPushButton* accept_;
    QPushButton* decline_;
    qint64 shown_ = 0; ///< The offer's version.
    QTimer arriving_;
};

} // namespace gato::desktop
