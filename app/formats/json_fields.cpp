#include "formats/json_fields.h"

namespace gato {

using Kind = FieldProblem::Kind;

void JsonFields::allowOnly(const QStringList& fields) {
    for (const QString& field : object_.keys()) {
        if (!fields.contains(field)) {
            report(Kind::Unknown, field);
        }
    }
}

void JsonFields::require(const QString& field) {
    if (const auto value = object_.value(field); value.isUndefined() || value.isNull()) {
        report(Kind::Missing, field);
    }
}

std::optional<qint64> JsonFields::wholeNumber(const QString& field) {
    if (!holds(field, QJsonValue::Double, Kind::NotWholeNumber)) {
        return std::nullopt;
    }
    // toInteger answers its argument for a fraction, or for a number that does not fit.
    const auto value = object_.value(field);
    if (value.toInteger(0) != value.toInteger(1)) {
        report(Kind::NotWholeNumber, field);
        return std::nullopt;
    }
    return value.toInteger();
}

std::optional<bool> JsonFields::boolean(const QString& field) {
    return holds(field, QJsonValue::Bool, Kind::NotBoolean)
               ? std::optional{object_.value(field).toBool()}
               : std::nullopt;
}

std::optional<QString> JsonFields::text(const QString& field) {
    return holds(field, QJsonValue::String, Kind::NotText)
               ? std::optional{object_.value(field).toString()}
               : std::nullopt;
}

std::optional<QJsonArray> JsonFields::list(const QString& field) {
    if (!holds(field, QJsonValue::Array, Kind::NotList)) {
        return std::nullopt;
    }
    return object_.value(field).toArray();
}

std::optional<QJsonObject> JsonFields::object(const QString& field) {
    if (!holds(field, QJsonValue::Object, Kind::NotObject)) {
        return std::nullopt;
    }
    return object_.value(field).toObject();
}

bool JsonFields::holds(const QString& field, QJsonValue::Type type, Kind otherwise) {
    const auto value = object_.value(field);
    if (value.type() != type && !value.isUndefined() && !value.isNull()) {
        report(otherwise, field);
    }
    return value.type() == type;
}

void JsonFields::report(Kind kind, const QString& field) {
    if (!problem_) {
        problem_ = FieldProblem{kind, field};
    }
}

} // namespace gato
