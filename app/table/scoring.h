#pragma once

#include "table/commands.h"

namespace gato {

/// Brings the scores of `step` in line with what it made of `before`. A result that came or went
/// is a point for those who finished that game, and new holders of the seats get their own score.
Refusable<> settleScores(const TableState& before, Step& step, const Occasion& occasion);

} // namespace gato
