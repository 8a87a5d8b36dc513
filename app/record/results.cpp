#include "record/results.h"

#include <algorithm>
#include <set>

namespace gato {

namespace {

bool isEveryMoveByItsHolder(const Record& record) {
    // In Swap2, the players place each other's first marks.
    std::vector<std::size_t> plies;
    for (const MoveTree::Node& node : record.tree.nodes()) {
        plies.push_back(node.parent == MoveTree::root ? 0 : plies[node.parent] + 1);
        if (!node.by.isEmpty() && plies.back() >= record.settledMoves() &&
            node.by != record.holder(record.game.moverOf(plies.back())).id) {
            return false;
        }
    }
    return true;
}

PersonalResult::Kind resultFor(const Record& record, const Player& person) {
    using enum PersonalResult::Kind;
    const auto winner = record.game.winner();
    if (!winner) {
        return Draw;
    }
    if (record.holder(*winner).id != person.id) {
        return Loss;
    }
    return record.hintsOf(person) > 0 || record.undos > 0 ? HelpedWin : CleanWin;
}

} // namespace

std::vector<PersonalResult> resultsOf(const Record& record) {
    std::vector<PersonalResult> results;
    if (!record.game.isOver() || !record.scored || !record.game.setup().empty() ||
        !isEveryMoveByItsHolder(record)) {
        return results;
    }
    for (const Player& player : record.lineup) {
        std::set<QString> rivals;
        for (const Player& other : record.lineup) {
            if (other.id != player.id) {
                rivals.insert(searchCodeOf(other));
            }
        }
        if (player.isPerson() && rivals.size() == 1) {
            results.push_back({player.id, *rivals.begin(), resultFor(record, player)});
        }
    }
    return results;
}

} // namespace gato
