#include "desktop/panels/move_list.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/panels/comment_box.h"
#include "desktop/panels/move_grid.h"
#include "desktop/panels/move_list_model.h"
#include "desktop/panels/move_tree_view.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gato::desktop {

MoveList::MoveList(Presenter& presenter, const Actions& actions)
    : presenter_(presenter), heading_(makeLabel(Tone::Heading)), steps_(new QWidget),
      help_(makeLabel(Tone::Muted)), grid_(new MoveGrid), model_(new MoveListModel{this}),
      actions_(actions) {
    steps_->setLayoutDirection(Qt::LeftToRight);
    auto* buttons = new QHBoxLayout{steps_};
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    for (QAction* step :
         {actions.autoplay, actions.first, actions.back, actions.next, actions.last}) {
        QToolButton* button = makeToolButton(step);
        button->setFixedSize(32, 30);
        button->setAutoRepeat(step != actions.autoplay);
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
    column_ = new QVBoxLayout{this};
    column_->setContentsMargins(6, 6, 6, 6);
    column_->setSpacing(2);
    column_->addLayout(top);
    column_->addWidget(help_, 1);
    column_->addWidget(grid_, 1);

    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                const auto moves = static_cast<std::size_t>(chosen.indexes().value(0).row() + 1);
                if (!chosen.isEmpty() && moves != presenter_.study().shownMoves()) {
                    presenter_.step(study::ShowMoves{moves});
                }
            });
    connect(&presenter, &Presenter::changed, this, &MoveList::refresh);
    connect(actions.comment, &QAction::triggered, this, [this] {
        presenter_.beginStudy();
        comment_->startWriting();
    });
    refresh();
}

void MoveList::refresh() {
    const Record& record = presenter_.study().record();
    const bool showsTree = presenter_.isStudying() && record.hasNotes();
    const bool begun = showsTree || !record.game.moves().empty();
    heading_->setText(begun ? tr("Moves") : tr("How to play"));
    help_->setText(Wording::system().help(record.rules()).join(u"\n\n"));
    help_->setHidden(begun);
    steps_->setVisible(begun);
    grid_->setVisible(begun && !showsTree);
    if (!showsTree) {
        refreshGrid();
    }
    if (presenter_.isStudying() && !tree_) {
        addStudyParts();
    }
    if (tree_) {
        refreshStudyParts(showsTree);
    }
}

void MoveList::refreshGrid() {
    grid_->setPlayers(presenter_.study().record().rules().players());
    const Answer* review = presenter_.session().review();
    model_->setRecord(presenter_.study().record(),
                      review ? review->review : std::vector<Judgement>{});
    const QModelIndex shown = model_->index(static_cast<int>(presenter_.study().shownMoves()) - 1);
    if (shown != grid_->currentIndex() || !grid_->selectionModel()->hasSelection()) {
        grid_->selectionModel()->setCurrentIndex(shown, QItemSelectionModel::ClearAndSelect);
    }
}

void MoveList::addStudyParts() {
    tree_ = new MoveTreeView{presenter_};
    tree_->setObjectName("moveTree");
    tree_->setAccessibleName(tr("Moves"));
    comment_ = new CommentBox{presenter_};
    noteButtons_ = new QWidget;
    auto* buttons = new QHBoxLayout{noteButtons_};
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    for (QAction* action : {actions_.comment, actions_.deleteVariation}) {
        buttons->addWidget(makeToolButton(action, Qt::ToolButtonTextOnly));
    }
    buttons->addStretch();
    column_->addWidget(tree_, 1);
    column_->addWidget(comment_);
    column_->addWidget(noteButtons_);
}

void MoveList::refreshStudyParts(bool showsTree) {
    noteButtons_->setVisible(presenter_.isStudying());
    comment_->refresh();
    tree_->setVisible(showsTree);
    if (showsTree) {
        tree_->refresh();
    }
}

} // namespace gato::desktop
