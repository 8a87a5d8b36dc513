#include "support/suites.h"

int main(int argc, char* argv[]) {
    return gato::test::runNamedSuite(QStringList(argv, argv + argc));
}
