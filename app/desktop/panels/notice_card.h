#pragma once

#include "desktop/notice.h"
#include "desktop/panels/card.h"

class QLabel;
class QPushButton;

namespace gato::desktop {

/// Shows one notice, until it is closed or its offer is taken.
class NoticeCard : public Card {
    Q_OBJECT

public:
    NoticeCard();

    void tell(const Notice& notice);

signals:
    void spoke(const QString& text);

private:
    QLabel* text_;
    QPushButton* offer_;
    std::function<void()> accept_;
};

} // namespace gato::desktop
