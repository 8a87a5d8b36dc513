#include "store/table_rows.h"

#include "record/rivalry.h"
#include "store/game_rows.h"
#include "store/people_rows.h"
#include "store/record_document.h"
#include "store/table_document.h"

#include <set>

namespace gato {

void writeMembers(Writing& writing, const QString& id, const TableState& state) {
    std::set<QString> missing{state.host};
    for (const Seat& seat : state.seats) {
        missing.insert(seat.player.isPerson() ? seat.player.id : QString{});
    }
    for (const Departure& departure : state.departures) {
        missing.insert(departure.guest.id);
    }
    for (const QString& deputy : state.fixture ? state.fixture->deputies.values() : QStringList{}) {
        missing.insert(deputy);
    }
    // Each round would otherwise leave its players with one more table.
    std::erase_if(missing, [&](const QString& person) {
        return person.isEmpty() || state.hasServedTournament();
    });
    for (const QString& person :
         writing.texts("SELECT person FROM memberships WHERE table_id = ?", {id})) {
        if (missing.erase(person) == 0) {
            writing.run("DELETE FROM memberships WHERE table_id = ? AND person = ?", {id, person});
        }
    }
    for (const QString& person : missing) {
        writing.run("INSERT INTO memberships VALUES (?, ?)", {id, person});
        writing.listsChanged += person;
    }
}

bool writeStep(Writing& writing, const QString& id, const Step& step) {
    const TableState& state = step.state;
    const QJsonObject record = encodeRecord(state.record);
    if (step.device) {
        writeDevice(writing, *step.device);
    }
    if (step.resigned) {
        followGame(writing, id, state.host, *step.resigned, encodeRecord(*step.resigned), true);
    }
    if (step.takenBack) {
        dropWayBack(writing, *step.takenBack);
    }
    if (step.recordChanged && state.record.isKept()) {
        followGame(writing, id, state.host, state.record, record, step.wasPlayed);
    }
    if (step.putAside) {
        writeGame(writing, id, *step.putAside, encodeRecord(*step.putAside), true);
    }
    for (const auto& [rivalry, score] : step.scores) {
        writeScore(writing, id, rivalry, score);
    }
    const bool isNew = writeState(writing, id, state, record, writing.now);
    if (isNew || step.seatsChanged) {
        writeMembers(writing, id, state);
    }
    return isNew;
}

bool writeState(Writing& writing, const QString& id, const TableState& state,
                const QJsonObject& record, const QDateTime& changedAt) {
    // An invitation may be answered days later, so its table is kept as long as a played one.
    const bool isInUse = state.everPlayed || state.expectsGuests();
    const QVariantList row{changedAt.toSecsSinceEpoch(), isInUse, state.changesByItself(),
                           textOf(encodeTable(state, record)), id};
    const bool isNew = writing
                           .run("UPDATE tables SET changed_at = ?, ever_played = ?, "
                                "awaits_computer = ?, state = ? WHERE id = ? RETURNING 1",
                                row)
                           .isEmpty();
    if (isNew) {
        writing.run("INSERT INTO tables (changed_at, ever_played, awaits_computer, state, id) "
                    "VALUES (?, ?, ?, ?, ?)",
                    row);
    }
    return isNew;
}

void writeScore(Writing& writing, const QString& id, const QString& rivalryKey,
                const Score& score) {
    if (gamesIn(score) == 0) {
        writing.run("DELETE FROM scores WHERE table_id = ? AND rivalry = ?", {id, rivalryKey});
        return;
    }
    writing.run("REPLACE INTO scores VALUES (?, ?, ?)",
                {id, rivalryKey, textOf(encodeScore(score))});
    if (writing.limits) {
        writing.run("DELETE FROM scores WHERE rowid IN (SELECT rowid FROM scores WHERE "
                    "table_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                    {id, writing.limits->scoresOfTable});
    }
}

Refusable<TableState> readState(Batch& batch, const QString& id) {
    const auto document = batch.give(batch.value("SELECT state FROM tables WHERE id = ?", {id}));
    if (!document || !document->isValid()) {
        return std::unexpected(document ? TableError::NoSuchTable : document.error());
    }
    auto state = decodeTable(documentIn(document->toByteArray()));
    if (!state) {
        return std::unexpected(StoreError::Damaged);
    }
    PresentNames names{batch};
    for (const Player& player : state->people()) {
        if (const auto person = names.of(player.id); person && *person != player.person()) {
            state->recognise(*person);
        }
    }
    return batch.give(std::move(*state));
}

} // namespace gato
