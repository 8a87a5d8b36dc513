#include "support/suites.h"
#include "wording/wording.h"

#include <QApplication>
#include <QTest>

// test_desktop SUITE [Qt Test's arguments]
int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    gato::Wording::system().install();
    return gato::test::runNamedSuite(QCoreApplication::arguments());
}
