#include "desktop/launch.h"

#include "desktop/sharing/sharing.h"
#include "formats/names.h"
#include "http/listen_flags.h"
#include "options/data_dir_flag.h"
#include "options/game_flags.h"
#include "wording/file_words.h"
#include "wording/wording.h"

namespace gato::desktop {

namespace {

using Checked = std::expected<void, QString>;

// A name that is no file was mistyped in a terminal. A file that can't be read may have been
// double-clicked, where only the window can say so.
Checked readFile(Launch& launch, const Wording& words) {
    auto file = readGameFile(launch.path);
    if (file) {
        launch.file = std::move(*file);
        return {};
    }
    const QString why = fileProblem(words, launch.path, file.error());
    if (!QFileInfo{launch.path}.isFile()) {
        return std::unexpected(why);
    }
    fail(BadInput, why);
    return {};
}

Checked replayUnder(const Rules& rules, Game& game, const Wording& words) {
    const auto empty = Game::start(rules, game.starter());
    if (!empty) {
        return std::unexpected(words.refusal(empty.error()));
    }
    const auto replayed = playMoves(*empty, codesOf(game.moves()).join(u' ').toStdString());
    if (!replayed) {
        return std::unexpected(words.badMove(replayed.error()));
    }
    game = *replayed;
    return {};
}

Checked readGame(Launch& launch, const RuleFlags& ruleFlags, const SeatsFlag& seatsFlag,
                 const Wording& words) {
    if (!ruleFlags.anyGiven() && !seatsFlag.given()) {
        return {};
    }
    const auto rules =
        ruleFlags.rules(launch.file ? launch.file->game.rules().options() : RuleOptions{});
    if (!rules) {
        return std::unexpected(rules.error());
    }
    launch.rules = *rules;
    if (seatsFlag.given()) {
        const auto seats = seatsFlag.seats(*rules);
        if (!seats) {
            return std::unexpected(seats.error());
        }
        launch.seats = *seats;
    }
    return launch.file ? replayUnder(*rules, launch.file->game, words) : Checked{};
}

} // namespace

std::expected<Launch, int> readCommandLine() {
    const Wording& words = Wording::system();
    Launch launch{.listen = {.host = QHostAddress::Any, .port = usualPort}};
    CLI::App app{words
                     .translate("Launch", "Play noughts and crosses, four in a row, gomoku and "
                                          "every game between. It opens where you left off.")
                     .toStdString()};
    std::string path;
    app.add_option("file", path,
                   words.translate("Launch", "A .gato or .psq game to open").toStdString())
        ->type_name("FILE");
    RuleFlags ruleFlags{app, words};
    SeatsFlag seatsFlag{app, words};
    DataDirFlag dataDir{app, words};
    app.add_flag("--share", launch.share,
                 words.translate("Launch", "Share at once, with a seat for a guest").toStdString());
    http::addListenFlags(app, launch.listen);
    if (const auto exitCode = parseCommandLine(app, words)) {
        return std::unexpected(*exitCode);
    }

    launch.dataFolder = dataDir.folder();
    launch.path = QString::fromStdString(path);
    Checked checked = path.empty() ? Checked{} : readFile(launch, words);
    if (checked) {
        checked = readGame(launch, ruleFlags, seatsFlag, words);
    }
    if (!checked) {
        return std::unexpected(fail(BadInput, checked.error()));
    }
    return launch;
}

} // namespace gato::desktop
