#pragma once

#include "record/rule_fields.h"

#include <gato/mark.h>

#include <functional>
#include <optional>

namespace gato {

/// What someone has said of a game, in flags, a form or a link. The rest is left to a file, or to
/// the usual.
struct RuleWishes {
    using FieldReader = std::function<std::optional<QString>(const QString& key)>;

    /// From `preset` and the key of each rule. What is no number reads as 0, which the rules refuse
    /// with the range that they allow.
    static Result<RuleWishes> ofFields(const FieldReader& field);

    [[nodiscard]] bool any() const;
    [[nodiscard]] bool namesBoard() const;
    /// The preset, or else `base`, with the other wishes on top.
    [[nodiscard]] Result<Rules> over(RuleOptions base = {}) const;

    std::optional<Rules> preset = std::nullopt;
    std::array<std::optional<int>, countRules.size()> counts = {};
    std::array<std::optional<bool>, switchRules.size()> switches = {};
    std::optional<Mark> starter = std::nullopt;
};

} // namespace gato
