// The real window, with gato's own flags, worked from standard input. Each line names the cells and
// buttons to click and the actions to choose (`menu:NAME`), or is empty; each is answered with
// the board as the window's buttons read.

#include "desktop/launch.h"
#include "desktop/main_window.h"
#include "record/codes.h"
#include "wording/wording.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QSocketNotifier>

#include <iostream>

using namespace gato;

namespace {

std::string boardOf(desktop::MainWindow& window) {
    const Rules& rules = window.presenter().state().rules();
    std::string marks;
    for (int index = 0; index < rules.cellCount(); ++index) {
        const auto* button = window.findChild<QAbstractButton*>(codeOf(rules.cellAt(index)));
        const QString content = button->accessibleName().section(", ", 1, 1);
        marks += '.';
        for (const Mark mark : window.presenter().state().marks()) {
            marks.back() = content == Wording::system().mark(mark) ? letterOf(mark) : marks.back();
        }
    }
    return marks;
}

void clickShown(QWidget& window, const QString& name) {
    if (name.startsWith("menu:")) {
        window.findChild<QAction*>(name.section(u':', 1))->trigger();
        return;
    }
    const auto buttons = window.findChildren<QAbstractButton*>(name);
    const auto shown = std::ranges::find_if(buttons, &QWidget::isVisible);
    if (shown == buttons.end()) {
        qFatal("no button called %s is on show", qPrintable(name));
    }
    (*shown)->click();
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    const auto launch = desktop::readCommandLine(QCoreApplication::arguments().mid(1));
    if (!launch) {
        return launch.error();
    }
    desktop::MainWindow window{launch->dataFolder, launch->listen};
    desktop::carryOut(*launch, window);
    window.show();

    QSocketNotifier input{0, QSocketNotifier::Read};
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        std::string line;
        if (!std::getline(std::cin, line)) {
            QApplication::exit();
            return;
        }
        for (const QString& name : QString::fromStdString(line).split(u' ', Qt::SkipEmptyParts)) {
            clickShown(window, name);
        }
        std::cout << boardOf(window) << '\n' << std::flush;
    });
    return QApplication::exec();
}
