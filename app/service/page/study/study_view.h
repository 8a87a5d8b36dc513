#pragma once

#include "service/page/study/study_source.h"
#include "service/page/visit.h"
#include "study/study_session.h"

namespace gato::service {

struct StudyFacts {
    StudySession session;
    StudySource source = {};
    QString notice = {};
    QString snapshot = {}; ///< The id of the short link that was just made.
    // What was typed and refused, to be shown again.
    std::optional<QString> refusedComment = std::nullopt;
    QString pasted = {};
    std::vector<Rules> pastedRules = {}; ///< The games that it could be.
};

/// For study.html.
QJsonObject studyView(const StudyFacts& facts, const Visit& visit);

} // namespace gato::service
