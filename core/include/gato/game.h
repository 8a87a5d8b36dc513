/// @file
/// One game, from its first position to its result.
#pragma once

#include <gato/cell.h>
#include <gato/error.h>
#include <gato/mark.h>
#include <gato/rules.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gato {

/// How far a game has come.
enum class Status {
    Playing, ///< Someone is to move.
    Won,     ///< Someone made a line, or the other player forfeited.
    Drawn,   ///< The board filled without a line, or the game was given up as a draw.
};

/// Why a game is over. Later versions may add values.
enum class Ending {
    Line,     ///< Someone made a line.
    Full,     ///< The board filled without one.
    Resigned, ///< The loser gave up.
    Time,     ///< Someone's time ran out. They lost, unless the other could no longer win.
    Foul,     ///< Under renju, X had only forbidden moves left, or a referee ruled so.
    Agreed,   ///< The players agreed on a draw.
    Stated,   ///< A record states the result, a win or a draw, and no cause.
};

/// A move that renju forbids X, and why.
struct Foul {
    /// What the move would make.
    enum class Kind {
        Overline,    ///< More than five in a row.
        DoubleFour,  ///< Two fours, each a move from five.
        DoubleThree, ///< Two threes, each a legal move from a four that is open at both ends.
    };

    Cell cell;                  ///< The move.
    Kind kind = Kind::Overline; ///< The first of these that applies.
    std::vector<Cell> marks;    ///< X's other marks in those lines.

    /// Compares every field.
    friend bool operator==(const Foul&, const Foul&) = default;
};

/// A mark on a cell.
struct PlacedMark {
    Cell cell;           ///< Where it is.
    Mark mark = Mark::X; ///< Whose it is.

    /// Compares both.
    friend bool operator==(const PlacedMark&, const PlacedMark&) = default;
};

/// The marks that are on the board before the first move.
using Setup = std::vector<PlacedMark>;

/// One game. It is a value: a copy is independent, and safe to hand to another thread.
class Game {
public:
    /// An empty board on which X starts.
    explicit Game(const Rules& rules = Rules::classic());
    /// An empty board on which @p starter starts. Under renju, that must be X.
    [[nodiscard]] static Result<Game> start(const Rules& rules, Mark starter);
    /// A board that holds @p marks, in any order, and no moves. None may float or be part of a
    /// finished line. Without @p starter, whoever's turn it would be after so many marks starts:
    /// X, if all have equally many.
    [[nodiscard]] static Result<Game> setUp(const Rules& rules, Setup marks,
                                            std::optional<Mark> starter = std::nullopt);
    /// This game before its first move, with nothing to redo.
    [[nodiscard]] Game restarted() const;

    /// Puts the mark of the player to move on @p cell, and judges it in O(k). This forgets the
    /// moves that redo() could have replayed, unless it is the first of them.
    /// @return The cell played.
    Result<Cell> play(Cell cell);
    /// Plays @p move, written as parseMove() reads it.
    /// @return The cell played.
    Result<Cell> play(std::string_view move);
    /// Takes back the last move, and the result with it.
    /// @return The cell emptied.
    Result<Cell> undo();
    /// Plays again the move that undo() last took back.
    /// @return The cell played.
    Result<Cell> redo();
    /// Ends a game of two with a loss for @p loser, for a @p cause that is not on the board. It
    /// leaves nothing to redo.
    /// @return The winner.
    Result<Mark> forfeit(Mark loser, Ending cause);
    /// Ends the game in a draw, for a @p cause that is Ending::Agreed or Ending::Time. It leaves
    /// nothing to redo.
    Result<void> draw(Ending cause = Ending::Agreed);
    /// Ends a game of two because @p mark has no time left: by forfeit() or, if the other player
    /// can no longer win, by draw().
    Result<void> runOutOfTime(Mark mark);
    /// Takes back forfeit() or draw(), and no move. Any other game stays as it is.
    void reopen();

    /// What play() would answer for @p cell, without playing it.
    [[nodiscard]] Result<Cell> check(Cell cell) const;
    /// The cell that a player means by pointing at @p cell: that cell or, with gravity, the lowest
    /// free one of its column. It is refused where no mark can go.
    [[nodiscard]] Result<Cell> target(Cell cell) const;
    /// Every cell that play() accepts: in reading order or, with gravity, from left to right.
    [[nodiscard]] std::vector<Cell> legalMoves() const;
    /// The same cells in no particular order, in O(1) and without allocating. The view lasts until
    /// the game next changes. Under renju, X's first view of a position judges every free cell.
    /// After play() and undo(), a new view has the order that it had before.
    [[nodiscard]] std::span<const Cell> legalMovesView() const {
        if (!line_.empty() || result_) {
            return {};
        }
        return fouls_ ? allowed() : playable_;
    }
    /// The free cells that renju forbids X, in reading order, while X is to move.
    [[nodiscard]] const std::vector<Cell>& forbidden() const;
    /// Why @p cell is among forbidden(); nothing if it is not.
    [[nodiscard]] std::optional<Foul> foulAt(Cell cell) const;

    [[nodiscard]] const Rules& rules() const { return rules_; } ///< What is being played.
    [[nodiscard]] Mark starter() const { return starter_; }     ///< Who moves first.
    /// The marks that were there before the first move, in reading order.
    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// The moves so far, oldest first.
    [[nodiscard]] const std::vector<Cell>& moves() const { return moves_; }
    /// The moves taken back; the last is the one that redo() plays.
    [[nodiscard]] const std::vector<Cell>& undone() const { return undone_; }
    /// Who makes, or made, the move at index @p ply of moves().
    [[nodiscard]] Mark moverOf(std::size_t ply) const;
    /// The mark on @p cell; none if it is empty or off the board.
    [[nodiscard]] std::optional<Mark> at(Cell cell) const;

    /// Equal for games with the same rules, marks and turn(), whatever the order of their moves,
    /// and almost surely different for any other position under those rules. It may change between
    /// releases.
    [[nodiscard]] std::uint64_t hash() const;

    /// How far the game has come.
    [[nodiscard]] Status status() const {
        if (!line_.empty() || (result_ && result_->loser)) {
            return Status::Won;
        }
        return playable_.empty() || result_ ? Status::Drawn : Status::Playing;
    }
    /// Whether the game is won or drawn.
    [[nodiscard]] bool isOver() const { return status() != Status::Playing; }
    /// Who is to move; none once the game is over.
    [[nodiscard]] std::optional<Mark> turn() const;
    /// Why the game is over; nothing while it goes on.
    [[nodiscard]] std::optional<Ending> ending() const;
    /// Whether forfeit() or draw() ended it, so that reopen() would let it go on.
    [[nodiscard]] bool isForfeited() const { return result_ && !result_->isByRule; }
    /// Who won: the maker of the line or, in misère or after a forfeit, the other player.
    [[nodiscard]] std::optional<Mark> winner() const;
    /// The whole run that ended the game, or an empty Line. Of several made at once, it is one.
    [[nodiscard]] const Line& line() const { return line_; }

    /// Compares the rules, the set-up, the starter, the moves and the result, but not what was
    /// taken back.
    friend bool operator==(const Game& a, const Game& b) {
        return a.rules_ == b.rules_ && a.starter_ == b.starter_ && a.moves_ == b.moves_ &&
               a.setup_ == b.setup_ && a.result_ == b.result_;
    }

private:
    friend Line lineThrough(const Game& game, Cell cell, Mark mark);

    struct Square {
        static constexpr std::uint8_t empty = 0xff;

        std::uint8_t mark = empty;
        std::uint16_t place = 0; ///< In playable_. A marked square keeps it for undo().
    };

    /// A result without a line or a full board.
    struct OffBoardResult {
        std::optional<Mark> loser; ///< Nobody, in a draw.
        Ending cause = Ending::Resigned;
        bool isByRule = false;

        friend bool operator==(const OffBoardResult&, const OffBoardResult&) = default;
    };

    /// Which free cells X may take under renju. They are judged when they are first asked for.
    struct Fouls;

    void expectFouls();
    [[nodiscard]] const Fouls& judgedFouls() const;
    [[nodiscard]] const std::vector<Cell>& allowed() const;
    [[nodiscard]] bool forbids(Cell freeCell) const;
    [[nodiscard]] int squareOf(Cell cell) const;
    void findLine(Cell cell, Mark mark, Line& line) const;
    void place(Cell cell, Mark mark);
    void withdraw(Cell cell);
    void restore(Cell cell);
    void setPlayable(std::size_t place, Cell cell);

    Rules rules_;
    Mark starter_ = Mark::X;
    Mark mover_ = Mark::X;
    std::uint64_t marksKey_ = 0;
    std::vector<Square> board_; ///< With an empty border, at which every run ends.
    std::vector<Cell> playable_;
    Setup setup_;
    std::vector<Cell> moves_;
    std::vector<Cell> undone_;
    Line line_;
    std::optional<OffBoardResult> result_;
    std::shared_ptr<Fouls> fouls_; ///< Only while X is to move under renju. Copies share it.
};

/// Whether any moves from here on, however poor, would win @p game for @p mark. Where there are too
/// many to try, it says yes as long as a line still has room.
[[nodiscard]] bool canStillWin(const Game& game, Mark mark);

} // namespace gato
