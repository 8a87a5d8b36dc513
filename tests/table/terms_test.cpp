// Resigning, clocks and Swap2 at a table, in the store and in files.
#include "coach/help_gate.h"
#include "coach/live_table.h"
#include "formats/game_file.h"
#include "record/positions.h"
#include "store/record_document.h"
#include "support/kept_table.h"
#include "table/consequences.h"

#include <QTest>
#include <QThread>

using namespace gato;
using namespace gato::test;
using namespace std::chrono_literals;
using enum Swap2::Choice;

namespace {

const Sender host = Sender::owner();
const Sender bea = guest("bea");

TableState tableWithTerms(const QString& seats, const QString& clock, bool hasSwap2 = false,
                          const Rules& rules = Rules::gomoku()) {
    const Game game{rules};
    return TableState::start(game, lineupOf(seats), {},
                             Terms::make(game, parseClock(clock).value(), hasSwap2).value())
        .value();
}

void later(TableState& state, Clock::Time elapsed, const Sender& sender, const Command& command) {
    state = after(state, sender, command, {.elapsed = elapsed}).value().state;
}

Clock::Time leftOf(const TableState& state, Mark mark) {
    return state.record.terms.clock->left(state.game(), mark);
}

Record reread(FileFormat format, const Record& record) {
    return parseGameFile(gameFileBytes(format, record).value()).value().record;
}

} // namespace

class TermsTest : public QObject {
    Q_OBJECT

private slots:
    void aResignationCrossesAMoveButNeverReachesTheNextGame() {
        TableState state = tableOf("human,open");
        must(state, bea, command::Join{});
        const qint64 saw = state.version;
        must(state, host, typed("b2"));
        QVERIFY(consequencesOf(state, bea, command::Resign{}).resigns);
        QCOMPARE(attempt(state, guest("onlooker"), command::Resign{}), "no-seat");
        QCOMPARE(attempt(state, bea, command::Resign{}, saw), "ok");
        QCOMPARE(state.score.of(Mark::X), 1);
        must(state, host, command::Rematch{});
        QCOMPARE(attempt(state, bea, command::Resign{}, saw), "stale");
    }

    void undoTakesBackAResignationAndNoMove() {
        TableState state = tableOf("human,easy", played("b2 a1"));
        must(state, host, command::Resign{});
        must(state, host, command::Undo{});
        QCOMPARE(state.game(), played("b2 a1"));
        QCOMPARE(state.score, Score{});
    }

    void nobodyCanLoseOnTimeUntilBothHaveMoved() {
        TableState state = tableWithTerms("human,open", "5+3");
        later(state, 1h, bea, command::Join{});
        later(state, 1h, {}, command::CheckTime{});
        later(state, 1h, host, typed("h8"));
        later(state, 1h, {}, command::CheckTime{});
        QCOMPARE(Table{state}.clocks()->running, std::nullopt);
        later(state, 1h, bea, typed("h9"));
        later(state, 299s, {}, command::CheckTime{});
        QCOMPARE(leftOf(state, Mark::X), 1s);
        later(state, 1s, {}, command::CheckTime{});
        QCOMPARE(state.game().ending(), Ending::Time);
        QCOMPARE(Table{state}.clocks()->of(Mark::X), 0ms);
        QCOMPARE(state.score.of(Mark::O), 1);

        must(state, bea, command::Rematch{});
        later(state, 1h, {}, command::CheckTime{});
        QVERIFY(!state.game().isOver());
    }

    void aBotsClockStartsWhenTheLastSeatIsTakenAndFollowsItThroughSwap2() {
        const Game game{Rules::gomoku()};
        const Sender ana = guest("ana");
        const Terms terms = Terms::make(game, parseClock("1+5").value(), true).value();
        TableState state =
            firstStep({.game = game, .lineup = lineupOf("open,open"), .terms = terms}, {"owner"},
                      true)
                .value()
                .state;
        later(state, 1h, ana, command::Join{});
        later(state, 1h, bea, command::Join{});
        for (const char* move : {"h8", "h9", "c3"}) {
            later(state, 10s, ana, typed(move));
        }
        later(state, 5s, bea, command::Choose{Swap});
        QCOMPARE(leftOf(state, Mark::X), 55s);
        QCOMPARE(leftOf(state, Mark::O), 30s);
        QCOMPARE(decodeRecord(encodeRecord(state.record)), state.record);
        later(state, 30s, {}, command::CheckTime{});
        QCOMPARE(state.game().winner(), Mark::X);
    }

    void runningOutAgainstSomeoneWhoCannotWinIsADraw() {
        TableState state = tableWithTerms("human,human", "1+0", false, Rules::classic());
        for (const char* move : {"b2", "a3", "c3", "a1", "a2", "c2", "b1", "b3"}) {
            must(state, host, typed(move));
        }
        later(state, 1min, {}, command::CheckTime{});
        QCOMPARE(state.game().status(), Status::Drawn);
        QCOMPARE(state.game().ending(), Ending::Time);
        QCOMPARE(Table{state}.clocks()->left, (std::array<Clock::Time, 2>{0s, 1min}));
        QCOMPARE(reread(FileFormat::Gato, state.record).game, state.game());
    }

    void walkingOutOfATimedGameResignsIt_data() {
        QTest::addColumn<int>("way");
        for (int way = 0; way < 7; ++way) {
            QTest::addRow("%d", way) << way;
        }
    }

    void walkingOutOfATimedGameResignsIt() {
        QFETCH(int, way);
        KeptTable kept{"human,open"};
        kept.send(bea, command::Join{});
        kept.play("5");
        const Record earlier = kept.state().record;
        kept.send(command::NewGame{
            .game = Game{},
            .lineup = lineupOf("human,open"),
            .terms = Terms::make(Game{}, parseClock("5+3").value(), false).value()});
        kept.play("1 2");
        const std::vector<std::pair<Sender, Command>> ways{
            {host, command::Reset{}},
            {host, command::Free{Mark::O}},
            {host, command::NewGame{Game{}, lineupOf("human,open")}},
            {host, command::Resume{earlier}},
            {host, command::Reseat{lineupOf("best,open")}},
            {host, command::WalkOut{}},
            {bea, command::Free{Mark::O}}};
        const auto& [sender, command] = ways[way];
        QVERIFY(consequencesOf(kept.state(), sender, command).walksOut);
        kept.send(sender, command);
        const Game game = kept.records({.people = bea.people}).front().game;
        QCOMPARE(game.ending(), Ending::Resigned);
        QCOMPARE(game.winner(), sender.isOwner ? Mark::O : Mark::X);
    }

    void aWindowThatIsNotSharedChargesNobodyAndKeepsWhatWasUsed() {
        TableState state = tableWithTerms("human,open", "5+3");
        must(state, bea, command::Join{});
        must(state, host, typed("h8"));
        must(state, bea, typed("h9"));
        Clock::Time now{0};
        Table table{state, {.time = [&] { return now; }}};
        QCOMPARE(table.clocks()->running, Mark::X);
        QVERIFY(consequencesOf(state, host, command::Share{false}).stopsClock);
        now += 20s;
        QVERIFY(table.submit(host, command::Share{false}));
        table.setReachable(false);
        now += 1h;
        QCOMPARE(table.clocks()->running, std::nullopt);
        QCOMPARE(leftOf(table.state(), Mark::X), 280s);
        QCOMPARE(table.clocks()->of(Mark::X), 280s);
    }

    void aGapInWhichNothingRanIsChargedToNobody() {
        const auto time = RunningTime::shared();
        const Clock::Time before = time->now();
        QThread::msleep(700);
        QCOMPARE(time->now() - before < 700ms, true);
        QTRY_VERIFY(time->now() - before > 200ms);
    }

    void theOpeningIsNotTakenBackPastAChoice() {
        TableState state = tableWithTerms("human,open", "5+3", true);
        must(state, bea, command::Join{"Bea"});
        for (const char* move : {"h8", "h9", "c3"}) {
            QCOMPARE(attempt(state, bea, typed(move)), "not-your-turn");
            later(state, 50s, host, typed(move));
        }
        Table table{state};
        QCOMPARE(codeOrOk(HelpGate{&table, bea}.checkHint()), "in-opening");
        const qint64 saw = state.version;
        QCOMPARE(attempt(state, bea, command::Choose{Swap}, saw), "ok");
        QCOMPARE(attempt(state, bea, command::Choose{Swap}, saw), "stale");
        QCOMPARE(whoSits(state.lineup()), "bea,human");
        QVERIFY(state.record.moverOf(0).isHuman());
        QCOMPARE(leftOf(state, Mark::X), 300s);
        QCOMPARE(attempt(state, host, command::Undo{}), "nothing-to-undo");
        QCOMPARE(attempt(state, host, typed("a1")), "ok");
        QCOMPARE(decodeRecord(encodeRecord(state.record)), state.record);
        QCOMPARE(reread(FileFormat::Gato, state.record).terms, state.record.terms);
    }

    void aRenjuRematchExchangesTheMarks() {
        TableState state = tableWithTerms("human,easy", "", false, Rules::renju());
        must(state, host, command::Resign{});
        must(state, host, command::Rematch{});
        QCOMPARE(whoSits(state.lineup()), "easy,human");
        QCOMPARE(state.game().turn(), Mark::X);
        QCOMPARE(state.score.of(Mark::X), 1);
    }

    void computersPlaySwap2OnAShortClockToTheEnd() {
        SearchPool pool{1};
        LiveTable live{tableWithTerms("best,medium", "0.05+0", true, Rules::renju()), {}, pool};
        QTRY_VERIFY_WITH_TIMEOUT(live.table.state().game().isOver(), 120'000);
        QCOMPARE(live.table.state().record.stage(), Swap2::Stage::Done);
        QVERIFY(!live.table.state().game().isForfeited());
    }

    void filesKeepTheRuleAndTheEnding() {
        Game game = played("h8 h9", Rules::renju());
        QVERIFY(game.forfeit(Mark::X, Ending::Time));
        const Record record = Record::readyMade(game);
        QCOMPARE(reread(FileFormat::Gato, record).game, game);
        QCOMPARE(reread(FileFormat::Sgf, record).game, game);
        QCOMPARE(reread(FileFormat::Psq, record).game.rules(), Rules::renju());
        game.reopen();
        QVERIFY(game.draw());
        QCOMPARE(reread(FileFormat::Gato, Record::readyMade(game)).game, game);
        QCOMPARE(reread(FileFormat::Sgf, Record::readyMade(game)).game, game);
        QVERIFY(gameFileBytes(FileFormat::Gato, record)->contains("\"format\": 3"));
    }

    void aRenjuRecordThatEndsAtAForbiddenBlockSaysSo() {
        const Game game = played("h8 g6 f6 g5 f7 g4 h7 a1 g2 g3", Rules::renju());
        const QByteArray bytes =
            gameFileBytes(FileFormat::Psq, Record::readyMade(game))->replace("0,Renju", "2,Renju");
        const FileProblem warning = parseGameFile(bytes).value().warnings.at(0);
        QCOMPARE(std::get<FileFault>(warning.cause), FileFault::CannotBlock);
        QCOMPARE(warning.detail, "g7");
    }

    void aClockIsReadAsPeopleWriteIt() {
        for (const char* text : {"5+3", " 5 + 3 ", "5|3", "5.0+3", "5,0+3", "5 3"}) {
            QCOMPARE(codeOf(parseClock(text).value().value()), "5+3");
        }
        QCOMPARE(parseClock("0.5").value()->each(), 30s);
        for (const char* text : {"0+3", "five", "5+", "-1+0", "181+0", "5+601"}) {
            QCOMPARE(codeOrOk(refusalIn(parseClock(text))), "bad-clock");
        }
    }
};

QTEST_GUILESS_MAIN(TermsTest)
#include "terms_test.moc"
