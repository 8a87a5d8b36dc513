#include "cli/job_control.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>

namespace gato::cli {
namespace {

/// The ends of a pipe, which is all that a handler can safely write to.
std::array<int, 2> caughtSignals{-1, -1};

void noteSignal(int signal) {
    const int error = errno;
    const auto byte = static_cast<char>(signal);
    std::ignore = ::write(caughtSignals[1], &byte, 1);
    errno = error;
}

} // namespace

JobControl::JobControl() {
    if (::pipe(caughtSignals.data()) != 0) {
        return;
    }
    signalled_.setSocket(caughtSignals[0]);
    signalled_.setEnabled(true);
    connect(&signalled_, &QSocketNotifier::activated, this, &JobControl::takeSignal);
    std::signal(SIGTSTP, noteSignal);
    std::signal(SIGCONT, noteSignal);
}

JobControl::~JobControl() {
    std::signal(SIGTSTP, SIG_DFL);
    std::signal(SIGCONT, SIG_DFL);
    signalled_.setEnabled(false);
    for (const int end : caughtSignals) {
        ::close(end);
    }
}

void JobControl::takeSignal() {
    char signal = 0;
    if (::read(caughtSignals[0], &signal, 1) == 1 && signal == SIGTSTP) {
        if (::tcgetpgrp(STDIN_FILENO) == ::getpgrp()) {
            emit stopping();
        }
        std::signal(SIGTSTP, SIG_DFL);
        std::raise(SIGTSTP);
        std::signal(SIGTSTP, noteSignal);
    }
    // Without a shell to stop for, no SIGCONT follows.
    emit continued();
}

} // namespace gato::cli
