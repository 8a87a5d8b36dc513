#include "support/allocations.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

using gato::test::allocations;

namespace {

/// Stands before an aligned block, since MinGW has no aligned_alloc.
struct Origin {
    void* block;
    std::size_t bytes;
};

} // namespace

gato::test::Allocations& gato::test::allocations() {
    thread_local Allocations counts;
    return counts;
}

[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    auto& [total, held, mostHeld] = allocations();
    total += static_cast<std::ptrdiff_t>(bytes);
    mostHeld = std::max(mostHeld, held += static_cast<std::ptrdiff_t>(bytes));
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    void* block = operator new(bytes, std::nothrow);
    return block != nullptr ? block : throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t bytes) noexcept {
    allocations().held -= static_cast<std::ptrdiff_t>(bytes);
    std::free(block);
}

void* operator new[](std::size_t bytes, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    bytes += sizeof(Origin) + step;
    auto* block = static_cast<char*>(operator new(bytes));
    char* aligned = block + sizeof(Origin);
    aligned += step - reinterpret_cast<std::uintptr_t>(aligned) % step;
    new (aligned - sizeof(Origin)) Origin{block, bytes};
    return aligned;
}

void operator delete[](void* aligned, std::align_val_t /*alignment*/) noexcept {
    const Origin origin = static_cast<Origin*>(aligned)[-1];
    operator delete(origin.block, origin.bytes);
}
