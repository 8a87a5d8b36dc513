#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

// Marks the steps of a search that work with sets, so that their temporaries stay out of the
// functions that recurse. The deepest search then fits in a thread's stack of 512 KiB.
#ifdef _MSC_VER
#define GATO_OUT_OF_LINE __declspec(noinline)
#else
#define GATO_OUT_OF_LINE __attribute__((noinline))
#endif

namespace gato::solver {

/// Working space for each depth of a search, made when that depth is first reached. A search may
/// go hundreds of moves deep, which on a large board is too much for a thread's stack.
template <typename Frame>
class Path {
public:
    /// The frame stays where it is as the path grows.
    /// @pre Every lesser depth has been asked for.
    Frame& operator[](std::size_t depth) {
        if (depth == frames_.size()) {
            frames_.push_back(std::make_unique<Frame>());
        }
        return *frames_[depth];
    }

private:
    std::vector<std::unique_ptr<Frame>> frames_;
};

/// What @p memory leaves for a table, beside a path that may take @p pathBytes. That is the cost of
/// playing out the whole board, which a search seldom does, so the table gets at least half.
constexpr std::size_t tableShare(std::size_t memory, std::size_t pathBytes) {
    return memory - std::min(memory / 2, pathBytes);
}

} // namespace gato::solver
