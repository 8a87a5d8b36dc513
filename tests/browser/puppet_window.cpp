// The real window, with gato's own flags, worked from standard input. Each line names the cells and
// buttons to click, the actions to choose (`menu:NAME`) and the properties to set
// (`set:NAME.PROPERTY=VALUE`), or is empty; each is answered with the board as the window's buttons
// read. A line `get:NAME.PROPERTY` is answered with that, `frame` with the milliseconds of the
// slowest frame since the last time, and `shot:NAME=FILE` saves a picture.

#include "desktop/launch.h"
#include "desktop/main_window.h"
#include "record/codes.h"
#include "wording/wording.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QSocketNotifier>

#include <iostream>

using namespace gato;

namespace {

class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool isFrame = event->type() == QEvent::UpdateRequest;
        QElapsedTimer timer;
        timer.start();
        const bool wasHandled = QApplication::notify(receiver, event);
        if (isFrame) {
            slowestFrame = std::max(slowestFrame, timer.elapsed());
        }
        return wasHandled;
    }

    qint64 slowestFrame = 0;
};

QWidget& shownWidget(QWidget& window, const QString& name) {
    const auto widgets = window.findChildren<QWidget*>(name);
    const auto shown = std::ranges::find_if(widgets, &QWidget::isVisible);
    if (shown == widgets.end()) {
        qFatal("nothing called %s is on show", qPrintable(name));
    }
    return **shown;
}

std::string boardOf(desktop::MainWindow& window) {
    const Rules& rules = window.presenter().state().rules();
    std::string marks;
    for (int index = 0; index < rules.cellCount(); ++index) {
        const auto* button = window.findChild<QAbstractButton*>(codeOf(rules.cellAt(index)));
        const QString content = button->accessibleName().section(", ", 1, 1);
        marks += '.';
        for (const Mark mark : window.presenter().state().marks()) {
            marks.back() =
                content == Wording::system().mark(mark, rules) ? letterOf(mark) : marks.back();
        }
    }
    return marks;
}

/// Gives the answer to `word`, if it is a question.
std::optional<QString> carryOut(QWidget& window, const QString& word) {
    const QString verb = word.section(u':', 0, 0);
    const QString subject = word.section(u':', 1).section(u'=', 0, 0);
    const QString name = subject.section(u'.', 0, 0);
    const QByteArray property = subject.section(u'.', 1).toLatin1();
    const QString value = word.section(u'=', 1);
    if (verb == "get") {
        return shownWidget(window, name).property(property).toString().replace(u'\n', u'|');
    }
    if (verb == "menu") {
        window.findChild<QAction*>(name)->trigger();
    } else if (verb == "set") {
        shownWidget(window, name).setProperty(property, value);
    } else if (verb == "shot") {
        shownWidget(window, name).window()->grab().save(value);
    } else {
        qobject_cast<QAbstractButton*>(&shownWidget(window, word))->click();
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char* argv[]) {
    Application application{argc, argv};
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
        std::optional<QString> answer;
        for (const QString& word : QString::fromStdString(line).split(u' ', Qt::SkipEmptyParts)) {
            answer = word == "frame" ? QString::number(std::exchange(application.slowestFrame, 0))
                                     : carryOut(window, word);
        }
        std::cout << (answer ? answer->toStdString() : boardOf(window)) << '\n' << std::flush;
    });
    return QApplication::exec();
}
