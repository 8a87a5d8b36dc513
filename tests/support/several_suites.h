#pragma once

#include <QTest>

namespace gato::test {

/// Runs one of a program's several suites, and gives the number of failures. Qt 6.4's crash handler
/// is left out, because from the second suite on it turns a crash into an endless loop.
inline int runAmongOthers(QObject& suite, const QStringList& arguments) {
    return QTest::qExec(&suite, arguments + QStringList{"-nocrashhandler"});
}

} // namespace gato::test
