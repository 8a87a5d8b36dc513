#pragma once

#include "record/codes.h"
#include "record/record.h"

#include <vector>

namespace gato {

/// What a finished game adds to one person's results against a level, or another person.
struct PersonalResult {
    enum class Kind { CleanWin, HelpedWin, Draw, Loss };

    /// Nothing where the rival is a person.
    [[nodiscard]] std::optional<Level> level() const { return parseCode<Level>(rival); }

    friend bool operator==(const PersonalResult&, const PersonalResult&) = default;

    QString person; ///< Their id.
    QString rival;  ///< As searchCodeOf() gives it.
    Kind kind = Kind::Draw;
};

template <>
inline constexpr auto codeTable<PersonalResult::Kind> = codes<PersonalResult::Kind>({
    {PersonalResult::Kind::CleanWin, u"win"},
    {PersonalResult::Kind::HelpedWin, u"helped-win"},
    {PersonalResult::Kind::Draw, u"draw"},
    {PersonalResult::Kind::Loss, u"loss"},
});

/// One for each person who played all of a scored game, from the empty board, against one rival.
std::vector<PersonalResult> resultsOf(const Record& record);

/// A person's results against one rival, in one game.
struct Tally {
    [[nodiscard]] int of(PersonalResult::Kind kind) const {
        return games[static_cast<std::size_t>(kind)];
    }

    Player rival;
    Rules rules;
    std::array<int, codeTable<PersonalResult::Kind>.size()> games = {};
};

} // namespace gato
