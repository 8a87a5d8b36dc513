#pragma once

#include <gato/game.h>

#include <array>

namespace gato {

/// Judges X's moves as the rules of the Renju International Federation do.
class Referee {
public:
    explicit Referee(const Game& game);

    /// False for most cells of most boards, and far quicker than making a Referee.
    [[nodiscard]] static bool mayForbid(const Game& game, Cell cell);

    /// Follows a search, which puts marks down and takes them away.
    void put(Cell cell, std::optional<Mark> mark) {
        points_[pointOf(cell)] = !mark             ? Point::Free
                                 : mark == Mark::X ? Point::Own
                                                   : Point::Blocked;
    }

    /// @pre The cell is free.
    [[nodiscard]] bool forbids(Cell cell) { return kindOfFoul(pointOf(cell)).has_value(); }
    /// @pre forbids(cell)
    [[nodiscard]] Foul foulAt(Cell cell);

private:
    enum class Point : std::uint8_t { Blocked, Free, Own };

    /// X's marks in an unbroken row through a point, which counts as one of them.
    struct Run {
        int length = 1;
        std::array<int, 2> ends{}; ///< The points just beyond it.
    };

    /// A blocked border ends every run. One column of it serves two rows.
    static constexpr int pitch = Rules::maxSide + 1;
    static constexpr std::array steps{1, pitch, pitch + 1, pitch - 1};

    static int pointOf(Cell cell) { return (cell.row + 1) * pitch + cell.column + 1; }

    [[nodiscard]] std::optional<Foul::Kind> kindOfFoul(int point);
    [[nodiscard]] Run runThrough(int point, int step) const;
    [[nodiscard]] bool makesFive(int point) const;

    // These take X's mark to be on `point`.
    [[nodiscard]] std::optional<Foul::Kind> kindOfFoulMade(int point);
    /// Whether one more mark on `end` would make five in a row.
    [[nodiscard]] bool isFivePoint(int end, int step) const;
    [[nodiscard]] int foursIn(const Run& run, int step) const;
    /// A point where one more mark may go, and would make an open four with it.
    [[nodiscard]] std::optional<int> openFourPoint(int point, int step);
    [[nodiscard]] bool makesOpenFour(int point, int step);
    /// The points that would complete the lines that make the foul, or the overline's own.
    [[nodiscard]] std::vector<int> keyPoints(int point, int step, Foul::Kind kind);

    std::array<Point, pitch*(pitch + 1) + 1> points_{};
};

} // namespace gato
