#include "formats/properties_json.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

QJsonObject toJson(const Properties& properties) {
    QJsonObject json;
    for (const auto& [name, values] : properties.asKeyValueRange()) {
        json[name] = QJsonArray::fromStringList(values);
    }
    return json;
}

void readProperties(const QJsonValue& json, MoveTree& tree, int node) {
    static const QRegularExpression allowed{uR"(\A(?!(?:[BWC]|A[BWE])\z)\p{Lu}++\z)"_s};
    const QJsonObject properties = json.toObject();
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (property.key().contains(allowed)) {
            tree.setProperty(node, property.key(), property->toVariant().toStringList());
        }
    }
}

} // namespace gato
