#pragma once

#include <gato/rules.h>

#include <QString>

#include <array>

// Each rule that can be asked for, described once for the flags, JSON, the form and the dialog.
// Labels and help are translated in the context `Rule`.
namespace gato {

struct CountRule {
    QLatin1StringView key; ///< In JSON and forms.
    const char* label;
    int least;
    int most;
    int (Rules::*of)() const;
    void (*set)(RuleOptions&, int);
    const char* flag = nullptr; ///< The sides have none of their own: `--size` gives both.
    const char* flagValue = nullptr;
    const char* help = nullptr;
};

/// Its flag is its key, after two hyphens.
struct SwitchRule {
    QLatin1StringView key;
    const char* label;
    const char* help;
    bool RuleOptions::* field;
    bool isCommon = true; ///< The window gives it a box to tick.
};

inline constexpr std::array countRules{
    CountRule{QLatin1StringView{"width"}, QT_TRANSLATE_NOOP("Rule", "Columns"), 1, Rules::maxSide,
              &Rules::width, [](RuleOptions& options, int count) { options.width = count; }},
    CountRule{QLatin1StringView{"height"}, QT_TRANSLATE_NOOP("Rule", "Rows"), 1, Rules::maxSide,
              &Rules::height, [](RuleOptions& options, int count) { options.height = count; }},
    CountRule{QLatin1StringView{"k"}, QT_TRANSLATE_NOOP("Rule", "In a row"), 2, Rules::maxSide,
              &Rules::k, [](RuleOptions& options, int count) { options.k = count; }, "-k", "K",
              QT_TRANSLATE_NOOP("Rule", "How many in a row make a line")},
    CountRule{QLatin1StringView{"players"}, QT_TRANSLATE_NOOP("Rule", "Players"), 2,
              Rules::maxPlayers, &Rules::players,
              [](RuleOptions& options, int count) { options.players = count; }, "--players", "N",
              QT_TRANSLATE_NOOP("Rule", "From 2 to 8")},
};

inline constexpr std::array switchRules{
    SwitchRule{QLatin1StringView{"gravity"}, QT_TRANSLATE_NOOP("Rule", "Marks fall"),
               QT_TRANSLATE_NOOP("Rule", "Marks fall down their column"), &RuleOptions::gravity},
    SwitchRule{QLatin1StringView{"misere"}, QT_TRANSLATE_NOOP("Rule", "A line loses"),
               QT_TRANSLATE_NOOP("Rule", "Making a line loses"), &RuleOptions::misere},
    SwitchRule{QLatin1StringView{"exact"}, QT_TRANSLATE_NOOP("Rule", "Longer lines don’t count"),
               QT_TRANSLATE_NOOP("Rule", "A line longer than k counts for nothing"),
               &RuleOptions::exact},
    SwitchRule{QLatin1StringView{"renju"}, QT_TRANSLATE_NOOP("Rule", "Renju"),
               QT_TRANSLATE_NOOP("Rule", "X may not make six, two fours or two open threes"),
               &RuleOptions::renju, false},
};

/// The kinds of gomoku, which forms offer by name.
struct GomokuKind {
    [[nodiscard]] RuleOptions over(RuleOptions options) const {
        options.exact = exact;
        options.renju = renju;
        return options;
    }
    [[nodiscard]] bool isKindOf(const RuleOptions& options) const {
        return over(options) == options;
    }

    QLatin1StringView key;
    const char* label;
    bool exact = false;
    bool renju = false;
};

inline constexpr std::array gomokuKinds{
    GomokuKind{QLatin1StringView{"freestyle"}, QT_TRANSLATE_NOOP("Rule", "Freestyle")},
    GomokuKind{QLatin1StringView{"exact"}, QT_TRANSLATE_NOOP("Rule", "Exactly five"), true},
    GomokuKind{QLatin1StringView{"renju"}, QT_TRANSLATE_NOOP("Rule", "Renju"), false, true},
};

} // namespace gato
