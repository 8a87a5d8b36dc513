#include "referee.h"
#include "support/games.h"
#include "support/properties.h"

#include <QTest>

#include <algorithm>
#include <ranges>

using namespace gato;
using namespace gato::test;

namespace {

Referee refereeOf(const Game& game) {
    return {game.rules().options(), game.starter(), game.moves()};
}

bool agreesWithTheReferee(const Game& game) {
    const Referee referee = refereeOf(game);
    for (int index = 0; index < game.rules().cellCount(); ++index) {
        const Cell cell = game.rules().cellAt(index);
        if (game.at(cell) != referee.at(cell)) {
            return false;
        }
    }
    auto legal = game.legalMoves();
    std::ranges::sort(legal);
    std::vector viewed(game.legalMovesView().begin(), game.legalMovesView().end());
    std::ranges::sort(viewed);
    const auto lines = referee.lines();
    return game.status() == referee.status() && game.winner() == referee.winner() &&
           game.turn() == referee.turn() && legal == referee.legalMoves() && viewed == legal &&
           (lines.empty() ? game.line().empty() : std::ranges::count(lines, game.line()) == 1);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveOfAGameIsJudgedAsTheRefereeJudgesIt() {
        QVERIFY(rc::check([] {
            Game game = anyGame(anyRules(9));
            while (game.undo()) {
            }
            while (!game.isOver()) {
                game.play(anyLegalMove(game)).value();
                RC_ASSERT(agreesWithTheReferee(game));
            }
        }));
    }

    void refereeAgreesOnTheLargestBoards() {
        QVERIFY(rc::check([] { RC_ASSERT(agreesWithTheReferee(anyGame(anyRules(26)))); }));
    }

    void undoAndRedoWalkThroughTheSamePositions() {
        QVERIFY(rc::check([] {
            const Game whole = anyGame(anyRules(7));
            Game game = whole;
            for (const Cell move : std::views::reverse(whole.moves())) {
                RC_ASSERT(game.undo().value() == move);
                RC_ASSERT(agreesWithTheReferee(game));
            }
            for (const Cell move : whole.moves()) {
                RC_ASSERT(game.redo().value() == move);
            }
            RC_ASSERT(agreesWithTheReferee(game) && game == whole && game.undone().empty());
        }));
    }

    void undoBringsBackTheHashAndTheOrderOfTheLegalMoves() {
        QVERIFY(rc::check([] {
            const Game before = anyGame(anyRules(7));
            Game game = before;
            while (!game.isOver()) {
                game.play(anyLegalMove(game)).value();
                RC_ASSERT(game.hash() != before.hash());
            }
            while (game != before) {
                game.undo().value();
            }
            RC_ASSERT(game.hash() == before.hash());
            RC_ASSERT(std::ranges::equal(game.legalMovesView(), before.legalMovesView()));
        }));
    }

    void onlyLegalMovesAreAcceptedAndARefusalChangesNothing() {
        QVERIFY(rc::check([] {
            Game before = anyGame(anyRules(6));
            for (int undos = anyBetween(0, 2); undos > 0 && before.undo(); --undos) {
            }
            const auto legal = refereeOf(before).legalMoves();
            Game game = before;
            for (int column = -1; column <= before.rules().width(); ++column) {
                for (int row = -1; row <= before.rules().height(); ++row) {
                    const Cell cell{column, row};
                    const bool isLegal = std::ranges::count(legal, cell) == 1;
                    RC_ASSERT(game.check(cell).has_value() == isLegal);
                    if (!isLegal) {
                        RC_ASSERT_FALSE(game.play(cell).has_value());
                    }
                }
            }
            RC_ASSERT(agreesWithTheReferee(game) && game == before);
            RC_ASSERT(game.undone() == before.undone());
        }));
    }

    void gameComesBackFromItsWrittenMoves() {
        QVERIFY(rc::check([] {
            const Game game = anyGame(anyRules(26));
            const Game empty = Game::start(game.rules(), game.starter()).value();
            RC_ASSERT(playMoves(empty, names(game.moves())).value() == game);
        }));
    }
};

QTEST_APPLESS_MAIN(PropertiesTest)
#include "properties_test.moc"
