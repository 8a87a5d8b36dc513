/// @file
/// The Swap2 opening, which makes gomoku fair.
#pragma once

#include <gato/engine.h>

#include <cstddef>
#include <vector>

namespace gato {

/// How far a game's Swap2 opening has come. One player places X, O and X. The other takes a side,
/// or else places O and X and leaves the choice to the first. Its marks are the game's first moves.
class Swap2 {
public:
    /// What is to be done next.
    enum class Stage {
        PlaceThree,  ///< The holder of X places three marks.
        Choose,      ///< The holder of O stays, swaps or adds.
        PlaceTwo,    ///< The holder of O places two more.
        ChooseAgain, ///< The holder of X stays or swaps.
        Done,        ///< The game goes on as any other.
    };
    /// What a player may choose.
    enum class Choice {
        Stay, ///< To keep the mark that they hold.
        Swap, ///< To exchange marks with the other player.
        Add,  ///< To place two more marks, and let the other player choose.
    };

    /// The opening of @p game after @p choices: none, for a game that has no moves yet.
    /// @return Error::BadOpening unless that is gomoku from an empty board, started by X, and has
    /// as many moves as those choices allow.
    [[nodiscard]] static Result<Swap2> make(const Game& game,
                                            const std::vector<Choice>& choices = {});

    [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; } ///< So far.
    /// What is to be done next in @p game.
    [[nodiscard]] Stage stage(const Game& game) const;
    /// The mark whose holder does it. While marks are placed, that need not be the one to move.
    [[nodiscard]] Mark actor(const Game& game) const;
    /// The choices that are open in @p game; none unless it waits for one.
    [[nodiscard]] std::vector<Choice> offers(const Game& game) const;
    /// How many moves a choice was based on, and so may not be taken back.
    [[nodiscard]] std::size_t settledMoves() const;

    /// Makes a choice. After Choice::Swap, the caller exchanges the players' marks.
    /// @return Error::NoSuchChoice unless offers() has it.
    Result<void> choose(const Game& game, Choice choice);

    /// Compares the choices.
    friend bool operator==(const Swap2&, const Swap2&) = default;

private:
    Swap2() = default;

    [[nodiscard]] bool hasAdded() const;
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] std::size_t marksToPlace() const;

    std::vector<Choice> choices_;
};

/// A move that leaves @p game about even, for whoever places the marks of an opening.
/// @return Error::GameOver, or Error::NeedsTwoPlayers.
[[nodiscard]] Result<Cell> suggestEvenMove(const Game& game, const Limits& limits = {});

/// The mark that seems the better one to hold in @p game.
/// @return Error::GameOver, or Error::NeedsTwoPlayers.
[[nodiscard]] Result<Mark> suggestSide(const Game& game, const Limits& limits = {});

} // namespace gato
