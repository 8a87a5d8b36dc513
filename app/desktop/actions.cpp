#include "desktop/actions.h"

#include "desktop/marking_menus.h"
#include "desktop/presenter.h"
#include "record/rivalry.h"
#include "wording/wording.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QRegularExpression>

namespace gato::desktop {

namespace {

// The platform's own keys, or `usual` where it has none.
QList<QKeySequence> standard(QKeySequence::StandardKey key, const QKeySequence& usual = {}) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    if (!usual.isEmpty() && !keys.contains(usual)) {
        keys.prepend(usual);
    }
    // Alt+Left is Back, and Backspace corrects a typed move.
    keys.removeAll(QKeySequence{Qt::Key_Backspace});
    keys.removeAll(QKeySequence{Qt::SHIFT | Qt::Key_Backspace});
    return keys;
}

#ifdef Q_OS_MACOS
constexpr auto hintKey = Qt::CTRL | Qt::SHIFT | Qt::Key_H; // Cmd+H hides a program.
#else
constexpr auto hintKey = Qt::CTRL | Qt::Key_H;
#endif

} // namespace

Actions::Actions(Presenter& presenter, QWidget& window)
    : presenter_(presenter), window_(window), autoplay_(presenter) {
    makeGameActions();
    makeMoveActions();
    makeStudyActions();
    makeViewActions();
    connectToTable();
    connectToStudy();
    connect(&presenter, &Presenter::changed, this, &Actions::refresh);
    connect(&presenter, &Presenter::peopleChanged, this, &Actions::refreshPeople);
    connect(&presenter.store().archive(), &Archive::gamesChanged, this, &Actions::refresh,
            Qt::QueuedConnection);
    refresh();
    refreshPeople();
}

QAction* Actions::make(const char* name, const QString& text, const QList<QKeySequence>& shortcuts,
                       std::optional<Glyph> glyph) {
    auto* action = new QAction{text, &window_};
    action->setObjectName(QLatin1StringView{name});
    action->setShortcuts(shortcuts);
    // Chinese and Japanese put a menu's key in brackets after its name.
    static const QRegularExpression menuOnly{QStringLiteral(R"(\(&.\)|[&…])")};
    action->setIconText(QString{text}.remove(menuOnly));
    if (!shortcuts.isEmpty()) {
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->iconText(), shortcuts.front().toString(QKeySequence::NativeText)));
    }
    if (glyph) {
        action->setIcon(iconOf(*glyph));
        action->setIconVisibleInMenu(false);
    }
    window_.addAction(action);
    return action;
}

void Actions::makeGameActions() {
    newGame = make("newGame", tr("&New game…"), standard(QKeySequence::New), Glyph::Board);
    //: The first of the four ways round: Play, Learn, Games, Share.
    newGame->setIconText(tr("Play"));
    whoIsPlaying = make("whoIsPlaying", tr("&Who is playing?"));
    games = make("games", tr("&Games…"), {Qt::CTRL | Qt::Key_G}, Glyph::Games);
    learn = make("learn", tr("&Learn…"), {Qt::CTRL | Qt::Key_M}, Glyph::Learn);
    puzzles = make("puzzles", tr("Pu&zzles…"), {Qt::CTRL | Qt::Key_U});
    open = make("open", tr("&Open…"), standard(QKeySequence::Open));
    openRecent = new QMenu{tr("Open r&ecent"), &window_};
    openRecent->setObjectName("openRecent");
    save = make("save", tr("&Save"), standard(QKeySequence::Save));
    saveAs = make("saveAs", tr("Sa&ve as…"),
                  standard(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    exportPicture = make("exportPicture", tr("Save a &picture…"));
    share = make("share", tr("S&hare…"), {Qt::CTRL | Qt::Key_L}, Glyph::Share);
    stopSharing = make("stopSharing", tr("S&top sharing"));
    newWindow = make("newWindow", tr("Another win&dow"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    closeWindow = make("closeWindow", {}, standard(QKeySequence::Close));
    quit = make("quit", tr("&Quit"), standard(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    quit->setMenuRole(QAction::QuitRole);
    reset = make("reset", tr("&Reset"), {Qt::CTRL | Qt::Key_R});
    resign = make("resign", tr("Res&ign…"));
    draw = make("draw", tr("O&ffer a draw"));
    rematch =
        make("rematch", tr("Play &again"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    restore = make("restore", {});
    clearScore = make("clearScore", tr("&Clear the score…"));
}

void Actions::makeMoveActions() {
    undo = make("undo", tr("&Undo"), standard(QKeySequence::Undo), Glyph::Undo);
    redo = make("redo", tr("&Redo"), standard(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
                Glyph::Redo);
    first = make("first", tr("&Start of the game"), {Qt::ALT | Qt::Key_Home}, Glyph::First);
    back = make("back", tr("&Previous move"), standard(QKeySequence::Back), Glyph::Back);
    next = make("next", tr("&Next move"), standard(QKeySequence::Forward), Glyph::Next);
    last = make("last", tr("&Latest move"), {Qt::ALT | Qt::Key_End}, Glyph::Last);
    autoplay = make("autoplay", tr("Repla&y"), {Qt::CTRL | Qt::Key_P}, Glyph::Play);
    playFromHere = make("playFromHere", tr("Play &from here"));
    backToGame = make("backToGame", tr("&Back to the game"), {Qt::CTRL | Qt::Key_B});
    hint = make("hint", tr("&Hint"), {hintKey}, Glyph::Hint);
    threats = make("threats", tr("Show threat&s"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T});
    threats->setCheckable(true);
    outcomes = make("outcomes", tr("Show &outcomes"), {Qt::CTRL | Qt::Key_E});
    outcomes->setCheckable(true);
    analyse = make("analyse", tr("A&nalyse"), {Qt::CTRL | Qt::Key_J});
    analyse->setCheckable(true);
    review = make("review", tr("&Review"), {Qt::CTRL | Qt::Key_I});
    showMe = make("showMe", tr("Show &me"), {Qt::CTRL | Qt::Key_D});
    tellMe = make("tellMe", tr("Tell me"));
    deciding = make("deciding", tr("With perfect play"));
    lessonOnMistake = make("lessonOnMistake", {});
    stopShowing = make("stopShowing", tr("Done"));
    thinkLonger = make("thinkLonger", tr("&Think longer"));
    allowHints = make("allowHints", tr("&Allow hints"));
    allowHints->setCheckable(true);
}

void Actions::makeStudyActions() {
    study = make("study", tr("S&tudy this position"), {Qt::CTRL | Qt::Key_T});
    setUp = make("setUp", tr("&Set up a position…"));
    markup = makeMarkupMenu(presenter_, window_);
    praise = makePraiseMenu(presenter_, window_);
    stopMarking = make("stopMarking", tr("Done"));
    mainLine = make("mainLine", tr("M&ake it the main line"));
    describe = make("describe", tr("Playe&rs and result…"));
    comment = make("comment", tr("C&omment"), {Qt::CTRL | Qt::Key_K});
    deleteVariation = make("deleteVariation", tr("&Delete the variation"));
    paste = make("paste", tr("&Paste a game"), standard(QKeySequence::Paste));
    copyMoves = make("copyMoves", tr("&Copy the moves"), standard(QKeySequence::Copy));
    copyLink = make("copyLink", tr("Copy a &link"));
    copyPicture = make("copyPicture", tr("Copy a p&icture"));
}

void Actions::makeViewActions() {
    moveNumbers = make("moveNumbers", tr("Move &numbers"));
    moveNumbers->setCheckable(true);
    animations = make("animations", tr("&Animations"));
    animations->setCheckable(true);
    sounds = make("sounds", tr("S&ounds"));
    sounds->setCheckable(true);
    appearances = {make("systemColours", tr("&System colours")), make("light", tr("&Light")),
                   make("dark", tr("&Dark"))};
    auto* group = new QActionGroup{this};
    for (QAction* appearance : appearances) {
        group->addAction(appearance)->setCheckable(true);
    }
    language = new QMenu{tr("Lan&guage"), &window_};
    language->setIcon(iconOf(Glyph::Globe));
    auto* languages = new QActionGroup{this};
    languages->addAction(language->addAction(tr("As the system")))->setCheckable(true);
    for (const auto& [tag, ownName] : Language::spoken()) {
        QAction* choice = languages->addAction(language->addAction(ownName));
        choice->setObjectName(QStringLiteral("language-") + tag);
        choice->setCheckable(true);
        choice->setData(tag);
    }
    fullScreen =
        make("fullScreen", tr("&Full screen"), standard(QKeySequence::FullScreen, Qt::Key_F11));
    help = make("help", tr("&How to play"), standard(QKeySequence::HelpContents), Glyph::Help);
    about = make("about", tr("&About Gato"));
    about->setMenuRole(QAction::AboutRole);
}

void Actions::connectToTable() {
    const auto on = [this](QAction* action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    // In a study, these must not reach the game behind it.
    on(undo,
       [this] { presenter_.isAside() ? back->trigger() : presenter_.submit(command::Undo{}); });
    on(redo,
       [this] { presenter_.isAside() ? next->trigger() : presenter_.submit(command::Redo{}); });
    on(reset, [this] { presenter_.submit(command::Reset{}); });
    on(resign, [this] { presenter_.submit(command::Resign{}); });
    on(draw, [this] { presenter_.submit(command::Draw{}); });
    on(rematch, [this] { presenter_.submit(command::Rematch{}); });
    on(restore, [this] { presenter_.resumeLastUnfinished(); });
    on(clearScore, [this] { presenter_.submit(command::ClearScore{}); });
    on(playFromHere, [this] { presenter_.playFromHere(); });
    on(backToGame, [this] { presenter_.leaveStudy(); });
    on(allowHints, [this](bool allowed) {
        presenter_.submit(command::AllowHints{allowed});
        refresh();
    });
}

void Actions::connectToStudy() {
    const auto on = [this](QAction* action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    on(first, [this] { presenter_.step(StudyButton::First); });
    on(back, [this] { presenter_.step(StudyButton::Back); });
    on(next, [this] { presenter_.step(StudyButton::Forward); });
    on(last, [this] { presenter_.step(StudyButton::Last); });
    on(autoplay, [this] { autoplay_.toggle(); });
    connect(&autoplay_, &Autoplay::changed, this, &Actions::refreshAutoplay);
    on(study, [this] { presenter_.beginStudy(); });
    on(deleteVariation, [this] { presenter_.deleteVariation(); });
    on(stopMarking, [this] { presenter_.act(StudyButton::Done); });
    on(mainLine, [this] { presenter_.act(StudyButton::MakeMainLine); });
    on(hint, [this] { presenter_.act(StudyButton::Hint); });
    on(analyse, [this] {
        presenter_.beginStudy();
        presenter_.act(StudyButton::Analyse);
    });
    on(review, [this] { presenter_.act(StudyButton::Review); });
    on(showMe, [this] { presenter_.act(StudyButton::ShowMe); });
    on(tellMe, [this] { presenter_.act(StudyButton::TellMe); });
    on(deciding, [this] { presenter_.act(StudyButton::Deciding); });
    on(threats, [this](bool isOn) { presenter_.setWish(&StudyWishes::threats, isOn); });
    on(stopShowing, [this] { presenter_.act(StudyButton::Done); });
    on(thinkLonger, [this] { presenter_.act(StudyButton::ThinkLonger); });
    on(outcomes, [this](bool isOn) { presenter_.setWish(&StudyWishes::outcomes, isOn); });
    connect(moveNumbers, &QAction::toggled, this,
            [this](bool isOn) { presenter_.setWish(&StudyWishes::numbers, isOn); });
}

void Actions::refresh() {
    using enum StudyButton;
    const TableState& state = presenter_.state();
    const StudySession& session = presenter_.session();
    for (const auto& [action, button] : {std::pair{first, First},
                                         {back, Back},
                                         {next, Forward},
                                         {last, Last},
                                         {deleteVariation, DeleteVariation},
                                         {mainLine, MakeMainLine},
                                         {hint, Hint},
                                         {threats, Threats},
                                         {review, Review},
                                         {outcomes, Outcomes},
                                         {analyse, Analyse},
                                         {showMe, ShowMe},
                                         {thinkLonger, ThinkLonger}}) {
        action->setEnabled(session.offers(button));
    }
    threats->setChecked(session.showsThreats());
    outcomes->setChecked(session.showsOutcomes());
    analyse->setChecked(session.analyses());
    allowHints->setChecked(state.allowsHints());
    allowHints->setEnabled(presenter_.allows(command::AllowHints{!state.allowsHints()}));
    playFromHere->setEnabled(presenter_.isStudying() && !presenter_.position().isOver());
    backToGame->setEnabled(presenter_.isStudying());
    study->setEnabled(!presenter_.isStudying());
    describe->setEnabled(presenter_.study().record().isStudy());
    praise->setEnabled(presenter_.study().shownMoves() > 0);
    refreshAutoplay();

    const bool showsTable = !presenter_.studiesAnotherGame();
    undo->setEnabled(presenter_.isAside() ? back->isEnabled()
                                          : !state.offer && presenter_.allows(command::Undo{}));
    redo->setEnabled(presenter_.isAside() ? next->isEnabled() : presenter_.allows(command::Redo{}));
    reset->setEnabled(showsTable);
    resign->setEnabled(showsTable && presenter_.allows(command::Resign{}));
    draw->setEnabled(showsTable && !state.offer && presenter_.allows(command::Draw{}));
    rematch->setEnabled(showsTable && presenter_.allows(command::Rematch{}));
    clearScore->setEnabled(showsTable && !state.offer && gamesIn(state.score) > 0);
    const auto unfinished = presenter_.live()->table.lastUnfinished();
    restore->setEnabled(unfinished.has_value());
    QString wayBack =
        Wording::system().backTo(unfinished ? *unfinished : state.record, Sender::owner());
    restore->setText(wayBack.replace(u'&', QStringLiteral("&&")));
}

// Someone who plays alone has no picture, and so no button for it.
void Actions::refreshPeople() {
    const Device device = presenter_.device();
    whoIsPlaying->setIcon(device.people.size() > 1 ? iconOf(device.playing().picture) : QIcon{});
    whoIsPlaying->setIconText(Wording::system().person(device.playing()));
    whoIsPlaying->setToolTip(tr("Who is playing?"));
}

void Actions::refreshAutoplay() {
    const bool isRunning = autoplay_.isRunning();
    const QString toStart = autoplay_.holdsGame() ? tr("Pla&y on") : tr("Repla&y");
    autoplay->setEnabled(autoplay_.isOffered());
    if (const QString text = isRunning ? tr("Pa&use") : toStart; text != autoplay->text()) {
        autoplay->setIconText({});
        autoplay->setText(text);
        autoplay->setToolTip(autoplay->iconText());
        autoplay->setIcon(iconOf(isRunning ? Glyph::Pause : Glyph::Play));
    }
}

void Actions::fill(QMenuBar& menus) const {
    const auto menu = [&](const QString& title, std::initializer_list<QList<QAction*>> groups) {
        QMenu* made = menus.addMenu(title);
        for (const QList<QAction*>& group : groups) {
            if (!made->isEmpty()) {
                made->addSeparator();
            }
            made->addActions(group);
        }
    };
    menu(tr("&Game"), {{newGame, rematch, reset, draw, resign},
                       {whoIsPlaying, learn, puzzles},
                       {games, restore, clearScore},
                       {open, openRecent->menuAction(), save, saveAs, exportPicture},
                       {share, stopSharing},
                       {newWindow, quit}});
    menu(tr("&Move"),
         {{undo, redo}, {first, back, next, last, autoplay}, {playFromHere, backToGame}});
    menu(tr("&Study"), {{study, setUp},
                        {comment, markup->menuAction(), praise->menuAction(), describe},
                        {mainLine, deleteVariation},
                        {paste, copyMoves, copyLink, copyPicture}});
    menu(tr("&Coach"),
         {{hint, threats, outcomes, analyse, review}, {showMe, thinkLonger}, {allowHints}});
    menu(tr("&View"), {{appearances.begin(), appearances.end()},
                       {moveNumbers, animations, sounds, fullScreen},
                       {language->menuAction()}});
    menu(tr("&Help"), {{help, about}});
}

} // namespace gato::desktop
