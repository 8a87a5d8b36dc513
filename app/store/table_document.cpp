#include "store/table_document.h"

#include "record/codes.h"
#include "store/record_document.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QJsonObject encodeSeat(const Seat& seat) {
    QJsonObject fields = encodePlayer(seat.player);
    if (seat.player.isGuest()) {
        fields[u"joinedAt"] = seat.joinedAt;
        fields[u"saw"] = seat.saw;
    }
    if (seat.leftBy.isGuest()) {
        fields[u"leftBy"] = encodePlayer(seat.leftBy);
    }
    return fields;
}

std::optional<Seat> decodeSeat(const QJsonValue& fields) {
    const auto player = decodePlayer(fields);
    if (!player) {
        return std::nullopt;
    }
    return Seat{.player = *player,
                .leftBy = decodePlayer(fields[u"leftBy"]).value_or(Player{}),
                .joinedAt = fields[u"joinedAt"].toInteger(),
                .saw = fields[u"saw"].toInteger()};
}

QJsonObject encodeDeparture(const Departure& departure) {
    QJsonObject fields = encodePlayer(departure.guest);
    fields[u"cause"] = codeOf(departure.cause);
    return fields;
}

std::optional<Departure> decodeDeparture(const QJsonValue& fields) {
    const auto guest = decodePlayer(fields);
    const auto cause = parseCode<Departure::Cause>(fields[u"cause"].toString());
    if (!guest || !cause) {
        return std::nullopt;
    }
    return Departure{*guest, *cause};
}

QJsonValue encodeMarked(const std::optional<Marked>& marked) {
    if (!marked) {
        return {};
    }
    QJsonObject fields = encodePlayer(marked->player);
    fields.insert("mark"_L1, codeOf(marked->mark));
    return fields;
}

std::optional<Marked> decodeMarked(const QJsonValue& fields) {
    const auto player = decodePlayer(fields);
    const auto mark = parseMark(fields[u"mark"].toString().toStdString());
    return player && mark ? std::optional{Marked{*player, *mark}} : std::nullopt;
}

QJsonObject encodeChange(const Change& change) {
    QJsonObject fields{{u"what"_s, codeOf(change.what)},
                       {u"version"_s, change.version},
                       {u"by"_s, encodeMarked(change.by)}};
    if (change.about) {
        fields[u"about"] = encodeMarked(change.about);
    }
    if (change.result) {
        fields[u"winner"] = encodeMarked(change.result->winner);
    }
    return fields;
}

std::optional<Change> decodeChange(const QJsonValue& fields) {
    const auto what = parseCode<Change::Kind>(fields[u"what"].toString());
    if (!what) {
        return std::nullopt;
    }
    Change change{.what = *what,
                  .version = fields[u"version"].toInteger(),
                  .by = decodeMarked(fields[u"by"]),
                  .about = decodeMarked(fields[u"about"])};
    if (const QJsonValue winner = fields[u"winner"]; !winner.isUndefined()) {
        change.result = Change::Result{decodeMarked(winner)};
    }
    return change;
}

void addOffers(QJsonObject& fields, const TableState& state) {
    if (const auto& offer = state.offer) {
        fields[u"offer"] = QJsonObject{{u"what"_s, codeOf(offer->what)},
                                       {u"by"_s, encodeMarked(offer->by)},
                                       {u"version"_s, offer->version},
                                       {u"awaited"_s, QJsonArray::fromStringList(offer->awaited)},
                                       {u"line"_s, encodeEach(offer->line, [&](Cell cell) {
                                            return state.rules().indexOf(cell);
                                        })}};
    }
    if (!state.refusedOffers.empty()) {
        fields[u"refusedOffers"] = encodeEach(state.refusedOffers, [](const auto& refused) {
            return QJsonArray{codeOf(refused.first), refused.second};
        });
    }
}

bool decodeOffers(const QJsonObject& fields, TableState& state) {
    const auto decodeRefused = [](const QJsonValue& pair) {
        const auto what = parseCode<Offer::Kind>(pair[0].toString());
        return what ? std::optional{std::pair{*what, pair[1].toString()}} : std::nullopt;
    };
    const auto decodeCell = [&](const QJsonValue& index) {
        const bool isOnBoard = index.toInt(-1) >= 0 && index.toInt() < state.rules().cellCount();
        return isOnBoard ? std::optional{state.rules().cellAt(index.toInt())} : std::nullopt;
    };
    const QJsonValue offer = fields[u"offer"];
    const auto what = parseCode<Offer::Kind>(offer[u"what"].toString());
    if (const auto by = decodeMarked(offer[u"by"]); what && by) {
        state.offer = {*what, *by, offer[u"version"].toInteger(),
                       offer[u"awaited"].toVariant().toStringList()};
    }
    return decodeEach(fields[u"refusedOffers"], decodeRefused, state.refusedOffers) &&
           (state.offer ? decodeEach(offer[u"line"], decodeCell, state.offer->line)
                        : offer.isUndefined());
}

QJsonObject encodeById(const QMap<QString, QString>& texts) {
    QJsonObject fields;
    for (const auto& [id, text] : texts.asKeyValueRange()) {
        fields[id] = text;
    }
    return fields;
}

QMap<QString, QString> decodeById(const QJsonValue& fields) {
    QMap<QString, QString> texts;
    for (const QString& id : fields.toObject().keys()) {
        texts[id] = fields[id].toString();
    }
    return texts;
}

QJsonObject encodeFixture(const Fixture& fixture) {
    QJsonObject fields{{u"tournament"_s, fixture.tournament},
                       {u"round"_s, fixture.round},
                       {u"games"_s, fixture.games},
                       {u"runsClocks"_s, fixture.runsClocks},
                       {u"names"_s, encodeById(fixture.names)},
                       {u"deputies"_s, encodeById(fixture.deputies)}};
    if (fixture.ruling) {
        fields[u"ruling"] = QJsonArray{fixture.ruling->loser, fixture.ruling->isWithdrawal,
                                       fixture.ruling->leavesUnfinished};
    }
    return fields;
}

std::optional<Fixture> decodeFixture(const QJsonValue& fields) {
    if (!fields.isObject()) {
        return std::nullopt;
    }
    Fixture fixture{fields[u"tournament"].toString(), fields[u"round"].toInt(),
                    fields[u"games"].toInt(),         fields[u"runsClocks"].toBool(),
                    decodeById(fields[u"names"]),     decodeById(fields[u"deputies"])};
    if (const QJsonValue ruling = fields[u"ruling"]; ruling.isArray()) {
        fixture.ruling = {ruling[0].toString(), ruling[1].toBool(), ruling[2].toBool()};
    }
    return fixture;
}

} // namespace

QJsonObject encodeTable(const TableState& state, const QJsonObject& record) {
    QJsonObject fields = encodeScore(state.score, state.rules().players());
    fields[u"record"] = record;
    fields[u"seats"] = encodeEach(state.seats, encodeSeat);

    fields[u"departures"] = encodeEach(state.departures, encodeDeparture);
    fields[u"changes"] = encodeEach(state.changes, encodeChange);
    fields[u"helpedHere"] = QJsonArray::fromStringList(state.helpedHere);
    fields[u"version"] = state.version;
    fields[u"positionVersion"] = state.positionVersion;
    fields[u"personMovedAt"] = state.personMovedAt;
    fields[u"ownerSaw"] = state.ownerSaw;
    fields[u"host"] = state.host;
    if (!state.formerIds.empty()) {
        QJsonObject formerIds;
        for (const auto& [id, former] : state.formerIds) {
            formerIds[id] = former;
        }
        fields[u"formerIds"] = formerIds;
    }
    addOffers(fields, state);
    if (state.fixture) {
        fields[u"fixture"] = encodeFixture(*state.fixture);
    }
    if (!state.yetToAct.isEmpty()) {
        fields[u"yetToAct"] = QJsonArray::fromStringList(state.yetToAct);
    }
    if (state.hintsChosen) {
        fields[u"hintsAllowed"] = *state.hintsChosen;
    }
    if (state.startsClocksAtOnce) {
        fields[u"startsClocksAtOnce"] = true;
    }
    fields[u"everPlayed"] = state.everPlayed;
    if (state.seed) {
        fields[u"seed"] = QString::number(*state.seed);
    }
    return fields;
}

bool decodeTerms(const QJsonObject& fields, TableState& state) {
    state.version = fields[u"version"].toInteger();
    state.positionVersion = fields[u"positionVersion"].toInteger();
    state.host = fields[u"host"].toString();
    const QJsonObject formerIds = fields[u"formerIds"].toObject();
    for (auto former = formerIds.begin(); former != formerIds.end(); ++former) {
        state.formerIds[former.key()] = former->toString();
    }
    if (fields.contains(u"hintsAllowed")) {
        state.hintsChosen = fields[u"hintsAllowed"].toBool();
    }
    state.startsClocksAtOnce = fields[u"startsClocksAtOnce"].toBool();
    state.everPlayed = fields[u"everPlayed"].toBool();
    if (fields.contains(u"seed")) {
        state.seed = fields[u"seed"].toString().toULongLong();
    }
    return state.positionVersion >= 1 && state.positionVersion <= state.version;
}

std::optional<TableState> decodeTable(const QJsonObject& fields) {
    auto record = decodeRecord(fields[u"record"]);
    if (!record) {
        return std::nullopt;
    }
    TableState state{.record = std::move(*record),
                     .score = decodeScore(fields),
                     .yetToAct = fields[u"yetToAct"].toVariant().toStringList(),
                     .helpedHere = fields[u"helpedHere"].toVariant().toStringList(),
                     .personMovedAt = fields[u"personMovedAt"].toInteger(),
                     .ownerSaw = fields[u"ownerSaw"].toInteger(),
                     .fixture = decodeFixture(fields[u"fixture"])};
    const bool isSound = decodeTerms(fields, state) && decodeOffers(fields, state) &&
                         decodeEach(fields[u"seats"], decodeSeat, state.seats) &&

                         decodeEach(fields[u"departures"], decodeDeparture, state.departures) &&
                         decodeEach(fields[u"changes"], decodeChange, state.changes) &&
                         std::ssize(state.seats) == state.rules().players() &&
                         fields[u"wins"].toArray().size() == state.rules().players();
    return isSound ? std::optional{std::move(state)} : std::nullopt;
}

} // namespace gato
