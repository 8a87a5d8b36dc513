#include "coach/coach.h"

#include "search/seeds.h"

namespace gato {

/// Where the searching thread leaves its progress, which on a large board comes far more often than
/// it is worth drawing.
class Coach::LatestAnalysis {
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

Coach::Coach(SearchPool& pool, QObject* parent) : QObject(parent), pool_(pool) {
    progress_.setInterval(std::chrono::milliseconds{50});
    connect(&progress_, &QTimer::timeout, this, &Coach::tellProgress);
}

Refusable<> Coach::ask(const HelpGate& gate, const Record& record, const Question& question) {
    using enum Question::Kind;
    if (question_ == question) {
        return {};
    }
    stop();
    const bool holdsUpGame = question.kind == Hint && gate.isInPlay(record);
    const Claim claim{holdsUpGame ? Purpose::Hint : Purpose::Study, question.game.rules()};
    if (pool_.isBackedUp(claim)) {
        return std::unexpected(TableError::Busy);
    }
    const auto admitted = gate.admit(record, question);
    if (!admitted) {
        return admitted;
    }

    question_ = question;
    latest_ = std::make_shared<LatestAnalysis>();
    const auto think = [question, latest = latest_, seed = nextSeed()](Engine& engine,
                                                                       Limits limits) {
        limits.seed = seed;
        return answerTo(question, engine, limits, [&](const Analysis& now) { latest->put(now); });
    };
    search_ = pool_.start(claim, think, [this](const Answer& answer) {
        stop();
        emit answered(answer);
    });
    if (question.kind == Outcomes) {
        progress_.start();
    }
    return {};
}

void Coach::stop() {
    question_.reset();
    search_ = {};
    progress_.stop();
}

void Coach::tellProgress() {
    if (const OutcomeByMove proven = outcomesIn(latest_->take()); !proven.empty()) {
        emit answered({.kind = question_->kind, .game = question_->game, .outcomes = proven});
    }
}

} // namespace gato
