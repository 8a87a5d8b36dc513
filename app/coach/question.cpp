#include "coach/question.h"

#include "coach/review.h"

#include <algorithm>

namespace gato {

using namespace std::chrono_literals;

namespace {

constexpr auto timeForOneMove = 1s;

/// For outcomes or a review. The longest is still within what a web server waits for a page.
std::chrono::milliseconds timeForRound(int round) {
    constexpr std::array times{3s, 9s, 18s};
    return times[std::min<std::size_t>(round, times.size() - 1)];
}

constexpr int linesShown = 5;
/// Each round of lines takes twice as long as the one before, and the first a second.
constexpr int roundsOfLines = 4;

bool isComplete(const Outcome& outcome) {
    return outcome.value == Value::Draw || outcome.moves;
}

} // namespace

bool Answer::isOpen() const {
    if (kind == Question::Kind::Lines) {
        return !lines.isFinished && rounds < roundsOfLines;
    }
    if (kind == Question::Kind::Outcomes) {
        return outcomes.size() < game.legalMovesView().size() ||
               !std::ranges::all_of(outcomes, isComplete, &OutcomeByMove::value_type::second);
    }
    return game.rules().players() == 2 && hasOpenQuestions(review);
}

Answer Answer::after(const Answer& earlier) const {
    Answer both = *this;
    both.rounds = std::max(rounds, earlier.rounds);
    both.lines = lines.isFinished || lines.depth >= earlier.lines.depth ? lines : earlier.lines;
    both.review = withProofsOf(earlier.review, review);
    for (const auto& [move, outcome] : earlier.outcomes) {
        if (isComplete(outcome) || !outcomes.contains(move)) {
            both.outcomes[move] = outcome;
        }
    }
    return both;
}

Answer answerTo(const Question& question, Engine& engine, Limits limits,
                const std::function<void(const Answer&)>& progress) {
    const auto& [kind, game, round] = question;
    Answer answer{.kind = kind, .game = game, .rounds = round + 1};
    switch (kind) {
    case Question::Kind::Hint:
        limits.time = timeForOneMove;
        answer.hint = *engine.suggest(game, Level::Best, limits);
        break;
    case Question::Kind::Threats:
        answer.threats = threatsIn(game);
        break;
    case Question::Kind::Outcomes:
        limits.time = timeForRound(round);
        answer.outcomes = outcomesIn(*engine.analyse(game, limits, [&](const Analysis& now) {
            if (OutcomeByMove proven = outcomesIn(now); !proven.empty()) {
                progress(
                    {.kind = question.kind, .game = question.game, .outcomes = std::move(proven)});
            }
        }));
        break;
    case Question::Kind::Lines:
        limits.time = limits.time.value_or(1s * (1 << std::min(round, roundsOfLines - 1)));
        answer.lines = *engine.examine(game, linesShown, limits, [&](const Examination& now) {
            progress({.kind = question.kind, .game = question.game, .lines = now});
        });
        break;
    case Question::Kind::Review:
        limits.time = reviewTimeFor(game, timeForRound(round));
        answer.review = engine.review(game, limits);
        break;
    case Question::Kind::Worth:
        limits.time = timeForOneMove;
        answer.worth = engine.solve(game, limits, Proof::Weak)->value;
        break;
    }
    return answer;
}

} // namespace gato
