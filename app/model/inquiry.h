#pragma once

#include "model/search_pool.h"

namespace gato {

/// One question to the engine, about one position at a time. It keeps the answer.
template <typename Answer>
class Inquiry {
public:
    /// It is called on another thread.
    using Question = Answer (*)(Engine&, const Game&, Limits);

    Inquiry(SearchPool& pool, Question question, std::function<void()> answered)
        : pool_(pool), question_(question), answered_(std::move(answered)) {}

    /// Turns to `position`, unless it is about that already.
    void ask(const Game& position) {
        if (isAbout(position)) {
            return;
        }
        position_ = position;
        answer_.reset();
        const auto work = [position, question = question_,
                           &engines = pool_.engines()](const Limits& limits) {
            return engines.use(position.rules(),
                               [&](Engine& engine) { return question(engine, position, limits); });
        };
        search_ =
            pool_.start({Purpose::Study, position.rules()}, work, [this](const Answer& found) {
                answer_ = found;
                answered_();
            });
    }

    void stop() {
        search_ = {};
        position_.reset();
        answer_.reset();
    }

    [[nodiscard]] bool isAbout(const Game& position) const { return position_ == position; }
    [[nodiscard]] bool isSearching() const { return position_ && !answer_; }
    [[nodiscard]] const std::optional<Answer>& answer() const { return answer_; }

private:
    SearchPool& pool_;
    Question question_;
    std::function<void()> answered_;
    std::optional<Game> position_;
    std::optional<Answer> answer_;
    Search search_;
};

/// The best move in a position that is not over.
inline Suggestion bestMoveIn(Engine& engine, const Game& position, Limits limits) {
    limits.time = std::chrono::seconds{1};
    return *engine.suggest(position, Level::Best, limits);
}

/// What an empty board is worth to the first of two players, if that is soon proved.
inline Value valueOfRules(Engine& engine, const Game& empty, Limits limits) {
    limits.time = std::chrono::seconds{2};
    return engine.solve(empty, limits, Proof::Weak)->value;
}

} // namespace gato
