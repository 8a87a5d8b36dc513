#pragma once

#include "desktop/autoplay.h"
#include "desktop/look/icons.h"

#include <QAction>

#include <array>

class QMenu;
class QMenuBar;

namespace gato::desktop {

class Presenter;

/// Everything that the player can ask for, each once, for menus, buttons and shortcuts to share.
/// Those that go straight to the table are connected here, and enabled when it would accept them.
class Actions : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work throughout `window`.
    Actions(Presenter& presenter, QWidget& window);

    void fill(QMenuBar& menus) const;
    [[nodiscard]] bool isGamePaused() const { return autoplay_.holdsGame(); }

    QAction* newGame;
    QAction* whoIsPlaying;
    QAction* games;
    QAction* learn;
    QAction* puzzles;
    QAction* open;
    QMenu* openRecent;
    QAction* save;
    QAction* saveAs;
    QAction* exportPicture;
    QAction* share;
    QAction* stopSharing;
    QAction* newWindow;
    QAction* closeWindow;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* reset;
    QAction* resign;
    QAction* draw;
    QAction* rematch;
    QAction* restore;
    QAction* clearScore;

    QAction* first;
    QAction* back;
    QAction* next;
    QAction* last;
    QAction* autoplay;
    QAction* playFromHere;
    QAction* backToGame;

    QAction* study;
    QAction* setUp;
    QAction* comment;
    QMenu* markup;
    QMenu* praise;
    QAction* stopMarking;
    QAction* mainLine;
    QAction* describe;
    QAction* deleteVariation;
    QAction* paste;
    QAction* copyMoves;
    QAction* copyLink;
    QAction* copyPicture;

    QAction* hint;
    QAction* threats;
    QAction* outcomes;
    QAction* analyse;
    QAction* review;
    QAction* showMe;
    QAction* tellMe;
    QAction* deciding;
    QAction* lessonOnMistake;
    QAction* stopShowing;
    QAction* thinkLonger;
    QAction* allowHints;

    QAction* moveNumbers;
    QAction* animations;
    QAction* sounds;
    std::array<QAction*, 3> appearances; ///< In the order of Appearance.
    QMenu* language;                     ///< Each choice has its tag as its data.
    QAction* fullScreen;
    QAction* help;
    QAction* about;

private:
    QAction* make(const char* name, const QString& text, const QList<QKeySequence>& shortcuts = {},
                  std::optional<Glyph> glyph = std::nullopt);
    void makeGameActions();
    void makeMoveActions();
    void makeStudyActions();
    void makeViewActions();
    void connectToTable();
    void connectToStudy();
    void refresh();
    void refreshAutoplay();
    void refreshPeople();

    Presenter& presenter_;
    QWidget& window_;
    Autoplay autoplay_;
};

} // namespace gato::desktop
