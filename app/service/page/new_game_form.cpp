#include "service/page/new_game_form.h"

#include "formats/codes.h"
#include "model/lineups.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QJsonArray presetChoices(const Rules& current, const Wording& words) {
    QJsonArray choices;
    for (const auto name : Rules::presetNames()) {
        const Rules rules = *Rules::preset(name);
        choices.append(QJsonObject{{u"code"_s, QString::fromUtf8(name)},
                                   {u"title"_s, words.title(rules)},
                                   {u"summary"_s, words.summary(rules)},
                                   {u"players"_s, rules.players()},
                                   {u"chosen"_s, rules == current}});
    }
    return choices;
}

QJsonArray seatChoices(const Lineup& plan, const Wording& words) {
    const auto kinds = playerKinds();
    QJsonArray kindViews;
    for (const Player& kind : kinds) {
        kindViews.append(
            QJsonObject{{u"code"_s, codeOf(kind)}, {u"title"_s, words.playerKind(kind)}});
    }
    QJsonArray seats;
    for (int index = 0; index < std::ssize(plan); ++index) {
        const auto chosen = std::ranges::find(kinds, codeOf(plan[index]),
                                              [](const Player& kind) { return codeOf(kind); }) -
                            kinds.begin();
        QJsonArray options = kindViews;
        QJsonObject option = options[chosen].toObject();
        option[u"chosen"] = true;
        options[chosen] = option;
        seats.append(QJsonObject{{u"mark"_s, codeOf(markAt(index))},
                                 {u"shape"_s, words.mark(markAt(index))},
                                 {u"kinds"_s, options}});
    }
    return seats;
}

Result<Rules> rulesOf(const http::Request& form, const Rules& current) {
    const QString preset = form.formField(u"preset"_s).value_or(QString{}).trimmed();
    if (!preset.isEmpty() && preset != u"custom") {
        return Rules::preset(preset.toStdString());
    }
    // What is no number reads as 0, which the rules refuse with the range that they allow.
    const auto count = [&](const QString& field) {
        const QString text = form.formField(field).value_or(QString{}).trimmed();
        return text.isEmpty() ? std::nullopt : std::optional{text.toInt()};
    };
    const auto ticked = [&](const QString& field) {
        static const QStringList no{u"0"_s, u"off"_s, u"false"_s, u"no"_s, {}};
        return !no.contains(form.formField(field).value_or(QString{}), Qt::CaseInsensitive);
    };
    if (preset.isEmpty() && !count(u"width"_s) && !count(u"height"_s)) {
        return current;
    }
    const RuleOptions classic;
    return Rules::make({.width = count(u"width"_s).value_or(classic.width),
                        .height = count(u"height"_s).value_or(classic.height),
                        .k = count(u"k"_s),
                        .players = count(u"players"_s).value_or(classic.players),
                        .gravity = ticked(u"gravity"_s),
                        .misere = ticked(u"misere"_s),
                        .exact = ticked(u"exact"_s)});
}

} // namespace

QJsonObject newGameView(const TableState& state, const Wording& words) {
    const Rules& rules = state.rules();
    QJsonArray playerCounts;
    for (int players = 2; players <= Rules::maxPlayers; ++players) {
        playerCounts.append(
            QJsonObject{{u"players"_s, players}, {u"chosen"_s, players == rules.players()}});
    }
    const Player owner = withPresentPeople({Player::human()}, state).front();
    return {
        {u"presets"_s, presetChoices(rules, words)},
        {u"custom"_s, presetCodeOf(rules).isEmpty()},
        {u"maxSide"_s, Rules::maxSide},
        {u"width"_s, rules.width()},
        {u"height"_s, rules.height()},
        {u"k"_s, rules.k()},
        {u"playerCounts"_s, playerCounts},
        {u"gravity"_s, rules.gravity()},
        {u"misere"_s, rules.misere()},
        {u"exact"_s, rules.exact()},
        {u"seatChoices"_s, seatChoices(nearestLineup(state.lineup(), Rules::maxPlayers), words)},
        {u"ownName"_s, owner.name}};
}

Refusable<Command> readNewGame(const http::Request& form, const TableState& state) {
    const auto rules = rulesOf(form, state.rules());
    if (!rules) {
        return std::unexpected(rules.error());
    }
    Lineup lineup = nearestLineup(state.lineup(), rules->players());
    for (int index = 0; index < rules->players(); ++index) {
        if (const auto code = form.formField(u"seat-"_s + codeOf(markAt(index)))) {
            const auto seat = parseSeats({*code});
            if (!seat) {
                return std::unexpected(seat.error());
            }
            if (!isSameKind(lineup[index], seat->front())) {
                lineup[index] = seat->front();
            }
        }
    }
    if (!hasPerson(lineup)) {
        return std::unexpected(TableError::NobodyPlays);
    }
    lineup = withPresentPeople(lineup, state);
    const auto owner = std::ranges::find_if(lineup, &Player::isHuman);
    if (const auto name = form.formField(u"name"_s); name && owner != lineup.end()) {
        owner->name = *name;
    }
    return command::NewGame{Game{*rules}, lineup};
}

} // namespace gato::service
