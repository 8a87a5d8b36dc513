#include "coach/review.h"

#include <algorithm>

namespace gato {

std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review) {
    for (std::size_t ply = review.size(); ply-- > 0;) {
        const Judgement& judgement = review[ply];
        if (judgement.verdict != Verdict::ThrewWin && judgement.verdict != Verdict::ThrewDraw) {
            continue;
        }
        const bool wasMadeGood =
            judgement.mark == game.winner() ||
            (game.status() == Status::Drawn && judgement.verdict == Verdict::ThrewDraw);
        if (!wasMadeGood) {
            return ply;
        }
        // The result was not yet settled after this move, so no earlier one decided it.
        if (judgement.proven) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Mark> ownMarkIn(const Record& record) {
    const Lineup& lineup = record.lineup;
    const auto own = std::ranges::find_if(lineup, &Player::isHuman);
    return std::ranges::count_if(lineup, &Player::isHuman) == 1
               ? std::optional{markAt(static_cast<int>(own - lineup.begin()))}
               : std::nullopt;
}

std::optional<std::size_t> leadingMove(std::optional<Mark> own, const Game& game,
                                       const std::vector<Judgement>& review) {
    if (own) {
        return lessonFor(*own, game, review);
    }
    std::optional<std::size_t> latest;
    for (int index = 0; index < game.rules().players(); ++index) {
        if (markAt(index) != game.winner()) {
            latest = std::max(latest, lessonFor(markAt(index), game, review));
        }
    }
    return latest;
}

std::optional<std::size_t> bestMoveOf(Mark mark, const std::vector<Judgement>& review) {
    using enum Idea::Name;
    constexpr std::array bestFirst{ForcingRun, FourThree, FoulTrap,  Stacked, DoubleThree, Fork,
                                   StopsFork,  Block,     OpenThree, Line,    Threat};
    for (const Idea::Name name : bestFirst) {
        const auto found = std::ranges::find_if(review, [&](const Judgement& judged) {
            return judged.mark == mark && judged.merit && judged.merit->name == name;
        });
        if (found != review.end()) {
            return found - review.begin();
        }
    }
    return std::nullopt;
}

std::optional<Suggestion> betterThan(const Judgement& judgement) {
    const auto& mistake = judgement.mistake;
    if (!mistake || (judgement.better && judgement.better->move == mistake->mends.front())) {
        return judgement.better;
    }
    return Suggestion{mistake->mends.front()};
}

std::vector<Judgement> withProofsOf(const std::vector<Judgement>& earlier,
                                    std::vector<Judgement> later) {
    for (std::size_t ply = 0; ply < earlier.size(); ++ply) {
        Judgement& now = later[ply];
        const Value value = now.value == Value::Unknown ? earlier[ply].value : now.value;
        if (earlier[ply].proven && !now.proven) {
            now = earlier[ply];
        }
        now.value = value;
        if (!now.mistake && value != Value::Win) {
            now.mistake = earlier[ply].mistake;
        }
    }
    return later;
}

bool hasOpenQuestions(const std::vector<Judgement>& review) {
    return std::ranges::any_of(
        review, [](const Judgement& one) { return !one.proven || one.value == Value::Unknown; });
}

Standing Standing::after(const Judgement& judgement) {
    double lead = judgement.estimate.value_or(0);
    if (judgement.value != Value::Unknown) {
        lead = (judgement.value == Value::Win ? 1 : 0) - (judgement.value == Value::Loss ? 1 : 0);
    }
    return {judgement.mark == Mark::X ? lead : -lead, judgement.value != Value::Unknown};
}

std::chrono::milliseconds reviewTimeFor(const Game& game, std::chrono::milliseconds whole) {
    constexpr int leastShares = 7; // A short game needn't take all of it.
    return whole / std::max(static_cast<int>(game.moves().size()) + 1, leastShares);
}

} // namespace gato
