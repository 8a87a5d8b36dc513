#pragma once

#include "lessons/lesson.h"

namespace gato {

std::vector<Lesson> classicLessons();
std::vector<Lesson> fourLessons();
std::vector<Lesson> gomokuLessons();

} // namespace gato
