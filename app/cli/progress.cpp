#include "cli/progress.h"

#include "cli/console.h"
#include "wording/wording.h"

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

constexpr qint64 millisecondsBetweenUpdates = 250;

void print(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
    std::fflush(stderr);
}

} // namespace

Progress::Progress(const Console& console, const Wording& words)
    : words_(words), isWanted_(isTerminal(stderr)), hasEscapes_(console.hasColours()) {
    clock_.start();
}

Progress::~Progress() {
    wipe();
}

void Progress::wipe() {
    constexpr int widthOfEchoedCtrlC = 2;
    const QStringList rows = std::exchange(shown_, {});
    if (rows.size() > 1) {
        print(u'\r' + u"\x1b[A"_s.repeated(rows.size() - 1) + u"\x1b[J"_s);
    } else if (!rows.isEmpty()) {
        print(u'\r' + QString{rows.front().size() + widthOfEchoedCtrlC, u' '} + u'\r');
    }
}

void Progress::show(const QStringList& rows) {
    const std::scoped_lock lock{mutex_};
    rows_ = rows;
}

void Progress::update() {
    const qint64 now = isWanted_ ? clock_.elapsed() : 0;
    if (now - shownAt_ < millisecondsBetweenUpdates) {
        return;
    }
    shownAt_ = now;
    const std::scoped_lock lock{mutex_};
    wipe();
    shown_ = hasEscapes_ ? rows_ : QStringList{};
    //: %1 is a number.
    shown_ += words_.translate("Cli", "Searching for %1 s… Ctrl-C stops.").arg(now / 1000);
    // With wrapping off, each takes one row however narrow the terminal is.
    print(shown_.size() > 1 ? u"\x1b[?7l"_s + shown_.join(u'\n') + u"\x1b[?7h"_s : shown_.front());
}

} // namespace gato::cli
