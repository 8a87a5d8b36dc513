// After every step of a Crowd, checks what a referee would. GATO_CROWDS sets how many there are.

#include "record/rivalry.h"
#include "table/crowd.h"
#include "wording/wording.h"

#include <QTest>

#include <set>

using namespace gato;
using namespace gato::test;
using namespace std::chrono_literals;

namespace {

using Ids = std::set<QString>;

Ids peopleIn(const std::vector<Player>& players) {
    Ids ids;
    for (const Player& player : players) {
        if (player.isPerson()) {
            ids.insert(player.id);
        }
    }
    return ids;
}

/// It keeps its own notes of what has happened, and takes nothing but the game from the table.
class Referee {
public:
    explicit Referee(Crowd& crowd) : crowd_(crowd), before_(crowd.state()) {}

    /// `step` is done by `sender`, after so much time has `passed`.
    void watch(const Sender& sender, Clock::Time passed, const std::function<void()>& step) {
        before_ = crowd_.state();
        clocksBefore_ = crowd_.table->clocks();
        sender_ = sender;
        crowd_.now += passed;
        step();
        noteWhoTookPart();
        checkResults();
        checkPoints();
        checkLists();
        checkTime(passed);
        checkHints();
        checkNotices();
        QVERIFY2(crowd_.store->load("id").value() == now(), "the store has another table");
    }

    std::map<QString, int> seen; ///< How often each rare thing happened, to show that it does.

private:
    struct Known {
        Ids sat;    ///< While a move was made, or at the end.
        Ids moved;  ///< Or chose a side.
        Ids agreed; ///< To the offer that stands.
        std::optional<Score> point;
        QString rivalry;
    };

    [[nodiscard]] const TableState& now() const { return crowd_.state(); }
    [[nodiscard]] bool isSameGame() const { return now().record.id == before_.record.id; }

    /// The game that was on the board, as it is now.
    [[nodiscard]] Record earlierGame() const {
        if (isSameGame()) {
            return now().record;
        }
        const auto kept = crowd_.store->games().open(before_.record.place, everyone());
        return kept ? kept->record : before_.record;
    }

    [[nodiscard]] QStringList everyone() const {
        QStringList ids{hostedBy(now().host)};
        for (const Person& person :
             crowd_.store->people().othersThan({}).value_or(std::vector<Person>{})) {
            ids += person.id;
        }
        return ids;
    }

    [[nodiscard]] bool isNeutral() const {
        const auto isOwn = [&](const Player& player) { return sender_.actsFor(player); };
        const Record& record = before_.record;
        return sender_.isOwner && std::ranges::none_of(record.lineup, isOwn) &&
               std::ranges::none_of(record.replaced, isOwn) &&
               std::ranges::none_of(before_.lineup(), isOwn);
    }

    [[nodiscard]] Ids sendersAmong(const Lineup& players) const {
        Lineup own = players;
        std::erase_if(own, [&](const Player& player) { return !sender_.actsFor(player); });
        return peopleIn(own);
    }

    void noteWhoTookPart() {
        const Record record = earlierGame();
        Known& known = games_[record.id];
        const bool hasMoved = record.game.moves().size() > before_.game().moves().size();
        const bool hasEnded = record.game.isOver() && !before_.game().isOver();
        if (record.startedAt.isValid() && (hasMoved || hasEnded)) {
            known.sat.merge(peopleIn(before_.lineup()));
        }
        if (hasMoved || record.terms.swap2 != before_.record.terms.swap2) {
            known.moved.merge(sendersAmong(before_.lineup()));
        }
        if (now().offer && now().offer != before_.offer && now().offer->version == now().version) {
            known.agreed.clear();
        }
        if (now().offer != before_.offer) {
            known.agreed.merge(sendersAmong(before_.record.lineup));
            known.agreed.merge(sendersAmong(before_.holders()));
        }
    }

    void checkAgreed(const Lineup& players, const char* what) {
        Ids agreed = before_.offer ? games_[before_.record.id].agreed : Ids{};
        agreed.merge(sendersAmong(players));
        QVERIFY2(isNeutral() || std::ranges::includes(agreed, peopleIn(players)), what);
        seen[what] += before_.offer ? 1 : 0;
    }

    void checkResults() {
        const Record record = earlierGame();
        if (before_.game().isOver() && record.game != before_.game()) {
            checkAgreed(before_.record.lineup, "a result changes only by agreement");
        } else if (movesInCommon(record.game, before_.game()) < before_.game().moves().size()) {
            checkAgreed(before_.record.lineup, "a move is taken back only by agreement");
        } else if (record.game.ending() == Ending::Agreed && !before_.game().isOver()) {
            checkAgreed(record.lineup, "a draw is agreed");
        }
        const bool isAgainstAnother =
            sendersAmong(before_.lineup()).size() < peopleIn(before_.lineup()).size();
        const bool hasWalkedOut =
            !isSameGame() || peopleIn(now().lineup()) != peopleIn(before_.lineup());
        if (clocksBefore_ && clocksBefore_->running && isAgainstAnother && hasWalkedOut &&
            !sendersAmong(before_.lineup()).empty()) {
            QVERIFY2(record.game.isOver(), "a timed game was walked out of");
            ++seen["walking out resigns"];
        }
    }

    void checkPoints() {
        const Record record = earlierGame();
        Known& known = games_[record.id];
        const auto add = [&](int times) {
            Score& total = points_[known.rivalry];
            total.draws = std::max(0, total.draws + times * known.point->draws);
            for (std::size_t place = 0; place < total.wins.size(); ++place) {
                total.wins[place] =
                    std::max(0, total.wins[place] + times * known.point->wins[place]);
            }
        };
        if (known.point && !record.game.isOver()) {
            add(-1);
            known.point.reset();
        } else if (!known.point && record.game.isOver()) {
            const Rivalry finishers{record.rules(), record.lineup};
            known.rivalry = finishers.key();
            known.point = finishers.toStore(Match{record.game}.score());
            add(1);
        }
        const Rivalry present{now().rules(), now().holders()};
        if (!now().changes.empty() && now().changes.back().what == Change::Kind::ClearScore &&
            now().changes.back().version > before_.version) {
            checkAgreed(before_.holders(), "a score is cleared only by agreement");
            points_.erase(present.key());
        }
        QVERIFY2(now().score == present.byMark(points_[present.key()]), "points are not results");
    }

    void checkLists() {
        const Record record = earlierGame();
        Ids listing;
        for (const QString& person : everyone().mid(1)) {
            if (crowd_.store->games().isListed(record.place, {person})) {
                listing.insert(person);
            }
        }
        const Ids& sat = games_[record.id].sat;
        QCOMPARE(QStringList(listing.begin(), listing.end()).join(u' '),
                 QStringList(sat.begin(), sat.end()).join(u' '));
        if (record.game.isOver()) {
            QVERIFY2(std::ranges::includes(sat, peopleIn(record.lineup)),
                     "a result names someone who did not sit in the game");
        }
    }

    void checkTime(Clock::Time passed) {
        const Record record = earlierGame();
        if (!clocksBefore_ || before_.game().isOver()) {
            return;
        }
        const auto running = clocksBefore_->running;
        if (record.game.ending() == Ending::Time) {
            QVERIFY2(running && clocksBefore_->due() <= passed,
                     "someone lost to a clock that was not on the screen");
            const Ids people = peopleIn(before_.lineup());
            const bool spansDevices = people.size() > 1 && before_.hasGuests();
            QVERIFY2(!spansDevices || std::ranges::includes(games_[record.id].moved, people),
                     "someone lost on time before both had acted");
            ++seen["time runs out"];
        }
        if (record.game == before_.game() && record.terms.swap2 == before_.record.terms.swap2) {
            for (const Mark mark : before_.marks()) {
                const Clock::Time lost =
                    clocksBefore_->of(mark) -
                    (isSameGame() ? crowd_.table->clocks()->of(mark) : record.timeLeft(mark));
                QVERIFY2(lost <= (running == mark ? passed : 0ms),
                         "time was lost that was not seen running");
            }
        }
    }

    void checkHints() {
        const bool isUnderWay =
            isSameGame() && !now().game().isOver() &&
            (!before_.record.hints.empty() || !games_[now().record.id].sat.empty());
        const bool isBetweenDevices = before_.hasGuests() &&
                                      peopleIn(before_.lineup()).size() > 1 &&
                                      now().lineup() == before_.lineup();
        QVERIFY2(!isUnderWay || !isBetweenDevices || isNeutral() ||
                     now().allowsHints() == before_.allowsHints(),
                 "hints were switched in mid-game");
    }

    void checkNotices() {
        if (!isSameGame()) {
            lastGame_ = earlierGame();
        }
        for (const QByteArray& key : crowd_.devices()) {
            const Sender viewer = crowd_.senderOn(key);
            const Wording& words = Wording::english();
            const QString news = words.news(now(), viewer);
            QVERIFY2(!news.contains("no longer stands") || !now().game().isOver(),
                     qPrintable(news));
            if (news.contains("last game")) {
                QVERIFY2(lastGame_.game.isOver() && !now().game().isOver(), qPrintable(news));
                QCOMPARE(news.contains("last game was a draw"), !lastGame_.game.winner());
                QVERIFY2(!news.contains("You won") ||
                             viewer.actsFor(lastGame_.holder(*lastGame_.game.winner())),
                         qPrintable(news));
                QCOMPARE(news.count("last game"), 1);
            }
            QCOMPARE(words.offer(now(), viewer).isEmpty(), !now().offer);
            QVERIFY2(!now().isAsked(viewer) || allows(now(), viewer, command::Accept{}),
                     "an offer can't be accepted");
            const auto clocks = crowd_.table->clocks();
            QVERIFY(!clocks || now().game().isOver() ||
                    words.clocksWaiting(now()).isEmpty() == clocks->running.has_value());
        }
    }

    Crowd& crowd_;
    TableState before_;
    std::optional<ClockReading> clocksBefore_;
    Sender sender_;
    Record lastGame_ = before_.record;
    std::map<qint64, Known> games_; ///< By their ids.
    std::map<QString, Score> points_;
};

/// Someone studies the game in play, mirrored, as if it were another.
void seekAdvice(Crowd& crowd, const Sender& seeker) {
    const Game& game = crowd.state().game();
    Game mirrored = Game::start(game.rules(), game.starter()).value();
    for (const Cell move : game.moves()) {
        mirrored.play(Cell{game.rules().width() - 1 - move.column, move.row}).value();
    }
    const bool isSeatedInPlay =
        !game.isOver() && !game.moves().empty() && !crowd.state().marksOf(seeker).empty();
    const bool isAdmitted =
        HelpGate{crowd.table.get(), seeker}
            .admit(Record::readyMade(mirrored), {Question::Kind::Outcomes, mirrored})
            .has_value();
    if (isSeatedInPlay) {
        const TableState& state = crowd.state();
        const auto hasHint = [&](Mark mark) {
            return state.record.hintsOf(state.player(mark)) > 0;
        };
        QCOMPARE(isAdmitted, state.allowsHints());
        QVERIFY2(!isAdmitted || std::ranges::any_of(state.marksOf(seeker), hasHint),
                 "help went uncounted");
    }
}

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void whateverPeopleDoTheGameIsFair() {
        constexpr int steps = 300;
        const int crowds = std::max(qEnvironmentVariableIntValue("GATO_CROWDS"), 60);
        std::map<QString, int> seen;
        for (int seed = 0; seed < crowds; ++seed) {
            Crowd crowd{static_cast<unsigned>(seed)};
            Referee referee{crowd};
            for (int step = 0; step < steps; ++step) {
                const Clock::Time passed{crowd.below(25) == 0 ? 70'000 : crowd.below(3000)};
                const Crowd::Request request = crowd.nextRequest();
                const Sender sender = crowd.senderOn(request.key);
                const unsigned what = crowd.below(30);
                referee.watch({}, passed,
                              [&] { QVERIFY(crowd.table->submit({}, command::CheckTime{})); });
                referee.watch(sender, 0ms, [&] {
                    if (what == 0) {
                        crowd.restart();
                    } else if (what == 1 && !sender.isComputer) {
                        seekAdvice(crowd, sender);
                    } else {
                        std::ignore = crowd.table->submit(sender, request.command, request.saw);
                    }
                });
                if (QTest::currentTestFailed()) {
                    qWarning("Seed %d, step %d, command %zu", seed, step, request.command.index());
                    return;
                }
            }
            for (const auto& [what, count] : referee.seen) {
                seen[what] += count;
            }
        }
        QCOMPARE(seen.size(), 6U);
        for (const auto& [what, count] : seen) {
            QVERIFY2(count > 2, qPrintable(what));
        }
    }
};

QTEST_GUILESS_MAIN(RefereeTest)
#include "referee_test.moc"
