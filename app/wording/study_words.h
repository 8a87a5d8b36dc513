#pragma once

#include "study/study_session.h"
#include "wording/wording.h"

namespace gato {

/// Where in the study the board is: "Move 2 of 7".
QString studyHeadline(const Wording& words, const StudySession& session);
/// The move that led there, or what a press on the board will do. It may be empty.
QString studyDetail(const Wording& words, const StudySession& session);
/// Who played, and at what event; empty if it names nobody and nothing.
QString billingOf(const Wording& words, const Study& study);

QString resultName(const Wording& words, Description::Result result, const Rules& rules);
QString markupName(const Wording& words, Markup markup);

/// One thing that the coach says.
struct CoachWords {
    QString heading = {};
    QString text = {};                         ///< Empty if there is nothing to say.
    std::optional<bool> proven = std::nullopt; ///< Where the text makes a claim.
    bool isThinking = false;
};

/// With a word that the coach is still at it.
QString headingOf(const Wording& words, const CoachWords& said);
/// "Try d3 instead"; empty if there is no better move.
QString tryBetterLabel(const Wording& words, const StudySession& session);
/// The hint, the review of the move on the board, the line being shown, or the worth of the rules.
CoachWords adviceIn(const Wording& words, const StudySession& session);
/// The threats that are marked on the board.
CoachWords threatsIn(const Wording& words, const StudySession& session);
/// For the button that ends a line.
QString doneLabel(const Wording& words, const StudySession& session);
/// What the signs on the board mean.
CoachWords outcomesIn(const Wording& words, const StudySession& session);
/// How far the analysis has come, and what its figures mean.
CoachWords analysisIn(const Wording& words, const StudySession& session);
/// "62% chance", "Win within 5", or nothing.
QString worthOf(const Wording& words, const BestLine& line);

/// For a review in which decidingMove() finds none.
CoachWords whyNoMoveDecided(const Wording& words, const Game& game,
                            const std::vector<Judgement>& review);

} // namespace gato
