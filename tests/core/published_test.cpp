#include "support/games.h"
#include "support/public_data.h"

#include <QFile>
#include <QTest>

#include <algorithm>
#include <cstdint>
#include <unordered_set>

using namespace gato;
using namespace gato::test;

namespace {

/// Visits each position after `game` that `enter` wants, given its key. A key is the sum over the
/// marks of `weights[cell]`, doubled for O, so it is known before the move is played.
template <typename Enter, typename Visit>
void walk(Game& game, const std::vector<std::uint64_t>& weights, std::uint64_t key,
          const Enter& enter, const Visit& visit) {
    if (!visit(game)) {
        return;
    }
    const int digit = game.turn() == Mark::X ? 1 : 2;
    for (const Cell cell : game.legalMoves()) {
        const std::uint64_t next = key + digit * weights[game.rules().indexOf(cell)];
        if (enter(next)) {
            game.play(cell).value();
            walk(game, weights, next, enter, visit);
            game.undo().value();
        }
    }
}

enum class Transpositions { Once, EachTime };

/// For boards of up to 16 cells, whose keys in base three index a table of bits.
template <typename Visit>
void forEachPosition(const Rules& rules, Transpositions transpositions, const Visit& visit) {
    std::vector<std::uint64_t> weights{1};
    while (std::ssize(weights) <= rules.cellCount()) {
        weights.push_back(weights.back() * 3);
    }
    std::vector<bool> seen(weights.back());
    const auto enter = [&](std::uint64_t key) {
        const bool again = seen[key];
        seen[key] = true;
        return !again || transpositions == Transpositions::EachTime;
    };
    Game game{rules};
    walk(game, weights, 0, enter, [&](const Game& position) {
        visit(position);
        return true;
    });
}

int countPositions(const Rules& rules) {
    int positions = 0;
    forEachPosition(rules, Transpositions::Once, [&](const Game&) { ++positions; });
    return positions;
}

/// As the UCI data set writes a final board: x, o or b for each cell, then whether X won.
QByteArray record(const Game& game) {
    QByteArray fields;
    for (int index = 0; index < game.rules().cellCount(); ++index) {
        const auto mark = game.at(game.rules().cellAt(index));
        fields.append(mark ? letterOf(*mark) : 'b').append(',');
    }
    return fields.toLower() + (game.winner() == Mark::X ? "positive" : "negative");
}

QByteArrayList finalClassicBoards() {
    QByteArrayList boards;
    forEachPosition(Rules::classic(), Transpositions::Once, [&](const Game& game) {
        if (game.isOver()) {
            boards.append(record(game));
        }
    });
    return boards;
}

} // namespace

class PublishedTest : public QObject {
    Q_OBJECT

private slots:
    void classicHas255168Games() {
        int games = 0;
        forEachPosition(Rules::classic(), Transpositions::EachTime,
                        [&](const Game& game) { games += game.isOver() ? 1 : 0; });
        QCOMPARE(games, 255168);
    }

    void classicHas5478PositionsOfWhich958AreFinal() {
        QCOMPARE(countPositions(Rules::classic()), 5478);
        QCOMPARE(finalClassicBoards().size(), 958);
    }

    void finalBoardsAndTheirWinnersAreThoseOfTheUciDataSet() {
        GATO_NEEDS_PUBLIC_DATA("tic-tac-toe.csv");
        QFile file{publicData("tic-tac-toe.csv")};
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        auto published = file.readAll().trimmed().split('\n').mid(1);
        auto ours = finalClassicBoards();
        std::sort(published.begin(), published.end());
        std::sort(ours.begin(), ours.end());
        QCOMPARE(ours, published);
    }

    void fourByFourHas9722011PositionsWithFourInARow() {
        QCOMPARE(countPositions(rulesOf({.width = 4, .height = 4, .k = 4})), 9722011);
    }

    void fourByFourHas6036001PositionsWithThreeInARow() {
        QCOMPARE(countPositions(rulesOf({.width = 4, .height = 4, .k = 3})), 6036001);
    }

    void sevenBySixWithGravityFollowsOeisA212693() {
        const QList<int> published{1,     7,     49,     238,    1120,   4263,
                                   16422, 54859, 184275, 558186, 1662623};
        Game game{Rules::four()};
        // A column has no gaps, so its digits 1 and 2 spell a unique number of seven bits.
        std::vector<std::uint64_t> weights;
        for (int index = 0; index < game.rules().cellCount(); ++index) {
            const Cell cell = game.rules().cellAt(index);
            weights.push_back(std::uint64_t{1} << (7 * cell.column + cell.row));
        }
        std::unordered_set<std::uint64_t> seen;
        QList<int> counted(published.size());
        walk(
            game, weights, 0, [&](std::uint64_t key) { return seen.insert(key).second; },
            [&](const Game& position) {
                const auto ply = std::ssize(position.moves());
                ++counted[ply];
                return ply + 1 < counted.size();
            });
        QCOMPARE(counted, published);
    }
};

QTEST_APPLESS_MAIN(PublishedTest)
#include "published_test.moc"
