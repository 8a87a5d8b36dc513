// The real window, with gato's own flags, worked from standard input. Each line names a cell to
// click, or is empty; each is answered with the board as the window's buttons read.

#include "desktop/launch.h"
#include "desktop/main_window.h"
#include "formats/codes.h"

#include <QAbstractButton>
#include <QApplication>
#include <QSocketNotifier>
#include <QTest>

#include <iostream>

using namespace gato;

namespace {

std::string boardOf(desktop::MainWindow& window) {
    const Rules& rules = window.presenter().state().rules();
    std::string marks;
    for (int index = 0; index < rules.cellCount(); ++index) {
        const auto* button = window.findChild<QAbstractButton*>(codeOf(rules.cellAt(index)));
        const auto mark = parseMark(button->accessibleName().section(u',', 1, 1).toStdString());
        marks += mark ? letterOf(*mark) : '.';
    }
    return marks;
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    const auto launch = desktop::readCommandLine();
    if (!launch) {
        return launch.error();
    }
    desktop::MainWindow window{launch->dataFolder, launch->listen};
    desktop::carryOut(*launch, window);
    window.show();

    QSocketNotifier input{0, QSocketNotifier::Read};
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        std::string cell;
        if (!std::getline(std::cin, cell)) {
            QApplication::exit();
            return;
        }
        if (!cell.empty()) {
            QTest::mouseClick(window.findChild<QAbstractButton*>(cell.c_str()), Qt::LeftButton);
        }
        std::cout << boardOf(window) << '\n' << std::flush;
    });
    return QApplication::exec();
}
