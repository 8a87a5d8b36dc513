#include "program.h"

#include <QDeadlineTimer>
#include <QTest>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace gato::test {

using namespace Qt::StringLiterals;

namespace {

constexpr std::chrono::seconds patience{60};

} // namespace

Program::Program(const QString& arguments, Link link, const QStringList& variables) {
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.remove(u"NO_COLOR"_s);
    environment.insert(u"TERM"_s, u"xterm"_s);
    for (const QString& variable : variables) {
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    }
    process_.setProcessEnvironment(environment);
    if (link != Link::Pipe) {
        attachTerminal();
    }
    QStringList command = QProcess::splitCommand(arguments);
    command.prepend(qEnvironmentVariable("GATO_BIN_DIR") + u"/gato-cli"_s);
    if (link == Link::Job) {
        command =
            QStringList{u"sh"_s, u"-mc"_s, uR"("$0" "$@"; stty -a; stty sane; fg)"_s} + command;
    }
    process_.start(command.front(), command.mid(1));
    if (!process_.waitForStarted()) {
        qFatal("gato-cli did not start; GATO_BIN_DIR must name its folder");
    }
}

Program::~Program() {
    // Left to end by itself, because a kill would cut short a sanitizer's search for leaks.
    endInput();
    if (exitCode() < 0) {
        QTest::qFail("gato-cli crashed, or outlived its input", __FILE__, __LINE__);
        process_.kill();
        process_.waitForFinished();
    }
#ifdef Q_OS_UNIX
    if (terminal_ >= 0) {
        ::close(farEnd_);
        ::close(terminal_);
    }
#endif
}

void Program::attachTerminal() {
#ifdef Q_OS_UNIX
    terminal_ = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal_ < 0 || grantpt(terminal_) != 0 || unlockpt(terminal_) != 0) {
        qFatal("there is no pseudo-terminal");
    }
    fcntl(terminal_, F_SETFL, O_NONBLOCK);
    farEnd_ = ::open(ptsname(terminal_), O_RDWR | O_NOCTTY);
    process_.setChildProcessModifier([this] {
        setsid();
        ioctl(farEnd_, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            dup2(farEnd_, stream);
        }
        ::close(terminal_);
    });
#endif
}

void Program::send(const QByteArray& bytes) {
#ifdef Q_OS_UNIX
    if (terminal_ >= 0) {
        if (::write(terminal_, bytes.constData(), bytes.size()) != bytes.size()) {
            qFatal("the terminal took no input");
        }
        return;
    }
#endif
    process_.write(bytes);
}

void Program::endInput() {
    if (terminal_ >= 0) {
        send("\x04");
    } else {
        process_.closeWriteChannel();
    }
}

void Program::interrupt() {
#ifdef Q_OS_UNIX
    if (terminal_ >= 0) {
        send("\x03");
    } else if (process_.state() == QProcess::Running) {
        ::kill(static_cast<pid_t>(process_.processId()), SIGINT);
    }
#endif
}

bool Program::collect() {
    process_.waitForFinished(5);
    const qsizetype before = output_.size();
    output_ += process_.readAllStandardOutput();
    errors_ += process_.readAllStandardError();
#ifdef Q_OS_UNIX
    std::array<char, 4096> bytes{};
    if (terminal_ >= 0) {
        output_.append(bytes.data(),
                       std::max<ssize_t>(0, ::read(terminal_, bytes.data(), bytes.size())));
    }
#endif
    return process_.state() != QProcess::NotRunning || output_.size() > before;
}

bool Program::prints(const QString& text) {
    const QDeadlineTimer deadline{patience};
    while (output().indexOf(text, seen_) < 0) {
        if (!collect() || deadline.hasExpired()) {
            return false;
        }
    }
    seen_ = output().indexOf(text, seen_) + text.size();
    return true;
}

int Program::exitCode() {
    for (const QDeadlineTimer deadline{patience}; collect();) {
        if (deadline.hasExpired()) {
            return -1;
        }
    }
    return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
}

bool answers(Program& program, const QString& lines) {
    return std::ranges::all_of(lines.split(u'|'), [&](const QString& line) {
        const bool isAsked = program.prints(u"> "_s);
        program.type(line);
        return isAsked;
    });
}

} // namespace gato::test
