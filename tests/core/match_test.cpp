#include "printing.h"
#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

namespace {

constexpr auto starterWins = "1 4 2 5 3";        // X X X / O O . / . . .
constexpr auto secondWins = "1 4 2 5 9 6";       // X X . / O O O / . . X
constexpr auto nobodyWins = "1 2 3 5 4 6 8 7 9"; // X O X / X O O / O X X

void play(Match& match, const char* moves) {
    const Game game = played(moves);
    for (const Cell cell : game.moves()) {
        match.play(cell).value();
    }
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void loserStartsTheRematchAndTheScoreCarriesOn() {
        Match match;
        play(match, starterWins);
        QCOMPARE(match.nextStarter(), Mark::O);
        QCOMPARE(match.rematch().value(), Mark::O);
        QCOMPARE(match.game(), Game::start(Rules::classic(), Mark::O).value());
        play(match, secondWins);
        QCOMPARE(match.score().of(Mark::X), 2);
        QCOMPARE(match.score().of(Mark::O), 0);
        QCOMPARE(match.earlierScore(), Score{.wins = {1}});
        QCOMPARE(match.nextStarter(), Mark::O);
    }

    void inMisereTheMakerOfTheLineIsTheLoserWhoStarts() {
        Match match{played(starterWins, rulesOf({.misere = true}))};
        QCOMPARE(match.score(), (Score{.wins = {0, 1}}));
        QCOMPARE(match.nextStarter(), Mark::X);
    }

    void withMorePlayersTheSeatAfterTheWinnerStarts() {
        const Rules three = rulesOf({.width = 4, .height = 3, .players = 3});
        const Match match{played("a3 a2 a1 b3 b2 b1 d3 c2", three)};
        QCOMPARE(drawing(match.game()), "XX.X/OOO./AA..");
        QCOMPARE(match.nextStarter(), Mark::A);
        QCOMPARE(Match{played("a3 a2 a1 b3 b2 b1 d3 d2 c1", three)}.nextStarter(), Mark::X);
    }

    void afterADrawTheSecondToLastMoverStarts() {
        Match match;
        play(match, nobodyWins);
        QCOMPARE(match.rematch().value(), Mark::O);
        play(match, nobodyWins);
        QCOMPARE(match.rematch().value(), Mark::X);
        QCOMPARE(match.score(), Score{.draws = 2});

        const Match even{played("1 2 3 4", rulesOf({.width = 4, .height = 1, .k = 2}))}; // X O X O
        QCOMPARE(even.nextStarter(), Mark::X);
    }

    void rematchBeforeTheEndIsRefused() {
        Match match{played("5")};
        QVERIFY(!match.nextStarter());
        QCOMPARE(refusal(match.rematch()), Error::GameNotOver);
        QCOMPARE(match, Match{played("5")});
    }

    void resetEmptiesTheBoardForXAndKeepsTheScore() {
        Match match{played(starterWins)};
        QVERIFY(match.rematch() && match.play("5") && match.play("1") && match.undo());
        match.reset();
        QCOMPARE(match, (Match{Game{}, {.wins = {1}}}));
        QCOMPARE(refusal(match.redo()), Error::NothingToRedo);
    }

    void resetKeepsThePointOfAFinishedGame() {
        Match match{played(secondWins)};
        match.reset();
        QCOMPARE(match.score(), (Score{.wins = {0, 1}}));
    }

    void undoingAFinishedGameTakesBackItsPoint() {
        const Score earlier{.wins = {2, 3}, .draws = 4};
        for (const char* moves : {starterWins, nobodyWins}) {
            Match match{played(moves), earlier};
            const Score atTheEnd = match.score();
            QVERIFY(atTheEnd != earlier);
            QVERIFY(match.undo());
            QCOMPARE(match.score(), earlier);
            QVERIFY(match.redo());
            QCOMPARE(match.score(), atTheEnd);
        }
    }

    void undoDoesNotReachIntoThePreviousGame() {
        Match match{played(starterWins)};
        QVERIFY(match.rematch());
        QCOMPARE(refusal(match.undo()), Error::NothingToUndo);
        QCOMPARE(match.score().of(Mark::X), 1);
    }

    void matchesAreEqualOnlyInGameAndScore() {
        const Match match{played("5")};
        QVERIFY(match == Match{played("5")});
        QVERIFY(match != Match{played("1")});
        QVERIFY(match != Match{played("2")});
        QVERIFY(match != Match{played("4")});
        QVERIFY(match != Match(played("5"), {.wins = {0, 1}}));
        QVERIFY(match != Match(played("5"), {.draws = 1}));
    }
};

const bool matchAdded = gato::test::addSuite<MatchTest>("match");

#include "match_test.moc"
