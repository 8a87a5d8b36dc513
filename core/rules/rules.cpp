#include <gato/rules.h>

#include "rules/ascii.h"

#include <algorithm>
#include <array>

namespace gato {
namespace {

constexpr std::array<std::string_view, 5> names{"classic", "four", "gomoku", "party", "renju"};
constexpr std::array presets{&Rules::classic, &Rules::four, &Rules::gomoku, &Rules::party,
                             &Rules::renju};

} // namespace

Result<Rules> Rules::make(const RuleOptions& options) {
    const auto [shorter, longer] = std::minmax(options.width, options.height);
    if (shorter < 1 || longer > maxSide) {
        return std::unexpected(Error::BadSize);
    }
    if (options.players < 2 || options.players > maxPlayers) {
        return std::unexpected(Error::BadPlayers);
    }
    const int k = options.k.value_or(std::min(std::clamp(shorter, 3, 5), longer));
    if (k < 2 || k > longer) {
        return std::unexpected(Error::BadK);
    }
    if (options.misere && options.players != 2) {
        return std::unexpected(Error::MisereNeedsTwo);
    }
    const int startersMoves = (shorter * longer + options.players - 1) / options.players;
    if (startersMoves < k) {
        return std::unexpected(Error::TooFewMoves);
    }
    RuleOptions complete = options;
    complete.k = k;
    const Rules rules{complete};
    if (options.renju && (!rules.isGomoku() || options.exact)) {
        return std::unexpected(Error::BadRenju);
    }
    return rules;
}

Rules Rules::classic() {
    return Rules{{.width = 3, .height = 3, .k = 3}};
}

Rules Rules::four() {
    return Rules{{.width = 7, .height = 6, .k = 4, .gravity = true}};
}

Rules Rules::gomoku() {
    return Rules{{.width = 15, .height = 15, .k = 5}};
}

Rules Rules::party() {
    return Rules{{.width = 6, .height = 5, .k = 3, .players = 3, .gravity = true}};
}

Rules Rules::renju() {
    return Rules{{.width = 15, .height = 15, .k = 5, .renju = true}};
}

Result<Rules> Rules::preset(std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (std::ranges::equal(name, names[i], {}, ascii::lower)) {
            return presets[i]();
        }
    }
    return std::unexpected(Error::UnknownPreset);
}

std::span<const std::string_view> Rules::presetNames() {
    return names;
}

} // namespace gato
