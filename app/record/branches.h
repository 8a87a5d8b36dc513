#pragma once

#include "record/move_tree.h"

namespace gato {

/// The moves that follow each move of a tree: the main line's first, and then the oldest.
class Branches {
public:
    Branches(const MoveTree& tree, const std::vector<Cell>& mainLine);

    [[nodiscard]] const std::vector<int>& after(int node) const { return after_[node + 1]; }
    /// Where the line through `node` ends, by the first branch at every fork.
    [[nodiscard]] int endAfter(int node) const;

private:
    std::vector<std::vector<int>> after_; ///< The root's come first.
};

} // namespace gato
