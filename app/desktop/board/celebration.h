#pragma once

#include "desktop/board/board_geometry.h"
#include "desktop/look/theme.h"

#include <gato/game.h>

#include <QVariantAnimation>

class QPainter;

namespace gato::desktop {

/// A second of small marks that fly up from a winning line, and fade.
class Celebration : public QVariantAnimation {
public:
    Celebration();

    /// Nothing, unless it is running.
    void paint(QPainter& painter, const BoardGeometry& board, const Line& line,
               const Theme& theme) const;
};

} // namespace gato::desktop
