#include "desktop/games/all_games.h"

#include "desktop/window_store.h"
#include "record/codes.h"
#include "record/names.h"
#include "store/store.h"
#include "table/lineups.h"

#include <algorithm>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

constexpr int recordsAtOnce = 30;

bool isSameOpponent(const Player& a, const Player& b) {
    return isSameName(a.name, b.name) && (!a.name.isEmpty() || codeOf(a) == codeOf(b));
}

// The presets come first, in their usual order.
auto placeOf(const Rules& rules) {
    const auto names = Rules::presetNames();
    const auto preset =
        std::ranges::find_if(names, [&](auto name) { return Rules::preset(name) == rules; });
    return std::tuple{preset - names.begin(), rules.cellCount(), codeOf(rules)};
}

auto placeOf(const Player& player) {
    return std::tuple{player.isComputer(), player.level, player.name.toCaseFolded()};
}

} // namespace

Record KeptGame::forThisWindow() const {
    Record taken = record;
    if (otherFile.isEmpty()) {
        return taken;
    }
    taken.id = 0;
    for (const Player& there : record.players()) {
        if (there.isHuman()) {
            Player here = there;
            here.id.prepend(u"elsewhere-"_s);
            taken.identify(there.id, here);
        }
    }
    return taken;
}

AllGames::AllGames(WindowStore& store, Table& table) : store_(store), table_(table) {}

AllGames::~AllGames() = default;

template <typename Item>
std::vector<Item> AllGames::read(const Source& source, Refusable<std::vector<Item>> items) {
    if (!items) {
        trouble_ = store_.noteReadFailure(items.error(), source.otherFile);
    }
    return std::move(items).value_or(std::vector<Item>{});
}

void AllGames::start(const GameFilter& filter) {
    sources_.clear();
    trouble_.clear();
    if (const auto own = store_.history()) {
        sources_.push_back({.history = *own, .state = table_.state()});
    }
    for (const QString& path : store_.otherFiles()) {
        addOtherWindow(path);
    }
    for (Source& source : sources_) {
        source.query = {.limit = recordsAtOnce, .rules = filter.rules};
        source.query.onUnreadable = [this, file = source.otherFile](qint64) {
            trouble_ = store_.noteReadFailure(StoreError::Damaged, file);
        };
        if (!filter.opponent) {
            continue;
        }
        source.query.players.emplace();
        for (const Player& player : playersOf(source)) {
            if (isSameOpponent(player, *filter.opponent)) {
                source.query.players->append(historyCodeOf(player));
            }
        }
    }
}

void AllGames::addOtherWindow(const QString& path) {
    auto store = Store::openToRead(path);
    auto state = store ? (*store)->load(WindowStore::tableId) : std::unexpected(store.error());
    if (state) {
        const StoredHistory history = (*store)->historyOf(WindowStore::tableId);
        sources_.push_back({path, std::move(*store), history, std::move(*state)});
    } else if (state.error() != Refusal{TableError::NoSuchTable}) {
        trouble_ = store_.noteReadFailure(state.error(), path);
    }
}

std::vector<Player> AllGames::playersOf(const Source& source) {
    return underPresentNames(read(source, source.history.players()), source.state);
}

void AllGames::refill(Source& source) {
    if (!source.waiting.empty() || source.isExhausted) {
        return;
    }
    for (Record& record : read(source, source.history.records(source.query))) {
        source.query.before = record.id;
        record.lineup = underPresentNames(record.lineup, source.state);
        record.replaced = underPresentNames(record.replaced, source.state);
        source.waiting.push_back(std::move(record));
    }
    source.isExhausted = std::ssize(source.waiting) < source.query.limit;
}

std::vector<KeptGame> AllGames::next(std::size_t count) {
    std::vector<KeptGame> games;
    while (games.size() < count) {
        Source* newest = nullptr;
        for (Source& source : sources_) {
            refill(source);
            if (!source.waiting.empty() &&
                (!newest || source.waiting.front().startedAt > newest->waiting.front().startedAt)) {
                newest = &source;
            }
        }
        if (!newest) {
            break;
        }
        games.push_back({std::move(newest->waiting.front()), newest->otherFile});
        newest->waiting.pop_front();
    }
    return games;
}

std::vector<Rules> AllGames::rulesPlayed() {
    std::vector<Rules> all;
    for (const Source& source : sources_) {
        std::ranges::copy(read(source, source.history.rulesPlayed()), std::back_inserter(all));
    }
    std::ranges::sort(all, {}, [](const Rules& rules) { return placeOf(rules); });
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

std::vector<Player> AllGames::opponents() {
    std::vector<Player> all;
    for (const Source& source : sources_) {
        // Someone here who gave no name is whoever is looking.
        std::ranges::copy_if(playersOf(source), std::back_inserter(all), [](const Player& player) {
            return !player.isHuman() || !player.name.isEmpty();
        });
    }
    std::ranges::sort(all, {}, [](const Player& player) { return placeOf(player); });
    all.erase(std::unique(all.begin(), all.end(), isSameOpponent), all.end());
    return all;
}

std::vector<LevelTally> AllGames::tallies() {
    std::vector<LevelTally> all;
    for (const Source& source : sources_) {
        const auto players = playersOf(source);
        for (const LevelCount& count : read(source, source.history.levelCounts())) {
            const Player* known = findPlayer(players, count.person);
            const Player person = known ? *known : Player::human();
            auto tally = std::ranges::find_if(all, [&](const LevelTally& one) {
                return one.rules == count.rules && one.level == count.level &&
                       isSameOpponent(one.person, person);
            });
            if (tally == all.end()) {
                tally = all.insert(tally, {person, count.rules, count.level});
            }
            tally->games[count.kind] += count.games;
        }
    }
    std::ranges::sort(all, {}, [](const LevelTally& one) {
        return std::tuple{placeOf(one.person), one.person.kind, placeOf(one.rules), one.level};
    });
    return all;
}

Refusable<> AllGames::remove(const KeptGame& game) {
    return removeFrom(game.otherFile, {game.record.id});
}

Refusable<> AllGames::removeAll() {
    auto removed = removeFrom({}, {});
    for (const QString& path : store_.otherFiles()) {
        const auto there = removeFrom(path, {});
        removed = removed ? there : removed;
    }
    return removed;
}

Refusable<> AllGames::removeFrom(const QString& otherFile, command::DeleteRecords deletion) {
    if (otherFile.isEmpty()) {
        return table_.submit(Sender::owner(), deletion);
    }
    const auto store = Store::open(otherFile, {.check = StoreOptions::Check::WithoutHistory});
    const auto state =
        store ? (*store)->load(WindowStore::tableId) : std::unexpected(store.error());
    if (!state) {
        return state.error() == Refusal{TableError::NoSuchTable} ? Refusable<>{} : refusalIn(state);
    }
    const auto save = [&](const Step& step) { return (*store)->save(WindowStore::tableId, step); };
    return Table{*state, {save}}.submit(Sender::owner(), deletion);
}

} // namespace gato::desktop
