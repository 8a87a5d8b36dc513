#include "cli/play_view.h"

#include "cli/board_text.h"
#include "cli/interruption.h"
#include "cli/line_reader.h"
#include "cli/reports.h"
#include "cli/table_text.h"
#include "record/codes.h"
#include "record/names.h"
#include "record/plain_text.h"

#ifdef Q_OS_UNIX
#include "cli/line_editor.h"
#endif

namespace gato::cli {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using Kind = TypedLine::Kind;

namespace {

const Sender owner = Sender::owner();

std::unique_ptr<LineSource> lineSourceFor(const Console& console) {
#ifdef Q_OS_UNIX
    if (isTerminal(stdin) && isTerminal(stdout)) {
        return std::make_unique<LineEditor>();
    }
#endif
    return std::make_unique<LineReader>(console);
}

} // namespace

PlayView::PlayView(LiveTable& live, const Console& console, const Wording& words,
                   const Request& request)
    : live_(live), console_(console), words_(words), coach_(live, console, words),
      saver_(console, words, request), lines_(lineSourceFor(console)) {
    connect(&live_.table, &Table::changed, this, &PlayView::showChange);
    connect(&coach_, &CoachView::finished, this, &PlayView::proceedSoon);
    connect(lines_.get(), &LineSource::ended, this, &PlayView::leave);
    connect(lines_.get(), &LineSource::lineRead, this, [this](const QString& line) {
        line_ = line;
        proceed();
    });

    longWait_.setSingleShot(true);
    longWait_.setInterval(300ms);
    longWait_.callOnTimeout(this, &PlayView::showWait);
    shortTime_.setSingleShot(true);
    shortTime_.callOnTimeout(this, &PlayView::warnOfTime);
    interruptionPoll_.callOnTimeout(this, [this] {
        if (wasInterrupted() || console_.hasFailed()) {
            leave();
        }
    });
    interruptionPoll_.start(50ms);

    console_.write(introductionText(console_, words_, state()));
    showPosition();
}

bool PlayView::isWaiting() const {
    return (state().awaitsComputer() && !offersToSave_) || coach_.isWorking();
}

void PlayView::showChange() {
    coach_.stop();
    const QString notice = std::exchange(notice_, {});
    interruptPrompt();
    const auto& changes = state().changes;
    const bool isLatestChange = !changes.empty() && changes.back().version == state().version;
    if (state().offer || (isLatestChange && changes.back().what == Change::Kind::Decline)) {
        if (!state().offer) {
            console_.say(words_.change(changes.back(), state(), owner));
        }
        showClocks();
        proceedSoon();
        return;
    }
    if (isLatestChange && state().record.terms.swap2 && notice.isEmpty() &&
        !state().game().isOver()) {
        console_.say(words_.change(changes.back(), state(), owner));
    } else if (!state().game().isForfeited()) {
        console_.say(notice.isEmpty() ? words_.lastMove(state(), owner) : notice);
    }
    showPosition();
}

// A quick reply shares one drawing with the move before it.
void PlayView::showPosition() {
    if (!state().isComputersTurn() || state().marksOf(owner).empty()) {
        console_.write(boardText(console_, state().game()));
        showClocks();
        console_.write(openingText(words_, state()));
    }
    if (state().game().isOver()) {
        console_.say(console_.bold(words_.status(state(), owner)));
        console_.say(words_.score(state()));
    }
    proceedSoon();
}

void PlayView::showClocks() {
    const auto clocks = live_.table.clocks();
    if (!clocks) {
        return;
    }
    console_.write(clocksText(console_, words_, state(), *clocks));
    if (state().isTurnOf(owner) && clocks->due() > ClockReading::shortTime) {
        shortTime_.start(clocks->due() - ClockReading::shortTime);
    }
}

// It comes under what is being typed, which stays to be finished.
void PlayView::warnOfTime() {
    console_.say(u'\n' + console_.bold(words_.shortOfTime()));
}

// Only a clock can change the game while its player is being asked for a line.
void PlayView::interruptPrompt() {
    shortTime_.stop();
    if (std::exchange(isPrompting_, false)) {
        lines_->leavePrompt();
        console_.say();
    }
}

void PlayView::showWait() {
    if (!isWaiting() || state().marksOf(owner).empty()) {
        return;
    }
    if (state().isComputersTurn()) {
        console_.write(boardText(console_, state().game()));
    }
    console_.say(console_.faint(state().isComputersTurn() ? words_.status(state(), owner)
                                                          : words_.translate("Cli", "Thinking…")));
}

void PlayView::chooseLevel(const QString& name) {
    Lineup lineup = state().lineup();
    const auto computer = std::ranges::find_if(lineup, &Player::isComputer);
    if (computer == lineup.end()) {
        console_.say(words_.translate("Cli", "The computer has no seat in this game."));
        return;
    }
    const auto level = std::ranges::find_if(allLevels, [&](Level one) {
        return parseCode<Level>(name) == one || isSameName(name, words_.level(one));
    });
    const auto told = [&](Level now) {
        //: %1 is a level.
        return words_.translate("Cli", "The computer’s level is %1.").arg(words_.level(now));
    };
    if (level == allLevels.end()) {
        console_.say(
            told(computer->level) + u' ' +
            words_.translate("Cli", "The levels are random, easy, medium, hard and best."));
        return;
    }
    const auto changes = [&](const Player& one) { return one.isComputer() && one.level != *level; };
    std::ranges::replace_if(lineup, changes, Player::computer(*level));
    submit(command::Reseat{lineup}, told(*level));
}

void PlayView::showHelp() {
    console_.say(words_.help(state().rules()).join(u'\n'));
    console_.say(words_.howToType(state().rules()) + u'\n');
    console_.say(commandHelp(words_));
}

void PlayView::proceedSoon() {
    if (isTerminal(stdout)) {
        longWait_.start();
    }
    QMetaObject::invokeMethod(this, &PlayView::proceed, Qt::QueuedConnection);
}

// Lines wait for the computer, but someone at a terminal need not, to undo or to leave.
void PlayView::proceed() {
    if (hasLeft_) {
        return;
    }
    if (line_) {
        const QString line = *line_;
        const TypedLine typed = understand(line, state().game());
        const bool cutsIn =
            typed.kind == Kind::Quit || typed.kind == Kind::Undo || typed.kind == Kind::Reset;
        if (isWaiting() && !cutsIn) {
            return;
        }
        // A terminal has echoed the line, after the prompt unless it was typed ahead.
        if (!isWaiting() && (!isPrompting_ || !isInteractive_ || !isTerminal(stdout))) {
            prompt();
            lines_->leavePrompt();
            console_.say(quotable(*line_, 200));
        }
        line_.reset();
        isPrompting_ = false;
        offersToSave_ ? answerSaveOffer(understand(line, Game{})) : obey(typed);
        if (coach_.isWorking() && isTerminal(stdout)) {
            longWait_.start();
        }
    }
    if (!hasLeft_ && !isWaiting()) {
        prompt();
    }
    if (!hasLeft_ && (isInteractive_ || !isWaiting())) {
        lines_->request();
    }
}

void PlayView::prompt() {
    if (std::exchange(isPrompting_, true)) {
        return;
    }
    const auto turn = state().record.actor();
    if (offersToSave_) {
        lines_->prompt(words_.translate("Cli", "Save this game before you go?") + u' ' +
                       words_.translate("Cli", "[y/n]") + u' ');
        return;
    }
    lines_->prompt(turn ? console_.inColourOf(*turn, words_.status(state(), owner)) + u" > "_s
                        : words_.playAgain(state(), owner) + u' ' +
                              words_.translate("Cli", "[y/n]") + u' ');
}

void PlayView::obey(const TypedLine& typed) {
    const bool isOver = state().game().isOver();
    switch (typed.kind) {
    case Kind::Nothing:
        return;
    case Kind::Move:
    case Kind::Yes:
    case Kind::No:
        if (!isOver) {
            submit(command::Play{typed.argument});
        } else if (typed.kind == Kind::Yes) {
            submit(command::Rematch{}, words_.translate("Cli", "New game."));
        } else if (typed.kind == Kind::No) {
            leave();
        } else {
            console_.say(words_.translate(
                "Cli", "The game is over. Type yes or no, or else undo, review or save."));
        }
        return;
    case Kind::Undo:
        return submit(command::Undo{}, words_.translate("Cli", "Taken back."));
    case Kind::Redo:
        return submit(command::Redo{});
    case Kind::Reset:
        return submit(command::Reset{}, words_.translate("Cli", "New game."));
    case Kind::Resign:
        return submit(command::Resign{});
    case Kind::Draw:
        return submit(command::Draw{});
    case Kind::Stay:
        return submit(command::Choose{Swap2::Choice::Stay},
                      words_.translate("Cli", "The sides stay as they are."));
    case Kind::Swap:
        return submit(command::Choose{Swap2::Choice::Swap},
                      words_.translate("Cli", "The sides are swapped."));
    case Kind::Add:
        return submit(command::Choose{Swap2::Choice::Add},
                      words_.translate("Cli", "Two more marks, then."));
    case Kind::Hint:
        return coach_.ask(StudyButton::Hint);
    case Kind::Threats:
        return coach_.ask(StudyButton::Threats);
    case Kind::Outcomes:
        return coach_.ask(StudyButton::Outcomes);
    case Kind::Moves:
        return console_.write(movesText(words_, state().game()));
    case Kind::Level:
        return chooseLevel(typed.argument);
    case Kind::Review:
        return coach_.ask(StudyButton::Review);
    case Kind::Save:
        saver_.save(state().record, typed.argument);
        return;
    case Kind::Help:
        return showHelp();
    case Kind::Quit:
        return quit();
    }
}

void PlayView::submit(const Command& command, const QString& notice) {
    notice_ = notice;
    if (const auto done = live_.table.submit(owner, command); !done) {
        console_.say(words_.refusal(done.error(), command, state().game()));
    }
    notice_.clear();
}

// A script that says quit means it.
void PlayView::quit() {
    offersToSave_ = isInteractive_ && saver_.hasUnsavedMoves(state().record);
    if (offersToSave_) {
        live_.computers.setPaused(true);
    } else {
        leave();
    }
}

void PlayView::answerSaveOffer(const TypedLine& typed) {
    const bool wantsItSaved = typed.kind == Kind::Yes || typed.kind == Kind::Save;
    if (typed.kind == Kind::No || typed.kind == Kind::Quit ||
        (wantsItSaved &&
         saver_.save(state().record, typed.kind == Kind::Save ? typed.argument : QString{}))) {
        saver_.forgo(state().record);
        leave();
    }
}

void PlayView::leave() {
    if (std::exchange(hasLeft_, true)) {
        return;
    }
    disconnect(&live_.table, nullptr, this, nullptr);
    coach_.stop();
    longWait_.stop();
    shortTime_.stop();
    lines_->leavePrompt();
    if (isPrompting_ || wasInterrupted()) {
        console_.say();
    }
    // After Ctrl-C nobody can be asked, so the moves are at least on the screen, to be pasted.
    if (isInteractive_ && saver_.hasUnsavedMoves(state().record)) {
        console_.write(movesText(words_, state().game()));
    }
    console_.say(words_.translate("Cli", "Goodbye."));
    emit finished();
}

} // namespace gato::cli
