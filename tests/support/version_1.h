#pragma once

#include "support/files.h"

namespace gato::test {

/// In the server's database of version 1.
inline const QString tableWithShelvedGame = QStringLiteral("03ecca19b0c8a713dfaada17");

/// Copies a database that version 1 made, called `fixture`, to `path`.
inline void copyVersion1(const QString& fixture, const QString& path) {
    writeFile(path, contentsOf(qEnvironmentVariable("GATO_SOURCE_DIR") +
                               "/tests/fixtures/format-1/" + fixture));
}

} // namespace gato::test
