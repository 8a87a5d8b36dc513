#pragma once

#include "service/page/page_cache.h"
#include "service/page/page_streams.h"
#include "service/page/puzzle_reserve.h"
#include "service/page/refused_forms.h"
#include "service/page/study_findings.h"

namespace gato::service {

/// What the pages remember between requests. None of it is stored, and all of it may be lost.
struct Site {
    PageStreams streams;
    PageCache pages;
    RefusedForms refused;
    StudyCache studies;
    PuzzleReserve puzzles;
};

} // namespace gato::service
