#pragma once

#include <gato/gato.h>

#include <string>
#include <vector>

namespace gato::test {

/// Throws if the options are impossible, which fails the test that asked.
inline Rules rulesOf(const RuleOptions& options) {
    return Rules::make(options).value();
}

/// Throws if a move is illegal, which fails the test that asked.
inline Game played(std::string_view moves, const Rules& rules = Rules::classic()) {
    return playMoves(Game{rules}, moves).value();
}

/// The cells' names, joined by spaces.
inline std::string names(const std::vector<Cell>& cells) {
    std::string joined;
    for (const Cell cell : cells) {
        joined += joined.empty() ? "" : " ";
        joined += nameOf(cell);
    }
    return joined;
}

} // namespace gato::test
