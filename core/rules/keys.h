#pragma once

#include <gato/rules.h>

#include <cstdint>

namespace gato {

/// Spreads the bits of `value` over the whole word (SplitMix64's finaliser).
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// The Zobrist key of `player`'s mark on `cell`. A position's key is the XOR of those of its marks.
constexpr std::uint64_t markKey(int cell, int player) {
    return scrambled(static_cast<std::uint64_t>(cell * Rules::maxPlayers + player + 1) *
                     0x9e3779b97f4a7c15);
}

} // namespace gato
