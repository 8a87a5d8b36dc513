#include "engine/solver/book.h"

namespace gato::solver {
namespace {

// The build writes out four.book as a list of numbers.
constexpr std::uint8_t builtInBytes[] = {
#include "four_book.inc"
};
constexpr Book builtInBook{builtInBytes};

} // namespace

const Book* Book::builtInFor(const Rules& rules) {
    return rules == Rules::four() ? &builtInBook : nullptr;
}

} // namespace gato::solver
