#pragma once

#include <QCoreApplication>

#include <string_view>

namespace gato::fuzz {

/// Makes the application on the first call. It is never destroyed, since Qt's own statics may have
/// gone by the time that a static of ours would be.
inline void startApplication() {
    static int argc = 1;
    static char name[] = "fuzz";
    static char* argv[] = {name, nullptr};
    [[maybe_unused]] static auto* application = new QCoreApplication{argc, argv};
}

inline QByteArray bytesOf(std::string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace gato::fuzz
