#include "desktop/dialogs/setup_dialog.h"

#include "desktop/board/board_view.h"
#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "record/positions.h"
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
    board_->setMinimumSize(420, 260);
    problem_->setObjectName("problem");
    play_->setObjectName("playIt");
    column().addWidget(board_, 1);
    column().addWidget(problem_);
    takeUp(asSetup(shown));

    connect(board_, &BoardView::cellChosen, this,
            [this](Cell cell) { change(setUp_.pressed({cell})); });
    connect(board_, &BoardView::moveTyped, this,
            [this](const QString& move) { change(setUp_.pressed({move})); });
    connect(game_, &QComboBox::activated, this, [this](int index) {
        if (games_[index] != setUp_.position.rules()) {
            takeUp(Game{games_[index]});
        }
    });
    connect(mover_, &QComboBox::activated, this,
            [this](int index) { change(setUp_.withMover(markAt(index))); });
    connect(inHand_, &QComboBox::currentIndexChanged, this, [this](int index) {
        setUp_.inHand = index > 0 ? std::optional{markAt(index - 1)} : std::nullopt;
    });
    connect(this, &QDialog::accepted, this, [this] { emit chosenToStudy(setUp_.position); });
    connect(play_, &QPushButton::clicked, this, [this] {
        reject();
        emit chosenToPlay(setUp_.position);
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
    connect(clear, &QPushButton::clicked, this,
            [this] { change(setUp_.emptied(setUp_.position.rules())); });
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
                         Wording::system().mark(markAt(index), position.rules()));
        }
    }
    change(SettingUp{position});
}

void SetupDialog::change(const Result<SettingUp>& next) {
    setUp_ = next.value_or(setUp_);
    problem_->setText(next ? tr("Click a cell to place a mark, or to take one off.")
                           : Wording::system().refusal(next.error()));
    problem_->setForegroundRole(next ? QPalette::PlaceholderText : QPalette::BrightText);
    board_->setScene({setUp_.position});
    mover_->setCurrentIndex(indexOf(setUp_.position.starter()));
    play_->setEnabled(!setUp_.position.isOver());
}

} // namespace gato::desktop
