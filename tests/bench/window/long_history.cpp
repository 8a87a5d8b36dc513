#include "desktop/desk.h"
#include "measures.h"
#include "record/codes.h"
#include "store/store.h"

#include <QDialog>
#include <QListView>
#include <QPixmapCache>
#include <QScrollBar>

#include <cstdio>
#include <random>

namespace gato::bench {

namespace {

constexpr int manyRecords = 100'000;
constexpr int fewRecords = 100;
constexpr int rounds = 21;

Record randomRecord(qint64 id, const Player& person, std::mt19937& dice) {
    const auto presets = Rules::presetNames();
    const Rules rules = Rules::preset(presets[dice() % presets.size()]).value();
    Lineup lineup = againstComputer(rules.players(), allLevels[dice() % allLevels.size()]);
    lineup = TableState::start(Game{rules}, lineup).value().lineup();
    lineup.front() = person;
    Game game{rules};
    for (const auto length = 5 + dice() % 40; game.moves().size() < length && !game.isOver();) {
        const auto free = game.legalMoves();
        game.play(free[dice() % free.size()]).value();
    }
    Record record = Record::of(game, lineup);
    record.id = record.takenUpAt = id;
    record.place = id;
    record.startedAt = QDateTime::currentDateTimeUtc();
    return record;
}

/// A data folder whose window has played `records` games. The newest are the same in each.
class PlayedFolder : public QTemporaryDir {
public:
    explicit PlayedFolder(int records) {
        const auto store = Store::open(filePath("window.sqlite")).value();
        Step step =
            firstStep({Game{}, againstComputer(2, usualLevel)}, {Device::windowKey}).value();
        const Record empty = step.state.record;
        for (int id = 1; id <= records; ++id) {
            std::mt19937 dice(records - id);
            step.state.record = randomRecord(id, empty.holder(Mark::X), dice);
            store->save(desktop::WindowStore::firstTableId, step).value();
        }
        step.state.record = empty;
        step.state.record.id = step.state.version = records + 1;
        store->save(desktop::WindowStore::firstTableId, step).value();
    }
};

template <typename Work>
void time(Times& times, Work work) {
    const double clock = milliseconds(CLOCK_MONOTONIC);
    const double processor = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    work();
    times.clock.push_back(milliseconds(CLOCK_MONOTONIC) - clock);
    times.processor.push_back(milliseconds(CLOCK_THREAD_CPUTIME_ID) - processor);
}

struct Browsing {
    void measure(const QString& folder) {
        test::Desk desk{folder};
        QPixmapCache::clear();
        time(opening, [&] {
            desk.action("games").trigger();
            desk.find<QDialog>().grab();
        });
        auto& list = desk.find<QListView>("gameList");
        const int row = list.sizeHintForRow(0);
        time(scrolling, [&] {
            for (int top = 0; top < fewRecords - 10; top += 2) {
                list.verticalScrollBar()->setValue(top * row);
                QCoreApplication::processEvents();
                list.viewport()->grab();
            }
        });
    }

    Times opening;
    Times scrolling;
};

/// Times the storing and showing of each move of a game, the first and the last included.
void timeMoves(const QString& folder, Times& times) {
    test::Desk desk{folder};
    desk.playOut(Game{Rules::four()}, test::twoPeople);
    time(times, [&] {
        for (const QChar column : QString{"1234567123456712345671"}) {
            desk.send(Sender::owner(), command::Play{QString{column}}).value();
        }
    });
    desktop::Presenter& presenter = desk.window().presenter();
    presenter.store()
        .archive()
        .games()
        .remove(presenter.device().ids(), desk.state().record.place)
        .value();
}

bool compareTimes(const char* what, const Times& many, const Times& peer, double target) {
    const double ratio = percentile(many.clock, 50) / percentile(peer.clock, 50);
    std::printf("%-34s %7.1f ms against %7.1f, ratio %.2f (target %.1f); by processor time %.2f\n",
                what, percentile(many.clock, 50), percentile(peer.clock, 50), ratio, target,
                percentile(many.processor, 50) / percentile(peer.processor, 50));
    return ratio <= target;
}

} // namespace

bool measureLongHistory(const QString& earlierGato) {
    const PlayedFolder many{manyRecords};
    const PlayedFolder few{fewRecords};
    const QTemporaryDir none;
    const QTemporaryDir earlier;
    Browsing browsingMany;
    Browsing browsingFew;
    Times movesMany;
    Times movesNone;
    Times startMany;
    Times startEarlier;
    for (int round = 0; round < rounds; ++round) {
        timeFirstFrame(GATO_PROGRAM, {"--data-dir", many.path()}, startMany);
        timeFirstFrame(earlierGato, {"--data-dir", earlier.path()}, startEarlier);
    }
    for (int round = 0; round < rounds; ++round) {
        browsingMany.measure(many.path());
        browsingFew.measure(few.path());
    }
    for (int round = 0; round < rounds; ++round) {
        timeMoves(many.path(), movesMany);
        timeMoves(none.path(), movesNone);
    }
    std::printf("With %d records:\n", manyRecords);
    const std::array met{
        compareTimes("Opening Games, against 100", browsingMany.opening, browsingFew.opening, 1.5),
        compareTimes("Scrolling 90 games, against 100", browsingMany.scrolling,
                     browsingFew.scrolling, 1.5),
        compareTimes("A game of 22 moves, against none", movesMany, movesNone, 1.3),
        compareTimes("The first frame, against none", startMany, startEarlier, 1.1)};
    return std::ranges::count(met, false) == 0;
}

} // namespace gato::bench
