#pragma once

#include "table/encouragement.h"

#include <QWidget>

namespace gato::desktop {

class NoticeCard;
class Presenter;

/// At the end of a game: a word on a first win or a loss, and the offer of another level. They
/// are left for a screen reader to come to, since the result is being announced.
class EncouragementCards : public QWidget {
    Q_OBJECT

public:
    explicit EncouragementCards(Presenter& presenter);

private:
    void refresh();
    void tell(const Encouragement& found);

    Presenter& presenter_;
    NoticeCard* remark_;
    NoticeCard* levelOffer_;
    qint64 versionShown_ = 0;
    Encouragement shown_;
};

} // namespace gato::desktop
