#include "desktop/windows.h"

#include "desktop/main_window.h"

#include <QEventLoopLocker>
#include <QPointer>
#include <QScopeGuard>
#include <QTimer>

namespace gato::desktop {

using namespace Qt::StringLiterals;

Windows::Windows(std::shared_ptr<WindowStore> store, const Launch& launch)
    : store_(std::move(store)), dataFolder_(launch.dataFolder.absolutePath()),
      listen_(launch.listen) {
    if (store_->hasFile()) {
        relay_.emplace(dataFolder_, std::bind_front(&Windows::answer, this));
    }
    carryOut(launch, open(listen_));
}

Windows::~Windows() {
    qDeleteAll(std::exchange(windows_, {}));
}

MainWindow& Windows::open(const http::ListenOptions& listen, const QString& tableId) {
    auto* window = windows_.emplace_back(new MainWindow{dataFolder_, listen, tableId});
    window->setAttribute(Qt::WA_DeleteOnClose);
    connect(window, &MainWindow::wantsWindow, this, &Windows::show);
    connect(
        window, &MainWindow::languageChosen, this,
        [this] {
            for (MainWindow* each : std::vector{windows_}) {
                renew(*each);
            }
        },
        Qt::QueuedConnection);
    connect(window, &QObject::destroyed, this, [this, window] { std::erase(windows_, window); });
    window->show();
    return *window;
}

// Guests would lose their table, so a shared window waits until it no longer is.
void Windows::renew(MainWindow& window) {
    if (window.sharing().isOn()) {
        emit window.presenter().noticed(
            {tr("The rest of this window changes its language when sharing stops.")});
        connect(&window.sharing(), &Sharing::changed, &window, [this, shown = QPointer{&window}] {
            QTimer::singleShot(0, this, [this, shown] {
                if (shown && shown->isVisible() && !shown->sharing().isOn()) {
                    renew(*shown);
                }
            });
        });
        return;
    }
    const QString tableId = window.presenter().live()->table.id();
    const QEventLoopLocker keepsRunning;
    delete &window;
    open(listen_, tableId);
}

void Windows::show(const QString& tableId) {
    const auto shown = std::ranges::find(windows_, tableId, [](MainWindow* window) {
        return window->presenter().live()->table.id();
    });
    MainWindow& window = shown == windows_.end() ? open(listen_, tableId) : **shown;
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

// The other process has read the same arguments, and said what was wrong with them.
Reply Windows::answer(const Invocation& invocation) {
    const auto goBack = qScopeGuard([own = QDir::currentPath()] { QDir::setCurrent(own); });
    QDir::setCurrent(invocation.workingFolder);
    auto launch = readCommandLine(invocation.arguments);
    if (!launch) {
        return {launch.error(), tr("The Gato that is running could not read those arguments.")};
    }
    if (!launch->path.isEmpty()) {
        launch->path = QDir::current().absoluteFilePath(launch->path);
    }
    MainWindow& window = open(launch->listen);
    carryOut(*launch, window);
    window.activateWindow();
    const Sharing& sharing = window.sharing();
    return {0, sharing.isOn() ? u"Listening on "_s + sharing.linkTo()
                              : tr("Opened in the Gato that is running.")};
}

} // namespace gato::desktop
