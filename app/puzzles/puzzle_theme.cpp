#include "puzzles/puzzle_theme.h"

#include "record/codes.h"

#include <algorithm>

namespace gato {

namespace {

using Name = Idea::Name;

/// Each idea, and the mistake of going without it.
constexpr std::array<std::pair<Name, Name>, 5> lapses{{{Name::Line, Name::MissedWin},
                                                       {Name::Fork, Name::MissedFork},
                                                       {Name::ForcingRun, Name::MissedRun},
                                                       {Name::Block, Name::MissedBlock},
                                                       {Name::StopsFork, Name::AllowedFork}}};

} // namespace

PuzzleTheme PuzzleTheme::of(Name name) {
    for (const auto& [idea, lapse] : lapses) {
        if (name == idea || name == lapse) {
            name = isLapseInDefence(lapse) ? lapse : idea;
        }
    }
    // A lone threat wins nothing.
    return {isLapseInDefence(name) ? Puzzle::Goal::Defend : Puzzle::Goal::Win,
            name == Name::Threat ? Name::ForcingRun : name};
}

std::optional<PuzzleTheme> PuzzleTheme::parse(const QString& code) {
    if (parseCode<Puzzle::Goal>(code) == Puzzle::Goal::Defend) {
        return defence();
    }
    const auto name = parseCode<Name>(code);
    return name ? std::optional{of(*name)} : std::nullopt;
}

std::vector<PuzzleTheme> PuzzleTheme::under(const Rules& rules) {
    std::vector<PuzzleTheme> themes{{}};
    const auto addIf = [&](bool holds, std::initializer_list<Name> names) {
        if (holds && !rules.misere()) {
            std::ranges::transform(names, std::back_inserter(themes), of);
        }
    };
    addIf(true, {Name::Line, Name::Fork});
    addIf(rules.gravity(), {Name::Stacked, Name::Zugzwang});
    addIf(rules.isGomoku(), {Name::OpenThree, Name::FourThree});
    addIf(rules.isGomoku(), {rules.hasFouls() ? Name::FoulTrap : Name::DoubleThree});
    addIf(true, {Name::ForcingRun, Name::Block, Name::StopsFork});
    addIf(rules.gravity(), {Name::PlayedUnder});
    addIf(rules.k() > 3, {Name::AllowedRun});
    if (!rules.misere()) {
        themes.push_back(defence());
    }
    return themes;
}

QString PuzzleTheme::code() const {
    if (!idea) {
        return goal == Puzzle::Goal::Defend ? codeOf(goal) : QString{};
    }
    const auto lapse = std::ranges::find(lapses, *idea, &std::pair<Name, Name>::second);
    return codeOf(lapse == lapses.end() ? *idea : lapse->first);
}

std::pair<int, int> PuzzleTheme::lengths(const Rules& rules) const {
    if (goal == Puzzle::Goal::Defend || idea == Name::Line) {
        return {1, 1};
    }
    if (idea == Name::Fork || idea == Name::Stacked || idea == Name::FoulTrap) {
        return {2, 2};
    }
    if (idea == Name::FourThree || idea == Name::DoubleThree) {
        return {3, 3};
    }
    if (idea == Name::Zugzwang) {
        return {2, Puzzle::longest};
    }
    // In gomoku, a win in three is nearly always a four-three or a double three.
    return {!idea ? 1 : rules.isGomoku() ? 4 : 3, Puzzle::longest};
}

} // namespace gato
