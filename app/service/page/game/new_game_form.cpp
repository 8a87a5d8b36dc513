#include "service/page/game/new_game_form.h"

#include "formats/rule_wishes.h"
#include "record/codes.h"
#include "record/names.h"
#include "table/lineups.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

Result<Rules> rulesOf(const http::Request& form, const Rules& current) {
    const QString preset = form.formField(u"preset"_s).value_or(QString{}).trimmed();
    if (!preset.isEmpty() && preset != u"custom") {
        const auto rules = Rules::preset(preset.toStdString());
        const auto kind = std::ranges::find(
            gomokuKinds, form.formField(u"kind"_s).value_or(QString{}), &GomokuKind::key);
        return rules == Rules::gomoku() && kind != gomokuKinds.end()
                   ? Rules::make(kind->over(rules->options()))
                   : rules;
    }
    const auto isFilled = [&](const QString& key) {
        return !form.formField(key).value_or(QString{}).trimmed().isEmpty();
    };
    if (preset.isEmpty() && !isFilled(u"width"_s) && !isFilled(u"height"_s)) {
        return current;
    }
    // An emptied box is refused like any other that holds no number, but for k, which has a usual.
    return RuleWishes::ofFields([&](const QString& key) {
               return key == u"k" && !isFilled(key) ? std::nullopt : form.formField(key);
           })
        ->over();
}

Result<Game> gameOf(const http::Request& form, const Rules& current) {
    const auto rules = rulesOf(form, current);
    const auto start =
        rules ? parsePosition(*rules, form.formField(u"setup"_s), form.formField(u"starter"_s))
              : std::unexpected(rules.error());
    if (!start) {
        return start;
    }
    const auto game =
        playMoves(*start, form.formField(u"moves"_s).value_or(QString{}).toStdString());
    return game ? Result<Game>{*game} : std::unexpected(game.error().error);
}

// A browser also posts the choices that the form hides under the chosen rules.
Result<Terms> termsOf(const http::Request& form, const Game& game) {
    const auto clock = parseClock(form.formField(u"clock"_s).value_or(QString{}));
    const auto hasSwap2 = parseOpening(form.formField(u"opening"_s).value_or(QString{}));
    if (!clock || !hasSwap2) {
        return std::unexpected(clock ? hasSwap2.error() : clock.error());
    }
    return Terms::make(game, game.rules().players() == 2 ? *clock : std::nullopt,
                       *hasSwap2 && game.rules().isGomoku());
}

} // namespace

Lineup lineupToOffer(const TableState& state, const Sender& viewer, const Device& device) {
    return viewer.isOwner ? state.lineup()
                          : Lineup{Player::human(device.playing()), Player::open()};
}

Refusable<Player> parseSeat(const QString& code, const Device& device) {
    if (const Person* person = device.find(code)) {
        return Player::human(*person);
    }
    const auto seats = parseSeats({code});
    return seats ? Refusable<Player>{seats->front()} : std::unexpected(seats.error());
}

Refusable<command::NewGame> readNewGame(const http::Request& form, const TableState& state,
                                        const Device& device) {
    const auto game = gameOf(form, state.rules());
    const auto terms = game ? termsOf(form, *game) : std::unexpected(game.error());
    if (!terms) {
        return std::unexpected(terms.error());
    }
    Lineup lineup = nearestLineup(state.lineup(), game->rules().players());
    for (int index = 0; index < std::ssize(lineup); ++index) {
        if (const auto code = form.formField(u"seat-"_s + codeOf(markAt(index)))) {
            const auto seat = parseSeat(*code, device);
            if (!seat) {
                return std::unexpected(seat.error());
            }
            if (!seat->id.isEmpty() || !isSameKind(lineup[index], *seat)) {
                lineup[index] = *seat;
            }
        }
    }
    if (const QString code = form.formField(u"opponent"_s).value_or(QString{}); !code.isEmpty()) {
        const auto opponent = parseSeat(code, {});
        if (!opponent) {
            return std::unexpected(opponent.error());
        }
        lineup = withOpponent(lineup, *opponent);
    }
    if (std::ranges::any_of(lineup, [&](const Player& player) {
            return player.isHuman() && !player.id.isEmpty() &&
                   std::ranges::count(lineup, player.id, &Player::id) > 1;
        })) {
        return std::unexpected(TableError::SeatedTwice);
    }
    if (!hasPerson(lineup)) {
        return std::unexpected(TableError::NobodyPlays);
    }
    lineup = withPresentPeople(lineup, state);
    const auto owner = std::ranges::find_if(lineup, &Player::isHuman);
    const auto name = checkedName(form.formField(u"name"_s).value_or(QString{}));
    if (!name) {
        return std::unexpected(name.error());
    }
    if (owner != lineup.end() && !name->isEmpty()) {
        *owner = personCalled(*name, owner->id.isEmpty() ? Player::human(device.playing()) : *owner,
                              device);
    }
    return command::NewGame{
        .game = *game, .lineup = lineup, .scored = game->moves().empty(), .terms = *terms};
}

Refusable<Step> readNewTable(const http::Request& form, const TableState& present,
                             const Device& device) {
    const Lineup offered = nearestLineup(lineupToOffer(present, present.senderFor(device), device),
                                         present.rules().players());
    const auto empty = firstStep({Game{present.rules()}, offered}, device);
    const auto wanted =
        empty ? readNewGame(form, empty->state, *empty->device) : std::unexpected(empty.error());
    return wanted ? firstStep(*wanted, *empty->device) : std::unexpected(wanted.error());
}

} // namespace gato::service
