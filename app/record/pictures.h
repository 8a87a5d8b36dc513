#pragma once

#include "record/person.h"

#include <QList>
#include <QPointF>

#include <vector>

namespace gato {

/// Every picture that can be chosen.
std::vector<Picture> allPictures();

/// A patch of one colour, in a square of side 100.
struct Patch {
    QLatin1StringView colour; ///< As `#rrggbb`.
    QList<QPointF> outline;
};

/// How `picture` is drawn, from the back to the front, in the window and on the page alike.
std::vector<Patch> patchesOf(Picture picture);

} // namespace gato
