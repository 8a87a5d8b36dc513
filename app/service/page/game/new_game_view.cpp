#include "service/page/game/new_game_form.h"

#include "record/codes.h"
#include "record/rule_fields.h"
#include "table/lineups.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The value of each field, as a browser would post it.
using FormValues = QHash<QString, QString>;

QString seatField(Mark mark) {
    return u"seat-"_s + codeOf(mark);
}

bool hasChoiceOfPeople(const Device& device) {
    return device.people.size() > 1;
}

QString seatCodeOf(const Player& player, const Device& device) {
    if (player.isHuman() && hasChoiceOfPeople(device) && device.find(player.id)) {
        return player.id;
    }
    return codeOf(player.isForGuest() ? Player::open() : player);
}

FormValues presentValues(const PageFacts& facts) {
    const Rules& rules = facts.state.rules();
    const QString preset = presetCodeOf(mainPresetOf(rules));
    const QString ownName = facts.viewer.isOwner
                                ? withPresentPeople({Player::human()}, facts.state).front().name
                                : QString{};
    FormValues values{
        {u"preset"_s, preset.isEmpty() ? u"custom"_s : preset},
        {u"name"_s, ownName.isEmpty() ? facts.around.device.playing().name : ownName}};
    for (const CountRule& rule : countRules) {
        values[rule.key] = QString::number((rules.*rule.of)());
    }
    for (const SwitchRule& rule : switchRules) {
        values[rule.key] = rules.options().*rule.field ? u"on"_s : QString{};
    }
    for (const GomokuKind& kind : gomokuKinds) {
        if (kind.isKindOf(rules.options()) && rules.isGomoku()) {
            values[u"kind"_s] = kind.key;
        }
    }
    const Terms& terms = facts.state.record.terms;
    values[u"opening"_s] = terms.swap2 ? QString{swap2Code} : QString{};
    values[u"clock"_s] = terms.clock ? codeOf(*terms.clock) : QString{};
    const Lineup offered = lineupToOffer(facts.state, facts.viewer, facts.around.device);
    const Lineup plan = nearestLineup(offered, Rules::maxPlayers);
    for (int index = 0; index < std::ssize(plan); ++index) {
        values[seatField(markAt(index))] = seatCodeOf(plan[index], facts.around.device);
    }
    const auto opponent = opponentIn(offered);
    values[u"opponent"_s] = opponent ? codeOf(*opponent) : QString{};
    return values;
}

void overwriteWithTyped(FormValues& values, const http::Request& form) {
    values.remove(u"opponent"_s);
    // A box that is not ticked is not posted.
    for (const SwitchRule& rule : switchRules) {
        values.remove(rule.key);
    }
    for (const auto& [field, value] : form.formFields()) {
        values[field] = value;
    }
}

/// Empty unless it was this form that was refused, and for one of its fields.
QString fieldToBlame(const RefusedForm& refused) {
    const auto is = [&](auto error) { return refused.why == Refusal{error}; };
    if (refused.form.formField(u"action"_s) != u"new"_s) {
        return {};
    }
    if (is(Error::BadSize)) {
        const int width = refused.form.formField(u"width"_s).value_or(u"1"_s).toInt();
        return width < 1 || width > Rules::maxSide ? u"width"_s : u"height"_s;
    }
    if (is(Error::BadK) || is(Error::TooFewMoves)) {
        return u"k"_s;
    }
    if (is(Error::BadPlayers)) {
        return u"players"_s;
    }
    if (is(Error::MisereNeedsTwo)) {
        return u"misere"_s;
    }
    if (is(Error::BadRenju)) {
        return u"renju"_s;
    }
    if (is(TableError::NobodyPlays) || is(TableError::SeatedTwice)) {
        return u"seats"_s;
    }
    return is(TableError::NameTooLong) ? u"name"_s : QString{};
}

QJsonArray presetChoices(const FormValues& values, const Wording& words) {
    QJsonArray choices;
    for (const Rules& rules : mainPresets()) {
        const QString code = presetCodeOf(rules);
        choices.append(QJsonObject{{u"code"_s, code},
                                   {u"title"_s, words.title(rules)},
                                   {u"summary"_s, words.summary(rules)},
                                   {u"players"_s, rules.players()},
                                   {u"chosen"_s, code == values[u"preset"_s]}});
    }
    return choices;
}

QJsonArray opponentChoices(const FormValues& values, const Wording& words) {
    Lineup kinds = playerKinds();
    std::ranges::stable_partition(kinds, &Player::isComputer);
    QJsonArray choices;
    for (const Player& kind : kinds) {
        choices.append(QJsonObject{{u"code"_s, codeOf(kind)},
                                   {u"title"_s, words.opponent(kind)},
                                   {u"level"_s, kind.isComputer() ? codeOf(kind.level) : QString{}},
                                   {u"chosen"_s, codeOf(kind) == values[u"opponent"_s]}});
    }
    return choices;
}

QJsonArray playerCountChoices(const FormValues& values) {
    QJsonArray choices;
    for (int players = 2; players <= Rules::maxPlayers; ++players) {
        choices.append(QJsonObject{{u"players"_s, players},
                                   {u"chosen"_s, players == values[u"players"_s].toInt()}});
    }
    return choices;
}

Lineup lineupIn(const FormValues& values, const Device& device) {
    Lineup lineup;
    for (int index = 0; index < Rules::maxPlayers; ++index) {
        lineup.push_back(
            parseSeat(values[seatField(markAt(index))], device).value_or(Player::human()));
    }
    return lineup;
}

QJsonArray switchChoices(const FormValues& values, const QString& blamed, const Wording& words) {
    QJsonArray choices;
    for (const SwitchRule& rule : switchRules) {
        choices.append(QJsonObject{{u"key"_s, rule.key},
                                   {u"title"_s, words.translate("Rule", rule.label)},
                                   {u"chosen"_s, values[rule.key]},
                                   {u"bad"_s, blamed == rule.key}});
    }
    return choices;
}

/// The lists for the kind of gomoku, the opening and the clock.
void addClubChoices(QJsonObject& view, const FormValues& values, const PageFacts& facts) {
    const Wording& words = facts.words;
    const auto add = [&](const QString& field, const QString& code, const QString& title) {
        QJsonArray options = view[field + u"Options"_s].toArray();
        options.append(QJsonObject{
            {u"code"_s, code}, {u"title"_s, title}, {u"chosen"_s, values[field] == code}});
        view[field + u"Options"_s] = options;
    };
    for (const GomokuKind& kind : gomokuKinds) {
        add(u"kind"_s, kind.key, words.translate("Rule", kind.label));
    }
    add(u"opening"_s, {}, words.opening(false));
    add(u"opening"_s, swap2Code, words.opening(true));
    add(u"clock"_s, {}, words.clock(std::nullopt));
    for (const Clock& clock : clocksToOffer(facts.state.record.terms)) {
        add(u"clock"_s, codeOf(clock), words.clock(clock));
    }
    view[u"hasTerms"] = !values[u"opening"_s].isEmpty() || !values[u"clock"_s].isEmpty();
}

} // namespace

QJsonArray seatChoices(const Lineup& lineup, const Device& device, const Wording& words) {
    QJsonArray seats;
    for (int index = 0; index < std::ssize(lineup); ++index) {
        QJsonArray options;
        const auto add = [&](const QString& code, const QString& title) {
            options.append(QJsonObject{{u"code"_s, code},
                                       {u"title"_s, title},
                                       {u"chosen"_s, code == seatCodeOf(lineup[index], device)}});
        };
        for (const Person& person :
             hasChoiceOfPeople(device) ? device.people : std::vector<Person>{}) {
            add(person.id, words.person(person));
        }
        for (const Player& kind : playerKinds()) {
            add(codeOf(kind), words.playerKind(kind));
        }
        seats.append(QJsonObject{
            {u"mark"_s, codeOf(markAt(index))}, {u"place"_s, index + 1}, {u"kinds"_s, options}});
    }
    return seats;
}

QString newGameFault(const RefusedForm& refused, const Wording& words) {
    const QString field = fieldToBlame(refused);
    if (field == u"misere") {
        return words.translate("Page", "“A line loses” is for two players only.");
    }
    if (!field.isEmpty() && refused.why == Refusal{Error::BadK}) {
        return words.translate("Page",
                               "“In a row” must be from 2 up to the longer side of the board.");
    }
    return field.isEmpty() ? QString{} : words.refusal(refused.why);
}

QJsonObject newGameView(const PageFacts& facts) {
    const Wording& words = facts.words;
    const QString blamed = facts.refused ? fieldToBlame(*facts.refused) : QString{};
    FormValues values = presentValues(facts);
    if (!blamed.isEmpty()) {
        overwriteWithTyped(values, facts.refused->form);
    }
    const bool isHost = facts.viewer.isOwner;
    QJsonObject view{{u"presets"_s, presetChoices(values, words)},
                     {u"custom"_s, values[u"preset"_s] == u"custom"},
                     {u"maxSide"_s, Rules::maxSide},
                     {u"opponents"_s, opponentChoices(values, words)},
                     {u"choosesEachSeat"_s, values[u"opponent"_s].isEmpty()},
                     {u"playerCounts"_s, playerCountChoices(values)},
                     {u"seatChoices"_s, seatChoices(lineupIn(values, facts.around.device),
                                                    facts.around.device, words)},
                     {u"asksName"_s, !hasChoiceOfPeople(facts.around.device)},
                     {u"switches"_s, switchChoices(values, blamed, words)},
                     {u"startsHere"_s, isHost},
                     {u"isShared"_s, facts.state.expectsGuests()},
                     {u"offersNewTable"_s, !isHost || !facts.around.link.isEmpty()},
                     {u"latest"_s, facts.around.latestTable}};
    addClubChoices(view, values, facts);
    view[u"name"] = values[u"name"_s];
    for (const CountRule& rule : countRules) {
        view[rule.key] = values[rule.key];
    }
    if (!blamed.isEmpty()) {
        view[u"fault"] = newGameFault(*facts.refused, words);
        view[u"bad-"_s + blamed] = true;
    }
    return view;
}

} // namespace gato::service
