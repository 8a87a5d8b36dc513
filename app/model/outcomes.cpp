#include "model/outcomes.h"

#include "model/help.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <limits>
#include <mutex>

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto wholeOutcomes = 30s;
constexpr auto refreshPeriod = 50ms;
constexpr std::size_t mostSignsAtAGlance = 9;

Outcome outcomeOf(const MoveValue& move) {
    return {move.value, move.plies ? std::optional{(*move.plies + 1) / 2} : std::nullopt};
}

/// The quickest wins, where there are too many to take in; otherwise none.
OutcomeByMove quickestOfManyWins(const OutcomeByMove& proven) {
    std::vector<std::pair<Cell, Outcome>> wins{proven.begin(), proven.end()};
    std::erase_if(wins, [](const auto& entry) { return entry.second.value != Value::Win; });
    if (wins.size() <= mostSignsAtAGlance) {
        return {};
    }
    std::ranges::stable_sort(wins, {}, [](const auto& entry) {
        return entry.second.moves.value_or(std::numeric_limits<int>::max());
    });
    return {wins.begin(), wins.begin() + mostSignsAtAGlance};
}

} // namespace

OutcomeByMove outcomesIn(const Analysis& analysis) {
    OutcomeByMove outcomes;
    for (const MoveValue& move : analysis) {
        if (move.value != Value::Unknown) {
            outcomes[move.move] = outcomeOf(move);
        }
    }
    return outcomes;
}

OutcomeSigns OutcomeSigns::of(const Game& position, const OutcomeByMove& proven) {
    if (auto wins = quickestOfManyWins(proven); !wins.empty() && !position.rules().gravity()) {
        return {std::move(wins), Rest::MayWinLater};
    }
    const auto loses = [](const auto& entry) { return entry.second.value == Value::Loss; };
    const auto legal = position.legalMovesView();
    const auto losses = static_cast<std::size_t>(std::ranges::count_if(proven, loses));
    const std::size_t unproven = legal.size() - proven.size();
    const bool hasBetter = losses < proven.size();
    if (position.rules().gravity() || losses <= mostSignsAtAGlance ||
        (!hasBetter && unproven > std::max(losses, mostSignsAtAGlance))) {
        return {proven, unproven > 0 ? Rest::Unproven : Rest::None};
    }
    OutcomeSigns signs{proven, Rest::Loses};
    std::erase_if(signs.byMove, loses);
    if (hasBetter && unproven > mostSignsAtAGlance) {
        signs.rest = Rest::LosesOrUnproven;
        return signs;
    }
    for (const Cell move : legal) {
        if (!proven.contains(move)) {
            signs.byMove[move] = {Value::Unknown};
        }
    }
    return signs;
}

/// Where the searching thread leaves its progress, which on a large board comes far more often than
/// it is worth drawing.
class Outcomes::LatestAnalysis {
public:
    void put(const Analysis& analysis) {
        const std::scoped_lock lock{mutex_};
        analysis_ = analysis;
    }
    Analysis take() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(analysis_, {});
    }

private:
    std::mutex mutex_;
    Analysis analysis_;
};

Outcomes::Outcomes(Table& table, SearchPool& pool) : table_(table), pool_(pool) {
    connect(&refresh_, &QTimer::timeout, this, [this] {
        if (learn(latest_->take())) {
            emit changed();
        }
    });
}

void Outcomes::ask(const Sender& viewer, const Record& record, const Game& position) {
    const TableState& state = table_.state();
    if (!areOutcomesOffered(state, viewer, record) ||
        !mayHaveAdvice(state, viewer, record, position) || !countHelp(table_, viewer, record)) {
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
        refresh_.stop();
        byMove_.clear();
        emit changed();
    }
}

void Outcomes::begin() {
    latest_ = std::make_shared<LatestAnalysis>();
    const auto search = [game = *position_, latest = latest_, &engines = pool_.engines(),
                         patience = QDeadlineTimer{wholeOutcomes}](Limits limits) {
        limits.time = std::chrono::milliseconds{patience.remainingTime()};
        return engines.use(game.rules(), [&](Engine& engine) {
            return *engine.analyse(game, limits, [&](const Analysis& now) { latest->put(now); });
        });
    };
    const Claim claim{Purpose::Study, position_->rules()};
    search_ = pool_.start(claim, search, [this](const Analysis& analysis) {
        refresh_.stop();
        learn(analysis);
        emit changed();
    });
    refresh_.start(refreshPeriod);
    emit changed();
}

// A search that had to start again may know less at first, so nothing is ever taken away.
bool Outcomes::learn(const Analysis& analysis) {
    const OutcomeByMove before = byMove_;
    for (const auto& [move, outcome] : outcomesIn(analysis)) {
        if (outcome.moves || !byMove_.contains(move)) {
            byMove_[move] = outcome;
        }
    }
    return byMove_ != before;
}

} // namespace gato
