#pragma once

#include <gato/gato.h>

#include <QTest>

#include <optional>
#include <string>

// QCOMPARE finds these by argument-dependent lookup, and prints both sides of a failure with them.
namespace gato {

inline char* toString(Cell cell) {
    return QTest::toString(QString{"{%1, %2}"}.arg(cell.column).arg(cell.row));
}

inline char* toString(const std::optional<Mark>& mark) {
    return qstrdup(mark ? std::string(1, letterOf(*mark)).c_str() : "nobody");
}

inline char* toString(const std::optional<Error>& error) {
    return qstrdup(error ? std::string{describe(*error)}.c_str() : "accepted");
}

namespace test {

/// Why a call was refused; none if it was accepted.
template <typename T>
std::optional<Error> refusal(const Result<T>& result) {
    return result ? std::nullopt : std::optional{result.error()};
}

/// The rows of the board from the top, such as "X.O/.X./..O".
inline std::string drawing(const Game& game) {
    std::string rows;
    for (int index = 0; index < game.rules().cellCount(); ++index) {
        const Cell cell = game.rules().cellAt(index);
        const auto mark = game.at(cell);
        rows += index > 0 && cell.column == 0 ? "/" : "";
        rows += mark ? letterOf(*mark) : '.';
    }
    return rows;
}

} // namespace test
} // namespace gato
