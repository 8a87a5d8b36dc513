#include "study/study.h"

#include "record/branches.h"
#include "record/names.h"
#include "record/plain_text.h"
#include "record/positions.h"
#include "table/lineups.h"

#include <algorithm>

namespace gato {

namespace {

const QString eventProperty = QStringLiteral("EV");

} // namespace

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
    if (record_.isStudy() && !record_.game.isOver() && passesThrough(line_, record_.game)) {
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

void Study::makeMainLine() {
    const auto& opening = record_.terms.swap2;
    const auto sameOpening =
        opening ? Swap2::make(line_, opening->choices()) : std::unexpected(Error::BadOpening);
    record_.terms = {record_.terms.afresh(line_).clock,
                     sameOpening ? std::optional{*sameOpening} : std::nullopt};
    record_.game = line_ = replayed(line_, line_.moves());
}

bool Study::hasOpenResult() const {
    return record_.rules().players() == 2 && (!record_.game.isOver() || record_.game.isForfeited());
}

Description Study::description() const {
    using enum Description::Result;
    const Game& game = record_.game;
    const auto decided = game.winner() ? (game.winner() == Mark::X ? XWon : OWon) : Drawn;
    return {namesOf(record_.lineup),
            record_.tree.propertiesOf(MoveTree::root).value(eventProperty).value(0),
            game.isOver() ? decided : Open};
}

Refusable<> Study::describe(const Description& wanted) {
    using enum Description::Result;
    const Description before = description();
    for (int index = 0; index < std::ssize(record_.lineup); ++index) {
        const QString name = wanted.names.value(index);
        const auto checked = name == before.names[index] ? name : checkedName(name);
        if (!checked) {
            return std::unexpected(checked.error());
        }
        record_.lineup[index].name = *checked;
    }
    const QString event = plainText(wanted.event).left(maxCommentLength);
    record_.tree.setProperty(MoveTree::root, eventProperty,
                             event.isEmpty() ? QStringList{} : QStringList{event});
    if (hasOpenResult() && wanted.result != before.result) {
        const bool wasOnRecord = line_ == record_.game;
        Game& game = record_.game;
        game.reopen();
        if (wanted.result == Drawn) {
            std::ignore = game.draw(Ending::Stated);
        } else if (wanted.result != Open) {
            std::ignore = game.forfeit(wanted.result == XWon ? Mark::O : Mark::X, Ending::Stated);
        }
        record_.tree.setProperty(MoveTree::root, QStringLiteral("RE"), {});
        line_ = wasOnRecord ? game : line_;
    }
    return {};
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
