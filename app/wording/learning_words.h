#pragma once

#include "lessons/learning.h"
#include "wording/wording.h"

namespace gato {

QString lessonTitle(const Wording& words, const Lesson& lesson);
/// "Lesson: The fork"
QString lessonLink(const Wording& words, const Lesson& lesson);
/// "Not blocking a line: 3 games of Four in a row"
QString habitWords(const Wording& words, const Learning::Habit& habit);
/// Why that is next, and what the button to it says.
std::pair<QString, QString> nextStepWords(const Wording& words, const Learning& learning);

} // namespace gato
