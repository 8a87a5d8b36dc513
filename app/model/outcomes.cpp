#include "model/outcomes.h"

#include "model/help.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto firstAttempt = 15ms;
constexpr int timeGrowth = 6;
constexpr auto wholeOutcomes = 30s;

std::optional<Outcome> outcomeOf(Game game, Cell move, const Limits& limits) {
    const auto mover = game.turn();
    if (!game.play(move)) {
        return std::nullopt;
    }
    if (game.status() == Status::Drawn) {
        return Outcome{};
    }
    if (game.isOver()) {
        return Outcome{game.winner() == mover ? Value::Win : Value::Loss, 1};
    }
    const auto reply = solve(game, limits);
    if (!reply || reply->value == Value::Unknown) {
        return std::nullopt;
    }
    if (reply->value == Value::Draw) {
        return Outcome{};
    }
    Outcome outcome{reply->value == Value::Loss ? Value::Win : Value::Loss};
    if (reply->plies) {
        outcome.moves = 1 + *reply->plies / 2;
    }
    return outcome;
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

Outcomes::Outcomes(Table& table, SearchPool& pool) : table_(table), pool_(pool) {}

void Outcomes::ask(const Sender& viewer, const Record& record, const Game& position) {
    const TableState& state = table_.state();
    const bool counts = isInPlay(state, record) && !state.marksOf(viewer).empty();
    if (!maySeeOutcomes(state, viewer, record, position) ||
        (counts && !table_.submit(viewer, command::CountHint{}))) {
        stop();
    } else if (!isAbout(position)) {
        stop();
        position_ = position;
        begin();
    }
}

void Outcomes::stop() {
    if (std::exchange(position_, std::nullopt)) {
        search_ = {};
        attempts_.clear();
        byMove_.clear();
        emit changed();
    }
}

void Outcomes::begin() {
    for (const Cell move : nearestFirst(*position_)) {
        attempts_.push_back({move, firstAttempt});
    }
    patience_.setRemainingTime(wholeOutcomes);
    attemptNext();
    emit changed();
}

void Outcomes::attemptNext() {
    const Attempt attempt = attempts_.front();
    const std::chrono::milliseconds left{patience_.remainingTime()};
    search_ = pool_.start(
        {Purpose::Study, position_->rules()},
        [game = *position_, attempt, left](Limits limits) {
            limits.time = std::min(attempt.time, left);
            return outcomeOf(game, attempt.move, limits);
        },
        [this](const std::optional<Outcome>& outcome) { attempted(outcome); });
}

void Outcomes::attempted(const std::optional<Outcome>& outcome) {
    const Attempt attempt = attempts_.front();
    attempts_.pop_front();
    if (outcome) {
        byMove_[attempt.move] = *outcome;
    }
    if (!outcome || (outcome->value != Value::Draw && !outcome->moves)) {
        attempts_.push_back({attempt.move, attempt.time * timeGrowth});
    }
    if (patience_.hasExpired()) {
        attempts_.clear();
    }
    if (isSearching()) {
        attemptNext();
    }
    if (outcome || !isSearching()) {
        emit changed();
    }
}

} // namespace gato
