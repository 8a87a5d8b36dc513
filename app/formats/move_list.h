#pragma once

#include "formats/game_file.h"
#include "formats/seats_in_text.h"

// A list of moves as people write it: run together or apart, numbered or not, with a title, tags,
// remarks and a result.
namespace gato {

/// The moves that a text holds, before it is known under which rules they were played.
struct MoveList {
    enum class Kind { Cells, Numbers, Letters };

    Kind kind = Kind::Cells;
    QStringList words = {}; ///< A number or a run of letters may be several moves.
    SeatsInText seats{};

    /// Every move that is written, those of variations too, with the remark that follows it.
    struct Entry {
        QString word;
        int parent = MoveTree::root;
        QString remark = {};
    };
    std::vector<Entry> entries = {};
    QString remark = {}; ///< Before the first move.
    std::vector<FileProblem> warnings = {};
};

FileResult<MoveList> parseMoveList(const QString& text);

/// `game` after the moves of `list`.
FileResult<GameFile> playMoveList(Game game, const MoveList& list);

} // namespace gato
