#include "record/record.h"

#include "record/names.h"
#include "record/positions.h"

#include <gato/match.h>

#include <algorithm>

namespace gato {
namespace {

// Joining, taking a hint and leaving, again and again, must not grow a record without end.
constexpr std::size_t mostReplacedWithoutMoves = 32;

bool hasSwapped(const Record& record) {
    const auto& swap2 = record.terms.swap2;
    return swap2 && std::ranges::count(swap2->choices(), Swap2::Choice::Swap) > 0;
}

bool mustXStart(const Record& record) {
    return record.rules().hasFouls() || record.terms.swap2;
}

/// The mark that the maker of a move went on to hold. In Swap2, that need not be the one placed.
Mark sideOfMover(const Record& record, std::size_t ply) {
    const auto& swap2 = record.terms.swap2;
    if (!swap2 || (record.stage() == Swap2::Stage::Done && ply >= swap2->settledMoves())) {
        return record.game.moverOf(ply);
    }
    constexpr std::size_t marksOfOpener = 3;
    return (ply < marksOfOpener) != hasSwapped(record) ? Mark::X : Mark::O;
}

} // namespace

Record Record::of(const Game& game, const Lineup& lineup) {
    std::vector<MoveTree::Node> nodes;
    for (const Cell cell : wholeLineOf(game)) {
        const Player& mover = lineup[indexOf(game.moverOf(nodes.size()))];
        nodes.push_back({cell, static_cast<int>(nodes.size()) - 1, mover.id});
    }
    return {.game = game, .tree = MoveTree{std::move(nodes)}, .lineup = lineup};
}

Record Record::readyMade(const Game& game, const QStringList& names, const Terms& terms) {
    Lineup strangers;
    for (int index = 0; index < game.rules().players(); ++index) {
        strangers.push_back(Player::stranger(markAt(index), names.value(index)));
    }
    Record record = of(game, strangers);
    record.scored = !game.isOver();
    record.terms = terms;
    return record;
}

Record Record::withFittedNames() const {
    Record fitted = *this;
    for (Player& player : fitted.lineup) {
        player.name = fittedName(player.name);
    }
    return fitted;
}

Record Record::with(const Notes& notes) const {
    std::vector<bool> wanted(std::min(notes.movesSeen, tree.nodes().size()), false);
    wanted.resize(tree.nodes().size(), true);
    for (const int node : tree.pathOf(game.moves())) {
        wanted[node] = true;
    }
    MoveTree seen = notes.tree;
    seen.takeMoves(tree, std::move(wanted));
    Record annotated = *this;
    annotated.replaceTree(std::move(seen));
    return annotated;
}

Record Record::withoutNotes() const {
    std::vector<bool> made;
    for (const MoveTree::Node& node : tree.nodes()) {
        made.push_back(!node.by.isEmpty());
    }
    Record plain = *this;
    plain.tree = {};
    plain.tree.takeMoves(tree, std::move(made));
    plain.tree.add(wholeLineOf(game));
    return plain;
}

const Player& Record::moverOf(std::size_t ply) const {
    static const Player nobody;
    const QString& by = tree.nodes()[tree.pathOf(wholeLineOf(game))[ply]].by;
    const Player* mover = findPlayer(lineup, by);
    mover = mover ? mover : findPlayer(replaced, by);
    return mover ? *mover : nobody;
}

std::vector<Player> Record::players() const {
    std::vector<Player> all = lineup;
    all.insert(all.end(), replaced.begin(), replaced.end());
    std::erase_if(all, [](const Player& player) { return player.isOpen(); });
    return all;
}

std::vector<Player> Record::participants() const {
    std::vector<Player> all = players();
    std::erase_if(all, [&](const Player& player) {
        const bool tookOnlyHints = findPlayer(replaced, player.id) && !tree.hasMoveBy(player.id);
        return player.isStranger() || tookOnlyHints ||
               (latecomers.contains(player.id) && !game.isOver());
    });
    return all;
}

std::vector<Player> Record::playersOf(Mark mark) const {
    std::vector<Player> found;
    const std::vector<int> path = tree.pathOf(game.moves());
    for (std::size_t ply = 0; ply < path.size(); ++ply) {
        const Player* earlier = findPlayer(replaced, tree.nodes()[path[ply]].by);
        if (earlier && !earlier->isStranger() && sideOfMover(*this, ply) == mark &&
            !findPlayer(found, earlier->id)) {
            found.push_back(*earlier);
        }
    }
    found.push_back(holder(mark));
    return found;
}

int Record::hintsOf(const Player& player) const {
    const auto count = hints.find(player.id);
    return count == hints.end() ? 0 : count->second;
}

Swap2::Stage Record::stage() const {
    return terms.swap2 ? terms.swap2->stage(game) : Swap2::Stage::Done;
}

std::optional<Mark> Record::actor() const {
    return terms.swap2 && !game.isOver() ? terms.swap2->actor(game) : game.turn();
}

std::vector<Swap2::Choice> Record::choices() const {
    return terms.swap2 ? terms.swap2->offers(game) : std::vector<Swap2::Choice>{};
}

// Whoever ran out of time was the last to use any.
Clock::Time Record::timeLeft(Mark mark) const {
    const Game open = game.isForfeited() ? positionAfter(game, game.moves().size()) : game;
    const Mark running = terms.swap2 && !open.isOver() ? terms.swap2->actor(open)
                                                       : open.moverOf(open.moves().size());
    return game.ending() == Ending::Time && game.winner().value_or(rules().after(running)) != mark
               ? Clock::Time{0}
               : terms.clock->left(game, mark, running);
}

std::size_t Record::settledMoves() const {
    return terms.swap2 ? terms.swap2->settledMoves() : 0;
}

bool Record::rematchSwapsMarks() const {
    return mustXStart(*this) && !hasSwapped(*this);
}

Record Record::rematch(NextStarter who) const {
    const auto other =
        who == NextStarter::InTurn ? rules().after(game.starter()) : Match{game}.nextStarter();
    const auto next = mustXStart(*this) ? std::nullopt : other;
    Record again = of(*Game::setUp(rules(), game.setup(), next.value_or(game.starter())), lineup);
    again.terms = terms.afresh(again.game);
    return again;
}

void Record::play(Cell cell) {
    const Mark mover = *actor();
    const bool isOpening = stage() != Swap2::Stage::Done;
    game.play(cell).value();
    tree.setMaker(tree.add(game.moves()), holder(mover).id);
    latecomers.clear();
    if (terms.clock) {
        isOpening ? terms.clock->noteOpeningStep(game, mover) : terms.clock->noteMove(game);
    }
    if (tree.nodes().size() > maxKeptMoves) {
        tree.removeOldestEnd();
    }
}

// With the first choice, both players have acted.
Result<void> Record::choose(Swap2::Choice choice) {
    if (!terms.swap2) {
        return std::unexpected(Error::NoSuchChoice);
    }
    const auto chooser = actor();
    if (const auto chosen = terms.swap2->choose(game, choice); !chosen) {
        return std::unexpected(chosen.error());
    }
    if (terms.clock) {
        terms.clock->noteOpeningStep(game, *chooser);
        terms.clock->start(game);
        if (choice == Swap2::Choice::Swap) {
            terms.clock->exchange();
        }
    }
    return {};
}

void Record::extendTo(const Game& longer) {
    game = longer;
    tree.add(game.moves());
}

void Record::replaceTree(MoveTree next) {
    tree = std::move(next);
    if (!tree.holds(wholeLineOf(game))) {
        game = replayed(game, game.moves());
    }
}

void Record::seat(const Lineup& next) {
    if (next == lineup) {
        return;
    }
    const std::vector<Player> before = players();
    const Lineup seated = std::exchange(lineup, next);
    latecomers.removeIf([&](const QString& id) { return !findPlayer(lineup, id); });
    for (const Player& player : lineup) {
        if (player.isPerson() && !findPlayer(seated, player.id) && !tree.hasMoveBy(player.id)) {
            latecomers += player.id;
        }
    }
    replaced.clear();
    for (const Player& player : before) {
        if (findPlayer(lineup, player.id)) {
            continue;
        }
        const bool keepsHints = hintsOf(player) > 0 && replaced.size() < mostReplacedWithoutMoves;
        if (keepsHints || tree.hasMoveBy(player.id)) {
            replaced.push_back(player);
        } else {
            hints.erase(player.id);
        }
    }
}

void Record::identify(const QString& id, const Player& now) {
    if (auto count = hints.extract(id)) {
        hints[now.id] += count.mapped();
    }
    tree.reattribute(id, now.id);
    for (std::vector<Player>* players : {&lineup, &replaced}) {
        std::ranges::replace_if(*players, [&](const Player& one) { return one.id == id; }, now);
    }
}

void Record::recognise(const Person& person) {
    for (std::vector<Player>* players : {&lineup, &replaced}) {
        for (Player& player : *players) {
            player.recognise(person);
        }
    }
}

} // namespace gato
