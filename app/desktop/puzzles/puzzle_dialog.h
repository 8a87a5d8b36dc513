#pragma once

#include "desktop/dialogs/dialog.h"
#include "desktop/puzzles/puzzle_session.h"

class QComboBox;
class QLabel;
class QTabBar;

namespace gato::desktop {

class Announcer;
class BoardView;
class GameFiles;
class Presenter;
class Sounds;

/// Puzzles on a board of their own, while the game waits as it is.
class PuzzleDialog : public Dialog {
    Q_OBJECT

public:
    PuzzleDialog(QWidget& window, Presenter& presenter, WindowStore& store, GameFiles& files,
                 Sounds& sounds, bool isAnimated);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] const PuzzleSession& session() const { return session_; }

private:
    void addChoices();
    void addButtons();
    void play(const command::Play& move);
    void saveSheet();
    void refresh();
    void refreshChoices();
    void say(const QString& remark);

    SearchPool& pool_;
    GameFiles& files_;
    Sounds& sounds_;
    PuzzleSession session_;
    std::vector<Rules> games_;
    QTabBar* sets_;
    QComboBox* game_;
    QComboBox* length_;
    QLabel* task_;
    QLabel* solved_;
    QLabel* remark_;
    BoardView* board_;
    QPushButton* hint_ = nullptr;
    QPushButton* retry_ = nullptr;
    QPushButton* sheet_ = nullptr;
    QPushButton* next_ = nullptr;
    Announcer* announcer_;
    QString said_;
    Search sheetSearch_;
};

} // namespace gato::desktop
