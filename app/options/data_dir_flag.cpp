#include "options/data_dir_flag.h"

#include "wording/wording.h"

#include <CLI/CLI.hpp>
#include <QStandardPaths>

namespace gato {

DataDirFlag::DataDirFlag(CLI::App& app, const Wording& words) {
    const QString needsPath = words.translate("Options", "Give the path of a folder.");
    const auto keep = [this, needsPath](const std::string& path) {
        // A script's unset variable must not lead to the player's own games.
        if (path.empty()) {
            throw CLI::ValidationError(aboutFlag("--data-dir", {}, needsPath).toStdString());
        }
        folder_ = path;
    };
    app.add_option_function<std::string>(
           "--data-dir", keep,
           words.translate("Options", "Where games are kept; by default the system’s data folder")
               .toStdString())
        ->type_name("DIR");
}

QDir DataDirFlag::folder() const {
    if (!folder_.empty()) {
        return QString::fromStdString(folder_);
    }
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           QStringLiteral("/gato");
}

} // namespace gato
