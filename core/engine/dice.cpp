#include "engine/dice.h"

#include <random>

namespace gato::engine {

std::uint64_t seedOf(const Limits& limits) {
    return limits.seed ? *limits.seed : std::random_device{}();
}

} // namespace gato::engine
