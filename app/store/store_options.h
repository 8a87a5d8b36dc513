#pragma once

#include <optional>

namespace gato {

struct StoreOptions {
    /// How much of the file is read, as it is opened, to see that it is sound.
    enum class Check {
        Whole,
        WithoutHistory, ///< This takes no longer for the games that were played.
    };

    Check check = Check::Whole;
    /// How many records each table keeps, and how many scores of earlier rivalries; or all.
    std::optional<int> historyCap = std::nullopt;
};

} // namespace gato
