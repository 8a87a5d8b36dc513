#pragma once

#include <QDir>
#include <QTest>

namespace gato::test {

/// The path of `name` in the public test data, which lives outside the project.
inline QString publicData(const QString& name) {
    return QDir{qEnvironmentVariable("GATO_TEST_DATA")}.filePath(name);
}

} // namespace gato::test

/// Skips the running test, visibly, when the public test data is absent.
#define GATO_NEEDS_PUBLIC_DATA(name)                                                               \
    do {                                                                                           \
        if (!QFileInfo::exists(gato::test::publicData(name))) {                                    \
            QSKIP("the public test data is absent; set GATO_TEST_DATA");                           \
        }                                                                                          \
    } while (false)
