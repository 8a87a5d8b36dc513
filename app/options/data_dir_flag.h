#pragma once

#include "options/command_line.h"

#include <QDir>

#include <string>

namespace gato {

/// `--data-dir`, for the programs that store. It must outlive the parsing of `app`.
class DataDirFlag {
public:
    DataDirFlag(CLI::App& app, const Wording& words);
    DataDirFlag(const DataDirFlag&) = delete;
    DataDirFlag& operator=(const DataDirFlag&) = delete;

    /// The folder asked for, or else `gato` in the platform's data folder. It may not exist yet.
    [[nodiscard]] QDir folder() const;

private:
    std::string folder_;
};

} // namespace gato
