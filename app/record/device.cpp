#include "record/device.h"

#include "record/names.h"
#include "record/pictures.h"

#include <QCryptographicHash>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

QStringList Device::ids() const {
    QStringList all;
    for (const Person& person : people) {
        all += person.id;
    }
    return all;
}

const Person* Device::find(const QString& id) const {
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

const Person* Device::called(const QString& name, const QStringList& except) const {
    const auto found = std::ranges::find_if(people, [&](const Person& person) {
        return isSameName(person.name, name) && !except.contains(person.id);
    });
    return found == people.end() ? nullptr : &*found;
}

Picture Device::sparePicture() const {
    return std::ranges::min(allPictures(), {}, [&](Picture picture) {
        return std::ranges::count(people, picture, &Person::picture);
    });
}

// Everyone at a table sees the id, so it gives nothing of the seed away.
QString Device::add(const QString& name, Picture picture) {
    constexpr int idBytes = 8;
    QString id;
    for (int number = 0; id.isEmpty() || find(id); ++number) {
        const QByteArray hash =
            QCryptographicHash::hash(seed + QByteArray::number(number), QCryptographicHash::Sha256);
        id = u"person-"_s + QString::fromLatin1(hash.left(idBytes).toHex());
    }
    put({id, name, picture});
    return id;
}

QString Device::meet(const QString& name, const QStringList& except) {
    const Person* known = called(name, except);
    return known ? known->id : add(name);
}

QString Device::welcome(const QString& name, Picture picture) {
    const auto known = std::ranges::find_if(people, [&](const Person& person) {
        return isSameName(person.name, name) && (!name.isEmpty() || person.picture == picture);
    });
    return known == people.end() ? add(name, picture) : known->id;
}

QString Device::meetPlayer() {
    return people.empty() ? add({}) : people.front().id;
}

void Device::put(const Person& person) {
    const auto known = std::ranges::find(people, person.id, &Person::id);
    if (known == people.end()) {
        people.push_back(person);
    } else {
        *known = person;
    }
    for (Person& one : people) {
        if (one.picture == Picture::None && people.size() > 1) {
            one.picture = sparePicture();
        }
    }
}

void Device::choose(const QString& id) {
    std::ranges::stable_partition(people, [&](const Person& person) { return person.id == id; });
}

void Device::forget(const QString& id) {
    std::erase_if(people, [&](const Person& person) { return person.id == id; });
    continued.removeAll(id);
}

} // namespace gato
