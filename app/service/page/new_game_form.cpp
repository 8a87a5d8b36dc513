#include "service/page/new_game_form.h"

#include "formats/codes.h"
#include "model/lineups.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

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
    // A box that was emptied is refused like that, where a field that is left out has a default.
    const auto required = [&](const QString& field, int usual) {
        return form.formField(field) ? count(field).value_or(0) : usual;
    };
    const auto ticked = [&](const QString& field) {
        static const QStringList no{u"0"_s, u"off"_s, u"false"_s, u"no"_s, {}};
        return !no.contains(form.formField(field).value_or(QString{}), Qt::CaseInsensitive);
    };
    if (preset.isEmpty() && !count(u"width"_s) && !count(u"height"_s)) {
        return current;
    }
    const RuleOptions classic;
    return Rules::make({.width = required(u"width"_s, classic.width),
                        .height = required(u"height"_s, classic.height),
                        .k = count(u"k"_s),
                        .players = required(u"players"_s, classic.players),
                        .gravity = ticked(u"gravity"_s),
                        .misere = ticked(u"misere"_s),
                        .exact = ticked(u"exact"_s)});
}

} // namespace

Lineup lineupToOffer(const TableState& state, const Sender& viewer) {
    return viewer.isOwner ? state.lineup() : Lineup{Player::human(), Player::open()};
}

Refusable<command::NewGame> readNewGame(const http::Request& form, const TableState& state) {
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

Refusable<TableState> readNewTable(const http::Request& form, const TableState& present,
                                   const QByteArray& key, const QString& name) {
    Lineup offered =
        nearestLineup(lineupToOffer(present, present.senderFor(key)), present.rules().players());
    std::ranges::replace_if(offered, &Player::isGuest, Player::open());
    const auto empty = TableState::start(Game{present.rules()}, offered);
    auto wanted = empty ? readNewGame(form, *empty) : std::unexpected(empty.error());
    if (!wanted) {
        return std::unexpected(wanted.error());
    }
    const auto own = std::ranges::find_if(wanted->lineup, &Player::isHuman);
    if (own != wanted->lineup.end() && !form.formField(u"name"_s)) {
        own->name = name;
    }
    auto state = TableState::start(wanted->game, wanted->lineup);
    if (state) {
        state->ownerKey = key;
    }
    return state;
}

} // namespace gato::service
