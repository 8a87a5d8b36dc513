#pragma once

#include "bench/tuning/games.h"
#include "engine/patterns/board.h"

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace gato::tuning {

/// What one player sees on one line through a cell, as far as the weights tell such things apart.
struct Sight {
    engine::Shape shape = engine::Shape::Dead;
    std::optional<int> pattern;
    std::optional<int> renjuPlayer;
    bool isWaiters = false;

    /// A number that no other sight has.
    [[nodiscard]] int code() const {
        const int line = (pattern.value_or(-1) + 1) * engine::shapeCount + static_cast<int>(shape);
        return (line * 3 + renjuPlayer.value_or(2)) * 2 + (isWaiters ? 1 : 0);
    }
};

/// A position as the network sees it, and what it should say there.
struct Lesson {
    struct Cell {
        std::uint8_t sightCount = 0;
        bool isCandidate = false;
        std::array<std::uint8_t, 4> traits{};
    };

    /// The empty cells that have a mark in sight, or are candidates for the move.
    std::vector<Cell> cells;
    /// Those of each cell in turn, as indices into Lessons::sights().
    std::vector<std::uint16_t> sights;
    std::uint32_t alarms = 0;
    std::optional<int> renjuMover;

    float chance = 0; ///< That the mover wins.
    /// Which of the cells. A lost position has no best move.
    std::optional<std::size_t> best;
};

/// The lessons of many games.
class Lessons {
public:
    void add(const PractisedGame& game, engine::Dice& dice);

    [[nodiscard]] const std::vector<Lesson>& all() const { return lessons_; }
    [[nodiscard]] const std::vector<Sight>& sights() const { return sights_; }

    /// The position alone, with `best` as its best move if that is a candidate.
    [[nodiscard]] Lesson lessonOf(const engine::Board& board, int best, bool hasPatterns = true);

private:
    std::uint16_t indexOf(const engine::ShapeTable& table, int player, unsigned sight,
                          bool isWaiters, bool hasPatterns);

    std::vector<Lesson> lessons_;
    std::vector<Sight> sights_;
    std::unordered_map<int, std::uint16_t> indices_; ///< By Sight::code().
};

} // namespace gato::tuning
