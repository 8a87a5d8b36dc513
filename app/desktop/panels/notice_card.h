#pragma once

#include "desktop/notice.h"
#include "desktop/panels/card.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace gato::desktop {

/// Shows one notice, until it is closed, fades or has its offer taken.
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
    QTimer fading_;
};

} // namespace gato::desktop
