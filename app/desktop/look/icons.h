#pragma once

#include "desktop/look/pieces.h"

#include <QIcon>

// Icons drawn as vectors, so that they are sharp at any scale and follow the theme.
namespace gato::desktop {

enum class Glyph {
    New,
    Undo,
    Redo,
    Reset,
    Hint,
    Outcomes,
    Help,
    Share,
    First,
    Back,
    Next,
    Last,
    Close
};

QIcon iconOf(Glyph glyph);
QIcon iconOf(Piece piece);
QIcon applicationIcon();

} // namespace gato::desktop
