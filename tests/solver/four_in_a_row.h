// Pascal Pons's benchmark positions for 7×6.
#pragma once

#include "support/games.h"

#include <fstream>

namespace gato::test {

struct ScoredPosition {
    std::string moves;
    int score = 0; ///< 0 for a draw, or 22 less the winner's marks at the end, negative for a loss.
};

/// The first `most` positions in the file at `path`.
inline std::vector<ScoredPosition> readPositions(const std::string& path, std::size_t most) {
    std::vector<ScoredPosition> positions;
    std::ifstream file{path};
    for (ScoredPosition next; positions.size() < most && file >> next.moves >> next.score;) {
        positions.push_back(next);
    }
    return positions;
}

/// The score of `solution`, a strong one for `position`, as the files write it.
inline int scoreOf(const ScoredPosition& position, const Solution& solution) {
    if (solution.value == Value::Draw) {
        return 0;
    }
    const int marks = static_cast<int>(position.moves.size()) + solution.plies.value();
    const int size = 22 - (marks + 1) / 2;
    return solution.value == Value::Win ? size : -size;
}

} // namespace gato::test
