#pragma once

#include <cstddef>

namespace gato::test {

/// All the bytes that this program has asked of operator new, freed since or not.
std::size_t bytesAllocated();

} // namespace gato::test
