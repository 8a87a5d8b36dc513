#include "store/stored_tournaments.h"

#include "store/batch.h"
#include "store/record_document.h"
#include "store/store.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QJsonObject encodePlan(const Plan& plan) {
    QJsonObject fields{
        {u"rules"_s, codeOf(plan.rules)}, {u"swap2"_s, plan.hasSwap2}, {u"games"_s, plan.games}};
    if (plan.clock) {
        fields[u"seconds"] = qint64{plan.clock->each().count()};
        fields[u"increment"] = qint64{plan.clock->increment().count()};
    }
    if (plan.rounds) {
        fields[u"rounds"] = *plan.rounds;
    }
    return fields;
}

std::optional<Plan> decodePlan(const QJsonValue& fields) {
    const auto rules = parseRulesCode(fields[u"rules"].toString());
    const auto clock = Clock::make(std::chrono::seconds{fields[u"seconds"].toInt()},
                                   std::chrono::seconds{fields[u"increment"].toInt()});
    const QJsonValue rounds = fields[u"rounds"];
    const Plan plan{rules.value_or(Rules::classic()), clock ? std::optional{*clock} : std::nullopt,
                    fields[u"swap2"].toBool(), fields[u"games"].toInt(),
                    rounds.isDouble() ? std::optional{rounds.toInt()} : std::nullopt};
    return rules && plan.check() ? std::optional{plan} : std::nullopt;
}

QJsonObject encodeEntrant(const Entrant& entrant) {
    QJsonObject fields = encodePlayer(entrant.player);
    fields[u"left"] = entrant.hasLeft;
    fields[u"deputy"] = entrant.deputy;
    fields[u"pass"] = QString::fromLatin1(entrant.passKey.toHex());
    return fields;
}

std::optional<Entrant> decodeEntrant(const QJsonValue& fields) {
    const auto player = decodePlayer(fields);
    if (!player) {
        return std::nullopt;
    }
    return Entrant{*player, fields[u"left"].toBool(), fields[u"deputy"].toString(),
                   QByteArray::fromHex(fields[u"pass"].toString().toLatin1())};
}

QJsonArray encodePairing(const Pairing& pairing) {
    return {pairing.round,     pairing.players.join(u' '), pairing.table,
            pairing.halves[0], pairing.halves[1],          pairing.isDecided};
}

QString textOf(const Tournament& tournament) {
    return gato::textOf({{u"organiser"_s, tournament.organiser},
                         {u"plan"_s, encodePlan(tournament.plan)},
                         {u"entrants"_s, encodeEach(tournament.entrants, encodeEntrant)},
                         {u"pairings"_s, encodeEach(tournament.pairings, encodePairing)},
                         {u"doorOpen"_s, tournament.isDoorOpen},
                         {u"end"_s, tournament.end ? codeOf(*tournament.end) : QString{}}});
}

std::optional<Tournament> tournamentIn(const QString& id, const QVariant& text) {
    const QJsonObject fields = documentIn(text.toByteArray());
    const auto plan = decodePlan(fields[u"plan"]);
    Tournament tournament{.id = id,
                          .organiser = fields[u"organiser"].toString(),
                          .plan = plan.value_or(Plan{}),
                          .isDoorOpen = fields[u"doorOpen"].toBool(),
                          .end = parseCode<Tournament::End>(fields[u"end"].toString())};
    const auto decodePairing = [&](const QJsonValue& list) {
        const Pairing pairing{list[0].toInt(),
                              list[1].toString().split(u' '),
                              list[2].toString(),
                              {list[3].toInt(), list[4].toInt()},
                              list[5].toBool()};
        const bool isSound = pairing.round >= std::max(tournament.round(), 1) &&
                             pairing.players.size() == (pairing.table.isEmpty() ? 1 : 2) &&
                             std::ranges::all_of(pairing.players, [&](const QString& one) {
                                 return tournament.entrant(one) != nullptr;
                             });
        return isSound ? std::optional{pairing} : std::nullopt;
    };
    const bool isSound = plan &&
                         decodeEach(fields[u"entrants"], decodeEntrant, tournament.entrants) &&
                         decodeEach(fields[u"pairings"], decodePairing, tournament.pairings);
    return isSound ? std::optional{tournament} : std::nullopt;
}

} // namespace

Refusable<Tournament> StoredTournaments::load(const QString& id) const {
    Batch batch = store_.reading();
    const auto text = batch.give(batch.value("SELECT state FROM tournaments WHERE id = ?", {id}));
    if (!text || !text->isValid()) {
        return std::unexpected(text ? TableError::NoSuchTournament : text.error());
    }
    const auto tournament = tournamentIn(id, *text);
    return tournament ? Refusable<Tournament>{*tournament} : std::unexpected(StoreError::Damaged);
}

Refusable<> StoredTournaments::save(const Tournament& tournament) {
    const auto& limits = store_.options_.limits;
    Batch batch = store_.reading();
    if (limits &&
        !batch.value("SELECT 1 FROM tournaments WHERE id = ?", {tournament.id}).toBool() &&
        batch.value("SELECT tournaments FROM totals").toLongLong() >= limits->things) {
        return std::unexpected(TableError::NoRoom);
    }
    return store_.change([&](Writing& writing) {
        writing.run(
            "INSERT INTO tournaments VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "changed_at = excluded.changed_at, in_play = excluded.in_play, state = excluded.state",
            {tournament.id, writing.now.toSecsSinceEpoch(), tournament.isRoundInPlay(),
             textOf(tournament)});
        QStringList people{tournament.organiser};
        for (const Entrant& entrant : tournament.entrants) {
            people << entrant.player.id
                   << (entrant.deputy.isEmpty() ? entrant.player.id : entrant.deputy);
        }
        writing.run(
            "INSERT OR IGNORE INTO entries SELECT value, ? FROM json_each(?, '$.ids')",
            {tournament.id, gato::textOf({{u"ids"_s, QJsonArray::fromStringList(people)}})});
    });
}

QStringList StoredTournaments::inPlay() const {
    return store_.reading().texts("SELECT id FROM tournaments WHERE in_play");
}

QStringList StoredTournaments::latestOf(const QString& person) const {
    return store_.reading().texts("SELECT tournament FROM entries WHERE person = coalesce(?, '') "
                                  "ORDER BY rowid DESC LIMIT 10",
                                  {person});
}

Refusable<std::vector<Record>> StoredTournaments::gamesOf(const Tournament& tournament) const {
    Batch batch = store_.reading();
    std::vector<Record> games;
    for (const Pairing& pairing : tournament.pairings) {
        for (const QVariantList& row :
             pairing.isBye() ? Database::Rows{}
                             : batch.run("SELECT record FROM games WHERE table_id = ? ORDER BY id",
                                         {pairing.table})) {
            auto record = decodeRecord(documentIn(row.front().toByteArray()));
            if (!record || !(record->game.isOver() || pairing.isDecided)) {
                continue;
            }
            for (Player& player : record->lineup) {
                const Entrant* entrant = tournament.entrant(player.id);
                player.name = entrant ? entrant->player.name : player.name;
            }
            record->tree.setProperty(MoveTree::root, u"RO"_s, {QString::number(pairing.round)});
            games.push_back(std::move(*record));
        }
    }
    return batch.give(std::move(games));
}

void takeNameFromTournaments(Writing& writing, const QString& person) {
    for (const QVariantList& row : writing.run(
             "SELECT id, state FROM tournaments JOIN entries ON id = tournament WHERE person = ?",
             {person})) {
        if (auto tournament = tournamentIn(row[0].toString(), row[1])) {
            for (Entrant& entrant : tournament->entrants) {
                entrant.player.recognise({person});
            }
            writing.run("UPDATE tournaments SET state = ? WHERE id = ?",
                        {textOf(*tournament), row[0]});
        }
    }
}

} // namespace gato
