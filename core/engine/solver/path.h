#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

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
