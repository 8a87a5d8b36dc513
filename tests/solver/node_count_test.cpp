#include "support/games.h"

#include <QTest>

using namespace gato;
using namespace gato::test;

// A change that is meant to leave the searches alone leaves these counts alone. One that is meant
// to improve them brings new counts, here and in docs/figures.md.
class NodeCountTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchWithGravityIsUnchanged() {
        const Game game{rulesOf({.width = 6, .height = 5, .k = 4, .gravity = true})};
        QCOMPARE(solve(game, {}, Proof::Weak)->nodes, 368'892U);
    }

    void theSearchWithoutGravityIsUnchanged() {
        const Game game{rulesOf({.width = 5, .height = 5, .k = 4})};
        QCOMPARE(solve(game, {}, Proof::Weak)->nodes, 8'375U);
    }
};

QTEST_APPLESS_MAIN(NodeCountTest)
#include "node_count_test.moc"
