#include "desktop/panels/tool_bar.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include <span>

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
    add({actions.newGame, actions.learn, actions.games, actions.share});
    row->addStretch();
    add({actions.undo, actions.redo, actions.hint, actions.whoIsPlaying});
    const auto showPerson = [button = buttons_.back(), action = actions.whoIsPlaying, this] {
        button->setHidden(action->icon().isNull());
        fitNames();
    };
    row->addWidget(makeToolButton(actions.help));
    connect(actions.whoIsPlaying, &QAction::changed, this, showPerson);
    showPerson();
}

QSize ToolBar::minimumSizeHint() const {
    return {0, QWidget::minimumSizeHint().height()};
}

void ToolBar::resizeEvent(QResizeEvent*) {
    fitNames();
}

void ToolBar::fitNames() {
    for (QToolButton* button : buttons_) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    constexpr int waysRound = 4;
    const auto shrinkIfNeeded = [this](std::span<QToolButton*> group, Qt::ToolButtonStyle style) {
        if (layout()->sizeHint().width() > width()) {
            for (QToolButton* button : group) {
                button->setToolButtonStyle(style);
            }
        }
    };
    shrinkIfNeeded(std::span{buttons_}.subspan(waysRound), Qt::ToolButtonIconOnly);
    shrinkIfNeeded(std::span{buttons_}.first(waysRound), Qt::ToolButtonTextOnly);
}

void ToolBar::paintEvent(QPaintEvent*) {
    QPainter{this}.fillRect(0, height() - 1, width(), 1, palette().mid());
}

} // namespace gato::desktop
