#include "model/move_tree.h"

#include <algorithm>

namespace gato {

// One pass is enough, because a move comes after its parent.
std::vector<int> MoveTree::pathOf(const std::vector<Cell>& line) const {
    std::vector<int> path;
    for (int index = 0; index < std::ssize(nodes_) && path.size() < line.size(); ++index) {
        const Node& node = nodes_[index];
        if (node.parent == (path.empty() ? root : path.back()) && node.cell == line[path.size()]) {
            path.push_back(index);
        }
    }
    return path;
}

bool MoveTree::hasMoveBy(const QString& id) const {
    return std::ranges::find(nodes_, id, &Node::by) != nodes_.end();
}

void MoveTree::add(const std::vector<Cell>& line, const QString& by) {
    const std::vector<int> path = pathOf(line);
    if (path.size() == line.size()) {
        nodes_[path.back()].by = by;
        return;
    }
    nodes_.push_back({line.back(), path.empty() ? root : path.back(), by});
    if (nodes_.size() > maxMoves) {
        dropOldestEnd();
    }
}

void MoveTree::reattribute(const QString& from, const QString& to) {
    for (Node& node : nodes_) {
        if (node.by == from) {
            node.by = to;
        }
    }
}

// The line being played ends in the newest node, and is too short to be the only one.
void MoveTree::dropOldestEnd() {
    std::vector<bool> goesOn(nodes_.size());
    for (const Node& node : nodes_) {
        if (node.parent != root) {
            goesOn[node.parent] = true;
        }
    }
    const auto oldest = std::find(goesOn.begin(), goesOn.end(), false) - goesOn.begin();
    nodes_.erase(nodes_.begin() + oldest);
    for (Node& node : nodes_) {
        node.parent -= node.parent > oldest ? 1 : 0;
    }
}

} // namespace gato
