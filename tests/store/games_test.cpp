#include "record/codes.h"
#include "support/kept_table.h"
#include "support/outsider.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

const Sender ana = guest("ana");
const Sender ben = guest("ben");

/// Like `easy 1 0 0 2`: the rival, and the wins without help and with it, draws and losses.
QStringList talliesOf(const KeptTable& kept, const QString& person) {
    QStringList lines;
    const auto tallies = kept.store->games().talliesOf(person).value();
    for (const Tally& tally : tallies) {
        QString line =
            tally.rival.name + (tally.rival.isComputer() ? codeOf(tally.rival) : QString{});
        for (const int games : tally.games) {
            line += QString{" %1"}.arg(games);
        }
        lines += line;
    }
    return lines;
}

} // namespace

class GamesTest : public QObject {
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
        QVERIFY(kept.records().front() == kept.state().record);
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
        const Record record = kept.records().front();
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
        QCOMPARE(kept.games({.people = ana.people}), QStringList{"b2 a3"});
        QCOMPARE(kept.games({.people = ben.people}), QStringList{"a3"});
        QCOMPARE(kept.games({.opponent = ana.people.front()}), QStringList{"b2 a3"});
        QCOMPARE(kept.games({.before = kept.state().record.id, .table = "id"}),
                 QStringList{"b2 a3"});
        QVERIFY(kept.games({.people = ben.people, .rules = Rules::four()}).isEmpty());

        GameQuery page{.people = ana.people + ben.people, .limit = 1};
        QCOMPARE(kept.games(page), QStringList{"a3"});
        page.before = kept.store->games().list(page).value().next;
        QCOMPARE(kept.games(page), QStringList{"b2 a3"});
        QVERIFY(!kept.store->games().list(page).value().next);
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
        QCOMPARE(talliesOf(kept, kept.owners().front()), QStringList{"easy 1 2 1 1"});
    }

    void twoPeopleHaveARecordAgainstEachOtherThatFollowsATakeback() {
        KeptTable kept{"open,open"};
        kept.send(ana, command::Join{"Ana"});
        kept.send(ben, command::Join{"Ben"});
        kept.play("1 4 2 5 3");
        QCOMPARE(talliesOf(kept, ana.people.front()), QStringList{"Ben 1 0 0 0"});
        QCOMPARE(talliesOf(kept, ben.people.front()), QStringList{"Ana 0 0 0 1"});
        QCOMPARE(kept.games({.people = {kept.owners().back()}}).size(), 1);
        kept.send(command::Undo{});
        QCOMPARE(talliesOf(kept, ana.people.front()), QStringList{});
    }

    void deletingGamesLeavesTheBoardAndTheScores() {
        KeptTable kept{"human,easy"};
        kept.play("1 4 2 5 3");
        kept.send(command::NewGame{Game{}, lineupOf("human,hard")});
        kept.play("5");
        const qint64 unfinished = kept.state().record.place;
        kept.send(command::Reset{});
        kept.play("9");
        QVERIFY(kept.table.lastUnfinished());

        QVERIFY(kept.store->games().remove(kept.owners(), unfinished));
        QCOMPARE(codeOrOk(kept.table.lastUnfinished()), "nothing-to-restore");
        QCOMPARE(kept.games().size(), 2);

        QVERIFY(kept.store->games().remove(kept.owners(), std::nullopt));
        kept.send(command::Rename{Mark::X, "Eva"});
        QVERIFY(kept.games().isEmpty());
        QVERIFY(kept.store->games().players().value().empty());
        kept.send(command::NewGame{Game{}, {Player::human("Eva"), Player::computer(Level::Easy)}});
        QCOMPARE(kept.score(), "1-0");
    }

    void aGameStaysWithAGuestWhateverItsHostDoes() {
        KeptTable kept{Store::open(path_).value(), tableOf("human,open")};
        kept.send(ana, command::Join{"Ana"});
        kept.play("1 4 2 5 3");
        QVERIFY(kept.store->games().remove(kept.owners(), std::nullopt));
        kept.send(command::Free{Mark::O});
        QVERIFY(kept.store->remove("id"));
        QVERIFY(kept.games().isEmpty());
        QCOMPARE(kept.games({.people = ana.people}), QStringList{"a3 a2 b3 b2 c3"});

        QVERIFY(kept.store->games().remove(ana.people, std::nullopt));
        QCOMPARE(
            Outsider{path_}.value("SELECT count(*) FROM (SELECT 1 FROM games UNION ALL SELECT 1 "
                                  "FROM game_players UNION ALL SELECT 1 FROM scores)"),
            0);
    }

    void onAServerEachPersonsOldestGamesMakeRoom() {
        const StoreLimits limits{.gamesOfPerson = 2, .scoresOfTable = 2};
        KeptTable kept{Store::open(path_, {.limits = limits}).value(), tableOf("human,open")};
        for (const char* key : {"a", "b", "c", "d"}) {
            kept.send(guest(key), command::Join{key});
            kept.send(command::Reset{});
            kept.play("1 4 2 5 3");
            kept.send(command::Free{Mark::O});
        }
        const auto records = kept.records();
        QCOMPARE(records.size(), 2U);
        QCOMPARE(records.back().holder(Mark::O).name, "c");
        QCOMPARE(kept.games({.people = guest("a").people}).size(), 1);
        QCOMPARE(Outsider{path_}.value("SELECT count(*) FROM scores"), 2);
    }

    void onAServerStudiesAndShortLinksAreLimitedAndOneThatComesTwiceIsOne() {
        const StoreLimits limits{.studiesOfPerson = 2, .things = 3};
        const auto store = Store::open(path_, {.limits = limits}).value();
        const auto keep = [&](const char* person, const char* moves) {
            return codeOrOk(store->games().keepNotes(person, Record::readyMade(played(moves)))) +
                   ' ' +
                   codeOrOk(store->games().keepSnapshot(person, QString{person} + moves, moves));
        };
        QCOMPARE(keep("ana", "1"), "ok ok");
        QCOMPARE(keep("ana", "1"), "ok ok");
        QCOMPARE(keep("ana", "2"), "ok ok");
        QCOMPARE(keep("ana", "3"), "too-many-studies too-many-studies");
        QCOMPARE(keep("ben", "1"), "ok ok");
        QCOMPARE(keep("ben", "2"), "no-room no-room");
        QVERIFY(store->games().remove({"ana"}, std::nullopt));
        QCOMPARE(keep("ben", "2"), "ok no-room");
    }

    void aRecordThatCannotBeReadCostsOnlyItself() {
        KeptTable kept{Store::open(path_).value(), tableOf("human,human")};
        for (const char* move : {"1", "2", "3"}) {
            kept.play(move);
            kept.send(command::Reset{});
        }
        const qint64 second = kept.records()[1].place;
        QVERIFY(Outsider{path_}.run(
            QString{"UPDATE games SET record = '{' WHERE place = %1"}.arg(second)));
        QCOMPARE(kept.games({.limit = 2}), (QStringList{"c3", "a3"}));
        QCOMPARE(kept.store->games().list({kept.owners()}).value().unreadable, std::vector{second});
    }

    void aMoveAndItsRecordAreStoredTogetherOrNotAtAll() {
        KeptTable kept{Store::open(path_).value(), tableOf("human,human")};
        kept.play("5");
        QVERIFY(Outsider{path_}.run("CREATE TRIGGER failing BEFORE UPDATE ON tables BEGIN "
                                    "SELECT raise(FAIL, 'no'); END"));
        QCOMPARE(codeOrOk(kept.table.submit(Sender::owner(), typed("1"))), "store-failed");
        QCOMPARE(kept.games(), QStringList{"b2"});
    }
};

QTEST_GUILESS_MAIN(GamesTest)
#include "games_test.moc"
