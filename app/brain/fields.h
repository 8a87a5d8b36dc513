#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gato::brain {

/// A line of the protocol: its first word in capitals, and what follows.
struct Words {
    std::string first;
    std::string_view rest;
};
[[nodiscard]] Words wordsOf(std::string_view line);

/// Exactly `count` whole numbers between commas. Huge ones are cut down to a size that is still
/// beyond any clock or memory, so that sums of them are safe.
[[nodiscard]] std::optional<std::vector<std::int64_t>> numbersOf(std::string_view text,
                                                                 std::size_t count);

} // namespace gato::brain
