#include "support/tournaments.h"
#include "tournament/pairing.h"
#include "tournament/standings.h"
#include "wording/cross_table.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

namespace {

/// A bye is a meeting with nobody.
int meetings(const Tournament& tournament, const QString& a, const QString& b) {
    return static_cast<int>(std::ranges::count_if(tournament.pairings, [&](const Pairing& pairing) {
        return pairing.players.contains(a) && pairing.opponentOf(a) == b;
    }));
}

bool canBePaired(const Tournament& tournament, QStringList left) {
    if (left.isEmpty()) {
        return true;
    }
    const QString first = left.takeFirst();
    return std::ranges::any_of(left, [&](const QString& other) {
        QStringList rest = left;
        rest.removeOne(other);
        return meetings(tournament, first, other) == 0 && canBePaired(tournament, rest);
    });
}

bool hasRoundLeft(const Tournament& tournament) {
    QStringList playing;
    for (const Entrant& entrant : tournament.entrants) {
        if (!entrant.hasLeft) {
            playing += entrant.player.id;
        }
    }
    const bool isField = playing.size() > 1;
    playing.resize(playing.size() + playing.size() % 2);
    return isField && canBePaired(tournament, playing);
}

QString namesIn(const std::vector<Placing>& standings) {
    QStringList names;
    for (const Placing& placing : standings) {
        names += QString::number(placing.rank) + placing.entrant->player.name;
    }
    return names.join(u' ');
}

} // namespace

class PairingTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundIsFoundWheneverBruteForceFindsOne() {
        std::mt19937 random{1};
        int stuck = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Tournament tournament =
                fieldOf(2 + trial % 8, 1 + static_cast<int>(random() % 12), QString::number(trial));
            while (!tournament.end) {
                QVERIFY(hasRoundLeft(tournament));
                startRound(tournament);
                if (random() % 4 == 0 && tournament.entrants.size() < 10) {
                    enter(tournament, "Late");
                }
                if (random() % 4 == 0) {
                    give(tournament,
                         order::Withdraw{
                             tournament.entrants[random() % tournament.entrants.size()].player.id});
                }
                decideAtRandom(tournament, random);
            }
            stuck += tournament.end == Tournament::End::NoPairing;
            QVERIFY(tournament.end == Tournament::End::Rounds || !hasRoundLeft(tournament));
            for (const Pairing& pairing : tournament.pairings) {
                QCOMPARE(meetings(tournament, pairing.players.front(), pairing.players.value(1)),
                         1);
            }
        }
        QVERIFY(stuck > 30);
    }

    void withEnoughRoundsEveryoneMeetsEveryone() {
        std::mt19937 random{2};
        for (int players = 2; players <= 16; ++players) {
            Tournament tournament = fieldOf(players, players - 1 + players % 2);
            while (!tournament.end) {
                startRound(tournament);
                decideAtRandom(tournament, random);
            }
            QCOMPARE(std::ranges::count(tournament.pairings, false, &Pairing::isBye),
                     players * (players - 1) / 2);
        }
    }

    void inASwissWinnersMeetWinnersAndTheLastHasTheBye() {
        Tournament tournament = fieldOf(15, 3);
        for (int round = 1; round <= 3; ++round) {
            QHash<QString, int> before;
            for (const Placing& placing : standingsOf(tournament)) {
                before[placing.entrant->player.id] = placing.halves;
            }
            startRound(tournament);
            for (const Tournament now = tournament; const Pairing& pairing : now.latestPairings()) {
                QCOMPARE(before[pairing.players.front()], before.value(pairing.players.value(1)));
                if (!pairing.isBye()) {
                    give(tournament, order::Decide{pairing.table, {4, 0}});
                }
            }
        }
    }

    void tiesGoByBuchholzAndThenBySonnebornBerger() {
        Tournament tournament = fieldOf(4, 3);
        const auto result = [&](int round, int a, int b, Halves halves) {
            tournament.pairings.push_back(
                {round,
                 {tournament.entrants[a].player.id, tournament.entrants[b].player.id},
                 "t",
                 halves,
                 true});
        };
        result(1, 0, 1, {4, 0});
        result(1, 2, 3, {4, 0});
        QCOMPARE(namesIn(standingsOf(tournament)), "1P0 1P2 3P1 3P3");
        result(2, 0, 3, {0, 4});
        result(2, 1, 2, {2, 2});
        QCOMPARE(namesIn(standingsOf(tournament)), "1P2 2P3 3P0 4P1");
        result(3, 0, 2, {2, 2});
        result(3, 1, 3, {2, 2});
        QCOMPARE(namesIn(standingsOf(tournament)), "1P2 2P0 2P3 4P1");
        // All have met, so equal points mean equal Buchholz. P0 has beaten the winner.
        tournament.pairings.clear();
        result(1, 0, 2, {4, 0});
        result(1, 1, 3, {0, 4});
        result(2, 0, 1, {0, 4});
        result(2, 2, 3, {4, 0});
        result(3, 0, 3, {2, 2});
        result(3, 1, 2, {0, 4});
        QCOMPARE(namesIn(standingsOf(tournament)), "1P2 2P0 3P3 4P1");
    }

    void aFullFieldRefusesOneMore() {
        const Tournament full = fieldOf(Tournament::mostPlayers, 7);
        QCOMPARE(codeOf(after(full, {}, order::Enter{Player::guest({"late", "Late"})}).error()),
                 "tournament-full");
    }

    void aProposalFitsItsTime() {
        for (const Rules& rules : Plan::usualGames()) {
            for (const int minutes : Plan::usualMinutes) {
                const Plan plan = Plan::proposed(rules, false, std::chrono::minutes{minutes});
                QVERIFY(plan.check() && plan.rounds >= 3 && plan.length().count() <= minutes);
            }
        }
    }

    void namesStayTextInASpreadsheet() {
        Tournament tournament = fieldOf(0, 1);
        for (const char* name : {"=1+1", "007", "Ana \"A\", jr", "ana \"a\", jr"}) {
            enter(tournament, name);
        }
        const QByteArray csv = crossTableCsv(Wording::english(), tournament);
        for (const char* cell :
             {R"(,"'=1+1",)", R"(,"'007",)", R"(,"Ana ""A"", jr",)", R"(,"ana ""a"", jr 2",)"}) {
            QVERIFY2(csv.contains(cell), cell);
        }
    }
};

QTEST_GUILESS_MAIN(PairingTest)
#include "pairing_test.moc"
