#include "record/codes.h"
#include "store/record_document.h"
#include "support/kept_table.h"
#include "support/outsider.h"
#include "support/version_1.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

const Sender ana = guest("ana");
const Sender ben = guest("ben");

/// Like `easy 0 2`: the level, the kind of result by its number, and how many there are.
QStringList levelCountsOf(const KeptTable& kept) {
    QStringList lines;
    const auto counts = kept.store->historyOf("id").levelCounts().value();
    for (const LevelCount& count : counts) {
        const QStringList kinds{"won", "helped", "drawn", "lost"};
        lines += QString{"%1 %2 %3"}
                     .arg(codeOf(count.level), kinds[static_cast<int>(count.kind)])
                     .arg(count.games);
    }
    lines.sort();
    return lines;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() { path_ = folder_.emplace().filePath("gato.sqlite"); }

    void everyGameInWhichAPersonMovedIsKeptAndNoOther() {
        KeptTable kept{"easy,human"};
        kept.play("5");
        kept.send(command::Reset{});
        QVERIFY(kept.games().isEmpty());
        kept.play("5 1");
        kept.send(command::Reset{});
        kept.play("1 4 2 5 3");
        QCOMPARE(kept.games(), (QStringList{"a3 a2 b3 b2 c3", "b2 a3"}));
        QVERIFY(kept.table.records({}).value().front() == kept.state().record);
    }

    void anUnfinishedGameOutlastsLaterOnes() {
        KeptTable kept{"human,human", Rules::gomoku()};
        kept.play("h8 h9");
        const Record gomoku = kept.state().record;
        kept.send(command::NewGame{Game{}, kept.state().lineup()});
        kept.play("5");
        kept.send(command::Reset{});
        QCOMPARE(kept.games({.rules = Rules::gomoku()}), QStringList{"h8 h9"});

        kept.send(command::Resume{gomoku});
        kept.play("i9");
        QCOMPARE(kept.games(), (QStringList{"b2", "h8 h9 i9"}));
        kept.send(command::Reset{});
        QCOMPARE(kept.table.lastUnfinished().value().id, gomoku.id);
    }

    void movesTakenBackStayAsVariations() {
        KeptTable kept{"human,human"};
        kept.play("5 1 9");
        kept.send(command::Undo{});
        kept.send(command::Undo{});
        kept.play("2");
        const Record record = kept.table.records({}).value().front();
        QCOMPARE(names(record.game.moves()), "b2 b3");
        QCOMPARE(record.tree.pathOf(played("5 1 9").moves()).size(), 3U);
    }

    void pastItsLimitATreeLosesItsOldestVariationAndNeverItsLine() {
        const Rules rules = rulesOf({.width = 26, .height = 26, .k = 26});
        Record record = tableOf("human,human", Game{rules}).record;
        record.play(rules.cellAt(0));
        for (int second = 1; second <= 4; ++second) {
            record.play(rules.cellAt(second));
            for (int third = 10; third < 610; ++third) {
                record.play(rules.cellAt(third));
                QVERIFY(record.game.undo());
            }
            QVERIFY(record.game.undo());
        }
        QCOMPARE(record.tree.nodes().size(), Record::maxKeptMoves);
        QCOMPARE(record.tree.pathOf(played("1 5 610", rules).moves()).size(), 3U);
        QCOMPARE(record.tree.pathOf(played("1 2 11", rules).moves()).size(), 2U);
    }

    void aTablesDocumentDoesNotGrowWithItsGames() {
        KeptTable kept{Store::open(path_).value(), tableOf("human,human")};
        const auto sizeAfter = [&](int games) {
            for (int game = 0; game < games; ++game) {
                kept.play("1 4 2 5 3");
                kept.send(command::Rematch{});
            }
            return Outsider{path_}.value("SELECT length(state) FROM tables").toInt();
        };
        const int early = sizeAfter(30);
        QCOMPARE(sizeAfter(60), early); // Its numbers have as many digits both times.
    }

    void gamesAreFoundByTheirPlayersAPageAtATime() {
        KeptTable kept{"human,open"};
        kept.send(ana, command::Join{});
        kept.play("5 1");
        kept.send(ana, command::Free{Mark::O});
        kept.send(ben, command::Join{});
        kept.send(command::Reset{});
        kept.play("1");
        const auto of = [](const Sender& who) { return QStringList{Player::guest(who.key).id}; };
        QCOMPARE(kept.games({.players = of(ana)}), QStringList{"b2 a3"});
        QCOMPARE(kept.games({.players = of(ben)}), QStringList{"a3"});
        QCOMPARE(kept.games({.limit = 1, .players = of(ana) + of(ben)}), QStringList{"a3"});
        QCOMPARE(kept.games({.before = kept.state().record.id}), QStringList{"b2 a3"});
        QVERIFY(kept.games({.rules = Rules::four(), .players = of(ben)}).isEmpty());
    }

    void winsWithHelpAreCountedApartAndSubstitutionsNotAtAll() {
        KeptTable kept{"human,easy"};
        const auto playAnew = [&](const QString& moves) {
            kept.send(command::Reset{});
            kept.play(moves);
        };
        playAnew("1 4 2 5 3");
        playAnew("1 4 2 5 9 6");
        playAnew("5 1 9 3 2 8 4 6 7");
        playAnew("1 4");
        kept.send(command::CountHint{});
        kept.play("2 5 3");
        playAnew("1 4 9 5");
        kept.send(command::Undo{});
        kept.play("2 5 3");
        playAnew("1 4 2 5");
        kept.send(command::Reseat{lineupOf("human,best")});
        kept.play("3");
        kept.send(command::NewGame{played("1 4 2 5"), lineupOf("human,best")});
        kept.play("3");
        QCOMPARE(levelCountsOf(kept),
                 (QStringList{"easy drawn 1", "easy helped 2", "easy lost 1", "easy won 1"}));
    }

    void deletingGamesLeavesTheBoardAndTheScores() {
        KeptTable kept{"human,easy"};
        kept.play("1 4 2 5 3");
        kept.send(command::NewGame{Game{}, lineupOf("human,hard")});
        kept.play("5");
        const qint64 unfinished = kept.state().record.id;
        kept.send(command::Reset{});
        kept.play("9");
        QVERIFY(kept.table.lastUnfinished());
        QCOMPARE(codeOrOk(kept.table.submit(ana, command::DeleteRecords{})), "not-owner");
        kept.send(command::DeleteRecords{unfinished});
        QCOMPARE(codeOrOk(kept.table.lastUnfinished()), "nothing-to-restore");
        QCOMPARE(kept.games().size(), 2);

        kept.send(command::DeleteRecords{});
        kept.play("1");
        QVERIFY(kept.games().isEmpty());
        QVERIFY(kept.store->historyOf("id").players().value().empty());
        kept.send(command::NewGame{Game{}, lineupOf("human,easy")});
        QCOMPARE(kept.score(), "1-0");
    }

    void aCappedHistoryLosesItsOldestAndGoesWithItsTable() {
        KeptTable kept{Store::open(path_, {.historyCap = 2}).value(), tableOf("human,open")};
        for (const char* key : {"a", "b", "c", "d"}) {
            kept.send(guest(key), command::Join{key});
            kept.send(command::Reset{});
            kept.play("1 4 2 5 3");
            kept.send(command::Free{Mark::O});
        }
        const auto records = kept.table.records({}).value();
        QCOMPARE(records.size(), 2U);
        QCOMPARE(records.back().holder(Mark::O).name, "c");
        const Outsider outsider{path_};
        QCOMPARE(outsider.value("SELECT count(*) FROM scores"), 2);
        QVERIFY(kept.store->remove("id"));
        QCOMPARE(outsider.value("SELECT count(*) FROM (SELECT 1 FROM records UNION ALL SELECT 1 "
                                "FROM record_players UNION ALL SELECT 1 FROM scores)"),
                 0);
    }

    void aMoveAndItsRecordAreStoredTogetherOrNotAtAll() {
        KeptTable kept{Store::open(path_).value(), tableOf("human,human")};
        kept.play("5");
        QVERIFY(Outsider{path_}.run("CREATE TRIGGER failing BEFORE UPDATE ON tables BEGIN "
                                    "SELECT raise(FAIL, 'no'); END"));
        QCOMPARE(codeOrOk(kept.table.submit(Sender::owner(), typed("1"))), "store-failed");
        QCOMPARE(kept.games(), QStringList{"b2"});
    }

    void version1sShelvedGameBecomesARecord() {
        copyVersion1("server.sqlite", path_);
        const auto store = Store::open(path_).value();
        QCOMPARE(Outsider{path_}.value("PRAGMA user_version"), 3);
        const auto records = store->historyOf(tableWithShelvedGame).records({}).value();
        QCOMPARE(records.size(), 2U);
        QCOMPARE(names(records.front().game.moves()), "c3 e1");
        QCOMPARE(names(records.back().game.moves()), "b2 a3 c1");
        QCOMPARE(records.back().moverOf(0), records.front().moverOf(0));
        QCOMPARE(records.back().moverOf(0).name, "Left");
        // Or the table would be kept for longer than it was meant to be.
        QCOMPARE(Outsider{path_}.value("SELECT max(changed_at) FROM tables"), 1798227370);
    }

    void version1sShelvedScoreComesBackWithItsGame() {
        copyVersion1("server.sqlite", path_);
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
        copyVersion1("server.sqlite", path_);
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
        copyVersion1("server.sqlite", path_);
        QVERIFY(Outsider{path_}.run("UPDATE tables SET id = 'bad', state = '{' WHERE rowid = 1"));
        const auto store = Store::open(path_).value();
        QCOMPARE(codeOrOk(store->load("bad")), "store-damaged");
        QVERIFY(store->load(tableWithShelvedGame));
    }

    void readingVersion1ChangesNothingInIt() {
        copyVersion1("server.sqlite", path_);
        const QByteArray before = contentsOf(path_);
        QCOMPARE(Store::openToRead(path_)
                     .value()
                     ->historyOf(tableWithShelvedGame)
                     .records({})
                     .value()
                     .size(),
                 2U);
        QCOMPARE(contentsOf(path_), before);
    }

    void theGameThatVersion2PutOffIsTheWayBack() {
        TableState state = tableOf("human,easy", played("5"));
        QVERIFY(Store::open(path_).value()->save("id", {state}));
        Record putOff = tableOf("human,open", Game{Rules::four()}).record;
        putOff.lineup[1] = Player::guest("ana", "Ana");
        Outsider outsider{path_};
        QVERIFY(outsider.run("UPDATE tables SET state = json_set(state, '$.putOff', json('" +
                             textOf(encodeRecord(putOff)) + "'))"));
        QVERIFY(outsider.run("PRAGMA user_version = 2"));

        auto store = Store::open(path_).value();
        state = store->load("id").value();
        KeptTable kept{std::move(store), state};
        kept.resumeLastUnfinished();
        QCOMPARE(kept.state().rules(), Rules::four());
        QCOMPARE(kept.state().holders().back().name, "Ana");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
