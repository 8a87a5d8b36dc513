#pragma once

#include "formats/rule_wishes.h"
#include "options/command_line.h"
#include "record/player.h"
#include "record/terms.h"

#include <expected>

// The flags that say what is played and by whom. Each object must outlive the parsing of the `app`
// that it was given, and answers with a sentence where the flags are bad.
namespace gato {

/// `--preset`, `--size`, and the flag of each other rule.
class RuleFlags {
public:
    RuleFlags(CLI::App& app, const Wording& words);
    RuleFlags(const RuleFlags&) = delete;
    RuleFlags& operator=(const RuleFlags&) = delete;

    [[nodiscard]] bool anyGiven() const;
    [[nodiscard]] std::expected<RuleWishes, QString> wishes() const;
    /// The preset, or else the classic rules, with the other flags on top.
    [[nodiscard]] std::expected<Rules, QString> rules() const;
    /// The rules `inFile`, which flags may repeat but not change: the moves of the file at `path`
    /// mean something only under those.
    [[nodiscard]] std::expected<Rules, QString> rulesBeside(const QString& path,
                                                            const Rules& inFile) const;

private:
    const Wording& words_;
    std::optional<QString> preset_;
    std::optional<QString> size_;
    std::array<std::optional<QString>, countRules.size()> counts_;
    std::array<std::optional<bool>, switchRules.size()> switches_;
};

/// `--clock` and `--opening`.
class TermsFlags {
public:
    TermsFlags(CLI::App& app, const Wording& words);
    TermsFlags(const TermsFlags&) = delete;
    TermsFlags& operator=(const TermsFlags&) = delete;

    [[nodiscard]] bool anyGiven() const { return clock_ || opening_; }
    /// The terms for `game`. What no flag sets stays as it is in `inFile`.
    [[nodiscard]] std::expected<Terms, QString> terms(const Game& game, Terms inFile) const;

private:
    const Wording& words_;
    std::optional<QString> clock_;
    std::optional<QString> opening_;
};

/// `--seats`.
class SeatsFlag {
public:
    SeatsFlag(CLI::App& app, const Wording& words);
    SeatsFlag(const SeatsFlag&) = delete;
    SeatsFlag& operator=(const SeatsFlag&) = delete;

    [[nodiscard]] bool given() const { return list_.has_value(); }
    /// One seat for each player; without the flag, the owner against the computer.
    [[nodiscard]] std::expected<Lineup, QString> seats(const Rules& rules) const;

private:
    const Wording& words_;
    std::optional<QString> list_;
};

} // namespace gato
