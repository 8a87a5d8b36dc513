#pragma once

#include <cstddef>

namespace gato::test {

/// What this thread has taken with `new` since the count was last reset. A test that reads it links
/// allocations.cpp, which replaces the operators.
struct Allocations {
    std::ptrdiff_t total = 0;
    std::ptrdiff_t held = 0;
    std::ptrdiff_t mostHeld = 0;
};

Allocations& allocations();

template <typename Work>
Allocations allocationsOf(const Work& work) {
    allocations() = {};
    work();
    return allocations();
}

} // namespace gato::test
