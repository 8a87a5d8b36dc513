#include "store/people_rows.h"

#include <QUuid>

namespace gato {

namespace {

/// Of a row that begins with an id, a name and a picture.
Person personIn(const QVariantList& row) {
    return {row[0].toString(), row[1].toString(),
            parseCode<Picture>(row[2].toString()).value_or(Picture::None)};
}

/// Whether anything is kept under the id that `device` would give to someone new.
bool hasUsedSeed(Batch& batch, Device device) {
    const QString id = device.add({});
    return batch
        .value("SELECT EXISTS (SELECT 1 FROM people WHERE id = ?) OR "
               "EXISTS (SELECT 1 FROM memberships WHERE person = ?) OR "
               "EXISTS (SELECT 1 FROM game_players WHERE code = ?)",
               {id, id, id})
        .toBool();
}

} // namespace

VisitedDevice readVisitedDevice(Batch& batch, const QByteArray& key) {
    VisitedDevice found{{key}};
    Device& device = found.device;
    for (const QVariantList& row :
         batch.run("SELECT id, name, picture, continued, table_id, visited_at FROM holdings JOIN "
                   "people ON "
                   "id = person LEFT JOIN homes USING (key) WHERE key = ? ORDER BY rank",
                   {key})) {
        device.people.push_back(personIn(row));
        if (row[3].toBool()) {
            device.continued += device.people.back().id;
        }
        device.home = row[4].toString();
        if (!row[5].isNull()) {
            found.visitedAt = std::min(found.visitedAt, row[5].toLongLong());
        }
    }
    if (!device.people.empty() || hasUsedSeed(batch, device)) {
        device.seed = QUuid::createUuid().toRfc4122();
    }
    return found;
}

void writeDevice(Writing& writing, const Device& device) {
    const Device before = readDevice(writing, device.key);
    if (before.people == device.people && before.continued == device.continued &&
        before.home == device.home) {
        return;
    }
    writing.run("DELETE FROM holdings WHERE key = ?", {device.key});
    int rank = 0;
    for (const Person& person : device.people) {
        writePerson(writing, person);
        writing.run("INSERT INTO holdings VALUES (?, ?, ?, ?)",
                    {device.key, person.id, rank++, device.continued.contains(person.id)});
    }
    if (before.home != device.home) {
        writing.run("REPLACE INTO homes VALUES (?, ?)", {device.key, device.home});
    }
    writing.devicesChanged += device.key;
}

void writePerson(Writing& writing, const Person& person) {
    const auto before = PresentNames{writing}.of(person.id);
    if (!before) {
        const QVariant now = writing.now.isValid() ? writing.now.toSecsSinceEpoch() : QVariant{};
        writing.run("INSERT INTO people (id, name, picture, visited_at) VALUES (?, ?, ?, ?)",
                    {person.id, person.name, codeOf(person.picture), now});
    } else if (*before != person) {
        writing.run("UPDATE people SET name = ?, picture = ? WHERE id = ?",
                    {person.name, codeOf(person.picture), person.id});
        writing.peopleChanged.push_back(person);
    }
}

std::optional<Person> PresentNames::of(const QString& id) {
    if (!known_.contains(id)) {
        const auto rows = batch_.run("SELECT id, name, picture FROM people WHERE id = ?", {id});
        known_[id] = rows.isEmpty() ? std::nullopt : std::optional{personIn(rows.front())};
    }
    return known_[id];
}

void PresentNames::give(std::vector<Player>& players) {
    for (Player& player : players) {
        if (const auto person = player.isPerson() ? of(player.id) : std::nullopt) {
            player.recognise(*person);
        }
    }
}

void PresentNames::give(Record& record) {
    give(record.lineup);
    give(record.replaced);
}

} // namespace gato
