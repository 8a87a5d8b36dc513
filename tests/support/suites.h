#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

// Suites that share a test program, to save compiling. Each run is of one of them.
namespace gato::test {

inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <typename Suite>
bool addSuite(const char* name) {
    return suites().emplace(name, [] { return std::make_unique<Suite>(); }).second;
}

/// `arguments` are the program's, the suite's name, and then Qt Test's.
inline int runNamedSuite(const QStringList& arguments) {
    const auto named = suites().find(arguments.value(1));
    if (named == suites().end()) {
        qCritical("Name a suite first.");
        return 2;
    }
    return QTest::qExec(named->second().get(), arguments.mid(1));
}

} // namespace gato::test
