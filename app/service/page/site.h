#pragma once

#include "puzzles/puzzle_reserve.h"
#include "service/page/game/page_cache.h"
#include "service/page/game/page_streams.h"
#include "service/page/game/refused_forms.h"

namespace gato::service {

/// What the pages remember between requests. None of it is stored, and all of it may be lost.
struct Site {
    explicit Site(SearchPool& pool) : puzzles(pool, std::chrono::seconds{8}) {}

    PageStreams streams;
    PageCache pages;
    RefusedForms refused;
    /// By kind and position, so that stepping through a review doesn't search it again.
    QCache<QString, Answer> answers{256};
    PuzzleReserve puzzles;
};

} // namespace gato::service
