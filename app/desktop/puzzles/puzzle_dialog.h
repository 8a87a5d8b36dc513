#pragma once

#include "coach/live_table.h"
#include "desktop/dialogs/dialog.h"
#include "puzzles/puzzle_reserve.h"

#include <functional>

class QComboBox;
class QLabel;
class QTabBar;

namespace gato::desktop {

class Announcer;
class BoardView;
class GameFiles;
class Presenter;
class Sounds;

/// Puzzles and lessons on a board of their own, while the game waits as it is.
class PuzzleDialog : public Dialog {
    Q_OBJECT

public:
    /// Leads a run, which has the progress of whoever is playing, to where it is to begin.
    using Start = std::function<PuzzleRun(const PuzzleRun&)>;

    PuzzleDialog(QWidget& window, Presenter& presenter, GameFiles& files, Sounds& sounds,
                 bool isAnimated, const Start& start);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] const PuzzleRun& run() const { return run_; }

private:
    void addChoices();
    void addButtons();
    /// Goes on with the progress of whoever is playing now.
    void turnToPlayer(const Start& start);
    /// Shows `run`, keeps its progress, and gets it what it awaits.
    void take(PuzzleRun run);
    /// The run, on the day that it is now.
    [[nodiscard]] PuzzleRun runToday() const;
    void play(const command::Play& move);
    void saveSheet();
    void refresh();
    void refreshChoices();
    void say(const QString& remark);

    LiveTable& live_;
    Presenter& presenter_;
    QString solver_; ///< The id of the person whose progress the run has.
    GameFiles& files_;
    Sounds& sounds_;
    PuzzleReserve reserve_;
    PuzzleRun run_;
    std::vector<Rules> games_;
    QTabBar* sets_;
    QComboBox* game_;
    QComboBox* theme_;
    QComboBox* length_;
    QLabel* task_;
    QLabel* solved_;
    QLabel* remark_;
    BoardView* board_;
    QPushButton* hint_ = nullptr;
    QPushButton* retry_ = nullptr;
    QPushButton* replay_ = nullptr;
    QPushButton* study_ = nullptr;
    QPushButton* sheet_ = nullptr;
    QPushButton* next_ = nullptr;
    Announcer* announcer_;
    QString said_;
    Search search_;
    Search sheetSearch_;
};

} // namespace gato::desktop
