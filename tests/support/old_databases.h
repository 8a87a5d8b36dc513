#pragma once

#include "support/files.h"

namespace gato::test {

/// In the server's database of version 1.
inline const QString tableWithShelvedGame = QStringLiteral("03ecca19b0c8a713dfaada17");

/// Copies a database that an earlier `version` made, called `fixture`, to `path`.
inline void copyOldDatabase(int version, const QString& fixture, const QString& path) {
    writeFile(path, contentsOf(QString{"%1/tests/fixtures/format-%2/%3"}
                                   .arg(qEnvironmentVariable("GATO_SOURCE_DIR"))
                                   .arg(version)
                                   .arg(fixture)));
}

} // namespace gato::test
