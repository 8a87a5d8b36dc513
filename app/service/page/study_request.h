#pragma once

#include "formats/study_link.h"
#include "model/study.h"

namespace gato::service {

/// All that the address of `study.html` says: the study, and what is being done in it.
struct StudyRequest {
    /// What the coach is asked.
    enum class Ask {
        Nothing,
        Hint,
        Outcomes,
        Review,
        Deciding, ///< A review, after which the page goes to the move that decided the game.
        Step,     ///< The next move of a line that is being shown.
    };

    static FileResult<StudyRequest> read(const RuleWishes::FieldReader& field);
    static StudyRequest of(const LinkedStudy& linked);

    /// Whether the fields hold a press, to be carried out by press().
    static bool holdsPress(const RuleWishes::FieldReader& field);
    /// Does what the button that was pressed asks. If that is refused, nothing changes.
    Refusable<> press(const RuleWishes::FieldReader& field);

    /// The study's position, and then the moves of `line`.
    [[nodiscard]] Game position() const;
    [[nodiscard]] LinkFields fields() const;
    [[nodiscard]] QString address() const;

    Study study;
    Ask ask = Ask::Nothing;
    std::vector<Cell> line = {};                ///< The moves that have been shown so far.
    std::optional<Mark> placing = std::nullopt; ///< While a position is being set up.
    bool isLonger = false;                      ///< Whether a review may think longer.
    bool isNumbered = false;
    std::vector<FileProblem> warnings = {};
};

/// The relative address of a study that opens on the review of `game`.
QString reviewLinkTo(const Game& game);

} // namespace gato::service
