#pragma once

#include <QString>

namespace gato::desktop {

class WindowStore;

/// The tag of the language that the player has chosen; empty if it is left to the system.
QString chosenLanguage(const WindowStore& store);
void chooseLanguage(WindowStore& store, const QString& tag);

/// Widgets that are made from now on are in that language, and run in its direction.
void speak(const QString& tag);

} // namespace gato::desktop
