#include "store/store.h"
#include "support/files.h"
#include "support/kept_table.h"
#include "support/outsider.h"

#include <QDir>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

bool overwrite(const QString& path, qint64 position, const QByteArray& bytes) {
    QFile file{path};
    return file.open(QIODevice::ReadWrite) && file.seek(position) && file.write(bytes) > 0;
}

TableState tableWithEverything() {
    const Sender owner = Sender::owner();
    auto state = tableOf("human,open", played("1 4 2 5 3"));
    state.host = "owner";
    state.formerIds = {{"owner", "person-0-1"}};
    state.seed = std::numeric_limits<quint64>::max();
    must(state, guest("gone"), command::Join{});
    must(state, owner, command::Free{Mark::O});
    must(state, guest("ana"), command::Join{"Ána'); --"});
    must(state, owner, command::Rematch{});
    must(state, guest("ana"), typed("5"));
    must(state, owner, command::NewGame{Game{}, lineupOf("human,open")});
    Record party = Record::readyMade(played("4 4 5", Rules::party()), {"Eva"});
    party.seat({Player::human("Leo"), Player::computer(Level::Hard), Player::open()});
    must(state, owner, command::Resume{party});
    must(state, owner, typed("1"));
    for (int times = 0; times < 2; ++times) {
        must(state, owner, command::Undo{});
        must(state, guest("ana"), command::Accept{});
    }
    must(state, owner, command::Undo{});
    must(state, guest("ana"), command::CountHint{});
    state.hintsChosen = false;
    state.startsClocksAtOnce = true;
    state.yetToAct = {"someone"};
    state.refusedOffers = {{Offer::Kind::Draw, "someone"}};
    state.score = {.wins = {3, 2, 1}, .draws = 4};
    state.record.startedAt = QDateTime::fromMSecsSinceEpoch(1'700'000'000'123).toUTC();
    return state;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString path_;

    QString opening() {
        const auto store = Store::open(path_);
        return store ? "ok" : codeOf(Refusal{store.error()});
    }

    void expectRefusedAndUntouched(const QString& code) {
        const QByteArray before = contentsOf(path_);
        QCOMPARE(opening(), code);
        QCOMPARE(contentsOf(path_), before);
    }

private slots:
    void init() { path_ = folder_.emplace().filePath("año nuevo/gato.sqlite"); }

    void everythingAboutATableComesBack() {
        const TableState state = tableWithEverything();
        QVERIFY(Store::open(path_).value()->save("id", {state}));
        const auto store = Store::open(path_).value();
        const TableState loaded = store->load("id").value();
        QVERIFY(loaded == state);
        QCOMPARE(names(loaded.game().undone()), "a1 e1");
        QCOMPARE(store->tableCount(), 1);
        QCOMPARE(codeOrOk(store->load("other")), "no-such-table");
    }

    void settingsComeBack() {
        QVERIFY(Store::open(path_).value()->setSetting("size", QByteArray{"\0\xff", 2}));
        const auto store = Store::open(path_).value();
        QCOMPARE(store->setting("size"), (QByteArray{"\0\xff", 2}));
        QVERIFY(store->setting("unset").isNull());
    }

    void oneFileHasOneStore() {
        const auto first = Store::open(path_).value();
        QCOMPARE(opening(), "store-in-use");
    }

    // Whatever a lock file said, a kill could leave it half said.
    void theLockIsTheSystemsAndWritesNothing() {
        auto store = Store::open(path_).value();
        const QFileInfo lock{path_ + ".lock"};
        QCOMPARE(lock.dir().entryList({"*lock*"}), QStringList{lock.fileName()});
        QCOMPARE(lock.size(), 0);
        store.reset();
        QCOMPARE(opening(), "ok");
    }

    void aNewerFileIsLeftAlone() {
        QCOMPARE(opening(), "ok");
        QVERIFY(Outsider{path_}.run("PRAGMA user_version = 4"));
        expectRefusedAndUntouched("store-newer");
    }

    void anotherProgramsDatabaseIsLeftAlone() {
        path_ = folder_->filePath("other.sqlite");
        QVERIFY(Outsider{path_}.run("CREATE TABLE recipes (name)"));
        expectRefusedAndUntouched("store-foreign");
        QVERIFY(Outsider{path_}.run("PRAGMA user_version = 70"));
        expectRefusedAndUntouched("store-foreign");
    }

    void aDamagedFileIsLeftAloneUntilSetAside_data() {
        QTest::addColumn<int>("position");
        QTest::newRow("header") << 0;
        QTest::newRow("a page of tables") << 4096;
    }
    void aDamagedFileIsLeftAloneUntilSetAside() {
        QFETCH(int, position);
        QVERIFY(Store::open(path_).value()->save("id", {TableState::classic()}));
        QVERIFY(overwrite(path_, position, QByteArray(200, 'x')));
        expectRefusedAndUntouched("store-damaged");

        const QByteArray damaged = contentsOf(path_);
        QCOMPARE(contentsOf(Store::setAside(path_, ".damaged").value()), damaged);
        QCOMPARE(opening(), "ok");
    }

    void aDocumentThatMakesNoSenseIsDamaged_data() {
        QTest::addColumn<QString>("change");
        for (const char* change :
             {"'$.record.moves[1]', 'z9'", "'$.record.undone', 99", "'$.seats[0].kind', 'cat'",
              "'$.wins', 0", "'$.positionVersion', 999", "'$.record.starter', 'F'",
              "'$.record.tree[1]', 2", "'$.record.tree[0]', 0", "'$.record.lineup', 0",
              "'$.changes[0].what', 'cat'"}) {
            QTest::newRow(change) << change;
        }
    }
    void aDocumentThatMakesNoSenseIsDamaged() {
        QFETCH(QString, change);
        const auto store = Store::open(path_).value();
        QVERIFY(store->save("id", {tableWithEverything()}));
        QVERIFY(Outsider{path_}.run(
            QString{"UPDATE tables SET state = json_set(state, %1)"}.arg(change)));
        QCOMPARE(codeOrOk(store->load("id")), "store-damaged");
    }

    void aLockedFileRefusesChangesUntilItIsFree() {
        const auto store = Store::open(path_).value();
        QVERIFY(store->save("id", {TableState::classic()}));
        const Outsider outsider{path_};
        QVERIFY(outsider.run("BEGIN IMMEDIATE"));
        QCOMPARE(codeOrOk(store->save("id", {tableWithEverything()})), "store-locked");
        QCOMPARE(codeOrOk(store->remove("id")), "store-locked");
        QVERIFY(store->load("id").value() == TableState::classic());
        QVERIFY(outsider.run("COMMIT"));
        QVERIFY(store->save("id", {tableWithEverything()}));
    }

    void aLockIsWaitedForOnceAndNotAgainUntilItHasGone() {
        const auto store = Store::open(path_).value();
        const auto longestWait = [&] {
            int wait = -1;
            for (const QString& name : QSqlDatabase::connectionNames()) {
                const QSqlDatabase database = QSqlDatabase::database(name);
                if (QSqlQuery query{"PRAGMA busy_timeout", database};
                    name != u"outsider" && database.databaseName() == path_ && query.next()) {
                    wait = query.value(0).toInt();
                }
            }
            return wait;
        };
        const Outsider outsider{path_};
        QVERIFY(outsider.run("BEGIN IMMEDIATE"));
        QCOMPARE(longestWait(), 100);
        QCOMPARE(codeOrOk(store->checkWritable()), "store-locked");
        QCOMPARE(longestWait(), 0);
        QVERIFY(outsider.run("COMMIT"));
        QVERIFY(store->checkWritable());
        QCOMPARE(longestWait(), 100);
    }

    void aFullDiskRefusesChangesAndKeepsWhatWasStored() {
        const auto store = Store::open(path_).value();
        // SQLite reports a file that may not grow exactly as it does a full disk.
        for (const QString& name : QSqlDatabase::connectionNames()) {
            QVERIFY(QSqlQuery{QSqlDatabase::database(name)}.exec("PRAGMA max_page_count = 60"));
        }
        Refusable<> saved;
        int stored = -1;
        while (saved && stored < 1000) {
            saved = store->save(QString::number(++stored), {tableWithEverything()});
        }
        QCOMPARE(codeOrOk(saved), "store-full");
        QCOMPARE(codeOrOk(store->checkWritable()), "store-full");
        QCOMPARE(store->tableCount(), stored);
        QVERIFY(store->load("0").value() == tableWithEverything());
        for (const QString& name : QSqlDatabase::connectionNames()) {
            QVERIFY(QSqlQuery{QSqlDatabase::database(name)}.exec("PRAGMA max_page_count = 1000"));
        }
        QVERIFY(store->checkWritable());
    }

    void aSweepRemovesOldTablesAndUnplayedOnesSooner() {
        const auto store = Store::open(path_).value();
        const auto now = QDateTime::currentDateTimeUtc();
        const auto playedTable = tableOf("human,human", played("5"));
        saveAt(*store, "old", {playedTable}, now.addDays(-91));
        saveAt(*store, "recent", {playedTable}, now.addDays(-89));
        store->setClock([now] { return QDateTime{now}; });
        for (int filler = 0; filler < 2500; ++filler) {
            QVERIFY(store->save(QString::number(filler), {TableState::classic()}));
        }
        saveAt(*store, "unplayed", {TableState::classic()}, now.addDays(-2));

        QStringList removed;
        for (std::optional<qint64> from = 0; from;) {
            const auto swept = store->sweep({now.addDays(-90), now.addDays(-1)}, *from).value();
            removed += swept.removed;
            from = swept.next;
        }
        QCOMPARE(removed, (QStringList{"old", "unplayed"}));
        QCOMPARE(store->tableCount(), 2501);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
