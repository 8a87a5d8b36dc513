#include "desktop/panels/move_tree_view.h"

#include "desktop/board/board_keys.h"
#include "desktop/panels/move_grid.h"
#include "desktop/panels/move_tree_model.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QKeyEvent>

namespace gato::desktop {

namespace {

std::map<int, QString> slipsIn(const Record& record, const Review& review) {
    std::map<int, QString> slips;
    const auto path =
        review.game() ? record.tree.pathOf(review.game()->moves()) : std::vector<int>{};
    for (std::size_t ply = 0; ply < std::min(path.size(), review.judgements().size()); ++ply) {
        if (const Judgement& judged = review.judgements()[ply]; judged.better) {
            slips[path[ply]] = Wording::system().judgement(judged);
        }
    }
    return slips;
}

} // namespace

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
        if (presenter_.shownRecord().tree.nodes().size() <= mostMovesOpenAtOnce) {
            expandAll();
        }
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                const int node = MoveTreeModel::nodeAt(chosen.indexes().value(0));
                if (!chosen.isEmpty() && presenter_.study() && node != presenter_.study()->node()) {
                    presenter_.showNode(node);
                }
            });
}

void MoveTreeView::refresh() {
    const Study& study = *presenter_.study();
    model_->setRecord(study.record(), slipsIn(study.record(), presenter_.coaching().review()));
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
