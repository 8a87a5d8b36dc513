#include "model/study.h"

#include "formats/branches.h"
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

int Study::node() const {
    return record_.tree.endOf(position().moves());
}

Player Study::moverOf(std::size_t ply) const {
    return ply < playedMoves() ? record_.moverOf(ply) : Player{};
}

std::vector<Cell> Study::continuations() const {
    const Branches branches{record_.tree, record_.game.moves()};
    std::vector<Cell> cells;
    for (const int next : branches.after(node())) {
        cells.push_back(record_.tree.nodes()[next].cell);
    }
    return cells;
}

GameFile Study::toFile() const {
    GameFile file = record_.toFile();
    if (record_.id == 0 && passesThrough(line_, record_.game)) {
        file.game = line_;
    }
    return file;
}

void Study::show(std::size_t moves) {
    shown_ = std::min(moves, line_.moves().size());
    if (!isTrying() && !passesThrough(line_, record_.game)) {
        line_ = record_.game;
    }
}

void Study::showNode(int node) {
    const MoveTree& tree = record_.tree;
    line_ = replayed(record_.game, tree.lineTo(node));
    shown_ = line_.moves().size();
    line_ =
        isTrying() ? replayed(line_, tree.lineTo(Branches{tree, {}}.endAfter(node))) : record_.game;
}

Refusable<Cell> Study::tryMove(const command::Play& move) {
    Game next = position();
    const auto cell = cellOf(move, next);
    if (!cell || !next.play(*cell)) {
        return cell;
    }
    const std::size_t room = record_.id == 0 ? MoveTree::maxMoves : Record::maxKeptMoves;
    if (record_.tree.nodes().size() >= room && !record_.tree.holds(next.moves())) {
        return std::unexpected(TableError::TooManyVariations);
    }
    showNode(record_.tree.add(next.moves()));
    return cell;
}

// One that came longer with a file can still be corrected.
Refusable<> Study::checkComment(const QString& comment) const {
    return comment.size() > std::max(maxCommentLength, this->comment().size())
               ? std::unexpected(TableError::CommentTooLong)
               : Refusable<>{};
}

Refusable<> Study::setComment(const QString& comment) {
    const auto checked = checkComment(comment);
    if (checked) {
        record_.tree.setComment(node(), comment);
    }
    return checked;
}

void Study::deleteVariation() {
    MoveTree tree = record_.tree;
    const Branches branches{tree, {}};
    const std::vector<int> path = tree.pathOf(line_.moves());
    std::size_t first = shown_ - 1;
    while (first > playedMoves() && branches.after(path[first - 1]).size() == 1) {
        --first;
    }
    const Game fork = positionAfter(line_, first);
    tree.remove(path[first]);
    record_.replaceTree(std::move(tree));
    showNode(record_.tree.endOf(fork.moves()));
}

void Study::follow(Record record) {
    const bool wasOnRecord = line_ == record_.game;
    record_ = std::move(record);
    line_ = positionAfter(line_, record_.tree.pathOf(line_.moves()).size());
    if (wasOnRecord && !isTrying()) {
        line_ = record_.game;
    }
    show(shown_);
}

Command Study::playFromHere(const TableState& state) const {
    command::PlayFrom sameGame{position()};
    const bool isOnTheBoard = record_.id == state.record.id;
    if (isOnTheBoard && allows(state, Sender::owner(), sameGame)) {
        return sameGame;
    }
    const int players = record_.rules().players();
    Lineup lineup = isOnTheBoard ? state.lineup() : nearestLineup(record_.lineup, players);
    if (std::ranges::any_of(lineup, &Player::isStranger)) {
        lineup = lineupToTakeUp(position(), {}, state.lineup());
    }
    return command::NewGame{.game = replayed(line_, position().moves()),
                            .lineup = underPresentNames(lineup, state),
                            .names = namesOf(record_.lineup),
                            .scored = false};
}

} // namespace gato
