#pragma once

#include "formats/study_link.h"
#include "study/study_session.h"

// A StudySession as the address of `study.html`, and its actions as the page's buttons.
namespace gato::service {

/// The session that the fields hold. What was odd about them is added to `warnings`.
FileResult<StudySession> readStudy(const RuleWishes::FieldReader& field,
                                   std::vector<FileProblem>& warnings);
/// Of the button that was pressed, if one was.
std::optional<StudyAction> readPress(const RuleWishes::FieldReader& field);

/// `wayBack` is a Visit's.
QString studyAddressOf(const StudySession& session, const LinkFields& wayBack = {});
/// Where `viewer` studies a table's `record`; of a finished game, its review.
QString studyLinkFor(Record record, const Sender& viewer, const LinkFields& wayBack);

} // namespace gato::service
