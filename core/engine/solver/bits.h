// Sets of cells: one machine word where the board fits, and several where it does not.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace gato::solver {

template <int Words>
struct Bits {
    static constexpr int capacity = 64 * Words;

    std::array<std::uint64_t, Words> words;

    static Bits at(int index) {
        Bits bits{};
        bits.words[wordOf(index)] = std::uint64_t{1} << (index & 63);
        return bits;
    }
    [[nodiscard]] bool has(int index) const {
        return (words[wordOf(index)] >> (index & 63) & 1) != 0;
    }
    [[nodiscard]] bool isWithin(const Bits& other) const { return !(*this - other); }

    /// This set or an empty one, without a branch to mispredict.
    [[nodiscard]] Bits keptIf(bool condition) const {
        const auto mask = 0 - static_cast<std::uint64_t>(condition);
        return combined(*this, *this, [mask](auto x, auto) { return x & mask; });
    }

    explicit operator bool() const {
        std::uint64_t any = 0;
        for (const auto word : words) {
            any |= word;
        }
        return any != 0;
    }

    /// The sets counted are sparse, and std::popcount is a library call on baseline x86-64.
    [[nodiscard]] int count() const {
        int total = 0;
        for (auto word : words) {
            for (; word != 0; word &= word - 1) {
                ++total;
            }
        }
        return total;
    }
    /// @pre The set is not empty.
    [[nodiscard]] int first() const {
        const int i = firstWord();
        return 64 * i + std::countr_zero(words[i]);
    }
    /// The set without its first cell.
    [[nodiscard]] Bits rest() const {
        Bits bits = *this;
        auto& word = bits.words[firstWord()];
        word &= word - 1;
        return bits;
    }

    struct Iterator {
        Bits left;
        int operator*() const { return left.first(); }
        void operator++() { left = left.rest(); }
        bool operator!=(std::nullptr_t) const { return static_cast<bool>(left); }
    };
    [[nodiscard]] Iterator begin() const { return {*this}; }
    [[nodiscard]] std::nullptr_t end() const { return nullptr; }

    friend bool operator==(const Bits& a, const Bits& b) { return !(a ^ b); }
    friend bool operator<(const Bits& a, const Bits& b) { return a.words < b.words; }

    friend Bits operator&(const Bits& a, const Bits& b) {
        return combined(a, b, [](auto x, auto y) { return x & y; });
    }
    friend Bits operator|(const Bits& a, const Bits& b) {
        return combined(a, b, [](auto x, auto y) { return x | y; });
    }
    friend Bits operator^(const Bits& a, const Bits& b) {
        return combined(a, b, [](auto x, auto y) { return x ^ y; });
    }
    /// The cells of @p a that are not in @p b.
    friend Bits operator-(const Bits& a, const Bits& b) {
        return combined(a, b, [](auto x, auto y) { return x & ~y; });
    }
    Bits& operator&=(const Bits& other) { return *this = *this & other; }
    Bits& operator|=(const Bits& other) { return *this = *this | other; }
    Bits& operator-=(const Bits& other) { return *this = *this - other; }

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

private:
    static int wordOf(int index) { return Words == 1 ? 0 : index >> 6; }

    [[nodiscard]] int firstWord() const {
        int i = 0;
        while (i < Words - 1 && words[i] == 0) {
            ++i;
        }
        return i;
    }

    template <typename Operation>
    static Bits combined(Bits a, const Bits& b, Operation operation) {
        for (int i = 0; i < Words; ++i) {
            a.words[i] = operation(a.words[i], b.words[i]);
        }
        return a;
    }
};

/// Two sets, one after the other.
template <int Words>
Bits<2 * Words> joined(const Bits<Words>& a, const Bits<Words>& b) {
    Bits<2 * Words> both;
    for (int i = 0; i < Words; ++i) {
        both.words[i] = a.words[i];
        both.words[Words + i] = b.words[i];
    }
    return both;
}

/// Enough words for the largest board, with a spare bit above each column.
constexpr int mostWords = 11;

} // namespace gato::solver
