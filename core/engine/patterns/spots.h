#pragma once

#include <gato/rules.h>

#include <array>
#include <bit>
#include <cstdint>

// A spot is a cell as one number. Its rows are wider than any board, so steps are plain additions.
namespace gato::engine {

constexpr int rowLength = 32;
constexpr int spotCount = rowLength * Rules::maxSide;
constexpr int noSpot = -1;

constexpr int spotOf(Cell cell) {
    return cell.row * rowLength + cell.column;
}

constexpr Cell cellOf(int spot) {
    return {spot & (rowLength - 1), spot >> std::countr_zero(unsigned{rowLength})};
}

/// A set of spots.
class Spots {
public:
    [[nodiscard]] bool contains(int spot) const { return (words_[spot >> 6] & bitOf(spot)) != 0; }
    void add(int spot) { words_[spot >> 6] |= bitOf(spot); }
    void remove(int spot) { words_[spot >> 6] &= ~bitOf(spot); }
    /// Without a branch.
    void flipIf(bool condition, int spot) {
        words_[spot >> 6] ^= std::uint64_t{condition} << (spot & 63);
    }

    Spots& operator|=(const Spots& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            words_[word] |= other.words_[word];
        }
        return *this;
    }
    Spots& operator&=(const Spots& other) {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            words_[word] &= other.words_[word];
        }
        return *this;
    }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(static_cast<int>(word * 64) + std::countr_zero(bits));
            }
        }
    }

    /// It asks about no spot after the first that fits.
    template <typename Fits>
    [[nodiscard]] bool any(Fits fits) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                if (fits(static_cast<int>(word * 64) + std::countr_zero(bits))) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static std::uint64_t bitOf(int spot) { return std::uint64_t{1} << (spot & 63); }

    std::array<std::uint64_t, spotCount / 64> words_{};
};

} // namespace gato::engine
