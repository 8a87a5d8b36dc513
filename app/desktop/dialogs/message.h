#pragma once

#include <QString>

class QWidget;

// Small boxes that open over `window` and return at once, so that guests are still served.
namespace gato::desktop {

void showWarning(QWidget& window, const QString& what, const QString& why);
void showAdvice(QWidget& window, const QString& heading, const QString& advice);
void showAbout(QWidget& window);

} // namespace gato::desktop
