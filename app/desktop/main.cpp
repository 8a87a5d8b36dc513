#include "desktop/launch.h"
#include "desktop/main_window.h"
#include "options/command_line.h"
#include "wording/wording.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <cstdlib>

using namespace gato;
using namespace Qt::StringLiterals;

namespace {

QtMessageHandler qtHandler = nullptr;

// Without a display, Qt would abort.
void exitOnFatal(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg) {
        std::_Exit(fail(Failure, Wording::system().translate(
                                     "Launch", "No window can be opened here. Try gato-cli.")));
    }
    qtHandler(type, context, message);
}

// In an application of its own, so that --help needs no display.
std::expected<desktop::Launch, int> readArguments(int argc, char* argv[]) {
    const QCoreApplication application{argc, argv};
    return desktop::readCommandLine();
}

} // namespace

int main(int argc, char* argv[]) {
    nameProgram(u"gato"_s);
    const auto launch = readArguments(argc, argv);
    if (!launch) {
        return launch.error();
    }

#if defined(Q_OS_WIN) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:darkmode=2"); // Or the palette is always light.
    }
#endif
    qtHandler = qInstallMessageHandler(exitOnFatal);
    const QApplication application{argc, argv};
    qInstallMessageHandler(qtHandler);
    QGuiApplication::setDesktopFileName(u"gato"_s);
    Wording::system().install();
    QTranslator qtWords;
    if (qtWords.load(u"qtbase_"_s + Wording::system().language(),
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qtWords);
    }

    desktop::MainWindow window{launch->dataFolder, launch->listen};
    window.show();
    desktop::carryOut(*launch, window);
    return QApplication::exec();
}
