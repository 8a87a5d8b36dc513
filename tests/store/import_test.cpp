#include "support/games.h"
#include "support/kept_table.h"
#include "support/old_databases.h"
#include "support/outsider.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

std::vector<Record> gamesOf(Store& store, const GameQuery& query) {
    std::vector<Record> records;
    const GameList list = store.games().list(query).value();
    records.reserve(list.games.size());
    for (const GameSummary& game : list.games) {
        records.push_back(store.games().open(game.place, query.people).value().annotated());
    }
    return records;
}

std::vector<Record> gamesAt(Store& store, const QString& table) {
    return gamesOf(store, {.people = {store.load(table).value().host}, .table = table});
}

QStringList namesOn(const Device& device) {
    QStringList names;
    for (const Person& person : device.people) {
        names += person.name;
    }
    return names;
}

/// A window's database of version 2 whose owner is called `name`, after `sql` has changed it.
void makeOldWindow(const QString& path, const QString& name, const QString& sql = "SELECT 1") {
    copyOldDatabase(2, "window.sqlite", path);
    const Outsider outsider{path};
    const QString named = QString{R"('"kind":"human"', '"kind":"human","name":"%1"')"}.arg(name);
    QVERIFY(outsider.run("UPDATE tables SET state = replace(state, " + named + ")"));
    QVERIFY(outsider.run(sql));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() { path_ = folder_.emplace().filePath("gato.sqlite"); }

    void version1sShelvedGameBecomesARecord() {
        copyOldDatabase(1, "server.sqlite", path_);
        const auto store = Store::open(path_).value();
        QCOMPARE(Outsider{path_}.value("PRAGMA user_version"), 3);
        const auto records = gamesAt(*store, tableWithShelvedGame);
        QCOMPARE(records.size(), 2U);
        QCOMPARE(names(records.front().game.moves()), "c3 e1");
        QCOMPARE(names(records.back().game.moves()), "b2 a3 c1");
        QCOMPARE(records.back().moverOf(0), records.front().moverOf(0));
        QCOMPARE(records.back().moverOf(0).name, "Left");
        // Or the table would be kept for longer than it was meant to be.
        QCOMPARE(Outsider{path_}.value("SELECT max(changed_at) FROM tables"), 1798227370);
    }

    void version1sShelvedScoreComesBackWithItsGame() {
        copyOldDatabase(1, "server.sqlite", path_);
        QVERIFY(Outsider{path_}.run("UPDATE tables SET id = 'id', state = json_set(state, "
                                    "'$.shelved.wins[1]', 3) WHERE id = '" +
                                    tableWithShelvedGame + "'"));
        auto store = Store::open(path_).value();
        const TableState state = store->load("id").value();
        KeptTable kept{std::move(store), state};
        kept.resumeLastUnfinished();
        QCOMPARE(kept.score(), "0-3");
    }

    void aMigrationThatFailsLeavesVersion1AsItWas() {
        copyOldDatabase(1, "server.sqlite", path_);
        // Without a lock file, the outsider would be taken for the store's owner.
        QVERIFY(QFile{path_ + ".lock"}.open(QIODevice::WriteOnly));
        const Outsider outsider{path_};
        QVERIFY(outsider.run("CREATE TRIGGER failing BEFORE UPDATE ON tables WHEN old.rowid > 1 "
                             "BEGIN SELECT raise(FAIL, 'no'); END"));
        QCOMPARE(Store::open(path_).error(), StoreError::Failed);
        QCOMPARE(outsider.value("PRAGMA user_version"), 1);
        QCOMPARE(outsider.value("SELECT count(*) FROM tables WHERE state LIKE '%\"record\"%'"), 0);
        QVERIFY(outsider.run("DROP TRIGGER failing"));
        QVERIFY(Store::open(path_));
    }

    void oneDamagedTableOfVersion1HoldsUpNoOther() {
        copyOldDatabase(1, "server.sqlite", path_);
        QVERIFY(Outsider{path_}.run("UPDATE tables SET id = 'bad', state = '{' WHERE rowid = 1"));
        const auto store = Store::open(path_).value();
        QCOMPARE(codeOrOk(store->load("bad")), "store-damaged");
        QVERIFY(store->load(tableWithShelvedGame));
    }

    void theGameThatVersion2PutOffIsTheWayBack() {
        makeOldWindow(
            path_, "Eva",
            "UPDATE tables SET state = json_set(state, '$.putOff', json_set(json_extract(state, "
            "'$.record'), '$.moves', json('[]'), '$.tree', json('[]'), '$.undone', 0))");
        const auto store = Store::open(path_).value();
        const TableState state = store->load("desktop").value();
        const Record putOff = store->lastUnfinished("desktop", state.record.id, {}).value().value();
        QVERIFY(!putOff.hasBegun());
        QCOMPARE(putOff.lineup, state.record.lineup);
    }

    void theWindowsPeopleMergeByNameAndGuestsByKey() {
        const QString second = folder_->filePath("window-2.sqlite");
        const QString third = folder_->filePath("window-3.sqlite");
        makeOldWindow(path_, "Eva");
        makeOldWindow(second, "EVA");
        makeOldWindow(third, "Leo");
        const auto store = Store::open(path_).value();
        const std::size_t each =
            gamesOf(*store, {store->deviceOf(Device::windowKey).value().ids()}).size();
        QVERIFY(each > 0);
        QVERIFY(store->takeInWindow(second, "two"));
        QVERIFY(store->takeInWindow(third, "three"));

        const Device window = store->deviceOf(Device::windowKey).value();
        QCOMPARE(namesOn(window), (QStringList{"Eva", "Leo"}));
        QCOMPARE(gamesOf(*store, {{window.people[0].id}}).size(), 2 * each);
        QCOMPARE(gamesOf(*store, {{window.people[1].id}}).size(), each);
        const auto guests = store->people().othersThan(Device::windowKey).value();
        QCOMPARE(guests.size(), 1U);
        QCOMPARE(store->tablesOf({guests.front().id}).value(),
                 (QStringList{"three", "two", "desktop"}));
        QCOMPARE(QDir{folder_->path()}.entryList({"window-*.sqlite", "*.imported"}),
                 (QStringList{"window-2.sqlite.imported", "window-3.sqlite.imported"}));
    }

    void aKillBeforeTheOldFileIsRenamedDoublesNothing() {
        const QString other = folder_->filePath("window-2.sqlite");
        makeOldWindow(other, "Eva");
        const auto store = Store::open(path_).value();
        QVERIFY(store->takeInWindow(other, "two"));
        QVERIFY(QFile::rename(other + ".imported", other));
        QVERIFY(store->takeInWindow(other, "again"));
        QCOMPARE(store->tableIds(), QStringList{"two"});
        QVERIFY(!QFile::exists(other));
    }

    void anOldFileThatIsLockedOrDamagedIsLeftForAnotherTime() {
        const QString other = folder_->filePath("window-2.sqlite");
        const auto store = Store::open(path_).value();
        writeFile(other, QByteArray(5000, 'x'));
        QCOMPARE(codeOrOk(store->takeInWindow(other, "two")), "store-damaged");
        QCOMPARE(contentsOf(other), QByteArray(5000, 'x'));

        makeOldWindow(other, "Eva");
        {
            const Outsider earlierGato{other + ".lock"};
            QVERIFY(earlierGato.run("BEGIN EXCLUSIVE"));
            QCOMPARE(codeOrOk(store->takeInWindow(other, "two")), "store-in-use");
        }
        QVERIFY(store->takeInWindow(other, "two"));
        QCOMPARE(store->tableIds(), QStringList{"two"});
    }

    void puzzlesAndCommentsBecomeTheOwnersOwn() {
        const QByteArray progress = QByteArray{R"({"solved":7})"}.toBase64();
        makeOldWindow(path_, "Eva", "INSERT INTO settings VALUES ('puzzles', '" + progress + "')");
        QVERIFY(Outsider{path_}.run("UPDATE records SET record = json_set(record, '$.comments', "
                                    "json_object('0', 'mine'))"));
        const auto store = Store::open(path_).value();
        const QString eva = store->deviceOf(Device::windowKey).value().playing().id;
        QCOMPARE(store->people().progressOf(eva).value().solved(), 7);
        QCOMPARE(gamesOf(*store, {{eva}}).at(0).tree.commentOn(MoveTree::root), "mine");
        const QString guest = store->people().othersThan(Device::windowKey).value().at(0).id;
        QCOMPARE(gamesOf(*store, {{guest}}).at(0).tree.commentOn(MoveTree::root), "");
    }

    void whatVersion2CouldNotReadCostsOnlyItself() {
        makeOldWindow(path_, "Eva", "UPDATE tables SET state = json_set(state, '$.wins', 0)");
        QVERIFY(Outsider{path_}.run(
            "INSERT INTO records (table_id, id, taken_up_at, finished, rules, indexed_as, record) "
            "VALUES ('desktop', 999, 999, 1, '', '', '{')"));
        const auto store = Store::open(path_).value();
        QCOMPARE(codeOrOk(store->load("desktop")), "store-damaged");
        const GameList list =
            store->games().list({store->deviceOf(Device::windowKey).value().ids()}).value();
        QVERIFY(!list.games.empty());
        QCOMPARE(list.unreadable.size(), 1U);
    }

    void theUpgradeCountsAsEveryonesVisit() {
        copyOldDatabase(2, "server.sqlite", path_);
        const auto store = Store::open(path_).value();
        const auto sweepAt = [&](const QDateTime& now) {
            store->setClock([now] { return now; });
            store->sweep({now.addDays(-90), now.addDays(-1)}, 0).value();
            return store->people().othersThan({}).value().size();
        };
        const QDateTime later = QDateTime::currentDateTimeUtc().addYears(5);
        QCOMPARE(sweepAt(later), 2U);
        QCOMPARE(store->tableCount(), 0);
        QCOMPARE(sweepAt(later.addDays(89)), 2U);
        QCOMPARE(sweepAt(later.addDays(91)), 0U);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
