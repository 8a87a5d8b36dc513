#include "store/stored_people.h"

#include "lessons/learning.h"
#include "store/people_rows.h"
#include "store/record_document.h"
#include "store/store.h"
#include "store/table_document.h"
#include "store/table_rows.h"

namespace gato {

namespace {

void takeNameFromGames(Writing& writing, const Person& nameless) {
    for (const QVariantList& row :
         writing.run("SELECT place, record FROM games WHERE instr(record, ?)", {nameless.id})) {
        if (auto record = decodeRecord(documentIn(row[1].toByteArray()))) {
            record->recognise(nameless);
            writing.run("UPDATE games SET record = ? WHERE place = ?",
                        {textOf(encodeRecord(*record)), row[0]});
        }
    }
    writing.run("UPDATE game_players SET player = ? WHERE code = ?",
                {textOf(encodePlayer(Player::guest(nameless))), nameless.id});
}

void takeNameFromTables(Writing& writing, const Person& nameless) {
    for (const QString& id :
         writing.texts("SELECT id FROM tables WHERE instr(state, ?)", {nameless.id})) {
        if (auto state = readState(writing, id)) {
            state->recognise(nameless);
            writeState(writing, id, *state, encodeRecord(state->record), writing.now);
        }
    }
}

} // namespace

// Noting every visit would make each request a write.
Refusable<Device> StoredPeople::visit(const QByteArray& key) {
    Batch batch = store_.reading();
    auto [device, visitedAt] = readVisitedDevice(batch, key);
    const qint64 now = store_.now().toSecsSinceEpoch();
    const qint64 lately = now - std::chrono::seconds{std::chrono::hours{1}}.count();
    if (store_.options_.limits && visitedAt < lately) {
        // Reading goes on while nothing can be written.
        std::ignore = store_.change([&](Writing& writing) {
            writing.run("UPDATE people SET visited_at = ? WHERE id IN "
                        "(SELECT person FROM holdings WHERE key = ?)",
                        {now, key});
        });
    }
    return batch.give(std::move(device));
}

Refusable<> StoredPeople::keep(const Device& device) {
    const auto room = checkRoom(device);
    return room ? store_.change([&](Writing& writing) { writeDevice(writing, device); }) : room;
}

Refusable<> StoredPeople::checkRoom(const Device& device) const {
    const auto& limits = store_.options_.limits;
    Batch batch = store_.reading();
    if (!limits ||
        std::ssize(device.people) <=
            batch.value("SELECT count(*) FROM holdings WHERE key = ?", {device.key}).toInt()) {
        return {};
    }
    if (std::ssize(device.people) > limits->peopleOfDevice) {
        return std::unexpected(TableError::TooManyPeople);
    }
    constexpr int tableful = Rules::maxPlayers + 1; // With a host who only watches.
    return batch.value("SELECT people FROM totals").toLongLong() >= limits->things * tableful
               ? std::unexpected(TableError::NoRoom)
               : refusalIn(batch.outcome());
}

Refusable<QString> StoredPeople::meetPlayerOn(const QByteArray& key) {
    auto device = store_.deviceOf(key);
    auto known = refusalIn(device);
    if (device && device->people.empty()) {
        device->meetPlayer();
        known = keep(*device);
    }
    return known ? Refusable<QString>{device->playing().id} : std::unexpected(known.error());
}

Refusable<std::vector<Person>> StoredPeople::othersThan(const QByteArray& key) const {
    Batch batch = store_.reading();
    PresentNames names{batch};
    std::vector<Person> others;
    for (const QString& id : batch.texts(
             "SELECT id FROM people WHERE id NOT IN (SELECT person FROM holdings WHERE key = ?) "
             "ORDER BY name COLLATE NOCASE",
             {key})) {
        others.push_back(names.of(id).value_or(Person{id}));
    }
    return batch.give(std::move(others));
}

Refusable<> StoredPeople::rename(const Person& person) {
    return store_.change([&](Writing& writing) { writePerson(writing, person); });
}

Refusable<> StoredPeople::erase(const QString& person) {
    return store_.change([&](Writing& writing) {
        for (const QVariantList& row :
             writing.run("SELECT key FROM holdings WHERE person = ?", {person})) {
            writing.devicesChanged += row.front().toByteArray();
        }
        writing.run("DELETE FROM people WHERE id = ?", {person});
        takeNameFromGames(writing, {person});
        takeNameFromTables(writing, {person});
        takeNameFromTournaments(writing, person);
        writing.peopleChanged.push_back({person});
        writing.listsChanged += person;
    });
}

Refusable<> StoredPeople::offerHandover(const QString& person, const QByteArray& key) {
    return store_.change([&](Writing& writing) {
        writing.run("REPLACE INTO handovers VALUES (?, ?, ?)",
                    {key, person, QDateTime::currentSecsSinceEpoch()});
    });
}

Refusable<Person> StoredPeople::personOfHandover(const QByteArray& key) const {
    Batch batch = store_.reading();
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const QVariant id =
        batch.value("SELECT person FROM handovers WHERE key = ? AND made_at BETWEEN ? AND ?",
                    {key, now - std::chrono::seconds{handoverTime}.count(), now});
    const auto person = batch.give(PresentNames{batch}.of(id.toString()));
    if (!person || !*person) {
        return std::unexpected(person ? TableError::LinkSpent : person.error());
    }
    return **person;
}

Refusable<Person> StoredPeople::spendHandover(const QByteArray& key, const QByteArray& deviceKey) {
    const auto person = personOfHandover(key);
    auto device = person ? store_.deviceOf(deviceKey) : std::unexpected(person.error());
    if (!device) {
        return std::unexpected(device.error());
    }
    const bool isNewHere = !device->find(person->id);
    device->put(*person);
    device->choose(person->id);
    auto spent = checkRoom(*device);
    if (spent) {
        spent = store_.change([&](Writing& writing) {
            writing.run("DELETE FROM handovers WHERE key = ?", {key});
            for (const QVariantList& row : writing.run(
                     "UPDATE holdings SET continued = 1 WHERE person = ? AND ? RETURNING key",
                     {person->id, isNewHere})) {
                writing.devicesChanged += row.front().toByteArray();
            }
            writeDevice(writing, *device);
        });
    }
    return spent ? Refusable<Person>{device->playing()} : std::unexpected(spent.error());
}

Refusable<PuzzleProgress> StoredPeople::progressOf(const QString& person) const {
    Batch batch = store_.reading();
    return batch.give(PuzzleProgress::read(
        batch.value("SELECT puzzles FROM people WHERE id = ?", {person}).toByteArray()));
}

Refusable<> StoredPeople::keepProgress(const QString& person, const PuzzleProgress& progress) {
    return store_.change([&](Writing& writing) {
        writing.run("UPDATE people SET puzzles = ? WHERE id = ?", {progress.text(), person});
    });
}

Refusable<> StoredPeople::noteReview(const QStringList& people, const Record& record,
                                     const Answer& review) {
    const bool counts =
        record.isKept() && !record.isStudy() && record.game.isOver() && review.game == record.game;
    Refusable<> kept;
    for (int index = 0; counts && kept && index < std::ssize(record.lineup); ++index) {
        const QString& person = record.lineup[index].id;
        const auto before =
            people.contains(person) ? progressOf(person) : std::unexpected(TableError::NoSeat);
        if (before) {
            PuzzleProgress progress = *before;
            gato::noteReview(progress, record, markAt(index), review.review);
            kept = progress.text() == before->text() ? kept : keepProgress(person, progress);
        }
    }
    return kept;
}

} // namespace gato
