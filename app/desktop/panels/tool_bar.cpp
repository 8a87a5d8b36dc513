#include "desktop/panels/tool_bar.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace gato::desktop {

ToolBar::ToolBar(const Actions& actions) {
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins(10, 4, 16, 6);
    row->setSpacing(2);
    const auto add = [&](std::initializer_list<QAction*> group) {
        for (QAction* action : group) {
            row->addWidget(
                buttons_.emplace_back(makeToolButton(action, Qt::ToolButtonTextBesideIcon)));
        }
    };
    add({actions.newGame, actions.undo, actions.redo, actions.reset});
    row->addSpacing(16);
    add({actions.hint, actions.outcomes});
    row->addStretch();
    row->addWidget(makeToolButton(actions.help));
    row->addSpacing(6);
    add({actions.share});
    buttons_.back()->setAutoRaise(false);
    widthWithNames_ = row->sizeHint().width();
}

QSize ToolBar::minimumSizeHint() const {
    return {0, QWidget::minimumSizeHint().height()};
}

void ToolBar::resizeEvent(QResizeEvent*) {
    for (QToolButton* button : buttons_) {
        const bool named =
            width() >= widthWithNames_ || button == buttons_.front() || button == buttons_.back();
        button->setToolButtonStyle(named ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

void ToolBar::paintEvent(QPaintEvent*) {
    QPainter{this}.fillRect(0, height() - 1, width(), 1, palette().mid());
}

} // namespace gato::desktop
