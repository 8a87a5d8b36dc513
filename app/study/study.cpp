#include "study/study.h"

#include "record/branches.h"
#include "record/positions.h"
#include "table/lineups.h"

#include <algorithm>

namespace gato {

Study::Study(Record record)
    : record_(std::move(record)), line_(record_.game),
      position_(positionAfter(line_, line_.moves().size())) {}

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

Record Study::recordToKeep() const {
    Record kept = record_;
    if (record_.isStudy() && passesThrough(line_, record_.game)) {
        kept.game = line_;
    }
    return kept;
}

QString Study::allWriting() const {
    const MoveTree& tree = record_.tree;
    const int shown = node();
    QStringList parts{comment()};
    for (int other = MoveTree::root; other < std::ssize(tree.nodes()); ++other) {
        if (other != shown && !tree.commentOn(other).isEmpty()) {
            const QString move = other == MoveTree::root
                                     ? QString{}
                                     : codeOf(tree.nodes()[other].cell) + QStringLiteral(": ");
            parts += move + tree.commentOn(other);
        }
    }
    return parts.join(u'\n').trimmed();
}

void Study::show(std::size_t moves) {
    position_ = positionAfter(line_, moves);
    if (!isTrying() && !passesThrough(line_, record_.game)) {
        line_ = record_.game;
    }
}

void Study::showNode(int node) {
    const MoveTree& tree = record_.tree;
    line_ = position_ = replayed(record_.game, tree.lineTo(node));
    line_ =
        isTrying() ? replayed(line_, tree.lineTo(Branches{tree, {}}.endAfter(node))) : record_.game;
}

Refusable<Cell> Study::tryMove(const command::Play& move) {
    Game next = position();
    const auto cell = cellOf(move, next);
    if (!cell || !next.play(*cell)) {
        return cell;
    }
    const std::size_t room = record_.isStudy() ? MoveTree::maxMoves : Record::maxKeptMoves;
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
    std::size_t first = shownMoves() - 1;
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
    show(shownMoves());
}

Lineup Study::playersToGoOn(const Lineup& present) const {
    if (std::ranges::all_of(record_.lineup, &Player::isStranger)) {
        return lineupToTakeUp(position(), {}, present);
    }
    Lineup lineup = nearestLineup(record_.lineup, record_.rules().players());
    for (Player& player : lineup) {
        // Of the players of a file or a link, only the kinds are known.
        if (record_.isStudy() || player.isStranger()) {
            player = parseSeats({codeOf(player)})->front();
        }
    }
    return lineup;
}

Command Study::playFromHere(const TableState& state) const {
    command::PlayFrom sameGame{position()};
    const bool isOnTheBoard = record_.id == state.record.id;
    if (isOnTheBoard && allows(state, Sender::owner(), sameGame)) {
        return sameGame;
    }
    const Lineup lineup = isOnTheBoard ? state.lineup() : playersToGoOn(state.lineup());
    return command::NewGame{.game = replayed(line_, position().moves()),
                            .lineup = withPresentPeople(lineup, state),
                            .names = namesOf(record_.lineup),
                            .scored = false};
}

} // namespace gato
