#include "desktop/suites.h"
#include "support/several_suites.h"
#include "wording/wording.h"

#include <QApplication>
#include <QTest>

// test_desktop [SUITE] [Qt Test's arguments]
int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    gato::Wording::system().install();
    const QStringList arguments = QCoreApplication::arguments();
    const auto& suites = gato::test::suites();
    if (const auto named = suites.find(arguments.value(1)); named != suites.end()) {
        return QTest::qExec(named->second.make().get(), arguments.mid(1));
    }
    int failures = 0;
    for (const auto& [name, suite] : suites) {
        if (suite.run == gato::test::Run::Always) {
            failures += gato::test::runAmongOthers(*suite.make(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}
