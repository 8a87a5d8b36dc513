#include "desktop/dialogs/setup_dialog.h"

#include "desktop/board/board_view.h"
#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "model/setting_up.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

SetupDialog::SetupDialog(QWidget& window, const Game& shown)
    : Dialog(window, tr("Set up a position"), tr("Study it")), games_{shown.rules()},
      board_(new BoardView), game_(new QComboBox), inHand_(new QComboBox), mover_(new QComboBox),
      problem_(makeLabel(Tone::Muted)), play_(addAnswer(tr("Play it…"))) {
    for (const std::string_view name : Rules::presetNames()) {
        if (const Rules preset = *Rules::preset(name); preset != shown.rules()) {
            games_.push_back(preset);
        }
    }
    for (const Rules& rules : games_) {
        game_->addItem(Wording::system().name(rules));
    }
    addChoices();
    board_->setAnimated(false);
    board_->setMinimumSize(420, 380);
    problem_->setObjectName("problem");
    play_->setObjectName("playIt");
    column().addWidget(board_, 1);
    column().addWidget(problem_);
    takeUp(asSetup(shown));

    connect(board_, &BoardView::cellChosen, this, [this](Cell cell) { press(cell); });
    connect(board_, &BoardView::moveTyped, this,
            [this](const QString& move) { press(parseMove(position_, move.toStdString())); });
    connect(game_, &QComboBox::activated, this, [this](int index) {
        if (games_[index] != position_.rules()) {
            takeUp(Game{games_[index]});
        }
    });
    connect(mover_, &QComboBox::activated, this, [this](int index) {
        change(Game::setUp(position_.rules(), position_.setup(), markAt(index)));
    });
    connect(this, &QDialog::accepted, this, [this] { emit chosenToStudy(position_); });
    connect(play_, &QPushButton::clicked, this, [this] {
        reject();
        emit chosenToPlay(position_);
    });
}

void SetupDialog::addChoices() {
    auto* row = new QHBoxLayout;
    column().addLayout(row);
    game_->setObjectName("game");
    game_->setAccessibleName(tr("Game"));
    row->addWidget(game_, 1);
    inHand_->setObjectName("inHand");
    mover_->setObjectName("mover");
    for (const auto& [title, box] : {std::pair{tr("&Place"), inHand_}, {tr("To &move"), mover_}}) {
        auto* label = new QLabel{title};
        label->setBuddy(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addSpacing(6);
        row->addWidget(label);
        row->addWidget(box);
    }
    auto* clear = new QPushButton{tr("Clear")};
    clear->setObjectName("clear");
    clear->setAutoDefault(false);
    connect(clear, &QPushButton::clicked, this, [this] { change(Game{position_.rules()}); });
    row->addSpacing(6);
    row->addWidget(clear);
}

void SetupDialog::takeUp(const Game& position) {
    inHand_->clear();
    mover_->clear();
    inHand_->addItem(tr("Each in turn"));
    for (int index = 0; index < position.rules().players(); ++index) {
        for (QComboBox* box : {inHand_, mover_}) {
            box->addItem(iconOf(Piece{markAt(index), styleOf(position.rules())}),
                         Wording::system().mark(markAt(index)));
        }
    }
    change(position);
}

void SetupDialog::press(const Result<Cell>& cell) {
    const int chosen = inHand_->currentIndex();
    const Mark mark = chosen > 0 ? markAt(chosen - 1) : position_.starter();
    change(cell ? afterPressing(position_, *cell, mark) : std::unexpected(cell.error()));
}

void SetupDialog::change(const Result<Game>& position) {
    position_ = position.value_or(position_);
    problem_->setText(position ? tr("Click a cell to place a mark, or to take one off.")
                               : Wording::system().refusal(position.error()));
    problem_->setForegroundRole(position ? QPalette::PlaceholderText : QPalette::BrightText);
    board_->setScene({position_});
    mover_->setCurrentIndex(indexOf(position_.starter()));
    play_->setEnabled(!position_.isOver());
}

} // namespace gato::desktop
