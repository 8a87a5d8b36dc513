#include "table/table.h"

#include <tuple>

namespace gato {

using namespace std::chrono_literals;

Table::Table(TableState state, Keeping keeping)
    : state_(std::move(state)), keeping_(std::move(keeping)) {
    alarm_.setSingleShot(true);
    alarm_.setTimerType(Qt::PreciseTimer);
    connect(&alarm_, &QTimer::timeout, this, [this] {
        // If the result can't be stored, the turn's time is given back.
        std::ignore = take({}, command::CheckTime{}, std::nullopt);
    });
    if (keeping_.archive) {
        // Queued, because this table may be in the middle of the step that renames them.
        connect(
            keeping_.archive, &Archive::personChanged, this,
            [this](const Person& person) { std::ignore = submit({}, command::Recognise{person}); },
            Qt::QueuedConnection);
    }
    countTimeFrom(0ms);
}

Refusable<Record> Table::lastUnfinished() const {
    const Archive* archive = keeping_.archive;
    if (!archive) {
        return std::unexpected(TableError::NothingToRestore);
    }
    if (std::exchange(revisionSeen_, archive->revision()) != archive->revision() ||
        !lastUnfinished_) {
        lastUnfinished_.reset();
        const auto found = archive->lastUnfinished(id(), state_.record.id);
        if (!found) {
            return std::unexpected(found.error());
        }
        lastUnfinished_ =
            *found ? Refusable<Record>{**found} : std::unexpected(TableError::NothingToRestore);
    }
    return *lastUnfinished_;
}

int Table::winsAgainst(const QString& person, Level level, int most) const {
    return keeping_.archive
               ? keeping_.archive->winsAgainst(person, state_.rules(), level, most).value_or(0)
               : 0;
}

std::vector<PersonalResult> Table::latestResults(const QString& person, int games) const {
    const std::vector<PersonalResult> none;
    return keeping_.archive
               ? keeping_.archive->latestResults(person, state_.rules(), games).value_or(none)
               : none;
}

std::optional<ClockReading> Table::clocks() const {
    auto clock = state_.record.terms.clock;
    if (!clock) {
        return std::nullopt;
    }
    const Game& game = state_.game();
    clock->spend(elapsed());
    // Someone who missed a first move's deadline has no time left either.
    const auto leftOf = [&](Mark mark) {
        return game.ending() == Ending::Time && game.winner() != mark ? 0ms
                                                                      : clock->left(game, mark);
    };
    return ClockReading{.left = {leftOf(Mark::X), leftOf(Mark::O)},
                        .running = isTimePassing() ? state_.record.actor() : std::nullopt,
                        .due = clock->due(game),
                        .isFirstMove = clock->awaitsFirstMove(game)};
}

void Table::setReachable(bool isReachable) {
    if (isReachable != isReachable_) {
        const Clock::Time counted = elapsed();
        isReachable_ = isReachable;
        countTimeFrom(counted);
    }
}

bool Table::isTimePassing() const {
    return state_.isClockRunning() && (isReachable_ || !state_.hasGuests());
}

Clock::Time Table::elapsed() const {
    return counted_ + Clock::Time{isTimePassing() ? counting_.elapsed() : 0};
}

void Table::countTimeFrom(Clock::Time counted) {
    counted_ = counted;
    counting_.start();
    if (isTimePassing() && !state_.isComputersTurn()) {
        alarm_.start(clocks()->due + 1ms);
    } else {
        alarm_.stop();
    }
}

// A command can come between the end of someone's time and the alarm.
Refusable<> Table::submit(const Sender& sender, const Command& command, std::optional<qint64> saw) {
    const bool isOverdue = alarm_.isActive() && clocks()->due == 0ms;
    const auto checked = isOverdue ? take({}, command::CheckTime{}, std::nullopt) : Refusable<>{};
    return checked ? take(sender, command, saw) : checked;
}

Refusable<> Table::take(const Sender& sender, const Command& command, std::optional<qint64> saw) {
    const Occasion occasion{QDateTime::currentDateTimeUtc(), saw, keeping_.archive, id(),
                            elapsed()};
    auto step = after(state_, sender, command, occasion);
    if (!step || step->effect == Effect::Nothing) {
        return refusalIn(step);
    }
    if (const auto saved = keeping_.save ? keeping_.save(*step) : Refusable<>{}; !saved) {
        countTimeFrom(0ms); // Nobody could have moved, so nobody is charged.
        return saved;
    }
    if (step->state.record.id != state_.record.id) {
        lastUnfinished_.reset();
    }
    state_ = std::move(step->state);
    countTimeFrom(0ms);
    if (step->effect == Effect::News) {
        emit changed();
    }
    return {};
}

} // namespace gato
