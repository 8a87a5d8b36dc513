#include "cli/typed_keys.h"

#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cwchar>

namespace gato::cli {
namespace {

// macOS can't poll() a terminal.
bool isReadableWithin(std::chrono::microseconds patience) {
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    timeval timeout{.tv_sec = 0, .tv_usec = static_cast<suseconds_t>(patience.count())};
    return ::select(STDIN_FILENO + 1, &input, nullptr, nullptr, &timeout) > 0;
}

} // namespace

bool TypedKeys::gather(std::chrono::milliseconds patience) {
    if (isClosed_ || !isReadableWithin(patience)) {
        return false;
    }
    std::array<char, 4096> arrived{};
    const auto length = ::read(STDIN_FILENO, arrived.data(), arrived.size());
    if (length <= 0) {
        isClosed_ = length == 0 || (errno != EINTR && errno != EAGAIN);
        return false;
    }
    bytes_ += QByteArray{arrived.data(), length}.replace('\r', '\n'); // The editor swaps them.
    return true;
}

// While it reads lines, Linux keeps a Ctrl-D as a zero byte.
void TypedKeys::gatherUnreadLines() {
    const qsizetype known = bytes_.size();
    gather();
    std::replace(bytes_.begin() + known, bytes_.end(), '\0', ctrlD);
}

std::optional<wchar_t> TypedKeys::takeCharacter(std::chrono::milliseconds patience) {
    constexpr auto invalid = static_cast<std::size_t>(-1);
    constexpr auto incomplete = static_cast<std::size_t>(-2);
    std::mbstate_t state{};
    while (!bytes_.isEmpty() || gather(patience)) {
        wchar_t character = 0;
        const std::size_t length = std::mbrtowc(&character, bytes_.constData(), 1, &state);
        bytes_.remove(0, 1);
        if (length == invalid) {
            state = {};
        } else if (length != incomplete) {
            return character;
        }
    }
    return std::nullopt;
}

std::optional<QByteArray> TypedKeys::takeLine() {
    const qsizetype end = bytes_.indexOf('\n');
    if (end < 0 || startsWithCtrlD()) {
        return std::nullopt;
    }
    QByteArray line = bytes_.first(end);
    bytes_.remove(0, end + 1);
    return line;
}

} // namespace gato::cli
