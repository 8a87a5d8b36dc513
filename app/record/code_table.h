#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <optional>

// The fixed names by which flags, JSON, forms and the store know an enum's values. None is
// translated.
namespace gato {

template <typename Enum>
struct Code {
    Enum value;
    QStringView text;
};

/// A table of every value, in the enum's own order. One with a gap does not compile.
template <typename Enum, std::size_t count>
consteval std::array<Code<Enum>, count> codes(const Code<Enum> (&entries)[count]) {
    for (std::size_t index = 0; index < count; ++index) {
        if (entries[index].value != static_cast<Enum>(index)) {
            throw "a value is missing, or out of order";
        }
    }
    return std::to_array(entries);
}

/// An enum gets codes by specialising this.
template <typename Enum>
inline constexpr std::array<Code<Enum>, 0> codeTable{};

template <typename Enum>
    requires(!codeTable<Enum>.empty())
QString codeOf(Enum value) {
    return codeTable<Enum>.at(static_cast<std::size_t>(value)).text.toString();
}

/// In any letter case, with any white space round it.
template <typename Enum>
std::optional<Enum> parseCode(const QString& text) {
    const QString code = text.trimmed().toLower();
    const auto found = std::ranges::find(codeTable<Enum>, QStringView{code}, &Code<Enum>::text);
    return found == codeTable<Enum>.end() ? std::nullopt : std::optional{found->value};
}

} // namespace gato
