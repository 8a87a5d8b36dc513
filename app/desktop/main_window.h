#pragma once

#include "desktop/actions.h"
#include "desktop/game_files.h"
#include "desktop/presenter.h"
#include "desktop/sharing/sharing.h"
#include "desktop/sound/sounds.h"
#include "desktop/sound/table_sounds.h"
#include "desktop/window_store.h"

#include <QMainWindow>

namespace gato::desktop {

class BoardView;
class Preferences;
class Projector;
class SideBar;

/// The window: it puts the parts together, and opens the dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Takes up the table kept in `dataFolder` under `tableId` or, without one, any that no window
    /// shows. `listen` says where to listen if it is shared.
    explicit MainWindow(const QDir& dataFolder, const http::ListenOptions& listen = {},
                        const QString& tableId = {});
    ~MainWindow() override;

    [[nodiscard]] Presenter& presenter() { return presenter_; }
    [[nodiscard]] Sharing& sharing() { return sharing_; }
    [[nodiscard]] Sounds& sounds() { return sounds_; }
    [[nodiscard]] GameFiles& files() { return files_; }

signals:
    /// For the table with `tableId` or, without one, for any other.
    void wantsWindow(const QString& tableId);
    /// A window keeps the language that it was made in, so each must be made again.
    void languageChosen();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void connectActions();
    void askForNewGame();
    void askForSetup();
    void askForDescription();
    void showLearning();
    void showPuzzles(const std::function<PuzzleRun(const PuzzleRun&)>& start);
    void askWhoPlays();
    void share();
    void askForTournament();
    void runTournament(const Tournament& tournament);
    /// The one that was run last, if it can be read.
    [[nodiscard]] std::optional<Tournament> latestTournament() const;

    void ask(const Notice& question);
    void refresh();

    std::shared_ptr<WindowStore> store_;
    Presenter presenter_;
    Sharing sharing_;
    Actions actions_;
    GameFiles files_;
    Sounds sounds_;
    TableSounds tableSounds_;
    std::unique_ptr<Preferences> preferences_;
    BoardView* board_ = nullptr;
    SideBar* sideBar_ = nullptr;
    Projector* projector_ = nullptr; ///< While a tournament is shared.
    bool ownersTurn_ = true;
};

} // namespace gato::desktop
