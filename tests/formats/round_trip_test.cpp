#include "formats/game_file.h"
#include "support/games.h"
#include "support/properties.h"

#include <QTest>

using namespace gato;
using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

QStringList anyNames(int players) {
    const QStringList choices{{}, u"Ana"_s, u"José Ñ."_s, u"猫 \"7\""_s, u"a, b"_s, u"Standard"_s};
    QStringList names;
    while (names.size() < players) {
        names += choices[anyBetween(0, static_cast<int>(choices.size()) - 1)];
    }
    return names;
}

Game anyPsqGame() {
    Game game{rulesOf({.width = anyBetween(5, 26),
                       .height = anyBetween(2, 26),
                       .k = 5,
                       .exact = anyBetween(0, 1) == 1})};
    for (int left = anyBetween(0, 120); left > 0 && !game.isOver(); --left) {
        game.play(anyLegalMove(game)).value();
    }
    return game;
}

void assertRoundTrip(FileFormat format, const Game& game) {
    const QStringList names = anyNames(game.rules().players());
    const GameFile read =
        parseGameFile(gameFileBytes(format, Record::readyMade(game, names)).value()).value();
    RC_ASSERT(read.record.game == game);
    RC_ASSERT(namesOf(read.record.lineup).join(u'|').toStdString() ==
              names.join(u'|').toStdString());
    RC_ASSERT(read.warnings.empty());
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyGameComesBackFromGato() {
        QVERIFY(rc::check([] { assertRoundTrip(FileFormat::Gato, anyGame(anyRules(12))); }));
    }

    void anyFiveInARowComesBackFromPsq() {
        QVERIFY(rc::check([] { assertRoundTrip(FileFormat::Psq, anyPsqGame()); }));
    }

    void psqKeepsAGameWholeOrRefusesIt() {
        QVERIFY(rc::check([] {
            const Game game = anyGame(anyRules(7, 3));
            if (const auto bytes = gameFileBytes(FileFormat::Psq, Record::readyMade(game))) {
                RC_ASSERT(parseGameFile(*bytes).value().record.game == game);
            } else {
                RC_ASSERT(std::get<FileFault>(bytes.error().cause) == FileFault::DoesNotFitPsq);
            }
        }));
    }

    void aGatoFileThatWasCutShortIsRefused() {
        QVERIFY(rc::check([] {
            const auto bytes =
                gameFileBytes(FileFormat::Gato, Record::readyMade(anyGame(anyRules(5))))->trimmed();
            RC_ASSERT(
                !parseGameFile(bytes.left(anyBetween(0, static_cast<int>(bytes.size()) - 1))));
        }));
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
