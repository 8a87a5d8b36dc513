#include "table/encouragement.h"

#include "table/lineups.h"

#include <algorithm>

namespace gato {
namespace {

constexpr int gamesInARun = 3;
/// Unfinished games and those with other players may lie between those of a run.
constexpr int gamesLookedAt = 12;

/// How many of the latest results of the person of `latest` are just like it.
int runOf(const Table& table, const PersonalResult& latest) {
    auto results = table.latestResults(latest.person, gamesLookedAt);
    std::erase_if(results, [](const PersonalResult& result) { return !result.level(); });
    const auto other = std::ranges::find_if(
        results, [&](const PersonalResult& result) { return result != latest; });
    return static_cast<int>(other - results.begin());
}

std::optional<Level> levelAfterRunOf(const PersonalResult& result) {
    const int level = static_cast<int>(*result.level());
    if (result.kind == PersonalResult::Kind::CleanWin && result.level() != Level::Best) {
        return static_cast<Level>(level + 1);
    }
    if (result.kind == PersonalResult::Kind::Loss && result.level() != Level::Random) {
        return static_cast<Level>(level - 1);
    }
    return std::nullopt;
}

} // namespace

Encouragement encouragementAt(const Table& table, const Sender& viewer) {
    const TableState& state = table.state();
    const auto winner = state.game().winner();
    const auto isOwn = [&](const Player& player) { return viewer.actsFor(player); };
    if (!winner || std::ranges::none_of(state.record.lineup, isOwn)) {
        return {};
    }
    const bool hasWon = isOwn(state.record.holder(*winner));
    // No move decided a game that was lost on time, or given up before a line could be made.
    const bool wasPlayedOut = state.game().ending() != Ending::Time &&
                              std::ssize(state.game().moves()) + std::ssize(state.game().setup()) >=
                                  2 * state.rules().k() - 1;
    Encouragement found{.hasWon = hasWon, .hasLost = !hasWon && wasPlayedOut};
    const auto results = resultsOf(state.record);
    const auto result = std::ranges::find_if(
        results, [](const PersonalResult& one) { return one.level().has_value(); });
    if (result == results.end() || state.holders() != state.record.lineup) {
        return found;
    }
    if (result->kind == PersonalResult::Kind::CleanWin &&
        table.winsAgainst(result->person, *result->level(), 2) == 1) {
        found.firstWinAgainst = result->level();
    }
    if (const auto other = levelAfterRunOf(*result);
        other && viewer.isOwner && runOf(table, *result) >= gamesInARun) {
        found.levelToTry = other;
    }
    return found;
}

command::NewGame gameAgainst(const TableState& state, Level level) {
    Lineup lineup = state.lineup();
    std::ranges::replace_if(lineup, &Player::isComputer, Player::computer(level));
    std::ranges::replace_if(lineup, &Player::isGuest, Player::open());
    return sameTermsGame(state, state.rules(), lineup);
}

Mood moodOf(const TableState& state, Mark mark) {
    if (const auto winner = state.game().winner()) {
        return winner == mark ? Mood::Glad : Mood::Sorry;
    }
    return state.record.actor() == mark ? Mood::Thinking : Mood::Calm;
}

} // namespace gato
