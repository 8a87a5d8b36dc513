#include "desktop/desk.h"
#include "measures.h"
#include "record/codes.h"
#include "support/games.h"

#include <QThread>

#include <cstdio>
#include <ctime>
#include <random>

namespace gato::bench {

namespace {

// A third of the board is taken, and a line is too long for the game to end soon.
Game crowdedGame(std::mt19937& dice) {
    Game game{test::rulesOf({.width = 26, .height = 26, .k = 9})};
    while (game.moves().size() < 220) {
        const auto free = game.legalMoves();
        game.play(free[dice() % free.size()]).value();
    }
    return game;
}

void report(const char* what, const std::vector<double>& frames) {
    std::printf("%-29s median %5.1f   99%% %5.1f   longest %5.1f (target 16)\n", what,
                percentile(frames, 50), percentile(frames, 99), percentile(frames, 100));
}

} // namespace

double milliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

bool TimedApplication::notify(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        painted_ = true;
    }
    return QApplication::notify(receiver, event);
}

void TimedApplication::beginTurn() {
    clock_ = milliseconds(CLOCK_MONOTONIC);
    processor_ = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    painted_ = false;
}

void TimedApplication::endTurn() {
    if (painted_) {
        frames.clock.push_back(milliseconds(CLOCK_MONOTONIC) - clock_);
        frames.processor.push_back(milliseconds(CLOCK_THREAD_CPUTIME_ID) - processor_);
    }
}

bool measureFrames(TimedApplication& application) {
    constexpr std::size_t turns = 10;
    std::mt19937 dice{2026};
    const Game start = crowdedGame(dice);
    test::Desk desk;
    desk.send(Sender::owner(), command::NewGame{start, againstComputer(2, Level::Best)}).value();
    QTest::qWait(500);

    // A frame is all the work of one step: a click or a move of the pointer, the computer's move
    // if it has come, saving, and painting.
    while (desk.state().game().moves().size() < start.moves().size() + 2 * turns &&
           !desk.state().game().isOver()) {
        const auto free = desk.state().game().legalMoves();
        auto& cell = desk.find<QWidget>(codeOf(free[dice() % free.size()]));
        const QPoint point = cell.mapTo(&desk.window(), cell.rect().center());
        application.beginTurn();
        if (desk.state().isComputersTurn()) {
            QTest::mouseMove(desk.window().windowHandle(), point);
        } else {
            QTest::mouseClick(desk.window().windowHandle(), Qt::LeftButton, {}, point);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        application.endTurn();
        QThread::msleep(16);
    }
    std::printf("%zu frames on 26×26, while the computer thinks at its best level\n",
                application.frames.clock.size());
    report("Frame, ms by the clock", application.frames.clock);
    report("Frame, ms of processor", application.frames.processor);
    return percentile(application.frames.clock, 100) <= 16;
}

} // namespace gato::bench
