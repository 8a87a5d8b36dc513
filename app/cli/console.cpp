#include "cli/console.h"

#include <array>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace gato::cli {

using namespace Qt::StringLiterals;

bool isTerminal(std::FILE* stream) {
#ifdef Q_OS_WIN
    // _isatty would take NUL for a console.
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

Console::Console()
    : colours_(isTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR") &&
               qgetenv("TERM") != "dumb") {
#ifdef Q_OS_WIN
    codePageBefore_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    colours_ = colours_ && GetConsoleMode(output, &mode) &&
               SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#endif
}

Console::~Console() {
    std::fflush(stdout);
#ifdef Q_OS_WIN
    SetConsoleOutputCP(codePageBefore_);
#endif
}

void Console::write(const QString& text) const {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stdout);
    std::fflush(stdout);
}

bool Console::hasFailed() const {
    return std::ferror(stdout) != 0;
}

QString Console::bold(const QString& text) const {
    return styled(u"1"_s, text);
}

QString Console::faint(const QString& text) const {
    return styled(u"2"_s, text);
}

QString Console::inColourOf(Mark mark, const QString& text, bool inverted) const {
    // The terminal's own palette suits its background. It has six hues, so two marks go beyond it.
    static constexpr std::array colours{"31", "34", "32", "33", "35", "38;5;205", "36", "39"};
    return styled((inverted ? u"1;7;"_s : u"1;"_s) + QLatin1StringView{colours[indexOf(mark)]},
                  text);
}

QString Console::styled(const QString& codes, const QString& text) const {
    return colours_ ? u"\x1b[%1m%2\x1b[0m"_s.arg(codes, text) : text;
}

} // namespace gato::cli
