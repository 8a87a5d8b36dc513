#pragma once

#include "cli/usage.h"
#include "formats/game_file.h"
#include "options/command_line.h"
#include "record/player.h"

namespace gato::cli {

/// The command line, read and checked.
struct Request {
    Verb verb = Verb::Play;
    QString path;                             ///< Empty without a file.
    GameFile file;                            ///< With the moves of `--moves` played.
    std::optional<GameCollection> collection; ///< If it has several games, and none was chosen.
    Lineup lineup;
    std::optional<QString> saveAs;
    Level level = Level::Best;
    Proof proof = Proof::Strong;
    Limits limits;
    std::optional<int> lines; ///< To analyse, in place of every move.
    bool json = false;
    bool batch = false;
};

/// An exit code means that all is done: the help was printed, or what was wrong has been said.
std::expected<Request, ExitCode> readRequest(QStringList arguments, const Wording& words);

} // namespace gato::cli
