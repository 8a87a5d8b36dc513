#include "printing.h"
#include "support/games.h"
#include "support/suites.h"

#include <climits>
#include <set>

using namespace gato;
using namespace gato::test;

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void defaultOptionsAreTheClassicGame() {
        QCOMPARE(rulesOf({}), Rules::classic());
        QCOMPARE(Game{}.rules(), Rules::classic());
        QCOMPARE(Match{}.game(), Game{});
    }

    void defaultKIsTheShorterSideKeptWithinThreeToFiveAndTheLongerSide() {
        QCOMPARE(rulesOf({.width = 4, .height = 4}).k(), 4);
        QCOMPARE(rulesOf({.width = 9, .height = 4}).k(), 4);
        QCOMPARE(rulesOf({.width = 4, .height = 9}).k(), 4);
        QCOMPARE(rulesOf({.width = 6, .height = 6}).k(), 5);
        QCOMPARE(rulesOf({.width = 26, .height = 26}).k(), 5);
        QCOMPARE(rulesOf({.width = 9, .height = 1}).k(), 3);
        QCOMPARE(rulesOf({.width = 2, .height = 2}).k(), 2);
    }

    void impossibleRulesAreRefusedWithTheirCause_data() {
        QTest::addColumn<RuleOptions>("options");
        QTest::addColumn<Error>("cause");
        const auto row = [](const char* name, const RuleOptions& options, Error cause) {
            QTest::newRow(name) << options << cause;
        };
        row("no columns", {.width = 0}, Error::BadSize);
        row("negative rows", {.height = -3}, Error::BadSize);
        row("27 columns", {.width = 27}, Error::BadSize);
        row("27 rows", {.height = 27}, Error::BadSize);
        row("an area that overflows", {.width = INT_MAX, .height = INT_MAX}, Error::BadSize);
        row("one cell", {.width = 1, .height = 1}, Error::BadK);
        row("k of 1", {.k = 1}, Error::BadK);
        row("k past the longer side", {.width = 5, .k = 6}, Error::BadK);
        row("one player", {.players = 1}, Error::BadPlayers);
        row("nine players", {.width = 26, .height = 26, .players = 9}, Error::BadPlayers);
        row("misere for three", {.players = 3, .misere = true}, Error::MisereNeedsTwo);
        row("five players on 3x3", {.players = 5}, Error::TooFewMoves);
        row("three in a row of four", {.width = 4, .height = 1}, Error::TooFewMoves);
    }

    void impossibleRulesAreRefusedWithTheirCause() {
        QFETCH(RuleOptions, options);
        QFETCH(Error, cause);
        QCOMPARE(refusal(Rules::make(options)), std::optional{cause});
    }

    void rulesAtEachLimitAreAccepted() {
        QVERIFY(Rules::make({.width = 26, .height = 26, .k = 26, .players = 8}));
        QVERIFY(Rules::make({.width = 1, .height = 3, .k = 2}));
        QVERIFY(Rules::make({.width = 5, .height = 1}));
        QVERIFY(Rules::make({.players = 4})); // Only the starter gets a third move.
    }

    void presetsAreFoundByNameInAnyCase() {
        QCOMPARE(Rules::preset("classic").value(), rulesOf({}));
        QCOMPARE(Rules::preset("Four").value(),
                 rulesOf({.width = 7, .height = 6, .k = 4, .gravity = true}));
        QCOMPARE(Rules::preset("GOMOKU").value(), rulesOf({.width = 15, .height = 15, .k = 5}));
        QCOMPARE(Rules::preset("party").value(),
                 rulesOf({.width = 6, .height = 5, .k = 3, .players = 3, .gravity = true}));
        for (const char* name : {"", "fou", "fours", "chess"}) {
            QCOMPARE(refusal(Rules::preset(name)), Error::UnknownPreset);
        }
    }

    void everyListedPresetComesBackFromItsOptions() {
        QCOMPARE(Rules::presetNames().size(), 5U);
        for (const auto name : Rules::presetNames()) {
            const Rules rules = Rules::preset(name).value();
            QCOMPARE(rulesOf(rules.options()), rules);
        }
    }

    void readingOrderStartsAtTheTopLeft() {
        const Rules rules = rulesOf({.width = 4, .height = 3});
        QCOMPARE(names({rules.cellAt(0), rules.cellAt(3), rules.cellAt(4), rules.cellAt(11)}),
                 "a3 d3 a2 d1");
        for (int index = 0; index < rules.cellCount(); ++index) {
            QCOMPARE(rules.indexOf(rules.cellAt(index)), index);
        }
    }

    void everyErrorHasASentenceOfItsOwn() {
        std::set<std::string_view> sentences{""};
        for (int error = 0; error <= static_cast<int>(Error::NoSuchChoice); ++error) {
            QVERIFY(sentences.insert(describe(static_cast<Error>(error))).second);
        }
        QVERIFY(describe(static_cast<Error>(-1)).empty());
    }

    void rulesThatDifferInAnyOneWayAreNotEqual() {
        const Rules plain = rulesOf({.width = 5, .height = 5, .k = 3});
        QVERIFY(plain == rulesOf(plain.options()));
        for (const auto number :
             {&RuleOptions::width, &RuleOptions::height, &RuleOptions::players}) {
            RuleOptions other = plain.options();
            ++(other.*number);
            QVERIFY(plain != rulesOf(other));
        }
        for (const auto rule : {&RuleOptions::gravity, &RuleOptions::misere, &RuleOptions::exact}) {
            RuleOptions other = plain.options();
            other.*rule = true;
            QVERIFY(plain != rulesOf(other));
        }
        QVERIFY(plain != rulesOf({.width = 5, .height = 5, .k = 4}));
    }
};

const bool rulesAdded = gato::test::addSuite<RulesTest>("rules");

#include "rules_test.moc"
