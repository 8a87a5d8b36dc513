#include "solver/four_in_a_row.h"
#include "support/public_data.h"

using namespace gato;
using namespace gato::test;

Q_DECLARE_METATYPE(RuleOptions)
Q_DECLARE_METATYPE(Value)

class PublishedTest : public QObject {
    Q_OBJECT

private slots:
    void emptyBoardsHaveTheirPublishedValues_data() {
        QTest::addColumn<RuleOptions>("options");
        QTest::addColumn<Value>("value");
        const auto add = [](int width, int height, int k, bool gravity, Value value) {
            QTest::addRow("%d,%d,%d%s", width, height, k, gravity ? " with gravity" : "")
                << RuleOptions{.width = width, .height = height, .k = k, .gravity = gravity}
                << value;
        };
        add(3, 3, 3, false, Value::Draw);
        add(4, 3, 3, false, Value::Win);
        add(4, 4, 3, false, Value::Win);
        add(4, 4, 4, false, Value::Draw);
        add(5, 4, 4, false, Value::Draw);
        add(5, 5, 4, false, Value::Draw);
        add(6, 5, 4, false, Value::Win);
        add(6, 6, 5, false, Value::Draw);
        add(4, 4, 4, true, Value::Draw);
        add(5, 4, 4, true, Value::Draw);
        add(6, 4, 4, true, Value::Loss);
        add(4, 5, 4, true, Value::Draw);
        add(5, 5, 4, true, Value::Draw);
        add(4, 6, 4, true, Value::Draw);
        add(5, 6, 4, true, Value::Draw);
    }

    void emptyBoardsHaveTheirPublishedValues() {
        QFETCH(RuleOptions, options);
        QFETCH(Value, value);
        const auto solution = solve(Game{rulesOf(options)}, {}, Proof::Weak).value();
        QCOMPARE(solution.value, value);
        QVERIFY(!solution.plies);
    }

    void misereIsDrawnOnlyFromTheCentre() {
        const auto solution = solve(Game{rulesOf({.misere = true})}).value();
        QCOMPARE(solution.value, Value::Draw);
        QCOMPARE(nameOf(solution.move.value()), "b2");
    }

    void fourInARowHasItsPublishedScores_data() {
        QTest::addColumn<int>("count");
        QTest::newRow("end-easy") << 1000;
        QTest::newRow("middle-easy") << 300;
        QTest::newRow("begin-easy") << 100;
        QTest::newRow("middle-medium") << 20;
        QTest::newRow("begin-medium") << 2;
    }

    void fourInARowHasItsPublishedScores() {
        QFETCH(int, count);
        const auto name = QString{"four-in-a-row/%1.txt"}.arg(QTest::currentDataTag());
        GATO_NEEDS_PUBLIC_DATA(name);
        const auto positions = readPositions(publicData(name).toStdString(), count);
        QCOMPARE(std::ssize(positions), count);
        for (const auto& position : positions) {
            const auto solution = solve(played(position.moves, Rules::four())).value();
            QVERIFY2(scoreOf(position, solution) == position.score, position.moves.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(PublishedTest)
#include "published_test.moc"
