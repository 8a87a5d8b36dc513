#pragma once

#include <QScrollArea>

class QTabBar;
class QVBoxLayout;

namespace gato::desktop {

class Actions;
class NoticeCard;
class Presenter;
class RecordCard;
class ScoreBoard;
class SharePanel;
class Sharing;
class WindowStore;

/// Beside the board: the score, what guests did, notices, the coach, and the moves or the share
/// panel.
class SideBar : public QScrollArea {
    Q_OBJECT

public:
    SideBar(Presenter& presenter, const Actions& actions, Sharing& sharing, WindowStore& store);

    void showSharePanel();
    /// Call it when its font has changed.
    void fitToFont();

signals:
    void spoke(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Adds `card`, which is scrolled into sight whenever it has something to say.
    template <typename Speaker>
    Speaker* addCard(Speaker* card);
    void shareRoom();
    void bringIntoSight(QWidget* card);
    NoticeCard* addNoticeCard(const char* name);
    void addNotices(WindowStore& store);
    void addPages();
    void showWhoPlays();
    void showWhoContinued();
    void showNews();
    void inviteIfNeeded();
    void sharingChanged();
    void showPage(int page);

    Presenter& presenter_;
    const Actions& actions_;
    Sharing& sharing_;
    QVBoxLayout* column_;
    ScoreBoard* scoreBoard_;
    RecordCard* recordCard_ = nullptr; ///< Made when it is first needed.
    NoticeCard* continued_ = nullptr;
    NoticeCard* news_ = nullptr;
    QString newsShown_;
    NoticeCard* invitation_ = nullptr;
    bool needsSharing_ = false;
    QTabBar* tabs_ = nullptr;
    QWidget* moves_ = nullptr;
    SharePanel* sharePanel_ = nullptr;
};

} // namespace gato::desktop
