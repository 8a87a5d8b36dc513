#include "brain/fields.h"

#include <algorithm>
#include <charconv>

namespace gato::brain {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::int64_t largest = std::int64_t{1} << 40;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<std::int64_t> numberOf(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return text.front() == '-' ? -largest : largest;
    }
    return std::clamp(number, -largest, largest);
}

} // namespace

Words wordsOf(std::string_view line) {
    line = trimmed(line);
    std::string first{line.substr(0, line.find_first_of(blanks))};
    for (char& letter : first) {
        if (letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 'a' + 'A');
        }
    }
    const std::string_view rest = trimmed(line.substr(first.size()));
    return {std::move(first), rest};
}

std::optional<std::vector<std::int64_t>> numbersOf(std::string_view text, std::size_t count) {
    std::vector<std::int64_t> numbers;
    while (numbers.size() < count) {
        const bool isLast = numbers.size() + 1 == count;
        const std::size_t end = isLast ? text.size() : text.find(',');
        const auto number = numberOf(trimmed(text.substr(0, end)));
        if (!number || end == std::string_view::npos) {
            return std::nullopt;
        }
        numbers.push_back(*number);
        text.remove_prefix(isLast ? end : end + 1);
    }
    return numbers;
}

} // namespace gato::brain
