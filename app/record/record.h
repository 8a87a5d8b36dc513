#pragma once

#include "record/move_tree.h"
#include "record/player.h"
#include "record/terms.h"

#include <QDateTime>

#include <map>

namespace gato {

/// One person's variations and comments on a record. Nobody else sees them.
struct Notes {
    MoveTree tree;
    std::size_t movesSeen =
        0; ///< Of the record's own tree. Any of those that it lacks were deleted.
};

/// One game as it is kept: who played, when, and every move that was made in it.
struct Record {
    /// A record is stored whole at every move. Past this many, its oldest variation makes room.
    static constexpr std::size_t maxKeptMoves = 2000;

    /// `game`, with all its moves made by the players of `lineup`, who must have ids.
    static Record of(const Game& game, const Lineup& lineup);
    /// `game` as it comes from a file or a study: its moves were made by strangers with `names`.
    static Record readyMade(const Game& game, const QStringList& names = {},
                            const Terms& terms = {});
    /// With its names cut to fit a seat. Those of a file may have any length.
    [[nodiscard]] Record withFittedNames() const;

    /// As the writer of `notes` sees it.
    [[nodiscard]] Record with(const Notes& notes) const;
    /// With only the moves that somebody made, and no comments.
    [[nodiscard]] Record withoutNotes() const;

    [[nodiscard]] const Rules& rules() const { return game.rules(); }
    [[nodiscard]] const Player& holder(Mark mark) const { return lineup[indexOf(mark)]; }
    /// Who made the move at index `ply` of the game's moves, or of those that Redo would add.
    [[nodiscard]] const Player& moverOf(std::size_t ply) const;
    /// Everyone who holds a mark, and then those who were replaced.
    [[nodiscard]] std::vector<Player> players() const;
    /// Those whose game it is: they sat in it while a move was made, or at its end.
    [[nodiscard]] std::vector<Player> participants() const;
    /// Those who moved for `mark` on the main line, in their order, and last of all its holder.
    [[nodiscard]] std::vector<Player> playersOf(Mark mark) const;
    [[nodiscard]] int hintsOf(const Player& player) const;
    /// Whether it has a comment, or any move besides the game's own.
    [[nodiscard]] bool hasNotes() const { return tree.hasMoreThan(game.moves()); }
    [[nodiscard]] bool hasBegun() const { return !tree.nodes().empty() || game.isOver(); }
    /// Whether the Archive has had it, as it has from a person's first move on.
    [[nodiscard]] bool isKept() const { return place != 0; }
    /// Whether it was never at a table: it was pasted, opened or set up.
    [[nodiscard]] bool isStudy() const { return takenUpAt == 0; }
    /// Whether a person has moved in it, and it can be resumed.
    [[nodiscard]] bool isUnfinished() const { return startedAt.isValid() && !game.isOver(); }

    /// What is next in its Swap2 opening; Done, if it has none.
    [[nodiscard]] Swap2::Stage stage() const;
    /// The mark whose holder is to move or to choose; none once the game is over.
    [[nodiscard]] std::optional<Mark> actor() const;
    /// What that player may choose, where they must choose before anyone moves.
    [[nodiscard]] std::vector<Swap2::Choice> choices() const;
    /// What the holder of `mark` has on their clock, which it must have.
    [[nodiscard]] Clock::Time timeLeft(Mark mark) const;
    /// How many of the moves can't be taken back.
    [[nodiscard]] std::size_t settledMoves() const;
    enum class NextStarter { Loser, InTurn };
    /// Where X must start, the players take turns to start. A swap has seen to that already.
    [[nodiscard]] bool rematchSwapsMarks() const;
    /// The game that the same players would play next; this one's start, if it is not over.
    [[nodiscard]] Record rematch(NextStarter who = NextStarter::Loser) const;

    /// Plays `cell`, which must be legal, for the holder of actor().
    void play(Cell cell);
    /// Makes the choice of the holder of actor(). After a swap, the marks are still to be
    /// exchanged.
    Result<void> choose(Swap2::Choice choice);
    /// Makes `longer`, which has the game's moves and more, the game.
    void extendTo(const Game& longer);
    /// Takes `next`, which must hold the game's moves. Redo loses those that it lacks.
    void replaceTree(MoveTree next);
    /// Gives the marks to `next`. Whoever they replace keeps their moves and hints.
    void seat(const Lineup& next);
    /// Calls the player whose id was `id` by the id and name of `now`.
    void identify(const QString& id, const Player& now);

    /// Takes up the name and the picture of `person`, wherever they appear.
    void recognise(const Person& person);

    friend bool operator==(const Record&, const Record&) = default;

    /// The table's version when the game came to it, so a later game has a higher one. It is 0 for
    /// a game that has not been at this table.
    qint64 id = 0;
    qint64 takenUpAt = 0; ///< The table's version when the game began, or was last resumed.
    Game game;            ///< The main line, and what Redo would play.
    MoveTree tree;
    /// Who holds each mark or, once the game is over, who held it at the end.
    Lineup lineup;
    std::vector<Player> replaced;
    std::map<QString, int> hints; ///< By a player's id.
    int undos = 0;
    /// Its key in the Archive, where a later game has a higher one.
    qint64 place = 0;
    bool scored = true; ///< Whether its result earns a point.
    QDateTime startedAt;
    Terms terms = {};
    QStringList latecomers = {}; ///< The ids of the guests who sat down since the last move.
};

} // namespace gato
