// Slips that a programmer might make. Each is `[what, file, right, wrong]`, under the suite that
// must notice it.

export const faultsBySuite = {
  core: [
    ["one diagonal is not looked along", "core/rules/lines.h", "{1, 1}, {1, -1}", "{1, 1}, {1, 1}"],
    ["exactly k takes a longer run", "core/rules/game.cpp", "length > k && !rules_.exactFor(mark)", "length > k"],
    ["a run is followed one step too few", "core/rules/game.cpp", "&& length < k)", "&& length < k - 1)"],
    ["a win on the last cell is a draw", "core/include/gato/game.h", "if (!line_.empty() || (result_", "if ((!line_.empty() && !playable_.empty()) || (result_"],
    ["misère's line wins", "core/rules/game.cpp", "? rules_.after(maker) :", "? maker :"],
    ["a mark floats in the second row", "core/rules/game.cpp", "cell.row > 0 &&", "cell.row > 1 &&"],
    ["undo leaves the line", "core/rules/game.cpp", "    line_.clear();\n", ""],
    ["a new move keeps the old redo", "core/rules/game.cpp", "        undone_.clear();\n", ""],
    ["the last mover starts after a draw", "core/rules/match.cpp", "players() - 2", "players() - 1"],
    ["reset forgets the score", "core/rules/match.cpp", "game_.restarted(), score()", "game_.restarted(), Score{}"],
    ["the starter's spare move is not counted", "core/rules/rules.cpp", "longer + options.players - 1)", "longer)"],
    ["digits are columns on a board of ten", "core/rules/notation.cpp", "width() <= 9", "width() <= 10"],
    ["a three counts though its four is forbidden", "core/rules/referee.cpp", " && !kindOfFoul(end)", ""],
    ["a three counts though its four is a five", "core/rules/referee.cpp", " && !makesFive(end)", ""],
    ["a move earns no increment", "core/rules/clock.cpp", "[index]) + increment_", "[index])"],
    ["the opener chooses the side", "core/rules/swap2.cpp", "? Mark::O : Mark::X", "? Mark::X : Mark::O"],
  ],
  table_commands: [
    ["undo stops at the computer's move", "app/table/move_commands.cpp", "undo() && transition.state.isComputersTurn()", "undo() && false"],
    ["someone joining makes a move stale", "app/table/commands.cpp", "saw < state.positionVersion", "saw < state.version"],
    ["a guest may free another's seat", "app/table/seat_commands.cpp", "!leaving && !transition.sender.isOwner", "!leaving && state.marksOf(transition.sender).empty()"],
  ],
  formats_files: [["a file of the largest size is refused", "app/formats/game_collection.cpp", "maker);\n    }\n    if (bytes.size() >", "maker);\n    }\n    if (bytes.size() >="]],
  store: [["the count of draws is not stored", "app/store/record_document.cpp", "_s, score.draws}", "_s, 0}"]],
  http_reader: [["a request may have two Hosts", "app/http/request_reader.cpp", "hosts > 1 ||", "hosts > 2 ||"]],
};
