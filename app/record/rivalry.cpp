#include "record/rivalry.h"

#include "record/codes.h"

#include <algorithm>
#include <numeric>

namespace gato {

int gamesIn(const Score& score) {
    return std::accumulate(score.wins.begin(), score.wins.end(), score.draws);
}

Rivalry::Rivalry(const Rules& rules, const Lineup& lineup)
    : key_(codeOf(rules)), marks_(lineup.size()) {
    std::iota(marks_.begin(), marks_.end(), 0);
    std::ranges::sort(marks_, {}, [&](int mark) { return std::pair{lineup[mark].id, mark}; });
    for (const int mark : marks_) {
        // Which of a level's several seats the computer had makes no other rivalry.
        const Player& player = lineup[mark];
        key_ += u' ' + (player.isComputer() || player.isOpen() ? codeOf(player) : player.id);
    }
}

Score Rivalry::toStore(const Score& byMark) const {
    Score stored{.draws = byMark.draws};
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        stored.wins[place] = byMark.wins[marks_[place]];
    }
    return stored;
}

Score Rivalry::byMark(const Score& stored) const {
    Score score{.draws = stored.draws};
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        score.wins[marks_[place]] = stored.wins[place];
    }
    return score;
}

} // namespace gato
