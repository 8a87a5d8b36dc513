#pragma once

#include "service/page/study_findings.h"
#include "service/page/study_request.h"
#include "wording/wording.h"

#include <QJsonObject>

namespace gato::service {

struct StudyFacts {
    StudyRequest request;
    StudyFindings found = {};
    QString notice = {};
    /// What was typed and refused, to be shown again.
    std::optional<QString> typedComment = std::nullopt;
    QString pasted = {};
    std::vector<Rules> pastedRules = {}; ///< The games that it could be.
};

/// For study.html. A window has only its own table, so there no game starts from a study.
QJsonObject studyView(const StudyFacts& facts, const Wording& words, bool isFromWindow);

} // namespace gato::service
