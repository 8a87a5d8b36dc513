#pragma once

#include "service/lobby/director.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace gato::desktop {

class BoardWall;
class GameFiles;
class OwnBoardDialog;
class Podium;
class QrCode;
class Ranking;
class Sharing;
class WindowStore;

/// The window of a shared tournament, to be read from the back of a room, with the organiser's few
/// buttons below. Closing it stops the sharing.
class Projector : public QWidget {
    Q_OBJECT

public:
    /// It must go before `sharing` stops.
    Projector(QWidget& window, Sharing& sharing, WindowStore& store, GameFiles& files);
    ~Projector() override;

signals:
    void wantsAnother();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons();
    QMenu* makeSaveMenu();
    void refresh();
    void followOwnTable();
    void callToOwnBoard();
    void showOwnBoard();

    Sharing& sharing_;
    WindowStore& store_;
    GameFiles& files_;
    service::Director& director_;
    QLabel* status_;
    QLabel* plan_;
    QLabel* link_;
    QLabel* tieBreak_;
    QrCode* code_;
    QrCode* smallCode_; ///< For latecomers.
    BoardWall* wall_;
    Podium* podium_;
    Ranking* ranking_;
    QStackedWidget* stage_;
    QPushButton* next_ = nullptr;
    QPushButton* another_ = nullptr;
    QPushButton* results_ = nullptr;
    QPushButton* ownBoard_ = nullptr;
    QPushButton* save_ = nullptr;
    service::TablePointer ownTable_; ///< While the organiser has a pairing to play.
    QPointer<OwnBoardDialog> ownDialog_;
    bool wasOwnTurn_ = false;
};

} // namespace gato::desktop
