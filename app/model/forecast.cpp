#include "model/forecast.h"

#include "model/positions.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto firstAttempt = 15ms;
constexpr int timeGrowth = 6;
constexpr auto wholeForecast = 30s;

std::optional<Prospect> prospectOf(Game game, Cell move, const Limits& limits) {
    const auto mover = game.turn();
    if (!game.play(move)) {
        return std::nullopt;
    }
    if (game.status() == Status::Drawn) {
        return Prospect{};
    }
    if (game.isOver()) {
        return Prospect{game.winner() == mover ? Value::Win : Value::Loss, 1};
    }
    const auto reply = solve(game, limits);
    if (!reply || reply->value == Value::Unknown) {
        return std::nullopt;
    }
    if (reply->value == Value::Draw) {
        return Prospect{};
    }
    Prospect prospect{reply->value == Value::Loss ? Value::Win : Value::Loss};
    if (reply->plies) {
        prospect.moves = 1 + *reply->plies / 2;
    }
    return prospect;
}

// On a large board, what can be proven is near the latest move.
std::vector<Cell> nearestFirst(const Game& game) {
    const Cell centre = game.moves().empty()
                            ? Cell{game.rules().width() / 2, game.rules().height() / 2}
                            : game.moves().back();
    auto moves = game.legalMoves();
    std::ranges::sort(moves, {}, [&](Cell cell) {
        return std::max(std::abs(cell.column - centre.column), std::abs(cell.row - centre.row));
    });
    return moves;
}

} // namespace

Forecast::Forecast(Table& table, SearchPool& pool) : table_(table), pool_(pool) {}

void Forecast::follow(const Sender& viewer, std::size_t moves) {
    const TableState& state = table_.state();
    const Game position = positionAfter(state.game(), moves);
    if (!mayHelp(viewer, position)) {
        stop();
        return;
    }
    if (isAbout(position)) {
        return;
    }
    stop();
    position_ = position; // Before the hint is counted, which brings views back here.
    if (position == state.game() && countedAt_ != state.positionVersion) {
        if (!table_.submit(viewer, command::UseHint{})) {
            return;
        }
        countedAt_ = state.positionVersion;
    }
    begin();
}

bool Forecast::mayHelp(const Sender& viewer, const Game& position) const {
    const TableState& state = table_.state();
    if (!covers(state.rules()) || position.isOver()) {
        return false;
    }
    if (position == state.game()) {
        return allows(state, viewer, command::UseHint{});
    }
    // An earlier position would give away much of the present one, unseen by the guests.
    return state.game().isOver() || (state.hintsAllowed && !state.expectsGuests());
}

void Forecast::stop() {
    if (std::exchange(position_, std::nullopt)) {
        search_ = {};
        attempts_.clear();
        prospects_.clear();
        emit changed();
    }
}

void Forecast::begin() {
    for (const Cell move : nearestFirst(*position_)) {
        attempts_.push_back({move, firstAttempt});
    }
    patience_.setRemainingTime(wholeForecast);
    attemptNext();
    emit changed();
}

void Forecast::attemptNext() {
    const Attempt attempt = attempts_.front();
    const std::chrono::milliseconds left{patience_.remainingTime()};
    search_ = pool_.start(
        [game = *position_, attempt, left](Limits limits) {
            limits.time = std::min(attempt.time, left);
            return prospectOf(game, attempt.move, limits);
        },
        [this](const std::optional<Prospect>& prospect) { attempted(prospect); });
}

void Forecast::attempted(const std::optional<Prospect>& prospect) {
    const Attempt attempt = attempts_.front();
    attempts_.pop_front();
    if (prospect) {
        prospects_[attempt.move] = *prospect;
    }
    if (!prospect || (prospect->value != Value::Draw && !prospect->moves)) {
        attempts_.push_back({attempt.move, attempt.time * timeGrowth});
    }
    if (patience_.hasExpired()) {
        attempts_.clear();
    }
    if (isSearching()) {
        attemptNext();
    }
    if (prospect || !isSearching()) {
        emit changed();
    }
}

} // namespace gato
