#include "desktop/look/controls.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace gato::desktop {

namespace {

constexpr qreal titleScale = 1.5;
constexpr auto isTitleProperty = "isTitle";

} // namespace

QLabel* makeLabel(Tone tone, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long word must not widen its panel.
    switch (tone) {
    case Tone::Body:
        break;
    case Tone::Muted:
        label->setForegroundRole(QPalette::PlaceholderText);
        break;
    case Tone::Warning:
        label->setForegroundRole(QPalette::BrightText);
        break;
    case Tone::Heading: {
        QFont bold; // With nothing else set, it keeps its parent's size.
        bold.setBold(true);
        label->setFont(bold);
        break;
    }
    case Tone::Title:
        label->setFont(scaled(label->font(), titleScale, QFont::Bold));
        label->setProperty(isTitleProperty, true);
        break;
    }
    return label;
}

void rescaleTitles(QWidget& root) {
    for (QLabel* label : root.findChildren<QLabel*>()) {
        if (label->property(isTitleProperty).toBool()) {
            label->setFont(scaled(root.font(), titleScale, QFont::Bold));
        }
    }
}

QPushButton* makeButton(QAction* action) {
    auto* button = new QPushButton{action->iconText()};
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the board.
    button->setAutoDefault(true);         // Enter presses it.
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setAutoRaise(true);
    return button;
}

QFont scaled(QFont font, qreal factor, QFont::Weight weight) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace gato::desktop
