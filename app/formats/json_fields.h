#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QString>
#include <QStringList>

#include <optional>

namespace gato {

/// A field of a JSON object that is not what it should be.
struct FieldProblem {
    enum class Kind { Unknown, Missing, NotWholeNumber, NotBoolean, NotText, NotList, NotObject };

    Kind kind = Kind::Unknown;
    QString field;
};

/// Reads the fields of one object and remembers the first that is wrong, so that a caller reads
/// them all and asks once. A field that is absent, null or wrong reads as nothing.
class JsonFields {
public:
    explicit JsonFields(QJsonObject object) : object_(std::move(object)) {}

    void allowOnly(const QStringList& fields);
    void require(const QString& field);

    std::optional<qint64> wholeNumber(const QString& field);
    std::optional<bool> boolean(const QString& field);
    std::optional<QString> text(const QString& field);
    std::optional<QJsonArray> list(const QString& field);
    std::optional<QJsonObject> object(const QString& field);

    [[nodiscard]] const std::optional<FieldProblem>& problem() const { return problem_; }

private:
    bool holds(const QString& field, QJsonValue::Type type, FieldProblem::Kind otherwise);
    void report(FieldProblem::Kind kind, const QString& field);

    QJsonObject object_;
    std::optional<FieldProblem> problem_;
};

} // namespace gato
