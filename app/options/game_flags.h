#pragma once

#include "model/seat.h"
#include "options/command_line.h"

#include <expected>
#include <string>

// The flags that say what is played and by whom. Each object must outlive the parsing of the `app`
// that it was given, and answers with a sentence where the flags are bad.
namespace gato {

/// `--preset`, `--size`, `-k`, `--players`, `--gravity`, `--misere` and `--exact`.
class RuleFlags {
public:
    RuleFlags(CLI::App& app, const Wording& words);
    RuleFlags(const RuleFlags&) = delete;
    RuleFlags& operator=(const RuleFlags&) = delete;

    [[nodiscard]] bool anyGiven() const;
    /// The preset, or else `base`, with the other flags on top.
    [[nodiscard]] std::expected<Rules, QString> rules(RuleOptions base = {}) const;
    /// A file's moves mean something only under its own rules, so flags may repeat those but not
    /// change them.
    [[nodiscard]] std::expected<void, QString> checkAgainstFile(const QString& path,
                                                                const Rules& inFile) const;

private:
    const Wording& words_;
    std::optional<std::string> preset_;
    std::optional<std::string> size_;
    std::optional<std::string> k_;
    std::optional<std::string> players_;
    std::optional<bool> gravity_;
    std::optional<bool> misere_;
    std::optional<bool> exact_;
};

/// `--seats`.
class SeatsFlag {
public:
    SeatsFlag(CLI::App& app, const Wording& words);
    SeatsFlag(const SeatsFlag&) = delete;
    SeatsFlag& operator=(const SeatsFlag&) = delete;

    [[nodiscard]] bool given() const { return list_.has_value(); }
    /// One seat for each player; without the flag, the owner against the computer.
    [[nodiscard]] std::expected<Seats, QString> seats(const Rules& rules) const;

private:
    const Wording& words_;
    std::optional<std::string> list_;
};

} // namespace gato
