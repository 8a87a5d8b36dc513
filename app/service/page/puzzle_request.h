#pragma once

#include "formats/study_link.h"
#include "model/puzzle_progress.h"

namespace gato::service {

/// All that the address of `puzzle.html` says.
struct PuzzleRequest {
    static FileResult<PuzzleRequest> read(const RuleWishes::FieldReader& field);
    static QString codeOf(PuzzleSet set);

    [[nodiscard]] LinkFields fields() const;
    [[nodiscard]] QString address() const;

    PuzzleSet set = PuzzleSet::Practice;
    Rules rules = Rules::four();
    /// Without one, the address asks for a new puzzle.
    std::optional<PuzzleAttempt> attempt = std::nullopt;
};

} // namespace gato::service
