#include "solver/allocations.h"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> total = 0;

void* counted(std::size_t bytes) {
    total += bytes;
    if (void* block = std::malloc(bytes + 1)) {
        return block;
    }
    throw std::bad_alloc{};
}

} // namespace

std::size_t gato::test::bytesAllocated() {
    return total;
}

void* operator new(std::size_t bytes) {
    return counted(bytes);
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    total += bytes;
    return std::malloc(bytes + 1);
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}

// MinGW has no aligned_alloc, so the byte before an aligned block says how far it was moved up.
void* operator new[](std::size_t bytes, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    auto* block = static_cast<unsigned char*>(counted(bytes + step));
    const std::size_t offset = step - reinterpret_cast<std::uintptr_t>(block) % step;
    block[offset - 1] = static_cast<unsigned char>(offset);
    return block + offset;
}

void operator delete[](void* aligned, std::align_val_t /*alignment*/) noexcept {
    auto* block = static_cast<unsigned char*>(aligned);
    std::free(block - block[-1]);
}
