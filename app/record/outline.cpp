#include "record/outline.h"

#include "record/branches.h"

namespace gato {

Outline::Outline(const Record& record) : entries_(record.tree.nodes().size() + 1) {
    const Branches branches{record.tree, record.game.moves()};
    for (int node = 0; node < std::ssize(record.tree.nodes()); ++node) {
        const int parent = record.tree.nodes()[node].parent;
        const int usualMove = branches.after(parent).front();
        Entry& own = entries_[node + 1];
        own.ply = parent == MoveTree::root ? 0 : plyOf(parent) + 1;
        own.startsVariation = node != usualMove;
        if (own.startsVariation) {
            own.above = usualMove;
        } else {
            own.above = startsVariation(parent) ? parent : above(parent);
        }
        std::vector<int>& rows = entries_[own.above + 1].under;
        own.row = static_cast<int>(rows.size());
        rows.push_back(node);
    }
    for (const int node : record.tree.pathOf(record.game.moves())) {
        entries_[node + 1].wasPlayed = true;
    }
}

} // namespace gato
