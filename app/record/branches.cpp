#include "record/branches.h"

#include <algorithm>

namespace gato {

Branches::Branches(const MoveTree& tree, const std::vector<Cell>& mainLine)
    : after_(tree.nodes().size() + 1) {
    for (int node = 0; node < std::ssize(tree.nodes()); ++node) {
        after_[tree.nodes()[node].parent + 1].push_back(node);
    }
    for (const int node : tree.pathOf(mainLine)) {
        std::vector<int>& siblings = after_[tree.nodes()[node].parent + 1];
        const auto place = std::ranges::find(siblings, node);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

int Branches::endAfter(int node) const {
    while (!after(node).empty()) {
        node = after(node).front();
    }
    return node;
}

} // namespace gato
