#include "model/computer_seats.h"

#include "model/company.h"

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto retryDelay = 1000ms;

// From the table's seed and the place in the match alone, so that neither a restart nor someone
// joining changes the game.
std::optional<std::uint64_t> seedFor(const TableState& state) {
    if (!state.seed) {
        return std::nullopt;
    }
    const std::uint64_t games = gamesIn(state.score);
    constexpr std::uint64_t oddScrambler = 0x9e3779b97f4a7c15;
    return *state.seed + oddScrambler * ((games << 16) + state.game().moves().size());
}

} // namespace

ComputerSeats::ComputerSeats(Table& table, SearchPool& pool) : table_(table), pool_(pool) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &ComputerSeats::submit);
    connect(&table_, &Table::changed, this, &ComputerSeats::follow);
    follow();
}

void ComputerSeats::setAttended(bool isAttended) {
    const Purpose purpose = isAttended ? Purpose::Move : Purpose::Unattended;
    if (std::exchange(purpose_, purpose) != purpose) {
        search_.setPurpose(purpose);
    }
}

void ComputerSeats::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    follow();
}

void ComputerSeats::hurry() {
    while (delay_.isActive() && delay_.interval() == 0) {
        delay_.stop();
        submit();
    }
}

void ComputerSeats::follow() {
    const TableState& state = table_.state();
    std::optional<Turn> turn;
    if (state.isComputersTurn() && !isPaused_) {
        turn = Turn{state.positionVersion, state.player(*state.game().turn()).level};
    }
    if (turn == turn_) {
        return;
    }
    turn_ = turn;
    search_ = {};
    delay_.stop();
    if (!turn) {
        return;
    }

    thinking_.start();
    const auto think = [game = state.game(), level = turn->level, seed = seedFor(state),
                        &engines = pool_.engines()](Limits limits) {
        limits.seed = seed;
        if (level != Level::Best) { // It keeps no tables, and would displace those of another game.
            return suggest(game, level, limits)->move;
        }
        return engines.use(game.rules(), [&](Engine& engine) {
            return engine.suggest(game, level, limits)->move;
        });
    };
    if (turn->level == Level::Random) {
        decided(think({})); // No search, so it need not queue behind those of other tables.
    } else {
        search_ =
            pool_.start({purpose_, state.rules()}, think, [this](Cell move) { decided(move); });
    }
}

void ComputerSeats::decided(Cell move) {
    move_ = move;
    delay_.start(std::max(0ms, pace_ - std::chrono::milliseconds{thinking_.elapsed()}));
}

void ComputerSeats::submit() {
    if (!table_.submit(Sender::computer(), command::Play{move_}, turn_->positionVersion)) {
        delay_.start(retryDelay);
    }
}

} // namespace gato
