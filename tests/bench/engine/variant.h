#pragma once

#include <gato/rules.h>

#include <cstdint>

namespace gato::bench {

/// The kinds of five in a row that tournaments play, and that the network learns.
enum class Variant : std::uint8_t { Freestyle, ExactlyFive, Renju };

inline Rules rulesOf(Variant variant) {
    RuleOptions options = Rules::gomoku().options();
    options.exact = variant == Variant::ExactlyFive;
    options.renju = variant == Variant::Renju;
    return *Rules::make(options);
}

} // namespace gato::bench
