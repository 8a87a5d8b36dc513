#include "desktop/panels/side_bar.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/panels/analysis_card.h"
#include "desktop/panels/coach_card.h"
#include "desktop/panels/encouragement_cards.h"
#include "desktop/panels/move_list.h"
#include "desktop/panels/notice_card.h"
#include "desktop/panels/offer_card.h"
#include "desktop/panels/opening_card.h"
#include "desktop/panels/record_card.h"
#include "desktop/panels/score_board.h"
#include "desktop/presenter.h"
#include "desktop/sharing/share_panel.h"
#include "desktop/sharing/sharing.h"
#include "desktop/window_store.h"
#include "wording/wording.h"

#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace gato::desktop {

namespace {

enum Page { MovesPage, SharePage };

constexpr int linesForBoth = 36;

} // namespace

template <typename Speaker>
Speaker* SideBar::addCard(Speaker* card) {
    column_->addWidget(card);
    connect(card, &Speaker::spoke, this, [this, card](const QString& text) {
        bringIntoSight(card);
        emit spoke(text);
    });
    return card;
}

SideBar::SideBar(Presenter& presenter, const Actions& actions, Sharing& sharing, WindowStore& store)
    : presenter_(presenter), actions_(actions), sharing_(sharing),
      scoreBoard_(new ScoreBoard{presenter}) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fitToFont();

    auto* content = new QWidget;
    setWidget(content);
    column_ = new QVBoxLayout{content};
    column_->setContentsMargins(isRightToLeft() ? QMargins{16, 12, 4, 14}
                                                : QMargins{4, 12, 16, 14});
    column_->setSpacing(10);
    column_->addWidget(scoreBoard_);
    connect(scoreBoard_, &ScoreBoard::spoke, this, &SideBar::spoke);
    addCard(new OfferCard{presenter});
    addCard(new OpeningCard{presenter});
    addNotices(store);
    column_->addWidget(new EncouragementCards{presenter});
    addCard(new CoachCard{presenter, actions});
    column_->addWidget(new AnalysisCard{presenter});
    addPages();

    connect(&presenter, &Presenter::changed, this, &SideBar::showWhoPlays);
    connect(&presenter, &Presenter::changed, this, &SideBar::showNews);
    connect(&presenter, &Presenter::changed, this, &SideBar::inviteIfNeeded);
    connect(&sharing, &Sharing::changed, this, &SideBar::sharingChanged);
    showNews();
    sharingChanged();
}

// Once the layouts have made room for it.
void SideBar::bringIntoSight(QWidget* card) {
    QTimer::singleShot(std::chrono::milliseconds{20}, card,
                       [this, card] { ensureWidgetVisible(card, 0, 0); });
}

void SideBar::fitToFont() {
    setFixedWidth(std::max(300, fontMetrics().horizontalAdvance(u'x') * 42));
    rescaleTitles(*this);
}

NoticeCard* SideBar::addNoticeCard(const char* name) {
    auto* card = addCard(new NoticeCard);
    card->setObjectName(QLatin1StringView{name});
    return card;
}

void SideBar::addNotices(WindowStore& store) {
    NoticeCard* trouble = addNoticeCard("trouble");
    connect(&store, &WindowStore::failed, trouble, &NoticeCard::tell);
    connect(&store, &WindowStore::recovered, trouble, &QWidget::hide);
    if (const QString atStart = store.takeTrouble(); !atStart.isEmpty()) {
        trouble->tell({atStart});
    }
    continued_ = addNoticeCard("continued");
    connect(&presenter_, &Presenter::peopleChanged, this, &SideBar::showWhoContinued);
    showWhoContinued();

    // The status line speaks it, in one breath with whose turn it is.
    news_ = new NoticeCard;
    news_->setObjectName("news");
    column_->addWidget(news_);

    NoticeCard* notice = addNoticeCard("notice");
    connect(&presenter_, &Presenter::noticed, notice, &NoticeCard::tell);
    connect(&presenter_, &Presenter::noticeOutdated, notice, &QWidget::hide);
    invitation_ = addNoticeCard("invitation");
}

void SideBar::addPages() {
    tabs_ = new QTabBar;
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->addTab(tr("Moves"));
    tabs_->addTab(tr("Sharing"));
    connect(actions_.comment, &QAction::triggered, this,
            [this] { tabs_->setCurrentIndex(MovesPage); });
    moves_ = new MoveList{presenter_, actions_};
    column_->addWidget(tabs_);
    column_->addWidget(moves_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, &SideBar::showPage);
}

void SideBar::showSharePanel() {
    tabs_->setCurrentIndex(SharePage);
}

void SideBar::showPage(int page) {
    if (page == SharePage && !sharePanel_) {
        sharePanel_ = new SharePanel{presenter_, actions_, sharing_};
        column_->addWidget(sharePanel_, 1);
    }
    moves_->setVisible(page == MovesPage);
    if (sharePanel_) {
        sharePanel_->setVisible(page == SharePage);
    }
    shareRoom();
}

void SideBar::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    shareRoom();
}

// A low window can't show both the QR code and the players. The code matters until all are seated.
void SideBar::shareRoom() {
    const bool isTight = sharePanel_ && tabs_->currentIndex() == SharePage &&
                         height() < fontMetrics().height() * linesForBoth;
    const bool invites = std::ranges::any_of(presenter_.state().lineup(), &Player::isOpen) ||
                         !presenter_.state().hasGuests();
    scoreBoard_->setHidden(presenter_.studiesAnotherGame() || (isTight && invites));
    if (sharePanel_) {
        sharePanel_->showCode(!isTight || invites);
    }
    if (isTight) {
        bringIntoSight(sharePanel_);
    }
}

void SideBar::sharingChanged() {
    tabs_->setVisible(sharing_.sharesTable());
    tabs_->setCurrentIndex(sharing_.sharesTable() ? SharePage : MovesPage);
    inviteIfNeeded();
}

void SideBar::showWhoPlays() {
    const bool isAnother = presenter_.studiesAnotherGame();
    if (isAnother && !recordCard_) {
        recordCard_ = new RecordCard;
        column_->insertWidget(0, recordCard_);
        rescaleTitles(*this);
    }
    shareRoom();
    if (recordCard_) {
        recordCard_->setVisible(isAnother);
    }
    if (isAnother) {
        recordCard_->setRecord(presenter_.study().record());
    }
}

void SideBar::showWhoContinued() {
    const Device device = presenter_.device();
    QStringList news;
    for (const QString& id : device.continued) {
        news += Wording::system().continued(*device.find(id));
    }
    const auto takeNote = [this] {
        Device told = presenter_.device();
        told.continued.clear();
        presenter_.check(presenter_.store().archive().people().keep(told));
    };
    news.isEmpty() ? continued_->hide() : continued_->tell({news.join(u' '), tr("OK"), takeNote});
}

void SideBar::showNews() {
    const QString news = Wording::system().news(presenter_.state(), Sender::owner());
    if (std::exchange(newsShown_, news) == news) {
        return;
    }
    if (news.isEmpty()) {
        news_->hide();
    } else {
        news_->tell({news});
    }
}

void SideBar::inviteIfNeeded() {
    const bool needed = presenter_.state().expectsGuests() && !sharing_.isOn();
    if (std::exchange(needsSharing_, needed) == needed) {
        return;
    }
    if (needed) {
        invitation_->tell({tr("Guests can reach this game only while it is shared."),
                           tr("Share now"), [this] { sharing_.start(); }});
    } else {
        invitation_->hide();
    }
}

} // namespace gato::desktop
