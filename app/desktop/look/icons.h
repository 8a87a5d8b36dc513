#pragma once

#include "desktop/look/pieces.h"
#include "record/person.h"

#include <gato/engine.h>

#include <QIcon>

// Icons drawn as vectors, so that they are sharp at any scale and follow the theme.
namespace gato::desktop {

enum class Glyph {
    Board,
    Undo,
    Redo,
    Hint,
    Learn,
    Games,
    Help,
    Share,
    Globe,
    First,
    Back,
    Next,
    Last,
    Play,
    Pause,
    Close
};

QIcon iconOf(Glyph glyph);
QIcon iconOf(Piece piece);
QIcon iconOf(Level level);
QIcon iconOf(Picture picture);
QIcon applicationIcon();

} // namespace gato::desktop
