#pragma once

#include "bench/tuning/student.h"

#include <iosfwd>

namespace gato::tuning {

enum class Start { Afresh, FromBuiltIn };

/// Weights learnt in so many passes over the lessons. The first few lessons are only
/// used as a test, whose result goes to `log` after each pass.
[[nodiscard]] RealWeights train(const Lessons& lessons, int passes, Start start, std::ostream& log);

[[nodiscard]] engine::Weights rounded(const RealWeights& weights);
[[nodiscard]] RealWeights real(const engine::Weights& weights);

} // namespace gato::tuning
