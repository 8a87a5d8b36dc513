// Sets of cells: one machine word where the board fits, and several where it does not.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gato::solver {

template <int Words>
struct Bits {
    static constexpr int capacity = 64 * Words;

    std::array<std::uint64_t, Words> words{};

    static Bits at(int index) {
        Bits bits;
        bits.words[index / 64] = std::uint64_t{1} << (index % 64);
        return bits;
    }
    explicit operator bool() const {
        std::uint64_t any = 0;
        for (const auto word : words) {
            any |= word;
        }
        return any != 0;
    }
    int count() const {
        int total = 0;
        for (const auto word : words) {
            total += std::popcount(word);
        }
        return total;
    }
    /// @pre The set is not empty.
    int first() const {
        int i = 0;
        while (i < Words - 1 && words[i] == 0) {
            ++i;
        }
        return 64 * i + std::countr_zero(words[i]);
    }

    friend bool operator==(const Bits&, const Bits&) = default;
    friend Bits operator&(Bits a, const Bits& b) {
        for (int i = 0; i < Words; ++i) {
            a.words[i] &= b.words[i];
        }
        return a;
    }
    friend Bits operator|(Bits a, const Bits& b) {
        for (int i = 0; i < Words; ++i) {
            a.words[i] |= b.words[i];
        }
        return a;
    }
    friend Bits operator~(Bits a) {
        for (auto& word : a.words) {
            word = ~word;
        }
        return a;
    }
    /// @pre 0 < by < 64
    friend Bits operator<<(Bits a, int by) {
        for (int i = Words - 1; i > 0; --i) {
            a.words[i] = a.words[i] << by | a.words[i - 1] >> (64 - by);
        }
        a.words[0] <<= by;
        return a;
    }
    /// @pre 0 < by < 64
    friend Bits operator>>(Bits a, int by) {
        for (int i = 0; i < Words - 1; ++i) {
            a.words[i] = a.words[i] >> by | a.words[i + 1] << (64 - by);
        }
        a.words[Words - 1] >>= by;
        return a;
    }
};

} // namespace gato::solver
