#include "desktop/puzzles/puzzle_dialog.h"

#include "desktop/board/board_view.h"
#include "desktop/game_files.h"
#include "desktop/look/controls.h"
#include "desktop/panels/announcer.h"
#include "desktop/presenter.h"
#include "desktop/puzzles/puzzle_sheet.h"
#include "desktop/sound/sounds.h"
#include "wording/puzzle_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTabBar>

namespace gato::desktop {

using Stage = PuzzleAttempt::Stage;

PuzzleDialog::PuzzleDialog(QWidget& window, Presenter& presenter, WindowStore& store,
                           GameFiles& files, Sounds& sounds, bool isAnimated)
    : Dialog(window, tr("Puzzles")), pool_(presenter.live()->searches), files_(files),
      sounds_(sounds), session_(presenter.live()->table, pool_, store),
      games_{Rules::classic(), Rules::four(), Rules::gomoku()}, sets_(new QTabBar),
      game_(new QComboBox), length_(new QComboBox), task_(makeLabel(Tone::Title)),
      solved_(makeLabel(Tone::Muted)), remark_(makeLabel(Tone::Body)), board_(new BoardView),
      announcer_(new Announcer{this}) {
    addChoices();
    task_->setObjectName("task");
    remark_->setObjectName("remark");
    remark_->setAlignment(Qt::AlignTop);
    remark_->setFixedHeight(2 * fontMetrics().lineSpacing());
    solved_->setObjectName("solvedCount");
    solved_->setWordWrap(false);
    board_->setAnimated(isAnimated);
    auto* heading = new QHBoxLayout;
    heading->addWidget(task_, 1);
    heading->addWidget(solved_);
    column().addLayout(heading);
    column().addWidget(remark_);
    column().addWidget(board_, 1);
    addButtons();

    connect(board_, &BoardView::cellChosen, this, [this](Cell cell) { play({cell}); });
    connect(board_, &BoardView::moveTyped, this, [this](const QString& move) { play({move}); });
    connect(&session_, &PuzzleSession::changed, this, &PuzzleDialog::refresh);
    connect(&session_, &PuzzleSession::solved, this, [this] {
        sounds_.play(Sound::Win, std::chrono::milliseconds{300});
        board_->celebrate();
    });
    refresh();
    board_->setFocus();
}

QSize PuzzleDialog::sizeHint() const {
    return Dialog::sizeHint().expandedTo(parentWidget()->size().boundedTo({700, 900}) * 0.97);
}

void PuzzleDialog::addChoices() {
    const Wording& words = Wording::system();
    for (const PuzzleSet set : {PuzzleSet::Practice, PuzzleSet::Daily, PuzzleSet::Mistakes}) {
        sets_->addTab(puzzleSetName(words, set));
    }
    if (std::ranges::count(games_, session_.rules()) == 0) {
        games_.push_back(session_.rules());
    }
    for (const Rules& rules : games_) {
        game_->addItem(words.title(rules));
    }
    sets_->setObjectName("puzzleSets");
    sets_->setFocusPolicy(Qt::TabFocus);
    game_->setObjectName("puzzleGame");
    game_->setAccessibleName(tr("Game"));
    length_->setObjectName("puzzleLength");
    length_->setAccessibleName(tr("Moves to the win"));
    length_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout;
    row->addWidget(sets_);
    row->addStretch();
    row->addWidget(game_);
    row->addWidget(length_);
    column().addLayout(row);

    connect(sets_, &QTabBar::currentChanged, this,
            [this](int index) { session_.chooseSet(static_cast<PuzzleSet>(index)); });
    connect(game_, &QComboBox::activated, this,
            [this](int index) { session_.chooseRules(games_[index]); });
    connect(length_, &QComboBox::activated, this,
            [this](int index) { session_.chooseLength(index + 1); });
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
    hint_ = add("puzzleHint", tr("&Hint"), [this] { session_.askForHint(); });
    retry_ = add("retry", tr("Try &again"), [this] { session_.retry(); });
    next_ = add("nextPuzzle", tr("&Next"), [this] {
        session_.set() == PuzzleSet::Daily ? sets_->setCurrentIndex(0) : session_.next();
        board_->setFocus();
    });
}

void PuzzleDialog::play(const command::Play& move) {
    if (!session_.attempt() || session_.isBusy()) {
        return;
    }
    if (const auto played = session_.play(move)) {
        sounds_.playMoveIn(session_.position());
    } else {
        say(Wording::system().refusal(played.error(), session_.position().rules()));
    }
}

void PuzzleDialog::saveSheet() {
    const Rules rules = session_.rules();
    const auto make = [rules, in = session_.progress().lengthFor(rules),
                       seed = QRandomGenerator::global()->generate64()](const Limits& limits) {
        return makeSheet(rules, in, seed, limits);
    };
    say(tr("Making a sheet of puzzles…"));
    sheetSearch_ = pool_.start({Purpose::Study, rules}, make, [this](const auto& sheet) {
        refresh();
        sheet.empty() ? say(noPuzzle(Wording::system(), PuzzleSet::Practice))
                      : files_.chooseAndSaveSheet(sheetPdf(sheet), *this);
    });
}

void PuzzleDialog::refresh() {
    const Wording& words = Wording::system();
    const auto& attempt = session_.attempt();
    const bool isOpen = attempt && attempt->stage() != Stage::Solved;
    board_->setScene(
        {.game = session_.position(),
         .playable = attempt && attempt->stage() == Stage::Solving && !session_.isBusy(),
         .notes = attempt ? attempt->notes() : BoardNotes{}});
    refreshChoices();
    solved_->setText(puzzlesSolved(words, session_.progress()));
    hint_->setEnabled(isOpen);
    retry_->setEnabled(attempt && attempt->stage() == Stage::Wrong);
    next_->setDefault(!isOpen);
    if (attempt) {
        task_->setText(puzzleTask(words, attempt->puzzle));
        say(puzzleRemark(words, *attempt));
    } else {
        task_->setText(puzzleSetName(words, session_.set()));
        say(session_.isBusy() ? tr("Looking for a puzzle…") : noPuzzle(words, session_.set()));
    }
}

void PuzzleDialog::refreshChoices() {
    const Rules& rules = session_.rules();
    const bool isPractice = session_.set() == PuzzleSet::Practice;
    game_->setCurrentIndex(static_cast<int>(std::ranges::find(games_, rules) - games_.begin()));
    if (const int longest = PuzzleProgress::longestFor(rules); length_->count() != longest) {
        length_->clear();
        for (int in = 1; in <= longest; ++in) {
            length_->addItem(tr("Win in %1").arg(in));
        }
    }
    length_->setCurrentIndex(session_.progress().lengthFor(rules) - 1);
    game_->setVisible(isPractice);
    length_->setVisible(isPractice);
    sheet_->setEnabled(isPractice);
}

void PuzzleDialog::say(const QString& remark) {
    remark_->setText(remark);
    if (const QString whole = task_->text() + QStringLiteral(". ") + remark;
        std::exchange(said_, whole) != whole) {
        announcer_->announce(whole);
    }
}

} // namespace gato::desktop
