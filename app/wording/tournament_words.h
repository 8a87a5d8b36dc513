#pragma once

#include "tournament/standings.h"
#include "wording/wording.h"

namespace gato {

/// "2½"
QString pointsText(int halves);
QString entrantName(const Wording& words, const Entrant& entrant);
/// "Ana 1½–½ Ben", or "Ana – Ben" before any game has ended.
QString pairingText(const Wording& words, const Tournament& tournament, const Pairing& pairing);
/// "1½–½"
QString resultText(const Halves& halves);
/// Every result that the organiser can give a pairing, the first player's best first.
std::vector<Halves> resultsUnder(const Plan& plan);

/// "Four in a row · 2 min + 2 s · 2 games a pairing"
QString planText(const Wording& words, const Plan& plan);
/// How long it will take.
QString lengthText(const Wording& words, const Plan& plan);
QString minutesText(const Wording& words, int minutes);
/// How far it has come: "Round 2 of 5".
QString tournamentStatus(const Wording& words, const Tournament& tournament);
/// What is next for one of its players.
QString entrantStatus(const Wording& words, const Tournament& tournament, const Entrant& entrant);
/// For the organiser's main button.
QString nextRoundLabel(const Wording& words, const Tournament& tournament);
QString tieBreakText(const Wording& words);
QString withdrawalWarning(const Wording& words, const Entrant& entrant);
QString leavingWarning(const Wording& words);
QString finishWarning(const Wording& words);
QString passText(const Wording& words, const Entrant& entrant);

/// "Round 2: you play Ben."
QString summonsText(const Wording& words, const TableState& state, const Sender& viewer);
/// "Round 2, game 1 of 2", and what follows that game.
QString fixtureText(const Wording& words, const TableState& state);

} // namespace gato
