#include "support/allocations.h"
#include "support/games.h"

#include <QTest>

#include <set>

using namespace gato;
using namespace gato::test;

namespace {

void collectHashes(Game& game, std::set<std::uint64_t>& hashes) {
    if (!hashes.insert(game.hash()).second) {
        return;
    }
    for (std::size_t index = 0; index < game.legalMovesView().size(); ++index) {
        game.play(game.legalMovesView()[index]).value();
        collectHashes(game, hashes);
        game.undo().value();
    }
}

} // namespace

// What a program's own search relies on.
class PlayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void eachClassicPositionHasOneHashOfItsOwn() {
        Game game;
        std::set<std::uint64_t> hashes;
        collectHashes(game, hashes);
        QCOMPARE(hashes.size(), std::size_t{5478});
    }

    void theHashKnowsWhoIsToMoveButNotWhoStarted() {
        const Game byO = Game::start(Rules::classic(), Mark::O).value();
        QCOMPARE(played("1 2 3 4").hash(), played("3 4 1 2").hash());
        QVERIFY(played("1 2").hash() != playMoves(byO, "2 1")->hash());
    }

    void aGameThatIsUsedAgainAllocatesNothing() {
        const Game start{Rules::gomoku()};
        Game game;
        const auto playOut = [&] {
            for (game = start; !game.isOver();) {
                game.play(game.legalMovesView().front()).value();
            }
        };
        playOut();
        QCOMPARE(allocationsOf(playOut).total, 0);
    }
};

QTEST_APPLESS_MAIN(PlayoutsTest)
#include "playouts_test.moc"
