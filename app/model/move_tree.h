#pragma once

#include <gato/cell.h>

#include <QString>

#include <vector>

namespace gato {

/// Every move of one game, those that were taken back included, and who made each.
class MoveTree {
public:
    static constexpr int root = -1;
    /// Past this many moves, the oldest variation makes room. The longest game has 676.
    static constexpr std::size_t maxMoves = 2000;

    struct Node {
        friend bool operator==(const Node&, const Node&) = default;

        Cell cell;
        int parent = root; ///< The index of the move before, which is lower than its own.
        QString by;        ///< A player's id.
    };

    MoveTree() = default;
    explicit MoveTree(std::vector<Node> nodes) : nodes_(std::move(nodes)) {}

    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// The index of the node of each move of `line`, as far as the tree has them.
    [[nodiscard]] std::vector<int> pathOf(const std::vector<Cell>& line) const;
    [[nodiscard]] bool hasMoveBy(const QString& id) const;

    /// Notes that `by` made the last move of `line`, whose earlier moves must be in the tree.
    void add(const std::vector<Cell>& line, const QString& by);
    void reattribute(const QString& from, const QString& to);

    friend bool operator==(const MoveTree&, const MoveTree&) = default;

private:
    void dropOldestEnd();

    std::vector<Node> nodes_;
};

} // namespace gato
