#include "desktop/panels/move_list.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/panels/move_grid.h"
#include "desktop/panels/move_list_model.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gato::desktop {

MoveList::MoveList(Presenter& presenter, const Actions& actions)
    : presenter_(presenter), heading_(makeLabel(Tone::Heading)), steps_(new QWidget),
      help_(makeLabel(Tone::Muted)), grid_(new MoveGrid), model_(new MoveListModel{this}) {
    auto* buttons = new QHBoxLayout{steps_};
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    for (QAction* step : {actions.first, actions.back, actions.next, actions.last}) {
        QToolButton* button = makeToolButton(step);
        button->setFixedSize(32, 30);
        button->setAutoRepeat(true);
        buttons->addWidget(button);
    }
    heading_->setMinimumHeight(30);
    heading_->setContentsMargins(6, 0, 0, 0);
    help_->setObjectName("rulesHelp");
    help_->setAlignment(Qt::AlignTop);
    help_->setContentsMargins(6, 0, 6, 6);
    grid_->setObjectName("moves");
    grid_->setAccessibleName(tr("Moves"));
    grid_->setModel(model_);

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(steps_);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(help_, 1);
    column->addWidget(grid_, 1);

    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                const auto moves = static_cast<std::size_t>(chosen.indexes().value(0).row() + 1);
                if (!chosen.isEmpty() && moves != presenter_.shownMoves()) {
                    presenter_.showMoves(moves);
                }
            });
    connect(&presenter, &Presenter::changed, this, &MoveList::refresh);
    refresh();
}

void MoveList::refresh() {
    const Game& game = presenter_.shownLine();
    const bool begun = !game.moves().empty();
    heading_->setText(begun ? tr("Moves") : tr("How to play"));
    help_->setText(Wording::system().help(game.rules()).join(u"\n\n"));
    help_->setHidden(begun);
    steps_->setVisible(begun);
    grid_->setVisible(begun);
    grid_->setPlayers(game.rules().players());
    model_->setLine(game, presenter_.shownRecord(), presenter_.review().judgements());
    const QModelIndex shown = model_->index(static_cast<int>(presenter_.shownMoves()) - 1);
    if (shown != grid_->currentIndex() || !grid_->selectionModel()->hasSelection()) {
        grid_->selectionModel()->setCurrentIndex(shown, QItemSelectionModel::ClearAndSelect);
    }
}

} // namespace gato::desktop
