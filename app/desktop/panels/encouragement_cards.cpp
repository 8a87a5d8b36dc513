#include "desktop/panels/encouragement_cards.h"

#include "desktop/panels/notice_card.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QVBoxLayout>

namespace gato::desktop {

EncouragementCards::EncouragementCards(Presenter& presenter)
    : presenter_(presenter), remark_(new NoticeCard), levelOffer_(new NoticeCard) {
    remark_->setObjectName("encouragement");
    levelOffer_->setObjectName("levelOffer");
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(remark_);
    column->addWidget(levelOffer_);
    connect(&presenter, &Presenter::changed, this, &EncouragementCards::refresh);
    refresh();
}

void EncouragementCards::refresh() {
    const TableState& state = presenter_.state();
    if (std::exchange(versionShown_, state.version) != state.version) {
        const Encouragement found = encouragementAt(presenter_.live()->table, Sender::owner());
        if (std::exchange(shown_, found) != found) {
            tell(found);
        }
    }
    setVisible(!presenter_.isStudying() && !(remark_->isHidden() && levelOffer_->isHidden()));
}

void EncouragementCards::tell(const Encouragement& found) {
    const Wording& words = Wording::system();
    Notice remark{words.encouragement(found)};
    if (found.hasLost) {
        remark.offer = tr("See what to learn from it");
        remark.accept = [this] { presenter_.act(StudyButton::Review); };
    }
    remark.text.isEmpty() ? remark_->hide() : remark_->tell(remark);
    if (const auto level = found.levelToTry) {
        levelOffer_->tell({words.levelOffer(found), words.playAgainst(*level), [this, level] {
                               presenter_.submit(gameAgainst(presenter_.state(), *level));
                           }});
    } else {
        levelOffer_->hide();
    }
}

} // namespace gato::desktop
