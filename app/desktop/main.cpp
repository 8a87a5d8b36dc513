#include "desktop/language_choice.h"
#include "desktop/windows.h"
#include "options/command_line.h"
#include "wording/wording.h"

#include <QApplication>
#include <QTextStream>
#include <QThread>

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

/// The folder's store, or else the exit code, if the process that has it took the arguments.
std::expected<std::shared_ptr<desktop::WindowStore>, int>
storeOrHandOver(const QDir& folder, const QStringList& arguments) {
    // The other may not be listening yet, or may be on its way out.
    for (const QDeadlineTimer deadline{std::chrono::seconds{5}};; QThread::msleep(100)) {
        auto store = desktop::WindowStore::of(folder);
        if (!store->isHeldElsewhere()) {
            return store;
        }
        if (const auto reply =
                desktop::handOver(folder, {QDir::currentPath(), arguments}, deadline)) {
            QTextStream{reply->exitCode == Success ? stdout : stderr} << reply->text << Qt::endl;
            return std::unexpected(reply->exitCode);
        }
        if (deadline.hasExpired()) {
            warn(Wording::system().translate(
                "Launch",
                "The Gato that is running does not answer, so this one plays without saving."));
            return store;
        }
    }
}

// In an application of its own, so that --help needs no display.
std::expected<desktop::Launch, int> readArguments(int argc, char* argv[]) {
    const QCoreApplication application{argc, argv};
    return desktop::readCommandLine(QCoreApplication::arguments().mid(1));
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
    desktop::speak({});

    const auto store = storeOrHandOver(launch->dataFolder, QCoreApplication::arguments().mid(1));
    if (!store) {
        return store.error();
    }
    if (const QString chosen = desktop::chosenLanguage(**store); !chosen.isEmpty()) {
        desktop::speak(chosen);
    }
    const desktop::Windows windows{*store, *launch};
    return QApplication::exec();
}
