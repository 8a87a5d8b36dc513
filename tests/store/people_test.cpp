#include "support/games.h"
#include "support/kept_table.h"
#include "support/outsider.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

/// Whoever is on the phone with `key` now.
Sender phone(const KeptTable& kept, const QByteArray& key) {
    return kept.state().senderFor(kept.store->deviceOf(key).value());
}

Device deviceWith(Store& store, const QByteArray& key, const QStringList& names) {
    Device device = store.deviceOf(key).value();
    for (const QString& name : names) {
        device.add(name);
    }
    store.people().keep(device).value();
    return device;
}

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() { path_ = folder_.emplace().filePath("gato.sqlite"); }

    void aPhoneThatIsHandedOverHoldsTwoPeople() {
        KeptTable kept{"human,open"};
        kept.send(phone(kept, "p"), command::Join{"Ana"});
        for (const char* move : {"1", "4", "2", "5", "9", "6"}) {
            kept.send(kept.state().isTurnOf(Sender::owner()) ? Sender::owner() : phone(kept, "p"),
                      typed(move));
        }
        const QString ana = kept.state().player(Mark::O).id;
        kept.send(phone(kept, "p"), command::Free{Mark::O});
        kept.send(phone(kept, "p"), command::Join{"Ben"});
        QCOMPARE(kept.score(), "0-0");
        QCOMPARE(kept.records().front().holder(Mark::O).name, "Ana");
        QVERIFY(kept.games({.people = {kept.state().player(Mark::O).id}}).isEmpty());

        kept.send(phone(kept, "p"), command::Free{Mark::O});
        kept.send(phone(kept, "p"), command::Join{"ANA"});
        QCOMPARE(kept.state().player(Mark::O).id, ana);
        QCOMPARE(kept.state().player(Mark::O).name, "Ana");
        QCOMPARE(kept.score(), "0-1");
    }

    void anotherPhoneWithTheSameNameIsAnotherPerson() {
        KeptTable kept{"open,open"};
        kept.send(phone(kept, "p"), command::Join{"Ana"});
        kept.send(phone(kept, "q"), command::Join{"Ana"});
        QVERIFY(kept.state().player(Mark::X).id != kept.state().player(Mark::O).id);
    }

    void aNewNameReachesEveryTableAndGame() {
        KeptTable kept{"human,open"};
        kept.send(guest("p"), command::Join{"Ana"});
        kept.play("1 4 2 5 3");
        kept.send(command::Rematch{});
        QVERIFY(kept.store->save("asleep", {kept.state()}));
        Device device = kept.store->deviceOf("p").value();
        device.put({device.playing().id, "Anita", Picture::Fish});
        QVERIFY(kept.store->people().keep(device));

        QTRY_COMPARE(kept.state().player(Mark::O).person(), device.playing());
        QCOMPARE(kept.state().changes.back().what, Change::Kind::Rename);
        QCOMPARE(kept.store->load("asleep").value().player(Mark::O).name, "Anita");
        QCOMPARE(kept.records().back().holder(Mark::O).name, "Anita");
    }

    void someoneAloneHasNoPictureAndTwoHaveOneEach() {
        Device device{"p"};
        device.add("Ana");
        QCOMPARE(device.playing().picture, Picture::None);
        device.add("Ben", Picture::Sun);
        QCOMPARE(device.people[0].picture, Picture::Moon);
        QCOMPARE(device.people[1].picture, Picture::Sun);
    }

    void aLinkAddsOnePersonOnceAndTheirOtherDevicesAreTold() {
        const auto store = Store::open(path_).value();
        StoredPeople people = store->people();
        const Person ben = deviceWith(*store, "old", {"Ana", "Ben"}).people.back();
        QVERIFY(people.offerHandover(ben.id, "link"));
        QCOMPARE(people.personOfHandover("link").value(), ben);
        QCOMPARE(codeOrOk(people.spendHandover("guess", "new")), "link-spent");
        QVERIFY(people.spendHandover("link", "new"));
        QCOMPARE(codeOrOk(people.spendHandover("link", "third")), "link-spent");
        QCOMPARE(store->deviceOf("new").value().people, std::vector{ben});
        QCOMPARE(store->deviceOf("new").value().continued, QStringList{});
        QCOMPARE(store->deviceOf("old").value().continued, QStringList{ben.id});

        QVERIFY(people.offerHandover(ben.id, "late"));
        QVERIFY(Outsider{path_}.run("UPDATE handovers SET made_at = made_at - 601"));
        QCOMPARE(codeOrOk(people.spendHandover("late", "third")), "link-spent");
    }

    void someoneWhoIsForgottenKeepsTheirGamesAndIsNotMadeAgain() {
        KeptTable kept{"human,open"};
        kept.send(guest("p"), command::Join{"Ana"});
        kept.play("1 4");
        Device device = kept.store->deviceOf("p").value();
        const QString ana = device.playing().id;
        device.forget(ana);
        QVERIFY(kept.store->people().keep(device));
        QVERIFY(kept.state().marksOf(phone(kept, "p")).empty());
        QCOMPARE(kept.games({.people = {ana}}).size(), 1);
        QVERIFY(deviceWith(*kept.store, "p", {"Ana"}).playing().id != ana);
    }

    void aGuestWhoIsErasedLeavesNoNameBehind() {
        KeptTable kept{Store::open(path_).value(), tableOf("human,open")};
        kept.send(guest("p"), command::Join{"Zenobia"});
        kept.play("1 4 2 5 3");
        kept.send(command::Free{Mark::O});
        QVERIFY(kept.store->people().erase(guest("p").people.front()));
        QTRY_COMPARE(kept.state().record.holder(Mark::O).name, "");
        QCOMPARE(kept.games().size(), 1);
        QVERIFY(kept.games({.people = guest("p").people}).isEmpty());
        QCOMPARE(
            Outsider{path_}.value(
                "SELECT count(*) FROM (SELECT state AS text FROM tables UNION ALL SELECT record "
                "FROM games UNION ALL SELECT player FROM game_players UNION ALL SELECT name "
                "FROM people) WHERE text LIKE '%Zenobia%'"),
            0);
    }

    void nobodySitsTwiceByComingFromTwoDevices() {
        KeptTable kept{"human,open"};
        const Device window = deviceWith(*kept.store, Device::windowKey, {"Leo"});
        QVERIFY(kept.store->people().offerHandover(window.people.back().id, "link"));
        QVERIFY(kept.store->people().spendHandover("link", "p"));
        kept.send(phone(kept, "p"), command::Join{});
        const command::Reseat twice{{Player::human("Leo"), Player::open()}};
        QCOMPARE(codeOrOk(kept.table.submit(Sender::owner(), twice)), "already-seated");
    }

    void aServerLimitsThePeopleOfADeviceAndOfAll() {
        const auto store =
            Store::open(path_, {.limits = StoreLimits{.peopleOfDevice = 5, .things = 1}}).value();
        Device full = deviceWith(*store, "p", {"a", "b", "c", "d", "e"});
        full.add("f");
        QCOMPARE(codeOrOk(store->people().keep(full)), "too-many-people");
        Device other = deviceWith(*store, "q", {"a", "b", "c", "d"});
        other.add("e");
        QCOMPARE(codeOrOk(store->people().keep(other)), "no-room");
    }

    void aServerKeepsAPersonUntilLongAfterTheirLastVisit() {
        const auto store = Store::open(path_, {.limits = StoreLimits{}}).value();
        const QDateTime start = QDateTime::currentDateTimeUtc();
        for (const char* key : {"visits", "never"}) {
            QVERIFY(store->games().keepNotes(deviceWith(*store, key, {key}).playing().id,
                                             Record::readyMade(played("5"))));
        }
        store->setClock([&] { return start.addDays(50); });
        QVERIFY(store->people().visit("visits"));
        QVERIFY(store->sweep({start.addDays(1), start}, 0));
        QCOMPARE(store->deviceOf("visits").value().people.size(), 1U);
        QCOMPARE(store->deviceOf("never").value().people.size(), 0U);
        QCOMPARE(Outsider{path_}.value("SELECT count(*) FROM games"), 1);
    }
};

QTEST_GUILESS_MAIN(PeopleTest)
#include "people_test.moc"
