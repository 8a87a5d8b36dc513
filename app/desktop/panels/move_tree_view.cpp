#include "desktop/panels/move_tree_view.h"

#include "desktop/board/board_keys.h"
#include "desktop/panels/move_grid.h"
#include "desktop/panels/move_tree_model.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QKeyEvent>

namespace gato::desktop {

MoveTreeView::MoveTreeView(Presenter& presenter)
    : presenter_(presenter), model_(new MoveTreeModel{this}) {
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    // The delegate shows which move is chosen, and its indent stays plain.
    QPalette plain;
    plain.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(plain);
    setIconSize({16, 16});
    setItemDelegate(new MoveDelegate{this});
    viewport()->setAttribute(Qt::WA_Hover);

    // A small tree is taken in at a glance; a large one opens only along the way.
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        constexpr std::size_t mostMovesOpenAtOnce = 200;
        if (presenter_.study().record().tree.nodes().size() <= mostMovesOpenAtOnce) {
            expandAll();
        }
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                const int node = MoveTreeModel::nodeAt(chosen.indexes().value(0));
                if (!chosen.isEmpty() && presenter_.isStudying() &&
                    node != presenter_.study().node()) {
                    presenter_.step(study::GoTo{node});
                }
            });
}

void MoveTreeView::refresh() {
    const Study& study = presenter_.study();
    std::map<int, QString> slips;
    for (const auto& [node, judged] : presenter_.session().slips()) {
        slips[node] = Wording::system().judgement(study.record(), judged);
    }
    model_->setRecord(study.record(), slips);
    const QModelIndex shown = model_->indexOf(study.node());
    if (shown != currentIndex() || !selectionModel()->hasSelection()) {
        selectionModel()->setCurrentIndex(shown, QItemSelectionModel::ClearAndSelect);
        scrollTo(shown);
    }
}

// Letters and digits are a move, and no search of the list.
void MoveTreeView::keyPressEvent(QKeyEvent* event) {
    if (BoardKeys::isTyping(*event) || event->matches(QKeySequence::Copy)) {
        event->ignore();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

} // namespace gato::desktop
