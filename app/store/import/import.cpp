#include "store/import/import.h"

#include "puzzles/puzzle_progress.h"
#include "record/rivalry.h"
#include "store/game_query.h"
#include "store/game_rows.h"
#include "store/import/old_people.h"
#include "store/import/version_1.h"
#include "store/record_document.h"
#include "store/table_document.h"
#include "store/table_rows.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

const QString windowsTable = u"desktop"_s;

/// Takes one old table, with its games, scores and people.
class TableImport {
public:
    /// `row` has its id, when it last changed, and its state.
    TableImport(Writing& writing, Batch& old, OldPeople& people, const QVariantList& row,
                QString id)
        : writing_(writing), old_(old), people_(people), oldId_(row[0].toString()),
          id_(std::move(id)),
          changedAt_(QDateTime::fromSecsSinceEpoch(row[1].toLongLong()).toUTC()), text_(row[2]) {}

    void run(int version) {
        QJsonObject document = documentIn(text_.toByteArray());
        document = version == 1 ? withPlayersOfVersion2(document) : document;
        meetPeopleOf(document);
        if (!(version == 1 ? takeVersion1(document) : takeVersion2(document))) {
            writing_.run("INSERT OR IGNORE INTO tables VALUES (?, ?, 1, 0, ?)",
                         {id_, changedAt_.toSecsSinceEpoch(), text_});
        }
        if (oldId_ == windowsTable) {
            takePuzzles();
        }
    }

private:
    void meetPeopleOf(const QJsonObject& document) {
        // An owner who can't be read is one whom no token leads to.
        const QByteArray key = QByteArray::fromHex(document[u"owner"].toString().toLatin1());
        const bool isWindows = oldId_ == windowsTable;
        people_.beginTable(isWindows ? Device::windowKey : key.isEmpty() ? oldId_.toUtf8() : key);
        // These have the latest names.
        people_.meet(document[u"seats"]);
        people_.meet(document[u"family"]);
        people_.meet(document);
        host_ = isWindows ? QString{} : people_.firstOfOwner();
    }

    bool takeVersion1(const QJsonObject& document) {
        auto table = decodeVersion1(people_.rewritten(document).toObject(), changedAt_);
        if (!table) {
            return false;
        }
        if (table->shelved) {
            takeRecord(*table->shelved);
        }
        for (const auto& [rivalry, score] : table->step.scores) {
            writeScore(writing_, id_, rivalry, score);
        }
        takeState(std::move(table->step.state));
        return true;
    }

    bool takeVersion2(const QJsonObject& document) {
        takeRecords();
        takeScores();
        QJsonObject fields = people_.rewritten(document).toObject();
        fields[u"formerIds"] = people_.formerIds();
        auto state = decodeTable(fields);
        if (!state) {
            return false;
        }
        for (QString& id : state->helpedHere) {
            id = people_.idOf(id);
        }
        if (auto putOff = decodeRecord(fields[u"putOff"])) {
            // A version of its own gives it an id that no other record has.
            putOff->id = putOff->takenUpAt = ++state->version;
            putOff->place = freePlace(changedAt_);
            writeGame(writing_, id_, *putOff, encodeRecord(*putOff), true);
        }
        if (!fields[u"record"].toObject().value(u"kept").toBool()) {
            isPresentDeleted_ = state->record.startedAt.isValid();
        }
        takeState(std::move(*state));
        return true;
    }

    void takeState(TableState state) {
        Record& record = state.record;
        const QVariant place = writing_.value(
            "SELECT place FROM games WHERE table_id = ? AND id = ?", {id_, record.id});
        const bool hasNotes = record.withoutNotes().tree != record.tree;
        if (place.isValid()) {
            record.place = place.toLongLong();
        } else if (hasNotes || (record.startedAt.isValid() && !isPresentDeleted_)) {
            record.place = takeRecord(record);
        }
        record = record.withoutNotes();
        state.host = host_;
        writeState(writing_, id_, state, encodeRecord(record), changedAt_);
        writeMembers(writing_, id_, state);
    }

    void takeRecords() {
        for (QVariant last = -1;;) {
            const auto rows =
                old_.run("SELECT id, rules, record FROM records WHERE table_id = ? AND id > ? "
                         "ORDER BY id LIMIT 1000",
                         {oldId_, last});
            if (rows.isEmpty()) {
                return;
            }
            for (const QVariantList& row : rows) {
                const QJsonObject document = documentIn(row[2].toByteArray());
                people_.meet(document);
                if (const auto record = decodeRecord(people_.rewritten(document))) {
                    takeRecord(*record);
                } else {
                    takeUnreadable(row);
                }
            }
            last = rows.back().front();
        }
    }

    // Only the owner could write notes, and nothing says which of their people did.
    qint64 takeRecord(const Record& annotated) {
        Record record = annotated.withoutNotes();
        record.place = freePlace(record.startedAt.isValid() ? record.startedAt : changedAt_);
        writeGame(writing_, id_, record, encodeRecord(record));
        for (const QString& owner : ownersOf(record, host_)) {
            const Player* player = findPlayer(record.lineup, owner);
            player = player ? player : findPlayer(record.replaced, owner);
            const bool isGuest = player && player->isGuest();
            if (!isGuest || record.startedAt.isValid()) {
                listGame(writing_, owner, record, Listing::Migrated);
            }
            if (!isGuest && record.tree != annotated.tree) {
                writeNotes(writing_, owner, record.place,
                           textOf(encodeNotes({annotated.tree, record.tree.nodes().size()},
                                              record.rules())));
            }
        }
        return record.place;
    }

    void takeUnreadable(const QVariantList& row) {
        const qint64 place = freePlace(changedAt_);
        writing_.run("INSERT INTO games (place, table_id, id, record) VALUES (?, ?, ?, ?)",
                     {place, id_, row[0], row[2]});
        QStringList owners{people_.firstOfOwner()};
        for (const QVariantList& player : old_.run(
                 "SELECT code, player FROM record_players WHERE table_id = ? AND record_id = ?",
                 {oldId_, row[0]})) {
            people_.meet(documentIn(player[1].toByteArray()));
            if (const QString code = player[0].toString(); !parseCode<Level>(code)) {
                owners += people_.idOf(code);
            }
        }
        for (const QString& owner : owners) {
            writing_.run(
                "INSERT OR IGNORE INTO listings (person, place, kind, rules) VALUES (?, ?, ?, ?)",
                {owner, place, codeOf(Listing::Migrated), row[1]});
        }
    }

    // A key is the rules and each player, in the order of the stored wins.
    void takeScores() {
        const auto rows = old_.run(
            "SELECT rivalry, score FROM scores WHERE table_id = ? ORDER BY rowid", {oldId_});
        writing_.run("DELETE FROM scores WHERE table_id = ?", {id_});
        for (const QVariantList& row : rows) {
            QStringList codes = row[0].toString().split(u' ');
            const auto rules = parseRulesCode(codes.takeFirst());
            if (!rules || codes.size() != rules->players()) {
                continue;
            }
            Lineup lineup;
            for (const QString& code : codes) {
                Player& player = lineup.emplace_back(
                    parseSeats({code}).value_or(Lineup{Player::human()}).front());
                player.id = player.isOpen() ? QString{} : people_.idOf(code);
            }
            const Rivalry rivalry{*rules, lineup};
            writeScore(writing_, id_, rivalry.key(),
                       rivalry.toStore(decodeScore(documentIn(row[1].toByteArray()))));
        }
    }

    void takePuzzles() {
        const QByteArray text =
            old_.value("SELECT value FROM settings WHERE name = 'puzzles'").toByteArray();
        if (!text.isEmpty()) {
            const QString person = people_.firstOfOwner();
            const QByteArray known =
                writing_.value("SELECT puzzles FROM people WHERE id = ?", {person}).toByteArray();
            writing_.run("UPDATE people SET puzzles = ? WHERE id = ?",
                         {PuzzleProgress::read(text).joinedWith(PuzzleProgress::read(known)).text(),
                          person});
        }
    }

    qint64 freePlace(const QDateTime& time) {
        const qint64 first = firstPlaceAt(time);
        const QVariant last =
            writing_.value("SELECT max(place) FROM games WHERE place >= ? AND place < ?",
                           {first, firstPlaceAt(time.addMSecs(1))});
        qint64 place = last.isNull() ? first : last.toLongLong() + 1;
        while (writing_.value("SELECT 1 FROM games WHERE place = ?", {place}).toBool()) {
            ++place;
        }
        return place;
    }

    Writing& writing_;
    Batch& old_;
    OldPeople& people_;
    QString oldId_;
    QString id_;
    QDateTime changedAt_;
    QVariant text_;
    QString host_;
    bool isPresentDeleted_ = false; ///< The game on the board, from the list of games.
};

} // namespace

void upgradeInPlace(Writing& writing, int version) {
    OldPeople people{writing};
    for (QVariant last = 0;;) {
        const auto rows =
            writing.run("SELECT id, changed_at, state, rowid FROM tables WHERE rowid > ? "
                        "ORDER BY rowid LIMIT 1000",
                        {last});
        if (rows.isEmpty()) {
            break;
        }
        for (const QVariantList& row : rows) {
            TableImport{writing, writing, people, row, row[0].toString()}.run(version);
        }
        last = rows.back().back();
    }
    for (const char* statement :
         {"DROP TABLE IF EXISTS records", "DROP TABLE IF EXISTS record_players",
          "DROP TABLE IF EXISTS members", "DELETE FROM settings WHERE name = 'puzzles'"}) {
        writing.run(statement);
    }
}

void importWindow(Writing& writing, Batch& old, int version, const QString& tableId) {
    OldPeople people{writing};
    for (const QVariantList& row :
         old.run("SELECT id, changed_at, state FROM tables WHERE id = ?", {windowsTable})) {
        TableImport{writing, old, people, row, tableId}.run(version);
    }
    writing.include(old.outcome());
}

} // namespace gato
