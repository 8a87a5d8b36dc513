#include "suites.h"
#include "support/several_suites.h"

int main(int argc, char* argv[]) {
    using namespace gato::test;
    int failures = 0;
    for (const auto suite : {rulesSuite, gameSuite, notationSuite, matchSuite, setupSuite}) {
        failures += runAmongOthers(*suite(), QStringList(argv, argv + argc));
    }
    return failures == 0 ? 0 : 1;
}
