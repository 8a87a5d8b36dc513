#include "playing.h"

#include <QTest>

#include <map>

using namespace gato;
using namespace gato::test;

namespace {

constexpr std::array levels{Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Best};

/// Takes a win, blocks, and otherwise moves at random.
Cell casualMove(const Game& game, Chance& chance) {
    for (const auto& moves : {lineMoves(game), safeMoves(game)}) {
        if (!moves.empty()) {
            return chance.pick(moves);
        }
    }
    return chance.pick(game.legalMoves());
}

struct Record {
    int wins = 0;
    int losses = 0;
    int singleThreats = 0;
    int blocks = 0;
};

Record againstCasualPlayer(Level level) {
    Chance chance;
    Record record;
    for (int round = 0; round < 1000; ++round) {
        Game game = Game::start(Rules::classic(), markAt(round % 2)).value();
        while (!game.isOver()) {
            const bool isComputer = game.turn() == Mark::X;
            const Cell move = isComputer ? suggested(game, level, unhurried(round)).move
                                         : casualMove(game, chance);
            if (const auto safe = safeMoves(game); isComputer && lineMoves(game).empty() &&
                                                   safe.size() == 1 && game.moves().size() < 8) {
                ++record.singleThreats;
                record.blocks += move == safe.front() ? 1 : 0;
            }
            game.play(move).value();
        }
        record.wins += game.winner() == Mark::X ? 1 : 0;
        record.losses += game.winner() == Mark::O ? 1 : 0;
    }
    return record;
}

std::string selfPlayed(const Rules& rules, Level level, std::optional<std::uint64_t> seed) {
    Game game{rules};
    Limits limits = unhurried();
    limits.seed = seed;
    while (!game.isOver()) {
        game.play(suggested(game, level, limits).move).value();
    }
    return names(game.moves());
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsRefused() {
        for (const Level level : levels) {
            QCOMPARE(suggest(played("1 4 2 5 3"), level).error(), Error::GameOver);
        }
    }

    void everyLevelMovesLegallyUnderAnyRules() {
        Chance chance;
        for (int round = 0; round < 200; ++round) {
            const Game game = chance.game(chance.rules(round % 4 == 0 ? 26 : 9, 8));
            for (const Level level : levels) {
                QVERIFY(game.check(suggested(game, level, forPolls(5, round)).move));
            }
        }
    }

    void randomIsUniform() {
        std::map<Cell, int> counts;
        for (int seed = 0; seed < 7000; ++seed) {
            ++counts[suggested(played("1 2"), Level::Random, unhurried(seed)).move];
        }
        QCOMPARE(counts.size(), std::size_t{7});
        for (const auto& [cell, count] : counts) {
            QVERIFY2(count > 900 && count < 1100, nameOf(cell).c_str());
        }
    }

    void aSeedRepeatsAGameAndGamesVaryOtherwise() {
        for (const Level level : {Level::Random, Level::Easy, Level::Medium, Level::Hard}) {
            for (const Rules& rules : {Rules::four(), Rules::party()}) {
                QCOMPARE(selfPlayed(rules, level, 7), selfPlayed(rules, level, 7));
                std::set<std::string> games;
                for (int round = 0; round < 40 && games.size() < 3; ++round) {
                    games.insert(selfPlayed(rules, level, std::nullopt));
                }
                QCOMPARE(games.size(), std::size_t{3});
            }
        }
    }

    void aBeginnerOftenBeatsEasyWhichStillTries() {
        const auto [wins, losses, singleThreats, blocks] = againstCasualPlayer(Level::Easy);
        qInfo("easy won %d and lost %d; it blocked %d of %d", wins, losses, blocks, singleThreats);
        QVERIFY(losses >= 330 && losses <= 700);
        QVERIFY(2 * blocks >= singleThreats);
        QVERIFY(wins > 0);
    }

    void bestNeverLosesClassic() {
        const Record record = againstCasualPlayer(Level::Best);
        qInfo("best won %d", record.wins);
        QCOMPARE(record.losses, 0);
    }

    void fromMediumUpNoWinOrBlockIsMissedUnderAnyRules() {
        Chance chance;
        int pressed = 0;
        for (int round = 0; round < 1200; ++round) {
            const Game game = chance.game(chance.rules(6, 8));
            const auto lines = lineMoves(game);
            const auto safe = safeMoves(game);
            const auto legal = game.legalMoves();
            for (const Level level : {Level::Medium, Level::Hard, Level::Best}) {
                const Cell move = suggested(game, level, forPolls(3, round)).move;
                if (game.rules().misere()) {
                    QCOMPARE(holds(lines, move), lines == legal);
                } else if (!lines.empty()) {
                    QVERIFY(holds(lines, move));
                } else if (!safe.empty() && safe != legal) {
                    ++pressed;
                    QVERIFY2(holds(safe, move), qPrintable(QString::number(round)));
                }
            }
        }
        QVERIFY(pressed > 60);
    }

    void theNextPlayersWinIsStoppedFirst() {
        const Rules rules = rulesOf({.width = 7, .height = 7, .k = 3, .players = 3});
        const Game game = played("d4 a1 g7 d7 a2 g6", rules); // O threatens a3, and A g5.
        for (const Level level : {Level::Medium, Level::Hard, Level::Best}) {
            QCOMPARE(nameOf(suggested(game, level).move), "a3");
        }
    }

    void anOverlineIsNoWinWithExactlyK() {
        const Rules rules = rulesOf({.width = 9, .height = 9, .exact = true});
        const Game game = played("a1 a9 b1 b9 c1 c9 e1 i5 f1 d9", rules); // d1 would make six.
        for (const Level level : {Level::Medium, Level::Hard, Level::Best}) {
            QCOMPARE(nameOf(suggested(game, level).move), "e9");
        }
    }

    void hardSeesForksAndShortWins() {
        const Game twoTwos = played("h8 a1 i8 a15 j9 o1 j10 o15", Rules::gomoku());
        for (int seed = 0; seed < 10; ++seed) {
            // A corner would let X fork.
            const Cell edge = suggested(played("1 5 9"), Level::Hard, unhurried(seed)).move;
            QCOMPARE((edge.column + edge.row) % 2, 1);
            const Suggestion win = suggested(twoTwos, Level::Hard, unhurried(seed));
            QCOMPARE(win.reason, Reason::ForcedWin);
            QCOMPARE(win.plies, 5);
        }
    }
};

QTEST_APPLESS_MAIN(LevelsTest)
#include "levels_test.moc"
