#include "table/computer_seats.h"

#include "record/rivalry.h"
#include "search/seeds.h"

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto retryDelay = 1000ms;

// From the table's seed and the place in the match alone, so that neither a restart nor someone
// joining changes the game.
std::uint64_t seedFor(const TableState& state) {
    if (!state.seed) {
        return nextSeed();
    }
    const std::uint64_t games = gamesIn(state.score);
    constexpr std::uint64_t oddScrambler = 0x9e3779b97f4a7c15;
    return *state.seed + oddScrambler * ((games << 16) + state.game().moves().size());
}

/// What a move may take, thinking and waiting alike: so small a part of what is left that some
/// always is.
std::optional<Clock::Time> timeForMove(const Record& record) {
    constexpr int movesToCome = 25;
    const auto& clock = record.terms.clock;
    if (!clock) {
        return std::nullopt;
    }
    const Clock::Time due = record.timeLeft(*record.actor());
    return std::min<Clock::Time>({1s, due / movesToCome + clock->increment() / 2, due / 4});
}

/// All that the computer needs to know, on another thread.
struct Dilemma {
    [[nodiscard]] Command decide(Engine& engine, Limits limits) const {
        limits.seed = seed;
        limits.time = time;
        if (level == Level::Random) {
            return mustChoose ? Command{command::Choose{}}
                              : command::Play{engine.suggest(game, level, limits)->move};
        }
        if (mustChoose) {
            return command::Choose{suggestSide(game, limits) == mark ? Swap2::Choice::Stay
                                                                     : Swap2::Choice::Swap};
        }
        if (isOpening) {
            return command::Play{*suggestEvenMove(game, limits)};
        }
        return command::Play{engine.suggest(game, level, limits)->move};
    }

    Game game;
    Mark mark;
    Level level;
    bool isOpening;
    bool mustChoose;
    std::uint64_t seed;
    std::optional<Clock::Time> time;
};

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
    if (state.isAsked(Sender::computer())) {
        turn = Turn{.positionVersion = state.positionVersion, .offerVersion = state.offer->version};
    } else if (state.isComputersTurn() && !isPaused_) {
        turn = Turn{state.positionVersion, state.player(*state.record.actor()).level};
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
    if (turn->offerVersion != 0) {
        considerDraw();
        return;
    }
    const Dilemma task{.game = state.game(),
                       .mark = *state.record.actor(),
                       .level = turn->level,
                       .isOpening = state.record.stage() != Swap2::Stage::Done,
                       .mustChoose = !state.record.choices().empty(),
                       .seed = seedFor(state),
                       .time = timeForMove(state.record)};
    const Claim claim{purpose_, state.rules()};
    const auto done = [this](const Command& decision) { decided(decision); };
    const auto think = [task](Engine& engine, const Limits& limits) {
        return task.decide(engine, limits);
    };
    // The lower levels keep no tables, and would displace those of another game.
    const auto thinkAfresh = [task](const Limits& limits) {
        Engine own;
        return task.decide(own, limits);
    };
    if (turn->level == Level::Random) {
        done(thinkAfresh({})); // No search, so it need not queue behind those of other tables.
    } else {
        search_ = turn->level == Level::Best ? pool_.start(claim, think, done)
                                             : pool_.start(claim, thinkAfresh, done);
    }
}

// It takes a draw only where it has proved that it can't win.
void ComputerSeats::considerDraw() {
    const TableState& state = table_.state();
    const auto answer = [game = state.game(), own = state.marksOf(Sender::computer()),
                         isOpening = state.record.stage() != Swap2::Stage::Done](Engine& engine,
                                                                                 Limits limits) {
        limits.time = 1s;
        const auto canWin = [&](Mark mark) {
            if (!canStillWin(game, mark)) {
                return false;
            }
            const auto solved = game.rules().players() == 2 && !isOpening
                                    ? engine.solve(game, limits, Proof::Weak)
                                    : std::unexpected(Error::NeedsTwoPlayers);
            return !solved || solved->value == Value::Unknown ||
                   solved->value == (game.turn() == mark ? Value::Win : Value::Loss);
        };
        return std::ranges::any_of(own, canWin) ? Command{command::Decline{}} : command::Accept{};
    };
    search_ = pool_.start({purpose_, state.rules()}, answer,
                          [this](const Command& decision) { decided(decision); });
}

void ComputerSeats::decided(const Command& decision) {
    decision_ = decision;
    const auto pace = std::min(pace_, timeForMove(table_.state().record).value_or(pace_));
    delay_.start(std::max(0ms, pace - std::chrono::milliseconds{thinking_.elapsed()}));
}

void ComputerSeats::submit() {
    if (!table_.submit(Sender::computer(), decision_,
                       std::max(turn_->positionVersion, turn_->offerVersion))) {
        delay_.start(retryDelay);
    }
}

} // namespace gato
