#include "engine/patterns/weights.h"

#include <bit>

namespace gato::engine {

alignas(64) constinit const Weights tunedWeights =
    std::bit_cast<Weights>(std::to_array<std::int16_t>({
#include "engine/patterns/weights.inc"
    }));

} // namespace gato::engine
