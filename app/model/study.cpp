#include "model/study.h"

#include "model/lineups.h"
#include "model/positions.h"

#include <algorithm>

namespace gato {

Study::Study(Record record)
    : record_(std::move(record)), line_(record_.game), shown_(line_.moves().size()) {}

Game Study::position() const {
    return positionAfter(line_, shown_);
}

std::size_t Study::playedMoves() const {
    return movesInCommon(line_, record_.game);
}

void Study::show(std::size_t moves) {
    shown_ = std::min(moves, line_.moves().size());
    if (!isTrying()) {
        line_ = record_.game;
    }
}

Result<Cell> Study::tryMove(const command::Play& move) {
    Game next = position();
    const auto cell = cellOf(move, next);
    if (cell && next.play(*cell)) {
        line_ = next;
        show(shown_ + 1);
    }
    return cell;
}

void Study::follow(Record record) {
    record_ = std::move(record);
    show(shown_);
}

Command Study::playFromHere(const TableState& state) const {
    const command::PlayFrom sameGame{position()};
    const bool isOnTheBoard = record_.id == state.record.id;
    if (isOnTheBoard && allows(state, Sender::owner(), sameGame)) {
        return sameGame;
    }
    const int players = record_.rules().players();
    Lineup lineup = isOnTheBoard ? state.lineup() : nearestLineup(record_.lineup, players);
    if (std::ranges::any_of(lineup, &Player::isStranger)) {
        lineup = lineupToTakeUp(position(), {}, state.lineup());
    }
    // Replayed, so that Redo has nothing of the old game to offer.
    Game fresh = *Game::start(record_.rules(), line_.starter());
    for (std::size_t ply = 0; ply < shown_ && fresh.play(line_.moves()[ply]); ++ply) {
    }
    return command::NewGame{.game = fresh,
                            .lineup = underPresentNames(lineup, state),
                            .names = namesOf(record_.lineup),
                            .scored = false};
}

} // namespace gato
