#pragma once

#include "model/player.h"

#include <optional>

namespace gato {

/// A player, and the mark that they had at the time.
struct Marked {
    friend bool operator==(const Marked&, const Marked&) = default;

    Player player;
    Mark mark = Mark::X;
};

/// Something that happened at a table besides a move, and who did it.
struct Change {
    enum class Kind {
        Undo,
        Redo,
        PlayFrom,
        Reset,
        Rematch,
        NewGame,
        Resume,
        Join,
        Leave,
        Free,
        Seats,
        Rename,
        HintsOff,
        HintsOn,
        ClearScore,
        SharingStopped,
        SharingResumed,
        Reopen,
        Stay,
        Swap,
        Add,
    };

    /// How a game ended.
    struct Result {
        friend bool operator==(const Result&, const Result&) = default;

        std::optional<Marked> winner; ///< Nobody, for a draw.
    };

    friend bool operator==(const Change&, const Change&) = default;

    Kind what = Kind::Undo;
    qint64 version = 0;
    std::optional<Marked> by; ///< Nobody, for an owner without a seat.
    /// Whose move Undo took back, whose seat was freed, or who sits in a seat that changed.
    std::optional<Marked> about = std::nullopt;
    /// Of the finished game that the change took off the board.
    std::optional<Result> result = std::nullopt;
};

/// The stable name that the API and the page give it, such as `undo`.
QString codeOf(Change::Kind kind);
std::optional<Change::Kind> parseChangeKind(const QString& code);

} // namespace gato
