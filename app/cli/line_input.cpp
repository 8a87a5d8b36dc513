#include "cli/line_input.h"

#include "cli/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <cerrno>
#include <unistd.h>
#endif

namespace gato::cli {
namespace {

/// Gives what has arrived. QFile would wait to fill its buffer, or make the terminal non-blocking.
class StandardInput : public QIODevice {
public:
    StandardInput() { QIODevice::open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }

private:
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

#ifdef Q_OS_WIN
    qint64 readData(char* data, qint64 size) override {
        const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
        DWORD count = 0;
        if (!isTerminal(stdin)) {
            return ReadFile(input, data, static_cast<DWORD>(size), &count, nullptr) ? count : 0;
        }
        // A console gives Unicode only as UTF-16, and Ctrl-Z as a character.
        constexpr int mostBytesEach = 3;
        std::wstring typed(static_cast<std::size_t>(size / mostBytesEach), L'\0');
        if (!ReadConsoleW(input, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr) ||
            typed.starts_with(L'\x1a')) {
            return 0;
        }
        const QByteArray bytes = QString::fromWCharArray(typed.data(), count).toUtf8();
        return std::copy(bytes.begin(), bytes.end(), data) - data;
    }
#else
    qint64 readData(char* data, qint64 size) override {
        ssize_t count = 0;
        do {
            count = ::read(STDIN_FILENO, data, static_cast<std::size_t>(size));
        } while (count < 0 && errno == EINTR);
        return count;
    }
#endif
};

} // namespace

LineInput::LineInput() : device_(std::make_unique<StandardInput>()), stream_(device_.get()) {}

std::optional<QString> LineInput::next() {
    if (waiting_.isEmpty()) {
        QString line;
        if (!stream_.readLineInto(&line, maxLength + 1)) {
            return std::nullopt;
        }
        for (QString rest = line; rest.size() > maxLength;) {
            stream_.readLineInto(&rest, maxLength + 1);
        }
        waiting_ = line.size() > maxLength ? QStringList{line} : line.split(u'\r');
    }
    return waiting_.takeFirst();
}

} // namespace gato::cli
