#include "http/system.h"

#include <QCoreApplication>
#include <QTcpSocket>

#include <climits>

#ifdef Q_OS_WIN
#include <winsock2.h>

#include <windows.h>
#else
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace gato::http {

#ifdef Q_OS_WIN

namespace {

qsizetype sendSome(qintptr socket, const QByteArray& bytes) {
    return ::send(static_cast<SOCKET>(socket), bytes.data(), static_cast<int>(bytes.size()), 0);
}

} // namespace

void prepareServerProcess() {}

qint64 descriptorLimit() {
    return INT_MAX;
}

bool isOutOfDescriptors() {
    return ::closesocket(::socket(AF_INET, SOCK_STREAM, 0)) != 0;
}

void quitOnInterrupt() {
    // Windows calls this on a thread of its own.
    const PHANDLER_ROUTINE handler = [](DWORD) -> BOOL {
        static LONG calls = 0;
        return InterlockedIncrement(&calls) == 1 &&
               QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    };
    SetConsoleCtrlHandler(handler, TRUE);
}

bool wasReset(qintptr socket) {
    char byte = 0;
    return ::recv(static_cast<SOCKET>(socket), &byte, 1, MSG_PEEK) < 0 &&
           ::WSAGetLastError() != WSAEWOULDBLOCK;
}

void finishSending(qintptr socket) {
    ::shutdown(static_cast<SOCKET>(socket), SD_SEND);
}

#else

namespace {

// A signal handler may do next to nothing, so it wakes the event loop through a pipe.
std::array<int, 2> wakeUp{-1, -1};

void onSignal(int) {
    const int interrupted = errno;
    [[maybe_unused]] const auto written = ::write(wakeUp[1], "", 1);
    errno = interrupted;
}

qsizetype sendSome(qintptr socket, const QByteArray& bytes) {
    return ::send(static_cast<int>(socket), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace

void prepareServerProcess() {
    // GLib's loop makes a system call whenever a socket starts or stops waiting to write.
    qputenv("QT_NO_GLIB", "1");
    // Whoever reads the program's output may leave before it does.
    std::signal(SIGPIPE, SIG_IGN);

    // macOS reports no hard limit but enforces one, so ask for less until it agrees.
    constexpr rlim_t plenty = 65'536;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    for (rlim_t wanted = std::min(plenty, limit.rlim_max); wanted > limit.rlim_cur; wanted /= 2) {
        const rlimit raised{wanted, limit.rlim_max};
        if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) {
            break;
        }
    }
}

qint64 descriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<qint64>(std::min<rlim_t>(limit.rlim_cur, INT_MAX));
}

bool isOutOfDescriptors() {
    return ::close(::socket(AF_INET, SOCK_STREAM, 0)) != 0;
}

void quitOnInterrupt() {
    if (::pipe(wakeUp.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(wakeUp[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });
    struct sigaction action{};
    action.sa_handler = onSignal;
    action.sa_flags = SA_RESTART | SA_RESETHAND;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
}

bool wasReset(qintptr socket) {
    char byte = 0;
    return ::recv(static_cast<int>(socket), &byte, 1, MSG_PEEK) < 0 && errno != EAGAIN;
}

void finishSending(qintptr socket) {
    ::shutdown(static_cast<int>(socket), SHUT_WR);
}

#endif

void sendNow(QTcpSocket& socket, const QByteArray& bytes) {
    const bool clear =
        socket.state() == QAbstractSocket::ConnectedState && socket.bytesToWrite() == 0;
    // An error is left for Qt to meet again, and to report as usual.
    const qsizetype sent =
        std::max<qsizetype>(0, clear ? sendSome(socket.socketDescriptor(), bytes) : 0);
    if (sent < bytes.size()) {
        // As a copy: Qt would keep a QByteArray itself, with spare room that no limit counts.
        socket.write(bytes.constData() + sent, bytes.size() - sent);
    }
}

} // namespace gato::http
