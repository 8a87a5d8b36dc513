#include "record/move_tree.h"

#include "record/branches.h"
#include "record/plain_text.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace gato {

namespace {

/// The index of each move, by its parent and its cell.
std::map<std::pair<int, Cell>, int> indexesOf(const std::vector<MoveTree::Node>& nodes) {
    std::map<std::pair<int, Cell>, int> indexes;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        indexes.emplace(std::pair{nodes[index].parent, nodes[index].cell}, index);
    }
    return indexes;
}

} // namespace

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

int MoveTree::endOf(const std::vector<Cell>& line) const {
    const std::vector<int> path = pathOf(line);
    return path.empty() ? root : path.back();
}

std::vector<Cell> MoveTree::lineTo(int node) const {
    std::vector<Cell> line;
    for (; node != root; node = nodes_[node].parent) {
        line.push_back(nodes_[node].cell);
    }
    std::ranges::reverse(line);
    return line;
}

bool MoveTree::hasMoveBy(const QString& id) const {
    return std::ranges::find(nodes_, id, &Node::by) != nodes_.end();
}

const QString& MoveTree::commentOn(int node) const {
    return at(node).comment;
}

const Properties& MoveTree::propertiesOf(int node) const {
    return at(node).properties;
}

bool MoveTree::hasMoreThan(const std::vector<Cell>& line) const {
    const auto hasNotes = [](const Node& node) {
        return !node.comment.isEmpty() || !node.properties.isEmpty();
    };
    return nodes_.size() > pathOf(line).size() || hasNotes(root_) ||
           std::ranges::any_of(nodes_, hasNotes);
}

int MoveTree::add(const std::vector<Cell>& line) {
    const std::vector<int> path = pathOf(line);
    int last = path.empty() ? root : path.back();
    for (std::size_t ply = path.size(); ply < line.size(); ++ply) {
        last = append(last, line[ply]);
    }
    return last;
}

int MoveTree::append(int parent, Cell cell) {
    nodes_.push_back({cell, parent});
    return static_cast<int>(nodes_.size()) - 1;
}

void MoveTree::takeNotes(int node, const Node& other) {
    Node& own = at(node);
    if (!other.comment.isEmpty() && other.comment != own.comment) {
        own.comment += own.comment.isEmpty() ? other.comment : u'\n' + other.comment;
    }
    for (const auto& [name, values] : other.properties.asKeyValueRange()) {
        if (QStringList& known = own.properties[name]; known != values) {
            known += values;
        }
    }
}

// Depth first, so that one game follows every line by playing and undoing.
int MoveTree::graft(const MoveTree& other, Game start) {
    auto known = indexesOf(nodes_);
    struct Visit {
        int theirs;
        int own;
        std::size_t nextBranch = 0;
    };

    const Branches branches{other, {}};
    int cutShort = 0;
    takeNotes(root, other.at(root));
    for (std::vector<Visit> path{{root, root}}; !path.empty();) {
        Visit& visit = path.back();
        const std::vector<int>& next = branches.after(visit.theirs);
        if (visit.nextBranch == next.size()) {
            path.pop_back();
            std::ignore = start.undo();
            continue;
        }
        const int theirs = next[visit.nextBranch++];
        const Cell cell = other.nodes_[theirs].cell;
        if (const auto same = known.find({visit.own, cell});
            same != known.end() && branches.after(theirs).empty()) {
            takeNotes(same->second, other.at(theirs));
            continue;
        }
        if (!start.play(cell)) {
            ++cutShort;
            continue;
        }
        const auto [place, isNew] = known.try_emplace({visit.own, cell});
        if (isNew) {
            place->second = append(visit.own, cell);
        }
        takeNotes(place->second, other.at(theirs));
        path.push_back({theirs, place->second});
    }
    return cutShort;
}

void MoveTree::takeMoves(const MoveTree& other, std::vector<bool> wanted) {
    for (std::size_t index = wanted.size(); index-- > 0;) {
        if (const int parent = other.nodes_[index].parent; wanted[index] && parent != root) {
            wanted[parent] = true;
        }
    }
    constexpr int missing = -2;
    const auto known = indexesOf(nodes_);
    std::vector<int> own;
    for (const Node& theirs : other.nodes_) {
        const int parent = theirs.parent == root ? root : own[theirs.parent];
        if (const auto found = known.find({parent, theirs.cell}); found != known.end()) {
            own.push_back(found->second);
        } else {
            own.push_back(wanted[own.size()] ? append(parent, theirs.cell) : missing);
        }
        if (own.back() != missing) {
            setMaker(own.back(), theirs.by);
        }
    }
}

void MoveTree::remove(int node) {
    constexpr int gone = -2;
    std::vector<int> newIndex;
    std::vector<Node> kept;
    for (Node& one : nodes_) {
        one.parent = one.parent == root ? root : newIndex[one.parent];
        const bool goes = std::ssize(newIndex) == node || one.parent == gone;
        newIndex.push_back(goes ? gone : static_cast<int>(kept.size()));
        if (!goes) {
            kept.push_back(std::move(one));
        }
    }
    nodes_ = std::move(kept);
}

void MoveTree::removeOldestEnd() {
    const Branches branches{*this, {}};
    std::vector<int> ends;
    for (int node = 0; node + 1 < std::ssize(nodes_); ++node) {
        if (branches.after(node).empty()) {
            ends.push_back(node);
        }
    }
    std::ranges::stable_partition(ends, [&](int node) { return commentOn(node).isEmpty(); });
    if (!ends.empty()) {
        remove(ends.front());
    }
}

void MoveTree::setComment(int node, const QString& comment) {
    at(node).comment = plainLines(comment);
}

void MoveTree::setProperty(int node, const QString& name, const QStringList& values) {
    if (values.isEmpty()) {
        at(node).properties.remove(name);
    } else {
        at(node).properties[name] = values;
    }
}

void MoveTree::reattribute(const QString& from, const QString& to) {
    for (Node& node : nodes_) {
        if (node.by == from && !from.isEmpty()) {
            node.by = to;
        }
    }
}

} // namespace gato
