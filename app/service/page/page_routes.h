#pragma once

#include "service/page/visit.h"

#include <QJsonObject>

// The addresses that a browser asks for, besides files.
namespace gato::service {

/// Answers a request for one of them, and says whether it was one.
bool routePage(const Exchange& exchange, Site& site);

/// `game.html`
void showGame(const Visit& visit, const std::optional<QJsonObject>& question = std::nullopt);
void postToGame(const Visit& visit);
/// `games.html`
void showGames(const Visit& visit, const std::optional<QJsonObject>& question = std::nullopt);
void postToGames(const Visit& visit);
/// `study.html`
void visitStudy(const Visit& visit);
/// `puzzle.html`
void visitPuzzle(const Visit& visit);
/// `learn.html`
void showLearning(const Visit& visit);
/// `tournament.html`, and its `tournament-events`
void visitTournament(const Visit& visit);
void sendTournamentEvents(const Visit& visit);
/// `elsewhere.html`: only what the top of every page says of games in play.
void showElsewhere(const Visit& visit);

/// `people.html`
void showPeople(const Visit& visit, const std::optional<QJsonObject>& question = std::nullopt,
                const QString& notice = {});
void postToPeople(const Visit& visit);

/// `continue.html`
void showHandover(const Visit& visit);
void spendHandover(const Visit& visit);

/// `picture.svg`: one that a person can have.
void sendPicture(const Visit& visit);

/// `qr.svg`: the link to a table or a tournament, or one that goes on as a person.
void sendQrCode(const Visit& visit);

} // namespace gato::service
