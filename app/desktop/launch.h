#pragma once

#include "formats/game_file.h"
#include "http/program.h"
#include "record/player.h"

#include <QDir>

namespace gato::desktop {

class MainWindow;

/// What the command line asks of the window.
struct Launch {
    QDir dataFolder;
    http::ListenOptions listen;
    QString path;
    std::optional<GameFile> file; ///< None with a `path` if the file was refused.
    std::optional<Game> game;
    std::optional<Lineup> lineup;
    Terms terms = {}; ///< Of `game`, where there is no file.
    bool share = false;
};

/// Reads arguments of the program. Gives an exit code if there is no window to open.
std::expected<Launch, int> readCommandLine(const QStringList& given);

/// Sets up the game that `launch` asks for. One that is already on the table goes on.
void carryOut(const Launch& launch, MainWindow& window);

} // namespace gato::desktop
