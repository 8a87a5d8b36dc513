#pragma once

#include <gato/engine.h>

#include <QCache>
#include <QString>

namespace gato::service {

/// What the engine found for one page of a study. Only what was asked for is there.
struct StudyFindings {
    std::optional<Suggestion> best = std::nullopt;
    Analysis analysis = {};
    std::vector<Judgement> review = {};
    Value valueOfRules = Value::Unknown;
};

/// By question and position, so that stepping through a review doesn't search it again.
class StudyCache : public QCache<QString, StudyFindings> {
public:
    StudyCache() : QCache(mostEntries) {}

private:
    static constexpr int mostEntries = 128;
};

} // namespace gato::service
