#pragma once

#include "formats/game_file.h"
#include "options/game_flags.h"

namespace gato {

/// `--board`, `--starter` and `--moves`, with the rules' flags: all that says which position is
/// meant, beside a file or without one. It must outlive the parsing of `app`.
class PositionFlags {
public:
    PositionFlags(CLI::App& app, const Wording& words);
    PositionFlags(const PositionFlags&) = delete;
    PositionFlags& operator=(const PositionFlags&) = delete;

    [[nodiscard]] bool anyGiven() const;
    [[nodiscard]] bool hasMoves() const { return moves_.has_value(); }
    /// What a file may leave unsaid.
    [[nodiscard]] std::expected<RuleWishes, QString> wishes() const;

    /// The game that the flags alone describe. What is odd about its moves goes to standard error.
    [[nodiscard]] std::expected<GameFile, QString> game() const;
    /// The same, going on from `file`, which was read from `path`.
    [[nodiscard]] std::expected<GameFile, QString> gameFrom(GameFile file,
                                                            const QString& path) const;

private:
    [[nodiscard]] std::expected<GameFile, QString> withMoves(GameFile file, bool mayGuess) const;
    [[nodiscard]] FileResult<GameFile> readMoves(const Game& start, bool mayGuess) const;

    const Wording& words_;
    std::optional<QString> board_;
    std::optional<QString> starter_;
    std::optional<QString> moves_;
    RuleFlags rules_;
};

} // namespace gato
