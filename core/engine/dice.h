#pragma once

#include "rules/keys.h"

#include <gato/engine.h>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gato::engine {

/// The seed that the caller gave, or else a new one.
[[nodiscard]] std::uint64_t seedOf(const Limits& limits);

/// Chance that a seed repeats on every platform, which the standard distributions do not promise.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(scrambled(seed)) {}

    std::uint64_t next() { return scrambled(state_ += 0x9e3779b97f4a7c15); }
    /// From 0 to `bound` - 1. The remainder's bias is below 2^-32.
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    bool chance(int percent) { return below(100) < percent; }

    /// @pre `items` is not empty.
    template <typename T>
    T pick(const std::vector<T>& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(static_cast<int>(left))]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace gato::engine
