#include "coach/coach.h"

#include "search/seeds.h"

namespace gato {

/// Where the searching thread leaves its progress, which on a large board comes far more often than
/// it is worth drawing.
class Coach::LatestPart {
public:
    void put(const Answer& part) {
        const std::scoped_lock lock{mutex_};
        part_ = part;
    }
    std::optional<Answer> take() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(part_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<Answer> part_;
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
    const bool isEndless = question.kind == Lines && endlessThreads_;
    const Rules& rules = question.game.rules();
    const Claim claim = isEndless ? Claim{Purpose::Endless, rules, *endlessThreads_}
                                  : Claim{holdsUpGame ? Purpose::Hint : Purpose::Study, rules};
    if (pool_.isBackedUp(claim)) {
        return std::unexpected(TableError::Busy);
    }
    const auto admitted = gate.admit(record, question);
    if (!admitted) {
        return admitted;
    }

    question_ = question;
    latest_ = std::make_shared<LatestPart>();
    const auto think = [question, isEndless, latest = latest_, seed = nextSeed()](Engine& engine,
                                                                                  Limits limits) {
        limits.seed = seed;
        if (isEndless) {
            limits.time = std::chrono::milliseconds::max();
        }
        return answerTo(question, engine, limits, [&](const Answer& part) { latest->put(part); });
    };
    search_ = pool_.start(claim, think, [this](const Answer& answer) {
        stop();
        emit answered(answer);
    });
    if (question.kind == Outcomes || question.kind == Lines) {
        progress_.start();
    }
    return {};
}

void Coach::stop() {
    question_.reset();
    search_ = {};
    progress_.stop();
}

bool Coach::setEndless(int threads) {
    const bool stops = std::exchange(endlessThreads_, threads) != threads && question_ &&
                       question_->kind == Question::Kind::Lines;
    if (stops) {
        stop();
    }
    return stops;
}

void Coach::tellProgress() {
    if (const auto part = latest_->take()) {
        emit answered(*part);
    }
}

} // namespace gato
