#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace gato::solver {

/// The positions that some thread is searching, so that the others turn to their siblings first
/// (ABDADA). It only orders moves, so a wrong answer costs time and nothing else.
class Underway {
public:
    [[nodiscard]] bool has(std::uint64_t hash) const {
        return hashes_[hash % hashes_.size()].load(std::memory_order_relaxed) == hash;
    }
    void add(std::uint64_t hash) {
        hashes_[hash % hashes_.size()].store(hash, std::memory_order_relaxed);
    }
    void remove(std::uint64_t hash) {
        hashes_[hash % hashes_.size()].compare_exchange_strong(hash, 0, std::memory_order_relaxed);
    }

private:
    std::array<std::atomic_uint64_t, 1024> hashes_{};
};

} // namespace gato::solver
