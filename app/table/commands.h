#pragma once

#include "record/archive.h"
#include "table/table_state.h"

#include <variant>

namespace gato {

/// Everything that can be asked of a table.
namespace command {

/// A move: a cell pointed at (with gravity, any cell of the column), or text as people type it.
struct Play {
    std::variant<Cell, QString> move;
};
// Undo, PlayFrom, Draw and ClearScore are offers, where people on other devices have a say. The
// same command from one of those accepts it.

/// Takes back the latest move by a person, with the computer's moves after it. Of a game that
/// was resigned, agreed drawn or ended by a clock, it takes back only that.
struct Undo {};
/// Plays again what one Undo took back, for those who played it. Between devices, only a
/// referee can.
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
struct Draw {};

/// Agrees to the offer that the sender has seen.
struct Accept {};

/// Refuses an offer, or withdraws one's own.
struct Decline {};

/// Does nothing, but as any command that walks out of a timed game, it resigns that. It comes
/// before a table is closed.
struct WalkOut {};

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
/// Seats whoever is called `name` on the sender's device, or else someone new; without a name,
/// whoever is playing there. They get `mark`, or the seat that they left, or the first open one.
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
/// Between devices, a player can switch them only before the first move or hint of a game.
struct AllowHints {
    bool allowed = true;
};
/// Counts a hint for the sender, once for each position. Who may have one is for HelpGate to say.
struct CountHint {};
/// Has the Archive keep the game on the board before anyone has moved, for notes to be made on.
struct KeepRecord {};

struct ClearScore {};
/// Takes up the name and the picture that someone has been given elsewhere.
struct Recognise {
    Person person;
};

/// Tells guests that the window can no longer be reached, or can again.
struct Share {
    bool on = true;
};

/// Takes up what the table's tournament says now.
struct Direct {
    Fixture fixture;
};

} // namespace command

using Command =
    std::variant<command::Play, command::Undo, command::Redo, command::PlayFrom, command::Choose,
                 command::Resign, command::Draw, command::Accept, command::Decline,
                 command::WalkOut, command::CheckTime, command::Reset, command::Rematch,
                 command::NewGame, command::Resume, command::Reseat, command::Join, command::Free,
                 command::Readmit, command::Rename, command::AllowHints, command::CountHint,
                 command::KeepRecord, command::ClearScore, command::Recognise, command::Share,
                 command::Direct>;

/// What a command depends on, besides the table and its sender.
struct Occasion {
    QDateTime now = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    /// The version that the sender saw. A command that would change the game is refused if the
    /// game has changed since.
    std::optional<qint64> saw = std::nullopt;
    /// Without one, no rivalry has an earlier score, and only those at the table are known.
    const Archive* archive = nullptr;
    QString tableId = {};   ///< In the Archive.
    Clock::Time elapsed{0}; ///< Since the table's last step, for a clock that runs.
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
    bool recordChanged = true; ///< Whether the Archive's copy of the state's record is out of date.
    bool seatsChanged = true;  ///< Or who has left them.
    bool wasPlayed = true;     ///< Whether its game went on, and so belongs in its players' lists.
    /// Of rivalries other than the state's, by key, as Rivalry::toStore() makes them.
    std::map<QString, Score> scores = {};
    std::optional<Device> device = std::nullopt; ///< The sender's, if it may have changed.
    std::optional<Record> resigned =
        std::nullopt; ///< The game that it walked out of, and replaced.
    std::optional<Record> putAside = std::nullopt;  ///< A game yet to begin, as a way back.
    std::optional<qint64> takenBack = std::nullopt; ///< The place of such a one that has served.
};

/// The step that makes a table at `game`, for whoever is playing on `owner`.
Refusable<Step> firstStep(const command::NewGame& game, Device owner,
                          bool startsClocksAtOnce = false);

/// The step that makes a tournament's table, which nobody hosts. Its players have their ids.
Step firstStep(const Record& game, const Lineup& players, const Fixture& fixture);

/// What `command` makes of `state`, or why it is refused. One that would take its sender or their
/// opponent out of a game that holdsToGame() resigns it first.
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
