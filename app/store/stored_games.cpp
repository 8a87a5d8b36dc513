#include "store/stored_games.h"

#include "store/people_rows.h"
#include "store/record_document.h"
#include "store/store.h"

#include <map>
#include <ranges>

namespace gato {

using namespace Qt::StringLiterals;

// Reading games. Keeping notes and studies is in stored_notes.cpp.

namespace {

/// The place of each game, by what `before` would name it.
using Places = std::map<qint64, qint64, std::greater<>>;

/// For SQL's instr(), since a statement can't be given a list.
QString spaced(const QStringList& ids) {
    return u' ' + ids.join(u' ') + u' ';
}

// Each statement starts from the index that leaves it least to pass over.
Database::Rows rowsFor(Batch& batch, const GameQuery& query) {
    const qint64 before = query.before.value_or(std::numeric_limits<qint64>::max());
    const QVariant rules = query.rules ? codeOf(*query.rules) : QVariant{};
    if (query.table) {
        return batch.run("SELECT id, place FROM games WHERE table_id = ? AND id < ? AND EXISTS "
                         "(SELECT 1 FROM listings WHERE place = games.place AND "
                         "instr(?, ' ' || person || ' ')) ORDER BY id DESC LIMIT ?",
                         {*query.table, before, spaced(query.people), query.limit});
    }
    if (query.opponent) {
        return batch.run("SELECT place, place FROM game_players WHERE code = ? AND place < ? AND "
                         "EXISTS (SELECT 1 FROM listings WHERE place = game_players.place AND "
                         "instr(?, ' ' || person || ' ') AND coalesce(rules = ?, 1)) "
                         "ORDER BY place DESC LIMIT ?",
                         {*query.opponent, before, spaced(query.people), rules, query.limit});
    }
    Database::Rows rows;
    for (const QString& person : query.people) {
        rows += query.rules ? batch.run("SELECT place, place FROM listings WHERE person = ? AND "
                                        "rules = ? AND place < ? ORDER BY place DESC LIMIT ?",
                                        {person, rules, before, query.limit})
                            : batch.run("SELECT place, place FROM listings WHERE person = ? AND "
                                        "place < ? ORDER BY place DESC LIMIT ?",
                                        {person, before, query.limit});
    }
    return rows;
}

Places placesFor(Batch& batch, const GameQuery& query) {
    Places places;
    for (const QVariantList& row : rowsFor(batch, query)) {
        places[row[0].toLongLong()] = row[1].toLongLong();
    }
    return places;
}

QJsonObject documentAt(Batch& batch, qint64 place) {
    return documentIn(
        batch.value("SELECT record FROM games WHERE place = ?", {place}).toByteArray());
}

std::optional<GameSummary> summaryAt(Batch& batch, qint64 place, PresentNames& names) {
    auto summary = decodeSummary(documentAt(batch, place));
    if (!summary || summary->place != place) {
        return std::nullopt;
    }
    names.give(summary->lineup);
    for (std::vector<Player>& players : summary->earlier) {
        names.give(players);
    }
    return summary;
}

std::optional<QString> readerOf(Batch& batch, qint64 place, const QStringList& people) {
    const QStringList listing = batch.texts("SELECT person FROM listings WHERE place = ?", {place});
    const auto reader =
        std::ranges::find_if(people, [&](const QString& id) { return listing.contains(id); });
    return reader == people.end() ? std::nullopt : std::optional{*reader};
}

/// Under the name that they have now or, if they are no longer kept, that they had last.
std::optional<Player> playerCoded(Batch& batch, const QString& code, PresentNames& names) {
    const auto latest = decodePlayer(documentIn(
        batch
            .value("SELECT player FROM game_players WHERE code = ? ORDER BY place DESC LIMIT 1",
                   {code})
            .toByteArray()));
    if (!latest) {
        return std::nullopt;
    }
    std::vector players{*latest};
    names.give(players);
    return players.front();
}

// The presets come first, in their usual order.
auto orderOf(const Rules& rules) {
    const auto names = Rules::presetNames();
    const auto preset =
        std::ranges::find_if(names, [&](auto name) { return Rules::preset(name) == rules; });
    return std::tuple{preset - names.begin(), rules.cellCount(), codeOf(rules)};
}

auto orderOf(const Player& player) {
    return std::tuple{player.isComputer(), player.level, player.name.toCaseFolded()};
}

} // namespace

Refusable<GameList> StoredGames::list(const GameQuery& query) const {
    Batch batch = store_.reading();
    PresentNames names{batch};
    GameList list;
    GameQuery rest = query;
    ++rest.limit; // One more shows whether there is another page.
    for (Places places = placesFor(batch, rest); !places.empty(); places = placesFor(batch, rest)) {
        // Past so many, the lists of several people have gaps.
        for (const auto& [cursor, place] : places | std::views::take(rest.limit)) {
            if (std::ssize(list.games) == query.limit) {
                list.next = rest.before;
                return batch.give(std::move(list));
            }
            rest.before = cursor;
            if (auto summary = summaryAt(batch, place, names)) {
                list.games.push_back(std::move(*summary));
            } else {
                list.unreadable.push_back(cursor);
            }
        }
    }
    return batch.give(std::move(list));
}

Refusable<KeptGame> StoredGames::open(qint64 place, const QStringList& people) const {
    Batch batch = store_.reading();
    const auto reader = batch.give(readerOf(batch, place, people));
    if (!reader || !*reader) {
        return std::unexpected(reader ? TableError::NoSuchGame : reader.error());
    }
    auto record = decodeRecord(documentAt(batch, place));
    if (!record) {
        return std::unexpected(StoreError::Damaged);
    }
    PresentNames{batch}.give(*record);
    KeptGame kept{
        .record = std::move(*record),
        .reader = **reader,
        .table = batch.value("SELECT table_id FROM games WHERE place = ?", {place}).toString()};
    const QVariant notes =
        batch.value("SELECT notes FROM notes WHERE person = ? AND place = ?", {kept.reader, place});
    kept.notes = decodeNotes(documentIn(notes.toByteArray()), kept.record.rules());
    if (notes.isValid() && !kept.notes) {
        return std::unexpected(StoreError::Damaged); // Or new notes would be written over them.
    }
    return batch.give(std::move(kept));
}

bool StoredGames::isListed(qint64 place, const QStringList& people) const {
    Batch batch = store_.reading();
    return readerOf(batch, place, people).has_value();
}

std::vector<Record> StoredGames::latest(const QString& person, int count) const {
    Batch batch = store_.reading();
    std::vector<Record> records;
    for (const QVariantList& row :
         batch.run("SELECT place FROM listings WHERE person = ? AND kind <> 'study' "
                   "ORDER BY place DESC LIMIT ?",
                   {person, count})) {
        if (auto record = decodeRecord(documentAt(batch, row.front().toLongLong()))) {
            records.push_back(std::move(*record));
        }
    }
    return records;
}

// This and the next leap from each value of an index to the next, and never read those between.
Refusable<std::vector<Rules>> StoredGames::rulesPlayed(const QStringList& people) const {
    Batch batch = store_.reading();
    std::vector<Rules> played;
    for (const QString& person : people) {
        for (QVariant code = u""_s; code.isValid();) {
            code = batch.value(
                "SELECT rules FROM listings WHERE person = ? AND rules > ? ORDER BY rules LIMIT 1",
                {person, code});
            if (const auto rules = parseRulesCode(code.toString());
                rules && std::ranges::count(played, *rules) == 0) {
                played.push_back(*rules);
            }
        }
    }
    std::ranges::sort(played, {}, [](const Rules& rules) { return orderOf(rules); });
    return batch.give(std::move(played));
}

Refusable<std::vector<Player>> StoredGames::players() const {
    Batch batch = store_.reading();
    PresentNames names{batch};
    std::vector<Player> players;
    for (QVariant code = u""_s; code.isValid();) {
        code = batch.value("SELECT code FROM game_players WHERE code > ? ORDER BY code LIMIT 1",
                           {code});
        if (const auto player = playerCoded(batch, code.toString(), names)) {
            players.push_back(*player);
        }
    }
    std::ranges::sort(players, {}, [](const Player& player) { return orderOf(player); });
    return batch.give(std::move(players));
}

Refusable<std::vector<Tally>> StoredGames::talliesOf(const QString& person) const {
    Batch batch = store_.reading();
    PresentNames names{batch};
    std::map<std::pair<QString, QString>, decltype(Tally::games)> counts;
    for (const QVariantList& row :
         batch.run("SELECT rules, rival, result, count(*) FROM listings WHERE person = ? AND "
                   "rival IS NOT NULL GROUP BY rules, rival, result",
                   {person})) {
        if (const auto kind = parseCode<PersonalResult::Kind>(row[2].toString())) {
            counts[{row[0].toString(), row[1].toString()}][static_cast<std::size_t>(*kind)] =
                row[3].toInt();
        }
    }
    std::vector<Tally> tallies;
    for (const auto& [key, games] : counts) {
        const auto rules = parseRulesCode(key.first);
        if (const auto rival = playerCoded(batch, key.second, names); rules && rival) {
            tallies.push_back({*rival, *rules, games});
        }
    }
    std::ranges::sort(tallies, {}, [](const Tally& tally) {
        return std::pair{orderOf(tally.rules), orderOf(tally.rival)};
    });
    return batch.give(std::move(tallies));
}

} // namespace gato
