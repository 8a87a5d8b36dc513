#include "service/page/study/study_source.h"

#include "service/page/study/study_address.h"
#include "service/secrets.h"
#include "wording/file_words.h"

namespace gato::service {

namespace {

std::expected<OpenedStudy, Problem> openLinked(const RuleWishes::FieldReader& field,
                                               const LinkFields& source, const Wording& words) {
    const auto linked = parseStudyFields(field);
    if (!linked) {
        return std::unexpected(Problem{400, "bad-study", textProblem(words, linked.error())});
    }
    Study study{linked->file.record};
    study.showNode(study.record().tree.endOf(linked->shown));
    return OpenedStudy{std::move(study), {source}, linked->file.warnings};
}

StudySource keptAt(qint64 place, const QString& reader) {
    return {{{keptField, QString::number(place)}}, place, reader};
}

std::expected<OpenedStudy, Problem> openKept(const Visit& visit, qint64 place) {
    QStringList readers = visit.device.ids();
    for (const QString& person : visit.device.ids()) {
        readers += hostedBy(person);
    }
    const auto kept = visit.lobby.store().games().open(place, readers);
    if (!kept) {
        return std::unexpected(problemOf(kept.error(), visit.words()));
    }
    // Two people who shared this device review their game together.
    Record record = seenBy(kept->annotated(), {.people = visit.device.ids() << kept->reader});
    record.id = 0; // A page's study belongs to no table.
    return OpenedStudy{Study{std::move(record)}, keptAt(place, kept->reader)};
}

} // namespace

std::expected<OpenedStudy, Problem> openStudy(const Visit& visit) {
    const Wording& words = visit.words();
    if (const auto place = visit.request.queryField(keptField)) {
        return openKept(visit, place->toLongLong());
    }
    const auto id = visit.request.queryField(snapshotField);
    if (!id) {
        return openLinked(visit.fieldReader(), {}, words);
    }
    const auto query = visit.lobby.store().games().snapshot(secretIn(*id));
    if (query) {
        return openLinked(fieldsInQuery(*query), {{snapshotField, secretIn(*id)}}, words);
    }
    Problem problem = problemOf(query.error(), words);
    if (query.error() == Refusal{TableError::NoSuchGame}) {
        problem.detail = words.translate("Page", "There is no such study. The link may be cut "
                                                 "short, or its maker is no longer kept here.");
    }
    return std::unexpected(problem);
}

Refusable<StudySource> keepStudy(const Visit& visit, const Study& study,
                                 const StudySource& source) {
    Store& store = visit.lobby.store();
    const auto reader =
        source.place != 0 ? source.reader : store.people().meetPlayerOn(visit.key());
    if (!reader) {
        return std::unexpected(reader.error());
    }
    Record annotated = study.recordToKeep();
    annotated.place = source.place;
    const auto place = store.games().keepNotes(*reader, annotated);
    return place ? Refusable<StudySource>{keptAt(*place, *reader)} : std::unexpected(place.error());
}

Refusable<QString> snapshotOf(const Visit& visit, const Study& study) {
    Store& store = visit.lobby.store();
    const auto maker = store.people().meetPlayerOn(visit.key());
    const QString query = queryOf(studyFields(study.recordToKeep(), study.position().moves()));
    return maker ? store.games().keepSnapshot(*maker, newSecret(), query) : maker;
}

} // namespace gato::service
