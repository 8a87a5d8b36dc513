// The first line picks the rules, a letter for each, and the rest is a list of moves.

#include "fuzz/target.h"

#include <gato/notation.h>

using namespace gato;
using namespace gato::fuzz;

namespace {

/// `gfdbg` is 7×6, four in a row, for two, with gravity.
Result<Rules> rulesOf(std::string_view line) {
    const auto number = [&](std::size_t at) { return at < line.size() ? line[at] - 'a' + 1 : 0; };
    const std::string_view switches = line.substr(std::min<std::size_t>(4, line.size()));
    return Rules::make({.width = number(0),
                        .height = number(1),
                        .k = number(2),
                        .players = number(3),
                        .gravity = switches.contains('g'),
                        .misere = switches.contains('m'),
                        .exact = switches.contains('e')});
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view list = textOf(data, size);
    const auto rules = rulesOf(takeLine(list));
    if (!rules) {
        return 0;
    }
    const Game empty{*rules};
    if (const auto cell = parseMove(empty, list)) {
        require(rules->contains(*cell), "a move names a cell of the board");
    }

    const auto game = playMoves(empty, list);
    if (!game) {
        const std::string& blamed = game.error().text;
        require(!blamed.empty() && list.contains(blamed), "a refusal quotes the move at fault");
        return 0;
    }
    std::string written;
    for (const Cell move : game->moves()) {
        written += nameOf(move) + ' ';
    }
    require(playMoves(empty, written).value() == *game, "the moves as we write them read back");
    return 0;
}
