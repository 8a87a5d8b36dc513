#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace gato {

/// Two who may be put together, by their indices, and what that costs.
struct Couple {
    int a = 0;
    int b = 0;
    std::int64_t cost = 0;
};

/// Those of `couples` that hold each of `count` once, at the least cost; none if none do.
std::optional<std::vector<Couple>> cheapestMatching(int count, const std::vector<Couple>& couples);

} // namespace gato
