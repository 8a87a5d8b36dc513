#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>

// The suites that share the window's test program.
namespace gato::test {

/// A suite that needs surroundings of its own runs only when it is named. It must not skip itself
/// in initTestCase(), after which Qt Test would silently run no later suite.
enum class Run { Always, WhenNamed };

struct WindowSuite {
    std::function<std::unique_ptr<QObject>()> make;
    Run run;
};

inline std::map<QString, WindowSuite>& suites() {
    static std::map<QString, WindowSuite> all;
    return all;
}

template <typename Suite>
bool addSuite(const char* name, Run run = Run::Always) {
    return suites()
        .emplace(name, WindowSuite{[] { return std::make_unique<Suite>(); }, run})
        .second;
}

} // namespace gato::test
