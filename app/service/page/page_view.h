#pragma once

#include "wording/wording.h"

#include <QJsonObject>

// What the page's templates are filled with.
namespace gato::service {

struct PageFacts {
    const TableState& state;
    const Sender& viewer;
    const Wording& words;
    std::optional<Suggestion> hint;
    std::optional<QJsonObject> question; ///< To be answered before a form is carried out.
    bool hasUnfinished = false;          ///< Whether the viewer has a game to go back to.
    std::optional<Refusal> refused;
    QString address;    ///< The page's own, relative like the others.
    QString invitation; ///< Where guests find this table.
    QString events;     ///< Empty until the table is stored.
    bool offersOwnGame = false;
    bool isFromWindow = false;
};

QJsonObject pageView(const PageFacts& facts);
QJsonObject boardView(const PageFacts& facts);
/// The page's fixed words.
QJsonObject pageLabels(const Wording& words);

} // namespace gato::service
