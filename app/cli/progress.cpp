#include "cli/progress.h"

#include "cli/console.h"
#include "wording/wording.h"

namespace gato::cli {
namespace {

void overwriteLine(const QString& text) {
    std::fputs((u'\r' + text).toUtf8().constData(), stderr);
    std::fflush(stderr);
}

} // namespace

Progress::Progress(const Wording& words) : words_(words), isWanted_(isTerminal(stderr)) {
    clock_.start();
}

Progress::~Progress() {
    if (widthShown_ > 0) {
        constexpr int widthOfEchoedCtrlC = 2;
        overwriteLine(QString{widthShown_ + widthOfEchoedCtrlC, u' '} + u'\r');
    }
}

void Progress::update() {
    const qint64 seconds = isWanted_ ? clock_.elapsed() / 1000 : 0;
    if (seconds == secondsShown_) {
        return;
    }
    const QString line = words_.translate("Cli", "Searching for %1 s… Ctrl-C stops.").arg(seconds);
    overwriteLine(line);
    secondsShown_ = seconds;
    widthShown_ = line.size();
}

} // namespace gato::cli
