#pragma once

#include "coach/hint.h"
#include "formats/study_link.h"
#include "service/lobby/hosting.h"
#include "service/page/elsewhere.h"
#include "service/page/game/refused_forms.h"
#include "table/encouragement.h"
#include "wording/wording.h"

#include <QJsonArray>
#include <QJsonObject>

// What the page's templates are filled with.
namespace gato::service {

/// What a page shows that can change while its table's version stays the same.
struct Surroundings {
    friend bool operator==(const Surroundings&, const Surroundings&) = default;

    QString address; ///< The page's own, relative like the others.
    QString tableId;
    QString link;       ///< Where guests find this table; empty until it is made.
    LinkFields wayBack; ///< For the links to other pages.
    Hosting hosting;
    bool isOwnTable = false;
    QString wayToUnfinished; ///< Empty unless the viewer has a game to go back to.
    bool mayHint = false;
    bool mayStudy = false;
    bool isFindingHint = false;
    std::vector<Mark> connected = {};
    Device device = {};       ///< As far as the page shows it.
    qint64 keptPlace = 0;     ///< Of the finished game, if the viewer lists it.
    QString latestTable = {}; ///< The id of the browser's.
    Elsewhere elsewhere = {};
    Encouragement encouragement = {};
    std::optional<ClockReading> clocks = std::nullopt;
};

struct PageFacts {
    const TableState& state;
    const Sender& viewer;
    const Wording& words;
    Surroundings around;
    std::optional<Hint> hint;
    std::optional<std::vector<Threat>> threats;
    std::optional<QJsonObject> question; ///< To be answered before a form is carried out.
    std::optional<RefusedForm> refused;
};

QJsonObject pageView(const PageFacts& facts);
QJsonArray seatsView(const PageFacts& facts);
/// Those whom the viewer, as host, has sent away.
QJsonArray sentAwayView(const PageFacts& facts);
/// The pages' fixed words.
QJsonObject pageLabels(const Wording& words);

} // namespace gato::service
