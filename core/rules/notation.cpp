#include <gato/notation.h>

#include "rules/ascii.h"

#include <algorithm>

namespace gato {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n\v\f";
constexpr std::string_view separators = " \t\r\n\v\f,;";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

bool isNumber(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, ascii::isDigit);
}

// Saturates, so that a number of any length is merely off the board.
int valueOf(std::string_view digits) {
    constexpr int pastEveryBoard = Rules::maxSide * Rules::maxSide + 1;
    int value = 0;
    for (const char digit : digits) {
        value = std::min(value * 10 + (digit - '0'), pastEveryBoard);
    }
    return value;
}

Result<Cell> numbered(const Game& game, int number) {
    const Rules& rules = game.rules();
    if (rules.gravity()) {
        return game.target({number - 1, 0});
    }
    if (number < 1 || number > rules.cellCount()) {
        return std::unexpected(Error::OffBoard);
    }
    return rules.cellAt(number - 1);
}

} // namespace

std::string nameOf(Cell cell) {
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::optional<Mark> parseMark(std::string_view text) {
    text = trimmed(text);
    for (int index = 0; text.size() == 1 && index < Rules::maxPlayers; ++index) {
        if (ascii::lower(text.front()) == ascii::lower(letterOf(markAt(index)))) {
            return markAt(index);
        }
    }
    return std::nullopt;
}

Result<Cell> parseMove(const Game& game, std::string_view text) {
    text = trimmed(text);
    if (isNumber(text)) {
        return numbered(game, valueOf(text));
    }
    if (text.empty() || !ascii::isLetter(text.front())) {
        return std::unexpected(Error::NotAMove);
    }
    const int column = ascii::lower(text.front()) - 'a';
    const auto row = trimmed(text.substr(1));
    if (row.empty() && game.rules().gravity()) {
        return game.target({column, 0});
    }
    if (!isNumber(row)) {
        return std::unexpected(Error::NotAMove);
    }
    const Cell cell{column, valueOf(row) - 1};
    if (!game.rules().contains(cell)) {
        return std::unexpected(Error::OffBoard);
    }
    return cell;
}

Result<Setup> parseSetup(const Rules& rules, std::string_view rows) {
    Setup marks;
    Cell next{0, rules.height() - 1};
    for (const char sign : std::string{rows} + '/') {
        const bool endsRow = sign == '/' || sign == '\n' || sign == '\r';
        if (endsRow && next.column > 0) {
            if (next.column != rules.width()) {
                return std::unexpected(Error::BadRows);
            }
            next = {0, next.row - 1};
        }
        if (endsRow || whiteSpace.contains(sign)) {
            continue;
        }
        if (const auto mark = parseMark({&sign, 1})) {
            marks.push_back({next, *mark});
        } else if (sign != '.') {
            return std::unexpected(Error::BadMark);
        }
        ++next.column;
    }
    if (next.row != -1) {
        return std::unexpected(Error::BadRows);
    }
    return marks;
}

std::expected<Game, BadMove> playMoves(Game game, std::string_view list) {
    const bool digitsAreColumns = game.rules().gravity() && game.rules().width() <= 9;
    std::size_t index = 0;
    std::size_t start = list.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        auto move = list.substr(start, list.find_first_of(separators, start) - start);
        if (digitsAreColumns && isNumber(move)) {
            move = move.substr(0, 1);
        }
        if (const auto played = game.play(move); !played) {
            return std::unexpected(BadMove{index, std::string{move}, played.error()});
        }
        ++index;
        start = list.find_first_not_of(separators, start + move.size());
    }
    return game;
}

} // namespace gato
