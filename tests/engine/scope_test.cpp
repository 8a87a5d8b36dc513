#include "engine/questions.h"
#include "engine/scope.h"
#include "playing.h"

#include <QTest>

using namespace gato;
using namespace gato::engine;
using namespace gato::test;

namespace {

/// A team as for rules that no search has declared.
Team uncovered(const Game& game) {
    auto terms = Team::Terms::of(game, {});
    terms.coverage = {};
    return Team{terms};
}

} // namespace

class ScopeTest : public QObject {
    Q_OBJECT

private slots:
    void aScopeLeavesOutEveryRuleThatItDoesNotName() {
        QVERIFY(Scope{}.covers(Rules::classic()));
        QVERIFY(!Scope{}.covers(rulesOf({.gravity = true})));
        QVERIFY(!Scope{}.covers(rulesOf({.misere = true})));
        QVERIFY(!Scope{}.covers(rulesOf({.exact = true})));
        QVERIFY(!Scope{}.covers(rulesOf({.players = 3})));
        QVERIFY(!Scope{.leastK = 4}.covers(Rules::classic()));
        QVERIFY(!Scope{.gravity = Scope::Rule::On}.covers(Rules::classic()));
    }

    void eachPresetHasItsSearches() {
        const auto of = [](const Rules& rules) { return Coverage::of(Game{rules}); };
        QVERIFY(of(Rules::gomoku()) == (Coverage{true, true, true, true}));
        QVERIFY(of(Rules::four()) == (Coverage{.thumb = true, .general = true, .solver = true}));
        QVERIFY(of(Rules::party()) == (Coverage{.thumb = true, .general = true}));
        QVERIFY(of(Rules::renju()) == (Coverage{.thumb = true, .patterns = true, .solver = true}));
    }

    void aGameOutOfScopeGetsNoProof() {
        const Game game = played("5 2 1 9"); // X O .
                                             // . X .   X has a fork.
                                             // . . O
        Team team = uncovered(game);
        const Limits limits = forNodes(5'000);
        QCOMPARE(solve(team, game, limits, Proof::Strong)->value, Value::Unknown);
        QVERIFY(!suggest(team, game, Level::Best, limits)->proven);
        const Analysis analysis = analyse(team, game, limits, nullptr).value();
        QCOMPARE(std::ranges::count(analysis, Value::Unknown, &MoveValue::value), 5);
        QCOMPARE(std::ranges::count(review(team, game, limits), false, &Judgement::proven), 4);
    }

    void aGameOutOfScopeIsStillPlayedSensibly() {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Best}) {
            Team team = uncovered(Game{});
            QCOMPARE(suggest(team, played("1 4 2 5"), level, unhurried())->reason, Reason::Wins);
            QCOMPARE(nameOf(suggest(team, played("1 5 2"), level, unhurried())->move), "c3");
        }
        Team team = uncovered(Game{});
        QCOMPARE(nameOf(suggest(team, Game{}, Level::Best, unhurried())->move), "b2");
    }
};

QTEST_APPLESS_MAIN(ScopeTest)
#include "scope_test.moc"
