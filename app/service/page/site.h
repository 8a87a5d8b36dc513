#pragma once

#include "puzzles/puzzle_reserve.h"
#include "service/page/game/page_cache.h"
#include "service/page/game/refused_forms.h"
#include "service/page/page_streams.h"
#include "service/page/tournament/tournament_view.h"

namespace gato::service {

/// What the pages remember between requests. None of it is stored, and all of it may be lost.
struct Site {
    Site(SearchPool& pool, const Archive& archive)
        : streams(archive), puzzles(pool, std::chrono::seconds{8}) {}

    PageStreams streams;
    PageCache pages;
    RefusedForms refused;
    /// By kind and position, so that stepping through a review doesn't search it again.
    QCache<QString, Answer> answers{256};
    /// A kept study's tree before its latest change, if that deleted a variation. By reader and
    /// place.
    QCache<std::pair<QString, qint64>, MoveTree> beforeDeletion{MoveTree::maxMoves};
    PuzzleReserve puzzles;
    BoardWalls walls;
};

} // namespace gato::service
