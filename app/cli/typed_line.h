#pragma once

#include <gato/swap2.h>

#include <QString>

namespace gato {
class Wording;
}

namespace gato::cli {

/// What a line typed during play asks for.
struct TypedLine {
    enum class Kind {
        Nothing,
        Move,
        Yes,
        No,
        Undo,
        Redo,
        Reset,
        Resign,
        Draw,
        Stay,
        Swap,
        Add,
        Hint,
        Threats,
        Outcomes,
        Review,
        Moves,
        Level,
        Save,
        Help,
        Quit
    };

    Kind kind = Kind::Nothing;
    QString argument; ///< The move, the level, or the file to save to.
};

/// Knows the words of every language. What is no command is taken for a move.
TypedLine understand(const QString& line, const Game& game);

/// What to type to make `choice`.
QString wordFor(Swap2::Choice choice, const Wording& words);

/// A line for each command, in one language.
QString commandHelp(const Wording& words);

} // namespace gato::cli
