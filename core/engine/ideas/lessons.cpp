#include <gato/engine.h>

#include <tuple>

namespace gato {

namespace {

bool isThrow(const Judgement& judged) {
    return judged.verdict == Verdict::ThrewWin || judged.verdict == Verdict::ThrewDraw;
}

bool isMissedChance(const Judgement& judged) {
    using enum Idea::Name;
    if (!judged.mistake) {
        return judged.verdict == Verdict::ThrewWin;
    }
    const Idea::Name name = judged.mistake->idea.name;
    return name == MissedWin || name == MissedFork || name == MissedRun;
}

/// The winner's moves from the mistake to the line that it missed or allowed.
std::size_t delayOf(const Judgement& judged, const Game& game) {
    return judged.mistake
               ? 1 + (judged.mistake->idea.after.size() + (isMissedChance(judged) ? 1 : 0)) / 2
               : game.rules().cellCount();
}

// What a move allowed cost nothing if the next player didn't see it.
bool wasCostly(std::size_t ply, const Game& game, const std::vector<Judgement>& judgements) {
    const Judgement& judged = judgements[ply];
    if (game.winner() == judged.mark) {
        return false;
    }
    const bool wasSpared = ply + 1 < judgements.size() && isMissedChance(judgements[ply + 1]);
    return isMissedChance(judged) || (!wasSpared && game.status() != Status::Drawn);
}

} // namespace

std::optional<std::size_t> lessonFor(Mark mark, const Game& game,
                                     const std::vector<Judgement>& judgements) {
    const auto rank = [&](std::size_t ply) {
        return std::tuple{!wasCostly(ply, game, judgements), delayOf(judgements[ply], game)};
    };
    std::optional<std::size_t> lesson;
    for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
        const Judgement& judged = judgements[ply];
        // Of equals, the last is the one that is remembered.
        if (judged.mark == mark && (judged.mistake || isThrow(judged)) &&
            (!lesson || rank(ply) <= rank(*lesson))) {
            lesson = ply;
        }
    }
    return lesson;
}

} // namespace gato
