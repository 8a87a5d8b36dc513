#pragma once

#include "service/page/game/game_view.h"
#include "table/commands.h"

// The page's form for a new game, both ways.
namespace gato::service {

/// For new_game.html, filled in with the game and seats that the table has now or, if the form was
/// refused, as it was typed.
QJsonObject newGameView(const PageFacts& facts);

/// For seat_choices.html, with `lineup` chosen.
QJsonArray seatChoices(const Lineup& lineup, const Device& device, const Wording& words);
/// The player that one of those choices stands for: someone on `device`, or a kind of player.
Refusable<Player> parseSeat(const QString& code, const Device& device);

/// Why the form was refused, in the words of its own labels; empty if no field of it is to blame.
QString newGameFault(const RefusedForm& refused, const Wording& words);

/// The game that a posted form asks for. A seat that it leaves out stays as it is in `state`.
Refusable<command::NewGame> readNewGame(const http::Request& form, const TableState& state,
                                        const Device& device);

/// That game at a table of its own. Nobody comes along from the `present` table but the people of
/// `device`.
Refusable<Step> readNewTable(const http::Request& form, const TableState& present,
                             const Device& device);

/// The seats that the form offers to `viewer` at first.
Lineup lineupToOffer(const TableState& state, const Sender& viewer, const Device& device);

} // namespace gato::service
