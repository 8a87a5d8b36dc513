#include "options/data_dir_flag.h"

#include "wording/wording.h"

#include <CLI/CLI.hpp>
#include <QStandardPaths>

namespace gato {

DataDirFlag::DataDirFlag(CLI::App& app, const Wording& words) {
    app.add_option(
           "--data-dir", folder_,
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
