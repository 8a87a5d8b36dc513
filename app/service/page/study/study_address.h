#pragma once

#include "formats/study_link.h"
#include "study/study_session.h"

// A StudySession as the address of `study.html`, and its actions as the page's buttons.
namespace gato::service {

/// The session on `study` that the fields ask for.
FileResult<StudySession> readSession(const RuleWishes::FieldReader& field, Study study);

/// Of the button that was pressed, if one was.
std::optional<StudyAction> readPress(const RuleWishes::FieldReader& field);

/// `source` names where its study is stored, and is empty if the address is to hold all of that.
/// `wayBack` is a Visit's.
QString studyAddressOf(const StudySession& session, const LinkFields& source = {},
                       const LinkFields& wayBack = {});

/// To `viewer`, everyone else is a guest.
Record seenBy(Record record, const Sender& viewer);
/// Where someone studies the game at `place` in their list, or sees its review.
QString studyLinkToKept(qint64 place, bool isReview, const LinkFields& wayBack);
/// Where `viewer` studies a table's `record`; of a finished game, its review.
QString studyLinkFor(const Record& record, const Sender& viewer, const LinkFields& wayBack);

} // namespace gato::service
