#pragma once

#include "table/change.h"

#include <QStringList>

#include <vector>

namespace gato {

/// Something that one player wants, and that is done only if everyone else agrees.
struct Offer {
    enum class Kind { Undo, Draw, PlayFrom, ClearScore };

    friend bool operator==(const Offer&, const Offer&) = default;

    Kind what = Kind::Undo;
    Marked by;
    qint64 version = 0;          ///< That of the table when it was made.
    QStringList awaited = {};    ///< The ids of those who have yet to agree.
    std::vector<Cell> line = {}; ///< The moves to play from.
};

// Where the page has an action for one, that is its code.
template <>
inline constexpr auto codeTable<Offer::Kind> = codes<Offer::Kind>({
    {Offer::Kind::Undo, u"undo"},
    {Offer::Kind::Draw, u"draw"},
    {Offer::Kind::PlayFrom, u"play-from"},
    {Offer::Kind::ClearScore, u"clear-score"},
});

} // namespace gato
