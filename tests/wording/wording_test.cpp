#include "support/tables.h"
#include "wording/wording.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLanguageThatGatoSpeaksIsChosen() {
        QCOMPARE(Wording::of({"fr-FR", "es-419", "en"}).language(), "es");
        QCOMPARE(Wording::of({"en-GB", "es"}).language(), "en");
        QCOMPARE(Wording::of({"*", "", "de"}).language(), "en");
    }

    void twoLanguagesAreSpokenAtOnce() {
        QCOMPARE(Wording::of({"es"}).refusal(Error::Taken), "Esa casilla está ocupada.");
        QCOMPARE(Wording::english().refusal(Error::Taken), "That cell is taken.");
    }

    void eachViewerReadsTheirOwnStatus() {
        const Wording& words = Wording::english();
        auto state = tableOf("human,open", played("5"));
        QCOMPARE(words.status(state, Sender::owner()), "Waiting for someone to join as O");
        must(state, guest("ana"), command::Join{"%1 Ana"});
        QCOMPARE(words.status(state, guest("ana")), "Your turn (O)");
        QCOMPARE(words.status(state, Sender::owner()), "%1 Ana (O) to move");
        QCOMPARE(words.lastMove(state, Sender::owner()), "You played b2.");
        QCOMPARE(words.status(tableOf("human,human"), Sender::owner()), "X to move");
    }

    void theEndNamesTheWinnerAndTheNextStarter() {
        const Wording& words = Wording::english();
        const auto won = tableOf("human,easy", played("1 4 2 5 3"));
        QCOMPARE(words.status(won, Sender::owner()), "You win as X!");
        QCOMPARE(words.playAgain(won, Sender::owner()), "Play again? The computer (O) starts.");
        const auto misere = tableOf("human,human", played("1 4 2 5 3", rulesOf({.misere = true})));
        QCOMPARE(words.status(misere, Sender::owner()), "X made a line. O wins!");
    }

    void countsAgreeWithTheirNouns() {
        auto state = tableOf("human,open", played("5 1"));
        must(state, Sender::owner(), command::CountHint{});
        QCOMPARE(Wording::english().hintsUsed(state), "X has used 1 hint.");
        state.helpedHere.clear();
        must(state, Sender::owner(), command::CountHint{});
        QCOMPARE(Wording::english().hintsUsed(state), "X has used 2 hints.");
        QCOMPARE(Wording::of({"es"}).hintsUsed(state), "X ha usado 2 pistas.");
    }

    void aWinIsCountedInThePlayersOwnMoves() {
        const Suggestion win{
            .move = {1, 1}, .reason = Reason::ForcedWin, .proven = true, .plies = 5};
        QCOMPARE(Wording::english().suggestion(Game{}, win),
                 "b2 wins within 3 moves, whatever the reply.");
    }

    void quotedTextIsShortAndPlain() {
        QCOMPARE(quotable("a\x1b[31m\nb"), "a [31m b");
        QCOMPARE(quotable(QString(1000, u'x'), 3), "xxx…");
    }
};

QTEST_GUILESS_MAIN(WordingTest)
#include "wording_test.moc"
