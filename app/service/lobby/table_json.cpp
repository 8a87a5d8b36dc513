#include "service/lobby/table_json.h"

#include "formats/game_json.h"
#include "record/codes.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue{} : text;
}

QJsonValue markOrNull(std::optional<Mark> mark) {
    return mark ? codeOf(*mark) : QJsonValue{};
}

QJsonObject clockJson(const Clock& clock, const ClockReading& reading) {
    QJsonObject left;
    for (const Mark mark : {Mark::X, Mark::O}) {
        left[codeOf(mark)] = qint64{reading.left[indexOf(mark)].count()};
    }
    return {{u"seconds"_s, qint64{clock.each().count()}},
            {u"increment"_s, qint64{clock.increment().count()}},
            {u"left"_s, left},
            {u"running"_s, markOrNull(reading.running)},
            {u"due"_s, reading.running ? qint64{reading.due().count()} : QJsonValue{}}};
}

QJsonValue offerJson(const TableState& state) {
    if (!state.offer) {
        return {};
    }
    return QJsonObject{{u"what"_s, codeOf(state.offer->what)},
                       {u"by"_s, codeOf(state.offer->by.mark)}};
}

QJsonValue latestChange(const TableState& state) {
    if (state.changes.empty()) {
        return {};
    }
    const Change& change = state.changes.back();
    return QJsonObject{{u"what"_s, codeOf(change.what)},
                       {u"by"_s, change.by ? codeOf(change.by->mark) : QJsonValue{}},
                       {u"version"_s, change.version}};
}

} // namespace

QString publicIdOf(const Player& player, const TableState& state) {
    const auto former = state.formerIds.find(player.id);
    return former == state.formerIds.end() ? player.id : former->second;
}

QJsonArray lineupJson(const Lineup& lineup, const TableState& state) {
    QJsonArray players;
    for (const Player& player : lineup) {
        players.append(QJsonObject{{u"mark"_s, codeOf(markAt(static_cast<int>(players.size())))},
                                   {u"kind"_s, codeOf(player)},
                                   {u"name"_s, textOrNull(player.name)},
                                   {u"id"_s, textOrNull(publicIdOf(player, state))}});
    }
    return players;
}

QJsonObject tableJson(const QString& id, const Table& table) {
    const TableState& state = table.state();
    QJsonObject score{{u"draws"_s, state.score.draws}};
    QJsonObject hintsUsed;
    for (const Mark mark : state.marks()) {
        score[codeOf(mark)] = state.score.of(mark);
        hintsUsed[codeOf(mark)] = state.hintsShown(mark);
    }
    QJsonObject json{
        {u"id"_s, id},
        {u"version"_s, state.version},
        {u"game"_s, toJson(state.game())},
        {u"seats"_s, lineupJson(state.lineup(), state)},
        {u"change"_s, latestChange(state)},
        {u"offer"_s, offerJson(state)},
        {u"score"_s, score},
        {u"hints"_s, QJsonObject{{u"allowed"_s, state.allowsHints()}, {u"used"_s, hintsUsed}}}};
    if (const auto reading = table.clocks()) {
        json[u"clock"] = clockJson(*state.record.terms.clock, *reading);
    }
    if (state.record.terms.swap2) {
        json[u"opening"] = swap2Code;
        json[u"stage"] = codeOf(state.record.stage());
        json[u"acts"] = markOrNull(state.record.actor());
    }
    if (state.fixture) {
        json[u"tournament"] = state.fixture->tournament;
    }
    return json;
}

} // namespace gato::service
