#include "table/lineups.h"

#include "record/codes.h"
#include "record/names.h"
#include "table/table.h"

#include <algorithm>

namespace gato {
namespace {

enum class Need { Computer, Other, Guest, OwnersOnlySeat };

Need needOf(const Player& player, const Lineup& lineup) {
    if (player.isHuman() && std::ranges::count_if(lineup, &Player::isHuman) == 1) {
        return Need::OwnersOnlySeat;
    }
    if (player.isGuest()) {
        return Need::Guest;
    }
    return player.isComputer() ? Need::Computer : Need::Other;
}

bool isJustAnyone(const Player& player) {
    return player == Player::human();
}

} // namespace

Lineup nearestLineup(const Lineup& lineup, int players) {
    Lineup nearest = lineup;
    while (std::ssize(nearest) > players) {
        const auto leastNeeded =
            std::ranges::min_element(nearest.rbegin(), nearest.rend(), {},
                                     [&](const Player& player) { return needOf(player, nearest); });
        nearest.erase(std::prev(leastNeeded.base()));
    }
    const auto computer = std::ranges::find_if(lineup, &Player::isComputer);
    nearest.resize(players,
                   Player::computer(computer != lineup.end() ? computer->level : usualLevel));
    std::ranges::replace_if(nearest, &Player::isGuest, Player::open());
    return nearest;
}

std::vector<Player> playerKinds() {
    std::vector<Player> kinds{Player::human(), Player::open()};
    for (const Level level : allLevels) {
        kinds.push_back(Player::computer(level));
    }
    return kinds;
}

bool isSameKind(const Player& a, const Player& b) {
    return a.isForGuest() ? b.isForGuest() : codeOf(a) == codeOf(b);
}

std::optional<Player> opponentIn(const Lineup& lineup) {
    for (const Player& kind : playerKinds()) {
        if (withOpponent(lineup, kind) == lineup) {
            return kind;
        }
    }
    return std::nullopt;
}

Lineup withOpponent(Lineup lineup, const Player& opponent) {
    if (std::ranges::none_of(lineup, &Player::isHuman)) {
        lineup.front() = Player::human();
    }
    const Player& own = *std::ranges::find_if(lineup, &Player::isHuman);
    for (Player& player : lineup) {
        if (&player != &own && !isSameKind(player, opponent)) {
            player = opponent;
        }
    }
    return lineup;
}

bool areSameKinds(const Lineup& a, const Lineup& b) {
    return std::ranges::equal(a, b, isSameKind);
}

Lineup withRoomForGuest(Lineup lineup) {
    if (std::ranges::none_of(lineup, &Player::isForGuest)) {
        lineup.back() = Player::open();
    }
    return lineup;
}

Lineup withPresentPeople(Lineup lineup, const TableState& state) {
    std::vector<Player> present = state.lineup();
    for (std::size_t index = 0; index < std::min(lineup.size(), present.size()); ++index) {
        const Player& seated = present[index];
        if (isJustAnyone(lineup[index]) && seated.isHuman() && !findPlayer(lineup, seated.id)) {
            lineup[index] = seated;
        }
    }
    std::erase_if(present, [](const Player& player) { return !player.isHuman(); });

    for (const Player& person : present) {
        const auto seat = std::ranges::find_if(lineup, isJustAnyone);
        if (seat != lineup.end() && !findPlayer(lineup, person.id)) {
            *seat = person;
        }
    }
    return lineup;
}

Player personCalled(const QString& name, const Player& seated, const Device& device) {
    Player person = Player::human(fittedName(name));
    const bool isAnothers = device.called(person.name) != nullptr;
    if (seated.isHuman() &&
        (isSameName(seated.name, person.name) || (seated.name.isEmpty() && !isAnothers))) {
        person.id = seated.id;
    }
    return person;
}

Lineup withNames(Lineup lineup, const QStringList& names) {
    for (int index = 0; index < std::ssize(lineup); ++index) {
        if (const QString name = fittedName(names.value(index));
            lineup[index].isHuman() && !name.isEmpty()) {
            lineup[index] = Player::human(name);
        }
    }
    return lineup;
}

Lineup lineupToTakeUp(const Game& game, const QStringList& names, const Lineup& current) {
    Lineup lineup = nearestLineup(current, game.rules().players());
    if (const auto turn = game.turn(); turn && lineup[indexOf(*turn)].isComputer()) {
        const auto person = std::ranges::find(lineup, false, &Player::isComputer);
        if (person != lineup.end()) {
            std::swap(*person, lineup[indexOf(*turn)]);
        }
    }
    for (int index = 0; index < std::ssize(lineup); ++index) {
        const bool isNamed = !fittedName(names.value(index)).isEmpty();
        if (!lineup[index].isForGuest() && (isNamed || game.isOver())) {
            lineup[index] = Player::human();
        }
    }
    return withNames(lineup, names);
}

command::NewGame takingUp(const Record& record, const Lineup& current) {
    const QStringList names = namesOf(record.lineup);
    return {.game = record.game,
            .lineup = lineupToTakeUp(record.game, names, current),
            .names = names,
            .terms = record.terms};
}

command::NewGame sameTermsGame(const TableState& state, const Rules& rules, const Lineup& lineup) {
    const Game game{rules};
    return {.game = game, .lineup = lineup, .terms = state.record.terms.afresh(game)};
}

std::optional<Command> handingOver(const Table& table, const Person& person) {
    const TableState& state = table.state();
    Lineup lineup = state.lineup();
    const auto seat = std::ranges::find_if(lineup, &Player::isHuman);
    if (seat == lineup.end() || state.hasGuests() || findPlayer(lineup, person.id)) {
        return std::nullopt;
    }
    if (const auto own = table.lastUnfinishedOf(person.id);
        own && findPlayer(own->lineup, person.id)) {
        return command::Resume{*own};
    }
    std::ranges::replace_if(lineup, &Player::isHuman, Player::computer(usualLevel));
    *seat = Player::human(person);
    if (state.record.startedAt.isValid()) {
        return sameTermsGame(state, state.rules(), lineup);
    }
    return command::Reseat{lineup};
}

} // namespace gato
