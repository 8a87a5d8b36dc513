#pragma once

#include <QFont>
#include <QString>

class QAction;
class QLabel;
class QPushButton;
class QToolButton;
class QWidget;

// The few kinds of label and button that the window is made of.
namespace gato::desktop {

enum class Tone { Body, Muted, Warning, Heading, Title };

/// A label that wraps, and shows its text as it is: a player's name is never read as markup.
QLabel* makeLabel(Tone tone, const QString& text = {});

/// Keeps the titles in `root` in proportion to its font, which they don't inherit.
void rescaleTitles(QWidget& root);

/// A button that does what `action` does, and is enabled when it is.
QPushButton* makeButton(QAction* action);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QFont scaled(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

} // namespace gato::desktop
