#include "cli/interruption.h"

#include <atomic>
#include <csignal>

namespace gato::cli {
namespace {

std::atomic_bool interrupted = false;

void noteInterruption(int /*signal*/) {
    interrupted = true;
    std::signal(SIGINT, SIG_DFL);
}

} // namespace

void catchInterruption() {
    std::signal(SIGINT, noteInterruption);
}

bool wasInterrupted() {
    return interrupted;
}

} // namespace gato::cli
