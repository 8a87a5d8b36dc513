#pragma once

#include <gato/game.h>

#include <QMap>
#include <QString>
#include <QStringList>

#include <vector>

namespace gato {

/// What a record says besides its moves and comments, under the names that SGF gives: labels,
/// marks, the event, and whatever Gato does not understand.
using Properties = QMap<QString, QStringList>;

/// Every move of one game, those that were taken back or only tried included, with who made each
/// and what was said of it. A move is known by its index, which is higher than its parent's.
class MoveTree {
public:
    static constexpr int root = -1;
    /// The most moves of a tree that is read from a file, or studied.
    static constexpr std::size_t maxMoves = 100'000;

    struct Node {
        friend bool operator==(const Node&, const Node&) = default;

        Cell cell;
        int parent = root;
        QString by = {}; ///< A player's id; empty for a move that was only tried.
        QString comment = {};
        Properties properties = {};
    };

    MoveTree() = default;
    explicit MoveTree(std::vector<Node> nodes) : nodes_(std::move(nodes)) {}

    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// The node of each move of `line`, as far as the tree has them.
    [[nodiscard]] std::vector<int> pathOf(const std::vector<Cell>& line) const;
    /// The node at which pathOf() ends.
    [[nodiscard]] int endOf(const std::vector<Cell>& line) const;
    [[nodiscard]] bool holds(const std::vector<Cell>& line) const {
        return pathOf(line).size() == line.size();
    }
    [[nodiscard]] std::vector<Cell> lineTo(int node) const;
    [[nodiscard]] bool hasMoveBy(const QString& id) const;
    /// The root's is about the game as a whole.
    [[nodiscard]] const QString& commentOn(int node) const;
    [[nodiscard]] const Properties& propertiesOf(int node) const;
    /// Whether it has a comment, a property, or any move that is not in `line`.
    [[nodiscard]] bool hasMoreThan(const std::vector<Cell>& line) const;

    /// Adds the moves of `line` that are missing, and gives its last node.
    int add(const std::vector<Cell>& line);
    /// Adds a move without looking whether it is legal, or there already.
    int append(int parent, Cell cell);
    /// Adds those moves of `other` that are legal from `start`, with their comments and properties.
    /// @return How many lines were cut short.
    int graft(const MoveTree& other, Game start);
    /// Adds the `wanted` moves of `other`, with those that lead to them, and has every move that
    /// both hold made by whoever made it there.
    void takeMoves(const MoveTree& other, std::vector<bool> wanted);
    /// Takes out `node` and all that follows from it. The others' indexes may change.
    void remove(int node);
    /// Takes out the end of the oldest line but the newest, sparing comments where it can.
    void removeOldestEnd();

    void setComment(int node, const QString& comment);
    /// Without `values`, takes it away.
    void setProperty(int node, const QString& name, const QStringList& values);
    void setMaker(int node, const QString& id) { nodes_[node].by = id; }
    void reattribute(const QString& from, const QString& to);

    friend bool operator==(const MoveTree&, const MoveTree&) = default;

private:
    [[nodiscard]] Node& at(int node) { return node == root ? root_ : nodes_[node]; }
    [[nodiscard]] const Node& at(int node) const { return node == root ? root_ : nodes_[node]; }
    void takeNotes(int node, const Node& other);

    std::vector<Node> nodes_;
    Node root_{};
};

} // namespace gato
