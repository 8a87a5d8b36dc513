#include "support/tables.h"
#include "wording/wording.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstLanguageThatGatoSpeaksIsChosen() {
        QCOMPARE(Wording::of({"it-IT", "es-419", "en"}).language(), "es");
        QCOMPARE(Wording::of({"en-GB", "es"}).language(), "en");
        QCOMPARE(Wording::of({"*", "", "ko"}).language(), "en");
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

    void aMarkIsCalledByItsColourExceptInATerminal() {
        const auto state = tableOf("human,human,easy", played("1 2", Rules::party()));
        const Wording& words = Wording::english();
        QCOMPARE(words.status(state, Sender::owner()), "The computer (Green) is thinking…");
        QCOMPARE(words.forTerminal().status(state, Sender::owner()),
                 "The computer (A) is thinking…");
        QCOMPARE(words.judgement(Record::readyMade(Game{}), {{0, 0}, Mark::F, Verdict::Sound},
                                 Player::human("Ana")),
                 "Ana (♡) gave nothing away with a1.");
    }

    void aNameFromTheRightLeavesItsSentenceInOrder() {
        auto state = tableOf("open,human");
        must(state, guest("dana"), command::Join{"דנה"});
        const QString status = Wording::english().status(state, Sender::owner());
        QCOMPARE(status, "\u2068דנה\u2069 (X) to move");
        QVERIFY(!status.isRightToLeft());
    }

    void aNewcomerIsNotToldOfAnothersWinAsTheirOwn_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("called");
        QTest::newRow("named") << "Ana" << "Ana (X)";
        QTest::newRow("unnamed") << "" << "An earlier player (X)";
    }
    void aNewcomerIsNotToldOfAnothersWinAsTheirOwn() {
        QFETCH(QString, name);
        QFETCH(QString, called);
        const Wording& words = Wording::english();
        auto state = tableOf("open,human", played("1 4 2 5"));
        must(state, guest("ana"), command::Join{name});
        must(state, guest("ana"), typed("3"));
        must(state, guest("ana"), command::Free{Mark::X});
        must(state, guest("ben"), command::Join{});
        QCOMPARE(words.status(state, guest("ben")), called + " wins!");
        QCOMPARE(words.lastMove(state, guest("ben")), called + " played c3.");
        QCOMPARE(words.status(state, guest("ana")), "You win as X!");
    }

    void everyoneButWhoeverDidItIsTold() {
        const Wording& words = Wording::english();
        const Sender host = Sender::owner();
        const Sender ana = guest("ana");
        auto state = tableOf("open,human", played("1 4 2 5"));
        must(state, ana, command::Join{"Ana"});
        QCOMPARE(words.news(state, host), "Ana (X) joined.");
        QCOMPARE(words.news(state, ana), "");

        must(state, ana, typed("3"));
        must(state, host, command::Undo{});
        QCOMPARE(words.offer(state, ana), "O asks to take back c3, and the result with it.");
        must(state, ana, command::Accept{});
        QCOMPARE(words.news(state, host), "Ana (X) agreed.");

        // She sleeps through all of this, the host's move included.
        must(state, ana, typed("3"));
        must(state, host, command::Rematch{});
        must(state, host, command::AllowHints{false});
        must(state, host, typed("5"));
        must(state, ana, command::CountHint{}); // Outcomes counts one unasked.
        QCOMPARE(words.news(state, ana),
                 "The host started a rematch. You won the last game. The host turned hints off.");
        must(state, ana, typed("1"));
        QCOMPARE(words.news(state, ana), "");
    }

    void eachChangeHasItsOwnSentenceInEachLanguage() {
        const auto state = tableOf("human,open");
        QSet<QString> sentences;
        for (const auto& [kind, code] : codeTable<Change::Kind>) {
            QCOMPARE(parseCode<Change::Kind>(codeOf(kind)), kind);
            for (const char* language : {"en", "es"}) {
                sentences += Wording::of({language}).change({kind}, state, guest("ana"));
            }
        }
        // Staying and swapping both say which mark was chosen.
        QCOMPARE(sentences.size(), 2 * (std::ssize(codeTable<Change::Kind>) - 1));
    }

    // The compiler sees that each value has a sentence, so the first without one ends its enum.
    void everyValueHasACode() {
        const Wording& words = Wording::english();
        const auto pastCodes = []<typename Enum>(Enum) {
            return static_cast<Enum>(codeTable<Enum>.size());
        };
        QCOMPARE(words.refusal(pastCodes(Error{})), "");
        QCOMPARE(words.refusal(pastCodes(TableError{})), "");
        QCOMPARE(words.refusal(pastCodes(StoreError{})), "");
        QCOMPARE(words.change({pastCodes(Change::Kind{})}, tableOf("human,open"), guest("ana")),
                 "");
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
