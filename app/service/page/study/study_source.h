#pragma once

#include "formats/study_link.h"
#include "service/page/visit.h"
#include "study/study.h"

namespace gato::service {

/// Where the study on a page is: in its address, in a snapshot, or in the reader's own list.
struct StudySource {
    /// What names it in an address; nothing if that holds it.
    LinkFields fields = {};
    qint64 place = 0; ///< In the list of `reader`.
    QString reader = {};
};

struct OpenedStudy {
    Study study;
    StudySource source;
    std::vector<FileProblem> warnings = {};
};

/// The study that the address of `visit` holds or names.
std::expected<OpenedStudy, Problem> openStudy(const Visit& visit);

/// Keeps the notes of `study`, which came from `source`, for the reader, and gives where it is
/// then. One that is not theirs yet becomes their own copy.
Refusable<StudySource> keepStudy(const Visit& visit, const Study& study, const StudySource& source);

/// The id of a short link to `study` as it is now.
Refusable<QString> snapshotOf(const Visit& visit, const Study& study);

} // namespace gato::service
