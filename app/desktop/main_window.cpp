#include "desktop/main_window.h"

#include "desktop/board/board_view.h"
#include "desktop/dialogs/description_dialog.h"
#include "desktop/dialogs/help_dialog.h"
#include "desktop/dialogs/message.h"
#include "desktop/dialogs/new_game_dialog.h"
#include "desktop/dialogs/players_dialog.h"
#include "desktop/dialogs/setup_dialog.h"
#include "desktop/exports.h"
#include "desktop/games/games_dialog.h"
#include "desktop/language_choice.h"
#include "desktop/panels/announcer.h"
#include "desktop/panels/clock_strip.h"
#include "desktop/panels/play_area.h"
#include "desktop/panels/review_strip.h"
#include "desktop/panels/side_bar.h"
#include "desktop/panels/status_line.h"
#include "desktop/panels/tool_bar.h"
#include "desktop/people/people_dialog.h"
#include "desktop/preferences.h"
#include "desktop/puzzles/learn_dialog.h"
#include "desktop/sharing/share_dialog.h"
#include "desktop/tournament/plan_dialog.h"
#include "desktop/tournament/projector.h"
#include "wording/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenuBar>

namespace gato::desktop {

MainWindow::MainWindow(const QDir& dataFolder, const http::ListenOptions& listen,
                       const QString& tableId)
    : store_(WindowStore::of(dataFolder)), presenter_(*store_, tableId),
      sharing_(presenter_.live(), store_->archive(), listen), actions_(presenter_, *this),
      files_(presenter_, *store_, *this, *actions_.openRecent),
      tableSounds_(presenter_.live()->table, sounds_) {
    Preferences::applyAppearance(*store_);
    setWindowIcon(applicationIcon());
    actions_.fill(*menuBar());
    layOut();
    connectActions();
    preferences_ = std::make_unique<Preferences>(*store_, presenter_, actions_, *this);
    board_->setAnimated(actions_.animations->isChecked());
    sounds_.setOn(actions_.sounds->isChecked());
    connect(&tableSounds_, &TableSounds::won, this, [this] {
        if (!presenter_.isAside()) {
            board_->celebrate();
        }
    });
    connect(&presenter_, &Presenter::changed, this, &MainWindow::refresh);
    connect(&presenter_, &Presenter::asked, this, &MainWindow::ask);
    connect(&sharing_, &Sharing::changed, this, &MainWindow::refresh);
    connect(&sharing_, &Sharing::changed, store_.get(), &WindowStore::anyTableChanged);
    connect(&presenter_, &Presenter::wantsTable, this, &MainWindow::wantsWindow);
    connect(&files_, &GameFiles::noticed, &presenter_, &Presenter::tellOfBoard);
    connect(&files_, &GameFiles::documentChanged, &presenter_, &Presenter::changed);
    connect(&sharing_, &Sharing::stopping, this,
            [this] { delete std::exchange(projector_, nullptr); });
    if (const auto latest = latestTournament();
        latest && !latest->end && !latest->isOpen() && store_->shownTables().size() == 1) {
        emit presenter_.noticed({tr("A tournament was under way."), tr("Go on with it"),
                                 [this, latest] { runTournament(*latest); }});
    }
    refresh();
    board_->setFocus();
}

// The widgets refer to the members, which would otherwise go first.
MainWindow::~MainWindow() {
    sharing_.stop();
    preferences_.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete findChild<ClockWatch*>();
}

void MainWindow::layOut() {
    auto* centre = new QWidget;
    setCentralWidget(centre);
    auto* status = new StatusLine{presenter_, actions_};
    board_ = new BoardView;
    sideBar_ = new SideBar{presenter_, actions_, sharing_, *store_};

    // Added in the order of Tab, which goes on from the board to “Play again”.
    auto* play = new QVBoxLayout;
    play->setContentsMargins(16, 10, 12, 14);
    play->setSpacing(2);
    play->addWidget(new ClockStrip{*new ClockWatch{presenter_, this}, ClockStrip::Place::Window});
    play->addWidget(status);
    auto* area = new PlayArea{play, sideBar_};
    auto* column = new QVBoxLayout{centre};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(area, 1);
    column->insertWidget(0, new ToolBar{actions_});
    play->addWidget(board_, 1);
    play->addWidget(new ReviewStrip{presenter_, actions_});

    connect(board_, &BoardView::cellChosen, this, [this](Cell cell) { presenter_.play({cell}); });
    connect(board_, &BoardView::moveTyped, this,
            [this](const QString& move) { presenter_.play({move}); });
    connect(board_, &BoardView::typing, status, &StatusLine::showTyped);
    // Queued, so that the status line has its new width too.
    connect(board_, &BoardView::fitted, status, &StatusLine::alignWith, Qt::QueuedConnection);
    auto* announcer = new Announcer{centre};
    connect(status, &StatusLine::spoke, announcer, &Announcer::announce);
    connect(sideBar_, &SideBar::spoke, announcer, &Announcer::announce);
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    on(actions_.newGame, &MainWindow::askForNewGame);
    on(actions_.open, [this] { files_.chooseAndOpen(); });
    on(actions_.save, [this] { files_.save(); });
    on(actions_.saveAs, [this] { files_.chooseAndSave(presenter_.study().recordToKeep(), *this); });
    on(actions_.whoIsPlaying, [this] { (new PeopleDialog{*this, presenter_, sharing_})->open(); });
    on(actions_.newWindow, [this] { emit wantsWindow({}); });
    on(actions_.exportPicture, [this] { files_.chooseAndSavePicture(); });
    on(actions_.paste, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
            files_.paste(*data);
        }
    });
    const Exports exports{presenter_, sharing_};
    on(actions_.copyMoves, [exports] { exports.copyMoves(); });
    on(actions_.copyLink, [exports] { exports.copyLink(); });
    on(actions_.copyPicture, [exports] { exports.copyPicture(); });
    on(actions_.setUp, &MainWindow::askForSetup);
    on(actions_.describe, &MainWindow::askForDescription);
    on(actions_.games, [this] { (new GamesDialog{*this, presenter_, files_})->open(); });
    on(actions_.learn, &MainWindow::showLearning);
    on(actions_.puzzles, [this] { showPuzzles(&PuzzleRun::next); });
    on(actions_.lessonOnMistake, [this] { showPuzzles(startOf(*presenter_.lessonOnMistake())); });
    connect(actions_.sounds, &QAction::toggled, &sounds_, &Sounds::setOn);
    on(actions_.share, &MainWindow::askWhoPlays);
    on(actions_.stopSharing, [this] {
        if (projector_) {
            projector_->close();
        } else {
            presenter_.askAbout(command::Share{false}, [this] { sharing_.stop(); });
        }
    });
    on(actions_.closeWindow, &QWidget::close);
    on(actions_.quit, &QApplication::closeAllWindows);
    on(actions_.fullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(actions_.help,
       [this] { (new HelpDialog{*this, presenter_.study().record().rules()})->open(); });
    on(actions_.about, [this] { showAbout(*this); });
    for (QAction* action : {actions_.rematch, actions_.playFromHere, actions_.backToGame,
                            actions_.reset, actions_.hint}) {
        on(action, [this] { board_->setFocus(); });
    }
    for (QAction* choice : actions_.language->actions()) {
        choice->setChecked(choice->data().toString() == chosenLanguage(*store_));
        on(choice, [this, choice] {
            chooseLanguage(*store_, choice->data().toString());
            emit languageChosen();
        });
    }
    connect(actions_.animations, &QAction::toggled, board_, &BoardView::setAnimated);
    connect(&sharing_, &Sharing::failed, this, [this](const QString& why) {
        showWarning(*this, tr("The game could not be shared."), why);
    });
}

void MainWindow::askForNewGame() {
    auto* dialog = new NewGameDialog{*this, presenter_.state(), presenter_.device()};
    connect(dialog, &NewGameDialog::chosen, this, [this](const command::NewGame& game) {
        presenter_.submit(game);
        board_->setFocus();
    });
    dialog->open();
}

void MainWindow::askForSetup() {
    auto* dialog = new SetupDialog{*this, presenter_.position()};
    connect(dialog, &SetupDialog::chosenToStudy, this,
            [this](const Game& position) { presenter_.openStudy(Record::readyMade(position)); });
    connect(dialog, &SetupDialog::chosenToPlay, this, [this](const Game& position) {
        auto* players = new PlayersDialog{*this, presenter_.state(), presenter_.device(), position};
        connect(players, &PlayersDialog::chosen, this,
                [this](const command::NewGame& game) { presenter_.submit(game); });
        // So that the position is not lost.
        connect(players, &QDialog::rejected, this,
                [this, position] { presenter_.openStudy(Record::readyMade(position)); });
        players->open();
    });
    dialog->open();
}

void MainWindow::askForDescription() {
    auto* dialog = new DescriptionDialog{*this, presenter_.study()};
    connect(dialog, &DescriptionDialog::described, this,
            [this](const Description& description) { presenter_.act(description); });
    dialog->open();
}

void MainWindow::showLearning() {
    const auto progress = store_->archive().people().progressOf(presenter_.device().playing().id);
    auto* dialog = new LearnDialog{
        *this, Learning::of(progress.value_or(PuzzleProgress{}), QDate::currentDate())};
    connect(dialog, &LearnDialog::chosen, this, &MainWindow::showPuzzles);
    dialog->open();
}

void MainWindow::showPuzzles(const std::function<PuzzleRun(const PuzzleRun&)>& start) {
    (new PuzzleDialog{*this, presenter_, files_, sounds_, actions_.animations->isChecked(), start})
        ->open();
}

void MainWindow::askWhoPlays() {
    if (projector_) {
        projector_->raise();
        projector_->activateWindow();
        return;
    }
    auto* dialog = new ShareDialog{*this, presenter_};
    connect(dialog, &ShareDialog::wantsTournament, this, &MainWindow::askForTournament);
    connect(dialog, &ShareDialog::chosen, this, [this](std::optional<SharingPlan> plan) {
        if (plan) {
            presenter_.submit(seatingOf(*plan, presenter_.state()), [this] { share(); });
        } else {
            share();
        }
    });
    dialog->open();
}

void MainWindow::share() {
    presenter_.leaveStudy();
    sharing_.start();
    if (sharing_.isOn()) {
        sideBar_->showSharePanel();
    }
}

void MainWindow::askForTournament() {
    auto* dialog = new PlanDialog{*this, latestTournament()};
    connect(dialog, &PlanDialog::chosen, this, [this](const Tournament& tournament) {
        presenter_.askAbout(command::Share{false},
                            [this, tournament] { runTournament(tournament); });
    });
    dialog->open();
}

void MainWindow::runTournament(const Tournament& tournament) {
    // Another window may be running it, or have moved it on since it was read.
    const auto isRunningIt = [&](const QWidget* window) {
        const auto* other = qobject_cast<const MainWindow*>(window);
        return other && other->sharing_.director() &&
               other->sharing_.director()->state().id == tournament.id;
    };
    StoredTournaments stored = store_->archive().tournaments();
    const Tournament latest = stored.load(tournament.id).value_or(tournament);
    if (std::ranges::any_of(QApplication::topLevelWidgets(), isRunningIt) ||
        !presenter_.check(stored.save(latest))) {
        return;
    }
    sharing_.start(latest);
    if (sharing_.director()) {
        projector_ = new Projector{*this, sharing_, *store_, files_};
        connect(projector_, &Projector::wantsAnother, this, [this] {
            raise();
            activateWindow();
            askForTournament();
        });
        projector_->show();
        emit presenter_.noticeOutdated();
    }
}

std::optional<Tournament> MainWindow::latestTournament() const {
    const StoredTournaments stored = store_->archive().tournaments();
    const auto latest = stored.load(stored.latestOf({}).value(0));
    return latest ? std::optional{*latest} : std::nullopt;
}

// Over whichever dialog it came from.
void MainWindow::ask(const Notice& question) {
    QWidget* front = QApplication::activeModalWidget();
    askFirst(front ? *front : *this, question);
}

void MainWindow::refresh() {
    const TableState& state = presenter_.state();
    board_->setScene(presenter_.scene());
    const Document* document = files_.document();
    const QString title = document ? QFileInfo{document->path()}.fileName().replace(
                                         QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
                                         QStringLiteral("[*]")
                                   : Wording::system().title(presenter_.study().record().rules());
    //: %1 is a game’s name.
    setWindowTitle((sharing_.sharesTable() ? tr("%1 (shared)").arg(title) : title) +
                   QStringLiteral(" — Gato"));
    setWindowModified(document && document->differsFrom(presenter_.study().recordToKeep()));
    actions_.stopSharing->setEnabled(sharing_.isOn());
    presenter_.setShared(sharing_.sharesTable());

    const bool ownersTurn = state.isTurnOf(Sender::owner()) || state.isAsked(Sender::owner());
    if (!std::exchange(ownersTurn_, ownersTurn) && ownersTurn && state.hasGuests()) {
        QApplication::alert(this);
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        presenter_.claimDevice();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (projector_ && !sharing_.director()->state().end) {
        event->ignore();
        projector_->close();
        return;
    }
    const command::Share stopping{false};
    event->setAccepted(!sharing_.isOn() ||
                       consequencesOf(presenter_.state(), Sender::owner(), stopping).areNone());
    if (!event->isAccepted()) {
        presenter_.askAbout(stopping, [this] {
            sharing_.stop();
            close();
        });
    }
}

// A move can be typed wherever the focus is.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    // An open menu passes on the letters that it has no use for.
    event->setAccepted(!QApplication::activePopupWidget() && BoardKeys::isTyping(*event) &&
                       board_->takeKey(*event));
    if (event->isAccepted()) {
        board_->setFocus();
    }
}

} // namespace gato::desktop
