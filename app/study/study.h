#pragma once

#include "record/markup.h"
#include "table/commands.h"

namespace gato {

/// What can be said of a study as a whole.
struct Description {
    enum class Result { Open, XWon, OWon, Drawn };

    QStringList names; ///< By mark.
    QString event;
    Result result = Result::Open; ///< It counts only where the board has not decided.
};

template <>
inline constexpr auto codeTable<Description::Result> = codes<Description::Result>({
    {Description::Result::Open, u"open"},
    {Description::Result::XWon, u"x"},
    {Description::Result::OWon, u"o"},
    {Description::Result::Drawn, u"drawn"},
});

/// A private board on a record: one steps through its tree of moves, tries others and comments.
/// Guests can't see it or end it. Its view has the Archive keep the notes.
class Study {
public:
    static constexpr qsizetype maxCommentLength = 2000;

    /// At the record's last move.
    explicit Study(Record record);

    [[nodiscard]] const Record& record() const { return record_; }
    /// The moves to step through: the record's, or a variation's.
    [[nodiscard]] const Game& line() const { return line_; }
    /// How many moves of line() are on the board.
    [[nodiscard]] std::size_t shownMoves() const { return position_.moves().size(); }
    [[nodiscard]] const Game& position() const { return position_; }
    /// The last move on the board, in the record's tree.
    [[nodiscard]] int node() const;
    /// How many moves line() has in common with the record.
    [[nodiscard]] std::size_t playedMoves() const;
    /// Whether the board holds a move of a variation.
    [[nodiscard]] bool isTrying() const { return shownMoves() > playedMoves(); }
    /// Who made the move at `ply` of line(); nobody, in a variation.
    [[nodiscard]] Player moverOf(std::size_t ply) const;
    /// The moves that the tree has from position(), the main one first.
    [[nodiscard]] std::vector<Cell> continuations() const;
    [[nodiscard]] const QString& comment() const { return record_.tree.commentOn(node()); }
    [[nodiscard]] Description description() const;
    /// Whether its result is for description() to say.
    [[nodiscard]] bool hasOpenResult() const;
    /// Whether setComment() would take `comment`.
    [[nodiscard]] Refusable<> checkComment(const QString& comment) const;
    /// The record, to be saved. One that no table has goes on along the line that continues it.
    [[nodiscard]] Record recordToKeep() const;
    /// Every comment in one text, for a study that starts from position().
    [[nodiscard]] QString allWriting() const;

    /// Stepping back to where a variation left the record takes up the record's line again.
    void show(std::size_t moves);
    void showNode(int node);
    /// Makes `move` on the board, for whoever is to move there. A new one starts a variation.
    Refusable<Cell> tryMove(const command::Play& move);
    Refusable<> setComment(const QString& comment);
    void mark(Cell cell, Markup markup) {
        toggleMarkup(record_.tree, node(), cell, markup, record_.rules());
    }
    void praise(Praise praise) { setPraise(record_.tree, node(), praise); }
    // A game that was played at a table stays as it was played, so these are for other records.
    /// Makes line() the record's game.
    void makeMainLine();
    Refusable<> describe(const Description& description);
    /// Deletes the variation that the board is in, from the last fork on.
    /// @pre isTrying()
    void deleteVariation();
    /// Takes up `record`, which is the same one after more has happened in it.
    void follow(Record record);

    /// Who would go on from position() in another game: the record's own players, or else, where
    /// it doesn't say what they were, those who are `present`.
    [[nodiscard]] Lineup playersToGoOn(const Lineup& present) const;
    /// The command with which the owner goes on from position(). The game in play goes on in its
    /// own record, if the moves tried are the owner's to make; anything else is a new game, for no
    /// point.
    [[nodiscard]] Command playFromHere(const TableState& state) const;

private:
    Record record_;
    Game line_;
    Game position_;
};

} // namespace gato
