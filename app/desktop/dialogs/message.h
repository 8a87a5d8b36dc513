#pragma once

#include "desktop/notice.h"

#include <vector>

class QWidget;

// Small boxes that open over `window` and return at once, so that guests are still served.
namespace gato::desktop {

void showWarning(QWidget& window, const QString& what, const QString& why);
void showAdvice(QWidget& window, const QString& heading, const QString& advice);
/// Calls on `question` if its offer is taken. Enter and Esc both decline it.
void askFirst(QWidget& window, const Notice& question);
/// Has a button for the offer of each of `answers`, and Cancel.
void askWhich(QWidget& window, const QString& question, const std::vector<Notice>& answers);
void showAbout(QWidget& window);

} // namespace gato::desktop
