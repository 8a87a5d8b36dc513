#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "record/record.h"

namespace gato::cli {

/// Saves the terminal's game, and knows whether leaving would lose any of it.
class GameSaver {
public:
    /// `request` is what the game began from.
    GameSaver(const Console& console, const Wording& words, const Request& request);

    [[nodiscard]] bool hasUnsavedMoves(const Record& record) const;
    /// Says how it went. Without a path it saves where it last did, or under a new name.
    bool save(const Record& record, QString path);
    /// The player does not want this game kept.
    void forgo(const Record& record) { saved_ = record.game; }

private:
    const Console& console_;
    const Wording& words_;
    Record opened_; ///< Its variations and comments are saved again with the game.
    QString path_;
    Game saved_; ///< As it was opened, or last saved.
};

} // namespace gato::cli
