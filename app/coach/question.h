#pragma once

#include "coach/outcomes.h"

namespace gato {

/// Something that the coach can be asked, in any view.
struct Question {
    enum class Kind {
        Hint,     ///< The best move in a position.
        Threats,  ///< Where each player would make a line.
        Outcomes, ///< What each move of a position of two players leads to.
        Review,   ///< A judgement of each move of a game.
        Lines,    ///< The best few moves of a position of two players, and the play after each.
        Worth,    ///< What an empty board is worth to the first of two players.
    };

    friend bool operator==(const Question&, const Question&) = default;

    Kind kind = Kind::Hint;
    Game game;
    int round = 0; ///< How often the asker has pressed Think longer.
};

/// What is known about a question. Only the part for its kind is filled.
struct Answer {
    [[nodiscard]] bool isAbout(Question::Kind what, const Game& where) const {
        return kind == what && game == where;
    }
    [[nodiscard]] bool settles(const Question& question) const {
        return isAbout(question.kind, question.game) && rounds > question.round;
    }
    /// Whether more time might prove more.
    [[nodiscard]] bool isOpen() const;
    /// With the proofs that it lacks of an `earlier` answer to the same question.
    [[nodiscard]] Answer after(const Answer& earlier) const;

    Question::Kind kind = Question::Kind::Hint;
    Game game;
    int rounds = 0; ///< Of thinking. It is 0 for what a search has found so far.
    std::optional<Suggestion> hint = std::nullopt;
    OutcomeByMove outcomes = {};
    std::vector<Threat> threats = {};
    std::vector<Judgement> review = {};
    Examination lines = {};
    Value worth = Value::Unknown;
};

/// It searches, for as long as such a question gets in every view, unless `limits` has a time.
/// Outcomes and lines tell their `progress`, on any thread.
Answer answerTo(
    const Question& question, Engine& engine, Limits limits,
    const std::function<void(const Answer&)>& progress = [](const Answer&) {});

} // namespace gato
