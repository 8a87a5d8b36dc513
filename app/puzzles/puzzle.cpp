#include "puzzles/puzzle.h"

#include "record/codes.h"

#include <QCryptographicHash>

#include <algorithm>
#include <ranges>

namespace gato {
namespace {

// In misère it is the other player who ends the game, one move later.
int pliesFor(const Rules& rules, int ownMoves) {
    return rules.misere() ? 2 * ownMoves : 2 * ownMoves - 1;
}

} // namespace

QString Puzzle::id() const {
    constexpr int digits = 8;
    const QString position = codeOf(game.rules()) + rowsOf(game).join(u'/') + codeOf(*game.turn());
    return QString::fromLatin1(
        QCryptographicHash::hash(position.toUtf8(), QCryptographicHash::Sha1).toHex().left(digits));
}

PuzzleProver::PuzzleProver(Engine& engine, const Limits& limits, std::uint64_t nodesForAProof)
    : engine_(engine), limits_{.memory = limits.memory,
                               .seed = 0,
                               .shouldStop = limits.shouldStop,
                               .nodes = nodesForAProof} {}

std::optional<bool> PuzzleProver::prove(const Game& game, Mark winner, int plies) {
    const auto proof = engine_.winsWithin(game, winner, plies, limits_).value();
    failures_ += proof ? 0 : 1;
    return proof;
}

std::optional<bool> PuzzleProver::winsWithin(const Game& game, int in) {
    return prove(game, *game.turn(), pliesFor(game.rules(), in));
}

std::optional<bool> PuzzleProver::winsBy(const Game& game, Cell move, int in) {
    Game next = game;
    next.play(move).value();
    return prove(next, *game.turn(), pliesFor(game.rules(), in) - 1);
}

std::optional<Puzzle> PuzzleProver::puzzleIn(const Game& game, int in) {
    if (game.isOver() || winsWithin(game, in - 1) != false || winsWithin(game, in) != true) {
        return std::nullopt;
    }
    Puzzle puzzle{game, in};
    for (const Cell move : game.legalMoves()) {
        const auto wins = winsBy(game, move, in);
        if (!wins) {
            return std::nullopt;
        }
        if (*wins) {
            puzzle.solutions.push_back(move);
        }
    }
    return puzzle;
}

Cell PuzzleProver::goodMove(const Game& game) {
    constexpr std::uint64_t nodesForAMove = 20'000;
    Limits brief = limits_;
    brief.nodes = nodesForAMove;
    return engine_.suggest(game, Level::Best, brief)->move;
}

std::optional<Idea> PuzzleProver::ideaOf(const Game& game, Cell move) {
    return engine_.ideaOf(game, move, limits_).value();
}

std::optional<Mistake> PuzzleProver::mistakeIn(const Game& game, Cell move) {
    return engine_.mistakeIn(game, move, limits_).value();
}

// On a large board, the first cell is far from any danger, and so shows it.
std::optional<Mistake> PuzzleProver::dangerIn(const Game& game) {
    const int probes =
        game.rules().gravity() || game.rules().cellCount() <= 25 ? Rules::maxSide : 1;
    std::optional<Mistake> danger;
    for (const std::vector<Cell> moves = game.legalMoves();
         const Cell move : moves | std::views::take(probes)) {
        const auto mistake = mistakeIn(game, move);
        if (mistake && !isLapseInDefence(mistake->idea.name)) {
            return std::nullopt;
        }
        if (mistake && (!danger || mistake->idea.name > danger->idea.name)) {
            danger = mistake;
        }
    }
    return danger;
}

bool threatens(const Game& game, Mark mark) {
    return std::ranges::any_of(threatsIn(game), [&](const Threat& threat) {
        return threat.mark == mark && !threat.isWaiting;
    });
}

bool isLapseInDefence(Idea::Name name) {
    using enum Idea::Name;
    return name == MissedBlock || name == PlayedUnder || name == AllowedFork || name == AllowedRun;
}

} // namespace gato
