#pragma once

#include <QRandomGenerator>

namespace gato {

/// A seed for whatever should differ from one time to the next, such as a puzzle or a computer's
/// choice among equal moves. Tests set GATO_SEED, and so get the same ones in every run.
inline std::uint64_t nextSeed() {
    static QRandomGenerator seeds =
        qEnvironmentVariableIsSet("GATO_SEED")
            ? QRandomGenerator(qEnvironmentVariableIntValue("GATO_SEED"))
            : QRandomGenerator::securelySeeded();
    return seeds.generate64();
}

} // namespace gato
