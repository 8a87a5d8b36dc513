#include "desktop/puzzles/puzzle_dialog.h"

#include "desktop/board/board_view.h"
#include "desktop/game_files.h"
#include "desktop/look/controls.h"
#include "desktop/panels/announcer.h"
#include "desktop/people/person_box.h"
#include "desktop/presenter.h"
#include "desktop/puzzles/puzzle_sheet.h"
#include "desktop/sound/sounds.h"
#include "desktop/window_store.h"
#include "lessons/learning.h"
#include "search/seeds.h"
#include "wording/puzzle_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace gato::desktop {

namespace {

using Stage = PuzzleAttempt::Stage;

Rules rulesToPractise(const TableState& state) {
    return state.rules().players() == 2 ? state.rules() : Rules::four();
}

} // namespace

PuzzleDialog::PuzzleDialog(QWidget& window, Presenter& presenter, GameFiles& files, Sounds& sounds,
                           bool isAnimated, const Start& start)
    : Dialog(window, tr("Puzzles")), live_(*presenter.live()), presenter_(presenter), files_(files),
      sounds_(sounds), reserve_(live_.searches), run_{.rules = rulesToPractise(presenter.state())},
      games_(run_.games()), sets_(new QTabBar), game_(new QComboBox), theme_(new QComboBox),
      length_(new QComboBox), task_(makeLabel(Tone::Title)), solved_(makeLabel(Tone::Muted)),
      remark_(makeLabel(Tone::Body)), board_(new BoardView), announcer_(new Announcer{this}) {
    addChoices();
    task_->setObjectName("task");
    remark_->setObjectName("remark");
    remark_->setAlignment(Qt::AlignTop);
    remark_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    solved_->setObjectName("solvedCount");
    solved_->setWordWrap(false);
    board_->setAnimated(isAnimated);
    auto* heading = new QHBoxLayout;
    heading->addWidget(task_, 1);
    heading->addWidget(solved_);
    auto* person = new PersonBox{presenter.device()};
    heading->addWidget(person);
    connect(person, &QComboBox::activated, this, [this, person] {
        Device device = presenter_.device();
        device.choose(person->chosen());
        presenter_.takeUp(device);
        turnToPlayer([](const PuzzleRun& run) {
            return run.series ? run.inSeries(*run.series) : run.inSet(run.set);
        });
    });
    column().addLayout(heading);
    column().addWidget(remark_);
    column().addWidget(board_, 1);
    addButtons();

    connect(board_, &BoardView::cellChosen, this, [this](Cell cell) { play({cell}); });
    connect(board_, &BoardView::moveTyped, this, [this](const QString& move) { play({move}); });
    turnToPlayer(start);
}

void PuzzleDialog::turnToPlayer(const Start& start) {
    StoredPeople people = presenter_.store().archive().people();
    const auto solver = people.meetPlayerOn(Device::windowKey);
    const auto progress = solver ? people.progressOf(*solver) : std::unexpected(solver.error());
    // What can't be read must not be written over.
    solver_ = progress ? *solver : QString{};
    run_.progress = progress.value_or(PuzzleProgress{});
    take(start(runToday()));
    board_->setFocus();
}

QSize PuzzleDialog::sizeHint() const {
    return Dialog::sizeHint().expandedTo(parentWidget()->size().boundedTo({700, 900}) * 0.97);
}

void PuzzleDialog::addChoices() {
    const Wording& words = Wording::system();
    for (const auto& [set, code] : codeTable<PuzzleSet>) {
        sets_->addTab(puzzleSetName(words, run_, set));
    }
    for (const Rules& rules : games_) {
        game_->addItem(words.title(rules));
    }
    sets_->setObjectName("puzzleSets");
    sets_->setFocusPolicy(Qt::TabFocus);
    game_->setObjectName("puzzleGame");
    game_->setAccessibleName(tr("Game"));
    length_->setObjectName("puzzleLength");
    theme_->setObjectName("puzzleTheme");
    theme_->setAccessibleName(tr("Theme"));
    length_->setAccessibleName(tr("Moves to the win"));
    length_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout;
    row->addWidget(game_);
    row->addWidget(theme_);
    row->addWidget(length_);
    row->addStretch();
    column().addWidget(sets_, 0, Qt::AlignLeading);
    column().addLayout(row);

    connect(sets_, &QTabBar::currentChanged, this, [this](int index) {
        if (const auto set = static_cast<PuzzleSet>(index); set != run_.set) {
            take(runToday().inSet(set));
        }
    });
    connect(game_, &QComboBox::activated, this,
            [this](int index) { take(run_.under(games_[index])); });
    connect(length_, &QComboBox::activated, this,
            [this](int index) { take(run_.ofLength(run_.lengths().first + index)); });
    connect(theme_, &QComboBox::activated, this,
            [this](int index) { take(run_.about(PuzzleTheme::under(run_.rules)[index])); });
}

void PuzzleDialog::addButtons() {
    const auto add = [this](const char* name, const QString& text, auto deed) {
        QPushButton* button = addAnswer(text);
        button->setObjectName(QLatin1StringView{name});
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, deed);
        return button;
    };
    sheet_ = add("sheet", tr("Save a &sheet…"), [this] { saveSheet(); });
    hint_ = add("puzzleHint", tr("&Hint"), [this] { take(run_.hinted()); });
    retry_ = add("retry", tr("Try &again"), [this] { take(run_.retried()); });
    replay_ = add("replay", tr("&Replay"), [this] { take(run_.replayed()); });
    study_ = add("studyPuzzle", tr("S&tudy"), [this] {
        presenter_.openStudy(Record::readyMade(run_.attempt->position));
        accept();
    });
    next_ = add("nextPuzzle", tr("&Next"), [this] {
        take(nextInCourse(runToday()));
        board_->setFocus();
    });
}

PuzzleRun PuzzleDialog::runToday() const {
    PuzzleRun run = run_;
    run.today = QDate::currentDate();
    return run;
}

void PuzzleDialog::take(PuzzleRun run) {
    const PuzzleRun before = std::exchange(run_, std::move(run));
    const bool wasOpen = before.isOpen();
    if (run_.progress.text() != before.progress.text()) {
        presenter_.check(
            presenter_.store().archive().people().keepProgress(solver_, run_.progress));
    }
    const auto ownGames = [this] {
        return ownMovesIn(
            presenter_.store().archive().games().latest(solver_, PuzzleReserve::gamesSearched),
            solver_);
    };
    search_ = run_.isWaiting()
                  ? reserve_.answer(run_, ownGames, [this](const PuzzleRun& next) { take(next); })
                  : Search{};
    refresh();
    if (wasOpen && run_.isAt(Stage::Solved)) {
        sounds_.play(Sound::Win, std::chrono::milliseconds{300});
        board_->celebrate();
    }
}

void PuzzleDialog::play(const command::Play& move) {
    if (!run_.attempt || run_.isWaiting()) {
        return;
    }
    if (const auto next = run_.after(move)) {
        take(*next);
        sounds_.playMoveIn(run_.scene().game);
    } else {
        say(Wording::system().refusal(next.error(), run_.scene().game.rules()));
    }
}

void PuzzleDialog::saveSheet() {
    const Rules rules = run_.rules;
    const auto make = [rules, in = run_.length(), seed = nextSeed()](const Limits& limits) {
        return makeSheet(rules, in, seed, limits);
    };
    say(tr("Making a sheet of puzzles…"));
    sheetSearch_ = live_.searches.start({Purpose::Study, rules}, make, [this](const auto& sheet) {
        refresh();
        sheet.empty() ? say(noPuzzle(Wording::system(), PuzzleSet::Practice))
                      : files_.chooseAndSaveSheet(sheetPdf(sheet), *this);
    });
}

void PuzzleDialog::refresh() {
    const Wording& words = Wording::system();
    board_->setScene(sceneOf(run_));
    setWindowTitle(run_.series ? tr("Lessons") : tr("Puzzles"));
    refreshChoices();
    solved_->setText(puzzleHeading(words, run_));
    for (QPushButton* button : {hint_, retry_, replay_, study_}) {
        button->setVisible(run_.isAt(Stage::Solved) == (button == replay_ || button == study_));
    }
    hint_->setEnabled(run_.isOpen());
    retry_->setEnabled(run_.isAt(Stage::Wrong));
    next_->setDefault(!run_.isOpen());
    task_->setText(puzzleTask(words, run_));
    say(puzzleRemark(words, run_));
}

void PuzzleDialog::refreshChoices() {
    const Rules& rules = run_.rules;
    const bool isPractice = run_.set == PuzzleSet::Practice && !run_.series;
    sets_->setCurrentIndex(static_cast<int>(run_.set));
    sets_->setTabText(static_cast<int>(PuzzleSet::Daily),
                      puzzleSetName(Wording::system(), run_, PuzzleSet::Daily));
    game_->setCurrentIndex(static_cast<int>(std::ranges::find(games_, rules) - games_.begin()));
    theme_->clear();
    for (const PuzzleTheme& theme : PuzzleTheme::under(rules)) {
        theme_->addItem(themeName(Wording::system(), theme));
    }
    theme_->setCurrentText(themeName(Wording::system(), run_.theme));
    const auto [least, most] = run_.lengths();
    length_->clear();
    for (int in = least; in <= most; ++in) {
        length_->addItem(tr("Win in %n", nullptr, in));
    }
    length_->setCurrentIndex(run_.length() - least);
    sets_->setHidden(run_.series != nullptr);
    game_->setVisible(isPractice);
    theme_->setVisible(isPractice);
    length_->setVisible(isPractice && least < most);
    sheet_->setHidden(run_.series != nullptr);
    sheet_->setEnabled(isPractice && run_.theme == PuzzleTheme{});
}

void PuzzleDialog::say(const QString& remark) {
    remark_->setText(remark);
    if (const QString whole = task_->text() + QStringLiteral(". ") + remark;
        std::exchange(said_, whole) != whole) {
        announcer_->announce(whole);
    }
}

} // namespace gato::desktop
