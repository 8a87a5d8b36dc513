#include "suites.h"

#include <QTest>

int main(int argc, char* argv[]) {
    using namespace gato::test;
    int failures = 0;
    for (const auto suite : {rulesSuite, gameSuite, notationSuite, matchSuite}) {
        failures += QTest::qExec(suite().get(), argc, argv);
    }
    return failures == 0 ? 0 : 1;
}
