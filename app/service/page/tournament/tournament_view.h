#pragma once

#include "service/page/visit.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QJsonArray>

namespace gato::service {

/// Of `tournament.html`, relative like every address of the pages.
QString tournamentAddress(const QString& id, const Hosting& hosting, const LinkFields& more = {});

/// What the page shows besides the tournament as it is.
struct TournamentExtras {
    QString notice = {};
    std::optional<QJsonObject> question = std::nullopt;
    QString passSecret = {}; ///< That was just made,
    QString passFor = {};    ///< for the player with this id.
};

/// The live boards of each tournament, which are drawn once however many look at them.
class BoardWalls {
public:
    [[nodiscard]] QString htmlOf(const DirectorPointer& director, const Visit& visit);

private:
    struct Wall {
        std::weak_ptr<Director> director;
        qint64 version = 0;
        QDeadlineTimer fresh;
        QString html;
    };

    QCache<QString, Wall> walls_{64};
};

QJsonObject tournamentView(const DirectorPointer& director, const Visit& visit,
                           const TournamentExtras& extras);
/// For a browser that is at none: the form that makes one, and its earlier ones.
QJsonObject newTournamentView(const Visit& visit);
QJsonObject crossTableView(const Tournament& tournament, const Visit& visit);

} // namespace gato::service
