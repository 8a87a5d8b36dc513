#include "store/import/old_people.h"

#include "store/people_rows.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QByteArray guestKeyIn(const QJsonValue& player) {
    return QByteArray::fromHex(player[u"key"].toString().toLatin1());
}

QString oldIdOfGuest(const QByteArray& key) {
    constexpr int idBytes = 8;
    const QByteArray hash = QCryptographicHash::hash(key, QCryptographicHash::Sha256);
    return u"guest-"_s + QString::fromLatin1(hash.left(idBytes).toHex());
}

/// Unlike a list of moves, which is long.
bool mayHoldPlayers(const QJsonArray& list) {
    return list.at(0).isObject();
}

// A browser was one person, who may have given their name at one table and not at another.
std::optional<QString> sameBrowsersPerson(Device& device, const QString& name) {
    const Person* known = device.called(name);
    known = known ? known : device.called({});
    known = known || !name.isEmpty() ? known : device.find(device.playing().id);
    if (!known) {
        return std::nullopt;
    }
    const Person person{known->id, known->name.isEmpty() ? name : known->name, known->picture};
    device.put(person);
    return person.id;
}

} // namespace

void OldPeople::beginTable(const QByteArray& key) {
    ownerKey_ = key;
    firstOfOwner_.clear();
    ids_.clear();
}

void OldPeople::meet(const QJsonValue& document) {
    if (const QJsonArray list = document.toArray(); mayHoldPlayers(list)) {
        for (const auto& item : list) {
            meet(item);
        }
    }
    if (const QByteArray key = guestKeyIn(document); !key.isEmpty()) {
        meetGuest(key, document[u"name"].toString());
    } else if (document[u"kind"] == u"human"_s) {
        meetHuman(document[u"id"].toString(), document[u"name"].toString());
    }
    const QJsonObject fields = document.toObject();
    for (const auto& field : fields) {
        meet(field);
    }
}

void OldPeople::meetGuest(const QByteArray& key, const QString& name) {
    const QString oldId = oldIdOfGuest(key);
    if (ids_.contains(oldId)) {
        return;
    }
    Device device = readDevice(writing_, key);
    QString id = guests_.value(key, oldId);
    if (const Person* known = device.find(id)) {
        device.put({id, known->name.isEmpty() ? name : known->name, known->picture});
    } else if (const auto same =
                   key == ownerKey_ ? std::nullopt : sameBrowsersPerson(device, name)) {
        id = guests_[key] = *same;
    } else {
        device.put(PresentNames{writing_}.of(id).value_or(Person{id, name}));
    }
    writeDevice(writing_, device);
    ids_[oldId] = id;
}

void OldPeople::meetHuman(const QString& oldId, const QString& name) {
    if (ids_.contains(oldId)) {
        return;
    }
    Device device = readDevice(writing_, ownerKey_);
    const bool isBrowsersOwn = ownerKey_ != Device::windowKey && firstOfOwner_.isEmpty();
    auto id = isBrowsersOwn ? sameBrowsersPerson(device, name) : std::nullopt;
    if (!id || ids_.values().contains(*id)) {
        id = device.meet(name, ids_.values());
    }
    writeDevice(writing_, device);
    ids_[oldId] = *id;
    firstOfOwner_ = firstOfOwner_.isEmpty() ? *id : firstOfOwner_;
}

QJsonValue OldPeople::rewritten(const QJsonValue& document) const {
    if (QJsonArray list = document.toArray(); mayHoldPlayers(list)) {
        for (auto item : list) {
            item = rewritten(item);
        }
        return list;
    }
    if (!document.isObject()) {
        return document;
    }
    const QJsonObject old = document.toObject();
    QJsonObject fields;
    for (auto field = old.begin(); field != old.end(); ++field) {
        fields[idOf(field.key())] = rewritten(*field); // Hints are counted under ids.
    }
    if (const QByteArray key = guestKeyIn(document); !key.isEmpty()) {
        fields[u"kind"] = u"guest"_s;
        fields[u"id"] = idOf(oldIdOfGuest(key));
    } else if (document[u"kind"] == u"human"_s) {
        fields[u"id"] = idOf(document[u"id"].toString());
    }
    return fields;
}

QJsonObject OldPeople::formerIds() const {
    QJsonObject former;
    for (auto id = ids_.begin(); id != ids_.end(); ++id) {
        if (id.key() != id.value()) {
            former[id.value()] = id.key();
        }
    }
    return former;
}

QString OldPeople::firstOfOwner() {
    if (firstOfOwner_.isEmpty()) {
        Device device = readDevice(writing_, ownerKey_);
        firstOfOwner_ = device.meetPlayer();
        writeDevice(writing_, device);
    }
    return firstOfOwner_;
}

} // namespace gato
