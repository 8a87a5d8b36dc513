#pragma once

#include "record/device.h"
#include "store/batch.h"

#include <QHash>
#include <QJsonObject>

namespace gato {

/// Makes people of the players in documents of versions 1 and 2, which knew a guest by their key,
/// and the owner's people only within one table.
class OldPeople {
public:
    explicit OldPeople(Writing& writing) : writing_(writing) {}

    /// Turns to another table, whose owner's device has `key`.
    void beginTable(const QByteArray& key);
    /// Finds or adds everyone in `document`. Of someone with several names, the first holds.
    void meet(const QJsonValue& document);
    /// `document`, whose people have been met, with their new ids.
    [[nodiscard]] QJsonValue rewritten(const QJsonValue& document) const;
    /// One that is not known at this table stays as it is.
    [[nodiscard]] QString idOf(const QString& oldId) const { return ids_.value(oldId, oldId); }
    /// The old id of each person of this table who has another now.
    [[nodiscard]] QJsonObject formerIds() const;
    /// The first of the owner's people to be met at this table, or else whoever plays there.
    QString firstOfOwner();

private:
    void meetGuest(const QByteArray& key, const QString& name);
    void meetHuman(const QString& oldId, const QString& name);

    Writing& writing_;
    QByteArray ownerKey_;
    QString firstOfOwner_;
    QHash<QString, QString> ids_;       ///< At this table, by the old ones.
    QHash<QByteArray, QString> guests_; ///< Those who turned out to be a table's owner too.
};

} // namespace gato
