#include <gato/swap2.h>

#include <algorithm>

namespace gato {
namespace {

constexpr std::size_t firstMarks = 3;
constexpr std::size_t allMarks = 5;

} // namespace

Result<Swap2> Swap2::make(const Game& game, const std::vector<Choice>& choices) {
    if (!game.rules().isGomoku() || !game.setup().empty() || game.starter() != Mark::X) {
        return std::unexpected(Error::BadOpening);
    }
    Swap2 opening;
    Game replay = game.restarted();
    for (const Choice choice : choices) {
        while (replay.moves().size() < std::min(opening.marksToPlace(), game.moves().size())) {
            replay.play(game.moves()[replay.moves().size()]).value();
        }
        if (!opening.choose(replay, choice)) {
            return std::unexpected(Error::BadOpening);
        }
    }
    if (!opening.isSettled() && game.moves().size() > opening.marksToPlace()) {
        return std::unexpected(Error::BadOpening);
    }
    return opening;
}

Swap2::Stage Swap2::stage(const Game& game) const {
    if (isSettled()) {
        return Stage::Done;
    }
    if (game.moves().size() < marksToPlace()) {
        return hasAdded() ? Stage::PlaceTwo : Stage::PlaceThree;
    }
    return hasAdded() ? Stage::ChooseAgain : Stage::Choose;
}

Mark Swap2::actor(const Game& game) const {
    const Stage now = stage(game);
    if (now == Stage::Done) {
        return game.moverOf(game.moves().size());
    }
    return now == Stage::Choose || now == Stage::PlaceTwo ? Mark::O : Mark::X;
}

std::vector<Swap2::Choice> Swap2::offers(const Game& game) const {
    const Stage now = game.isOver() ? Stage::Done : stage(game);
    if (now == Stage::Choose) {
        return {Choice::Stay, Choice::Swap, Choice::Add};
    }
    return now == Stage::ChooseAgain ? std::vector{Choice::Stay, Choice::Swap}
                                     : std::vector<Choice>{};
}

std::size_t Swap2::settledMoves() const {
    if (isSettled()) {
        return marksToPlace();
    }
    return hasAdded() ? firstMarks : 0;
}

Result<void> Swap2::choose(const Game& game, Choice choice) {
    if (std::ranges::count(offers(game), choice) == 0) {
        return std::unexpected(Error::NoSuchChoice);
    }
    choices_.push_back(choice);
    return {};
}

bool Swap2::hasAdded() const {
    return !choices_.empty() && choices_.front() == Choice::Add;
}

bool Swap2::isSettled() const {
    return !choices_.empty() && choices_.back() != Choice::Add;
}

std::size_t Swap2::marksToPlace() const {
    return hasAdded() ? allMarks : firstMarks;
}

} // namespace gato
