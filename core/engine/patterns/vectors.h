#pragma once

namespace gato::engine {

#if defined(__x86_64__) && defined(__GNUC__)

/// All that `work` calls is compiled into it once more, for the wider instructions.
template <typename Work>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] void withAvx2(const Work& work) {
    work();
}

inline const bool hasAvx2 =
    (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

/// Does `work` with the widest vectors that this processor has.
template <typename Work>
void vectorised(const Work& work) {
    hasAvx2 ? withAvx2(work) : work();
}

#else

/// Elsewhere there is nothing to choose: every 64-bit ARM processor has NEON.
template <typename Work>
void vectorised(const Work& work) {
    work();
}

#endif

} // namespace gato::engine
