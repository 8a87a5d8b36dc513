#pragma once

#include "record/record.h"

namespace gato {

/// A record's tree as it is listed. The main line runs down the page. Under a move stand the other
/// moves that were tried in its place, and under each of those, the line that follows it.
class Outline {
public:
    explicit Outline(const Record& record);

    /// The main line stands under the root.
    [[nodiscard]] const std::vector<int>& under(int node) const { return entry(node).under; }
    [[nodiscard]] int above(int node) const { return entry(node).above; }
    /// Its place among those that stand under the same move.
    [[nodiscard]] int rowOf(int node) const { return entry(node).row; }
    /// How many moves come before it.
    [[nodiscard]] std::size_t plyOf(int node) const { return entry(node).ply; }
    [[nodiscard]] bool startsVariation(int node) const { return entry(node).startsVariation; }
    /// Whether it is one of the game's own moves.
    [[nodiscard]] bool wasPlayed(int node) const { return entry(node).wasPlayed; }

private:
    struct Entry {
        int above = MoveTree::root;
        int row = 0;
        std::size_t ply = 0;
        bool startsVariation = false;
        bool wasPlayed = false;
        std::vector<int> under = {};
    };

    [[nodiscard]] const Entry& entry(int node) const { return entries_[node + 1]; }

    std::vector<Entry> entries_; ///< The root's is the first.
};

} // namespace gato
