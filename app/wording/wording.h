#pragma once

#include "formats/json_fields.h"
#include "language/language.h"
#include "table/consequences.h"

#include <gato/notation.h>

#include <QString>
#include <QStringList>

namespace gato {

struct ClockReading;
struct Encouragement;

struct Outcome;
struct OutcomeSigns;
struct Standing;

/// A question before something is done. Its buttons name what they do.
struct Confirmation {
    QString text;
    QString yes;
    QString no = {}; ///< Empty for a plain Cancel.
};

/// The sentences that all views share, in one language. All text is plain, never markup.
class Wording : public Language {
public:
    /// For the first of `tags` (such as `es-MX`) that Gato speaks; otherwise English.
    static const Wording& of(const QStringList& tags);
    static const Wording& english();
    /// That of whoever runs this program: the system's, unless they have chosen another.
    static const Wording& system();
    /// An empty `tag` leaves the choice to the system again.
    static void choose(const QString& tag);
    /// The same language for a terminal, whose board shows each mark as a letter.
    [[nodiscard]] const Wording& forTerminal() const;
    /// Keeps `text`, such as `7×6`, in its order in a language that runs from the right.
    [[nodiscard]] QString leftToRight(const QString& text) const;
    /// With a full stop.
    [[nodiscard]] QString sentence(const QString& heading) const;
    /// `a1, b1, and c1`
    [[nodiscard]] QString list(const std::vector<Cell>& cells) const;

    // Refusals
    [[nodiscard]] QString refusal(const Refusal& refusal) const;
    /// As refusal(), and where a move named no cell, how to name one under `rules`.
    [[nodiscard]] QString refusal(const Refusal& refusal, const Rules& rules) const;
    /// As refusal(), and of a forbidden move in `game`, what it would make.
    [[nodiscard]] QString refusal(const Refusal& refusal, const Command& command,
                                  const Game& game) const;
    [[nodiscard]] QString badMove(const BadMove& move) const;
    [[nodiscard]] QString fieldProblem(const FieldProblem& problem) const;

    // Rules
    [[nodiscard]] QString title(const Rules& rules) const;   ///< "Classic", or "Custom game"
    [[nodiscard]] QString summary(const Rules& rules) const; ///< "7×6 · 4 in a row · marks fall"
    /// The title of a preset, and otherwise the summary.
    [[nodiscard]] QString name(const Rules& rules) const;
    [[nodiscard]] QStringList help(const Rules& rules) const;
    [[nodiscard]] QString howToType(const Rules& rules) const;
    [[nodiscard]] QString level(Level level) const;

    // Players
    /// What people call that side: "Red" among discs, "Black" among stones, and otherwise its
    /// shape. In a terminal it is the letter on the board.
    [[nodiscard]] QString mark(Mark mark, const Rules& rules) const;
    /// A player as the subject of a sentence: "Ana (X)", "The computer (Red)", or just the side.
    [[nodiscard]] QString subject(const Marked& who, const Rules& rules) const;
    [[nodiscard]] QString playerKind(const Player& player) const; ///< In a list of choices
    [[nodiscard]] QString opponent(const Player& kind) const;     ///< Under its picture
    /// What a list calls the player of `mark`, beside the mark itself.
    [[nodiscard]] QString player(const Lineup& lineup, Mark mark, const Rules& rules,
                                 const Sender& viewer) const;
    /// The same, away from any game.
    [[nodiscard]] QString player(const Player& player, const Sender& viewer = {}) const;

    [[nodiscard]] QString picture(Picture picture) const;
    /// Their name or, if they have none, that of their picture.
    [[nodiscard]] QString person(const Person& person) const;
    /// That they have gone on to another device too.
    [[nodiscard]] QString continued(const Person& person) const;

    // A record

    /// "Classic with Ana", to `viewer`.
    [[nodiscard]] QString gameWith(const Rules& rules, const Lineup& lineup,
                                   const Sender& viewer) const;
    /// The offer to resume it. One that has not begun is known by its players.
    [[nodiscard]] QString backTo(const Record& record, const Sender& viewer) const;
    /// "Ana (X) played b2."
    [[nodiscard]] QString move(const Marked& mover, Cell cell, const Rules& rules) const;

    // A table, as `viewer` sees it
    [[nodiscard]] QString status(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString status(const Game& game) const;
    /// Empty before the first move.
    [[nodiscard]] QString lastMove(const TableState& state, const Sender& viewer) const;
    /// Empty until the game is over.
    [[nodiscard]] QString playAgain(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString score(const TableState& state) const;
    /// Empty unless someone used a hint in this game.
    [[nodiscard]] QString hintsUsed(const TableState& state) const;
    /// Empty unless the game on the board earns no point.
    [[nodiscard]] QString unscored(const TableState& state) const;
    /// What someone else did.
    [[nodiscard]] QString change(const Change& change, const TableState& state,
                                 const Sender& viewer) const;
    /// All that is news to `viewer`, of the changes after the version `since`.
    [[nodiscard]] QString news(const TableState& state, const Sender& viewer,
                               qint64 since = 0) const;
    /// What a command would cost; empty if nothing.
    [[nodiscard]] QString warning(const Consequences& cost, const Rules& rules) const;
    /// The question to ask before it is sent.
    [[nodiscard]] Confirmation confirmation(const Command& command, const Consequences& cost,
                                            const Rules& rules) const;
    /// The question that the table's offer puts to `viewer`, or who it is waiting for; empty if
    /// there is no offer.
    [[nodiscard]] QString offer(const TableState& state, const Sender& viewer) const;
    /// For the button that accepts it, and the one that refuses it.
    [[nodiscard]] std::pair<QString, QString> answersTo(const Offer& offer) const;
    /// A word on a first win or a loss; empty otherwise.
    [[nodiscard]] QString encouragement(const Encouragement& found) const;
    /// Why another level is offered; empty if none is.
    [[nodiscard]] QString levelOffer(const Encouragement& found) const;
    [[nodiscard]] QString playAgainst(Level level) const;
    /// A cell's name and content, for a screen reader.
    [[nodiscard]] QString cell(const Game& game, Cell cell) const;

    // Club play
    [[nodiscard]] QString foul(const Foul& foul) const;
    /// "Ana (X) won on time."
    [[nodiscard]] QString won(const QString& winner, std::optional<Ending> ending) const;
    /// "On time" and the like, as a label beside a result; empty if the board shows why.
    [[nodiscard]] QString cause(std::optional<Ending> ending) const;
    /// As summary(), with the record's opening and clock.
    [[nodiscard]] QString summary(const Record& record) const;
    [[nodiscard]] QString clock(const std::optional<Clock>& clock) const; ///< "5 min + 3 s"
    [[nodiscard]] QString opening(bool isSwap2) const;                    ///< In a list of choices
    /// What someone new to Swap2 needs to know at this step; empty outside that opening.
    [[nodiscard]] QString openingHelp(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString choice(Swap2::Choice choice, const Record& record) const;
    /// What the clocks are waiting for; empty if they run, or there are none.
    [[nodiscard]] QString clocksWaiting(const TableState& state) const;
    /// For a screen that doesn't show the game: "Your move in Classic with Ana".
    [[nodiscard]] QString clockElsewhere(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString shortOfTime() const;

    // The coach
    /// One sentence for a beginner about the move suggested in `game`.
    [[nodiscard]] QString suggestion(const Game& game, const Suggestion& suggestion) const;
    /// "Proven" or "Estimate".
    [[nodiscard]] QString certainty(bool proven) const;
    /// Of a move in `record`. Without a `mover`, they are known by their mark alone.
    [[nodiscard]] QString judgement(const Record& record, const Judgement& judgement,
                                    const Player& mover = {}) const;
    /// What perfect play makes of a move by `who`.
    [[nodiscard]] QString verdict(const Judgement& judgement, const QString& who) const;
    /// What best play makes of an empty board, for which `value` is the first player's.
    [[nodiscard]] QString valueOfRules(Value value) const;
    /// The last move of `position` in a line that is being shown; `reason` is why it was made.
    [[nodiscard]] QString step(const Game& position, const std::optional<Suggestion>& reason) const;
    [[nodiscard]] QString standing(const Standing& standing, const Rules& rules) const;
    [[nodiscard]] QString outcome(const Outcome& outcome) const; ///< "Win in 3", "Draw" or "Loss"
    /// What the signs mean, and what is known of the moves without one.
    [[nodiscard]] QString outcomes(const OutcomeSigns& signs) const;
    /// What is known of the moves without a sign; empty if there are none.
    [[nodiscard]] QString otherOutcomes(const OutcomeSigns& signs) const;

private:
    enum class Marks { Shapes, Letters };

    Wording(const Language& language, Marks marks) : Language(language), marks_(marks) {}
    static const Wording& cached(const Language& language, Marks marks);
    static const Wording*& own();

    [[nodiscard]] QString ownVerdict(const Judgement& judgement) const;
    [[nodiscard]] QString refusalOf(Error error) const;
    [[nodiscard]] QString refusalOf(TableError error) const;
    [[nodiscard]] QString refusalOf(StoreError error) const;
    /// As subject(), and clear about someone without a name whose mark is another's now.
    [[nodiscard]] QString subject(const Marked& who, const TableState& state) const;
    [[nodiscard]] QString actor(const Change& change, const TableState& state) const;
    [[nodiscard]] QString deed(const Change& change, const TableState& state,
                               const Sender& viewer) const;
    [[nodiscard]] QString lastResult(const Change& change, const TableState& state,
                                     const Sender& viewer) const;
    [[nodiscard]] QString offerMade(const TableState& state) const;
    /// How `loser` lost, where that is not just the other's line; otherwise empty.
    [[nodiscard]] QString howLost(const Game& game, const QString& loser, bool isYou) const;
    [[nodiscard]] QString openingStatus(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString subjects(const std::vector<Marked>& players, const Rules& rules) const;
    [[nodiscard]] QString verbOf(const Command& command) const;
    /// People who share one device are not called "you", which would be any of them.
    static bool isYou(const Player& player, const TableState& state, const Sender& viewer);

    Marks marks_;
};

/// A name, made fit to stand in a sentence, whose order one written from the right would upset.
QString isolated(const QString& name);

/// A clock's face: `4:58`, rounded up, or `0:07.3` when time is short.
QString faceOf(Clock::Time time);

/// An outcome in a few characters: `+3`, `=`, `−2` or `?`.
QString signOf(const Outcome& outcome);

/// Someone's text, made fit to quote in a message: short, on one line, with no control characters.
QString quotable(const QString& text, qsizetype maxLength = 40);

} // namespace gato
