// The line editor, key by key at a pseudo-terminal.
#include "program.h"

#include <QTest>

using namespace gato::test;
using namespace Qt::StringLiterals;

namespace {

const QString twoPeople = u"--seats human,human"_s;

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void arrowKeysEditALine() {
        Program cli{twoPeople, Link::Terminal};
        QVERIFY(answers(cli, u"2\x1b[D"
                             "b"_s));
        GATO_PRINTS(cli, u"X played b2."_s);
        QVERIFY(answers(cli, u"\x1b[A"_s));
        GATO_PRINTS(cli, u"That cell is taken."_s);
    }

    void aClockRunsOutAfterAKeyThatWaitsForAnother() {
        // Esc, half an arrow, Ctrl-V, Ctrl-R, Alt-X and half a letter.
        for (const char* key : {"\x1b", "\x1b[", "\x16", "\x12", "\x1bx", "\xc3"}) {
            Program cli{twoPeople + u" --clock 0.02"_s, Link::Terminal};
            QVERIFY(answers(cli, u"5|1"_s));
            GATO_PRINTS(cli, u"> "_s);
            cli.send(key);
            GATO_PRINTS(cli, u"X ran out of time."_s);
            GATO_PRINTS(cli, u"Play again?"_s);
            cli.type(u"y"_s);
            GATO_PRINTS(cli, u"New game."_s);
        }
    }

    void aLineIsEditedOnAfterCtrlZAndFg() {
        Program cli{twoPeople, Link::Job};
        GATO_PRINTS(cli, u"> "_s);
        cli.send("2");
        GATO_PRINTS(cli, u"2"_s);
        cli.send("\x1a");
        GATO_PRINTS(cli, u" icanon"_s);
        GATO_PRINTS(cli, u"X to move > 2"_s);
        // Only the editor shows a key without Enter, and an arrow as a move of the cursor.
        cli.send("\x1b[D");
        GATO_PRINTS(cli, u"\b"_s);
        cli.type(u"b"_s);
        GATO_PRINTS(cli, u"X played b2."_s);
    }

    void theEndOfInputCountsBeforeThePromptAndRightAfterALine() {
        Program early{twoPeople, Link::Terminal};
        early.endInput();
        QCOMPARE(early.exitCode(), 0);

        Program late{u"--preset gomoku --seats human,best"_s, Link::Terminal};
        GATO_PRINTS(late, u"> "_s);
        late.type(u"h8"_s);
        late.endInput();
        GATO_PRINTS(late, u"You played h8"_s);
        QCOMPARE(late.exitCode(), 0);
    }

    void ctrlSpaceIsNotTheEndOfInput() {
        Program cli{twoPeople, Link::Terminal};
        QVERIFY(answers(cli, u"\0b2"_s));
        GATO_PRINTS(cli, u"X played b2."_s);
    }
};

QTEST_GUILESS_MAIN(KeysTest)
#include "keys_test.moc"
