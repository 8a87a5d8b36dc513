#pragma once

#include "service/api/call.h"

// One function for each operation of resources/openapi.json.
namespace gato::service::api {

void createTable(const ApiCall& call);
void readTable(const ApiCall& call);
void removeTable(const ApiCall& call);
void watchTable(const ApiCall& call);
void takeSeat(const ApiCall& call);
void freeSeat(const ApiCall& call);
void listGames(const ApiCall& call);

void move(const ApiCall& call);
void undo(const ApiCall& call);
void draw(const ApiCall& call);
void declineOffer(const ApiCall& call);
void reset(const ApiCall& call);
void rematch(const ApiCall& call);
void resign(const ApiCall& call);
void choose(const ApiCall& call);
void hint(const ApiCall& call);

void createTournament(const ApiCall& call);
void readTournament(const ApiCall& call);
void watchTournament(const ApiCall& call);
void enterPlayer(const ApiCall& call);
void withdrawPlayer(const ApiCall& call);
void startRound(const ApiCall& call);
void decidePairing(const ApiCall& call);
void finishTournament(const ApiCall& call);

void analysePosition(const ApiCall& call);

} // namespace gato::service::api
