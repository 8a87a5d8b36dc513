#include "support/games.h"
#include "support/suites.h"

using namespace gato;
using namespace gato::test;

class Swap2Test : public QObject {
    Q_OBJECT

private slots:
    void swap2KeepsToItsSteps() {
        using enum Swap2::Choice;
        const Game three = played("h8 h9 c3", Rules::gomoku());
        const Game five = played("h8 h9 c3 a1 a2", Rules::gomoku());
        QCOMPARE(Swap2::make(played("h8", Rules::gomoku()))->actor(three.restarted()), Mark::X);
        QCOMPARE(Swap2::make(three)->offers(three), (std::vector{Stay, Swap, Add}));
        QCOMPARE(Swap2::make(three, {Add})->stage(three), Swap2::Stage::PlaceTwo);
        QCOMPARE(Swap2::make(five, {Add})->actor(five), Mark::X);
        QCOMPARE(Swap2::make(five, {Add, Swap})->settledMoves(), 5U);
        QVERIFY(!Swap2::make(five) && !Swap2::make(three, {Add, Stay}) &&
                !Swap2::make(five, {Add, Add}));
        QVERIFY(!Swap2::make(Game{Rules::four()}));
        QVERIFY(!Swap2::make(Game::setUp(Rules::gomoku(), {{{7, 7}}}).value()));
        QVERIFY(!Swap2::make(Game::setUp(Rules::gomoku(), {}, Mark::O).value()));
    }

    void swap2OffersNothingOnceAPlayerHasResigned() {
        Game game = played("h8 h9 c3", Rules::gomoku());
        const Swap2 opening = Swap2::make(game).value();
        QVERIFY(game.forfeit(Mark::O, Ending::Resigned));
        QVERIFY(opening.offers(game).empty());
    }

    void theComputerTakesTheSideThatIsAhead() {
        QCOMPARE(suggestSide(played("h8 a1 h9", Rules::gomoku()), {.seed = 1, .nodes = 20'000}),
                 Mark::X);
        QCOMPARE(suggestSide(played("a1 h8 o15", Rules::gomoku()), {.seed = 1, .nodes = 20'000}),
                 Mark::O);
    }
};

const bool swap2Added = addSuite<Swap2Test>("swap2");

#include "swap2_test.moc"
