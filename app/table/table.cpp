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

Refusable<Record> Table::lastUnfinishedOf(const QString& person) const {
    const auto found = keeping_.archive
                           ? keeping_.archive->lastUnfinished(id(), state_.record.id, person)
                           : std::optional<Record>{};
    if (!found || !*found) {
        return std::unexpected(found ? TableError::NothingToRestore : found.error());
    }
    return **found;
}

Refusable<Record> Table::lastUnfinished() const {
    const qint64 revision = keeping_.archive ? keeping_.archive->revision() : 0;
    if (std::exchange(revisionSeen_, revision) == revision && lastUnfinished_) {
        return *lastUnfinished_;
    }
    auto last = lastUnfinishedOf({});
    const Lineup seated = state_.lineup();
    const auto own = std::ranges::find_if(seated, &Player::isHuman);
    if (last && own != seated.end() && std::ranges::any_of(last->lineup, &Player::isHuman) &&
        !findPlayer(last->lineup, own->id)) {
        last = lastUnfinishedOf(own->id).value_or(*last);
    }
    const bool isKnown = last || last.error() == Refusal{TableError::NothingToRestore};
    lastUnfinished_ = isKnown ? std::optional{last} : std::nullopt;
    return last;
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
    if (!state_.record.terms.clock) {
        return std::nullopt;
    }
    ClockReading reading{
        .left = {state_.record.timeLeft(Mark::X), state_.record.timeLeft(Mark::O)}};
    if (state_.isClockRunning()) {
        const Mark actor = *state_.record.actor();
        reading.left[indexOf(actor)] = std::max(0ms, reading.of(actor) - elapsed());
        reading.running = isTimePassing() ? std::optional{actor} : std::nullopt;
    }
    return reading;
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

Clock::Time Table::now() const {
    return keeping_.time ? keeping_.time() : runningTime_->now();
}

Clock::Time Table::elapsed() const {
    return counted_ + (runningTime_ ? now() - countingSince_ : 0ms);
}

void Table::countTimeFrom(Clock::Time counted) {
    counted_ = counted;
    runningTime_ = isTimePassing() ? RunningTime::shared() : nullptr;
    countingSince_ = runningTime_ ? now() : 0ms;
    if (runningTime_ && !state_.isComputersTurn()) {
        alarm_.start(clocks()->due() + 1ms);
    } else {
        alarm_.stop();
    }
}

// A command can come between the end of someone's time and the alarm.
Refusable<> Table::submit(const Sender& sender, const Command& command, std::optional<qint64> saw) {
    const bool isOverdue = alarm_.isActive() && clocks()->due() == 0ms;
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
    if (step->state.record.id != state_.record.id || step->device) {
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
