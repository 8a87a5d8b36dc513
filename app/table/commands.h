#pragma once

#include "record/history.h"
#include "table/table_state.h"

#include <variant>

namespace gato {

/// Everything that can be asked of a table.
namespace command {

/// A move: a cell pointed at (with gravity, any cell of the column), or text as people type it.
struct Play {
    std::variant<Cell, QString> move;
};
/// Takes back the latest move by a person, with the computer's moves after it. Of a game that
/// was resigned or lost on time, it takes back only that.
struct Undo {};
/// Plays again what one Undo took back, for those who played it.
struct Redo {};
/// Goes on from `position`: an earlier one of the unfinished game, and then any moves of the
/// sender's own. What it leaves becomes a variation.
struct PlayFrom {
    Game position;
};
/// Makes a choice in a Swap2 opening.
struct Choose {
    Swap2::Choice choice = Swap2::Choice::Stay;
};
/// Gives up a game of two, for the sender's player or, if they play both, for the one to move.
struct Resign {};
/// Ends the game if a person's time has run out. Anyone may send it.
struct CheckTime {};
struct Reset {};
struct Rematch {};
/// Replaces the game, with an empty one or one whose moves were made by strangers with `names`.
/// Guests stay seated where they can.
struct NewGame {
    Game game;
    Lineup lineup;
    QStringList names = {};
    bool scored = true;
    Terms terms = {};
};
/// Puts an unfinished game back on the board, with its players and their score.
struct Resume {
    Record record;
};
/// Changes who plays, and keeps the game.
struct Reseat {
    Lineup lineup;
};
/// Seats the sender at `mark`, or in the seat that they left, or else in the first open one.
struct Join {
    QString name;
    std::optional<Mark> mark = std::nullopt;
};
/// Reopens a guest's seat, for that guest or the owner.
struct Free {
    Mark mark = Mark::X;
};
/// Lets a guest whose seat the owner took away be offered one again.
struct Readmit {
    QString id;
};
/// Names a player whom the sender acts for.
struct Rename {
    Mark mark = Mark::X;
    QString name;
};
struct AllowHints {
    bool allowed = true;
};
/// Counts a hint for the sender, once for each position. Who may have one is for HelpGate to say.
struct CountHint {};
/// Keeps the variations and comments of a study with its record, in play or in History. It is news
/// to nobody.
struct KeepNotes {
    Record record;
};
struct ClearScore {};
/// Takes one record out of History, or all. The board and the scores stay.
struct DeleteRecords {
    std::optional<qint64> id;
};
/// Tells guests that the window can no longer be reached, or can again.
struct Share {
    bool on = true;
};

} // namespace command

using Command =
    std::variant<command::Play, command::Undo, command::Redo, command::PlayFrom, command::Choose,
                 command::Resign, command::CheckTime, command::Reset, command::Rematch,
                 command::NewGame, command::Resume, command::Reseat, command::Join, command::Free,
                 command::Readmit, command::Rename, command::AllowHints, command::CountHint,
                 command::KeepNotes, command::ClearScore, command::DeleteRecords, command::Share>;

/// What a command depends on, besides the table and its sender.
struct Occasion {
    QDateTime now = {};
    /// The version that the sender saw. A command that would change the game is refused if the
    /// game has changed since.
    std::optional<qint64> saw = std::nullopt;
    const History* history = nullptr; ///< Without one, no rivalry has an earlier score.
    Clock::Time elapsed{0};           ///< Since the table's last step, for a clock that runs.
};

/// What a command did to a table.
enum class Effect {
    Nothing,
    Quiet, ///< It is stored, and nobody is told: the version stays.
    News,
};

/// All that a command changes, to be stored in one transaction.
struct Step {
    TableState state;
    Effect effect = Effect::News;
    bool recordChanged = true; ///< Whether History's copy of the state's record is out of date.
    /// Of rivalries other than the state's, by key, as Rivalry::toStore() makes them.
    std::map<QString, Score> scores = {};
    std::optional<command::DeleteRecords> deletion = std::nullopt;
    std::optional<Record> annotated = std::nullopt; ///< One of History's, with new notes.
    std::optional<Record> putAside = std::nullopt;  ///< One more for History, besides the state's.
};

/// What `command` makes of `state`, or why it is refused.
Refusable<Step> after(const TableState& state, const Sender& sender, const Command& command,
                      const Occasion& occasion = {});

/// Whether after() would accept `command`: what a view asks before it offers a control.
bool allows(const TableState& state, const Sender& sender, const Command& command);

/// The cell that `play` names in `game`, which may be taken.
Result<Cell> cellNamedBy(const command::Play& play, const Game& game);
/// The cell that `play` means in `game`, if a mark can go there.
Result<Cell> cellOf(const command::Play& play, const Game& game);
/// The foul that `play` would be in `game`, if it would be one.
std::optional<Foul> foulOf(const command::Play& play, const Game& game);

} // namespace gato
