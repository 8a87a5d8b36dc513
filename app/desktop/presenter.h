#pragma once

#include "desktop/board/board_scene.h"
#include "desktop/coaching.h"
#include "desktop/notice.h"
#include "model/consequences.h"
#include "model/live_table.h"
#include "model/study.h"

namespace gato::desktop {

/// Stands between the widgets and the table. It sends what the player wants as the table's owner,
/// and knows whether the board shows the table's game or a study.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(TableState state, Keeping keeping);

    [[nodiscard]] const std::shared_ptr<LiveTable>& live() const { return live_; }
    [[nodiscard]] const TableState& state() const { return live_->table.state(); }
    [[nodiscard]] Coaching& coaching() { return coaching_; }
    [[nodiscard]] const Coaching& coaching() const { return coaching_; }
    [[nodiscard]] BoardScene scene() const;
    void setMovesNumbered(bool numbered);
    /// Tells the player why `result` is a refusal, if it is one, and says whether it is not.
    bool check(const Refusable<>& result);

    // The table
    [[nodiscard]] bool allows(const Command& command) const;
    /// Sends `command` and, if the table accepts it, calls `then`. If not, the player is told why.
    /// One that would cost somebody else a move, a result or a seat waits until the player agrees.
    void submit(const Command& command, const std::function<void()>& then = nullptr);
    /// For the command line, which has nobody to ask. It says whether the table accepted it.
    bool submitUnasked(const Command& command, std::optional<qint64> saw = std::nullopt);
    /// Makes a move in the game or, in a study or a demonstration, tries it.
    void play(const command::Play& move);
    void resumeLastUnfinished();
    void resumeGamePutOff();

    // What is on the board
    [[nodiscard]] const std::optional<Study>& study() const { return study_; }
    /// Whether the board shows a study or a demonstration, and not the game itself.
    [[nodiscard]] bool isAside() const { return study_ || coaching_.demonstration().isOn(); }
    /// Whether the board shows a study of another record than the table's.
    [[nodiscard]] bool studiesAnotherGame() const;
    [[nodiscard]] const Record& shownRecord() const;
    /// The moves that can be stepped through, and how many of them are on the board.
    [[nodiscard]] const Game& shownLine() const;
    [[nodiscard]] std::size_t shownMoves() const;
    /// The game's or the study's, without the moves of a demonstration.
    [[nodiscard]] Game position() const;
    /// An earlier move of the table's game opens a study of it, and its latest ends that.
    void showMoves(std::size_t moves);
    /// `position` must be in the tree of the record on show.
    void showPosition(const Game& position);
    void showNode(int node);

    // A study
    /// Studies the table's game, unless a study is on show. It lasts until it is left.
    void beginStudy();
    void openStudy(const Record& record);
    void leaveStudy();
    void playFromHere();
    void setComment(const QString& comment);
    void deleteVariation();
    /// Whether the study has variations or comments that only saving it would keep.
    [[nodiscard]] bool hasUnkeptNotes() const { return hasUnkeptNotes_; }
    void noteStudySaved() { hasUnkeptNotes_ = false; }

signals:
    /// Anything that a widget shows may have changed.
    void changed();
    void refused(const QString& why);
    /// A command waits for the player to take the offer.
    void asked(const gato::desktop::Notice& question);
    void noticed(const gato::desktop::Notice& notice);
    /// The player has moved on from the last notice.
    void noticeOutdated();

private:
    /// The table at one moment, to tell what a change did.
    struct Seen {
        explicit Seen(const TableState& state);

        qint64 recordId;
        qint64 positionVersion;
        qint64 personMovedAt;
        bool isUnfinished;
        std::optional<Record> putOff;
    };

    struct Request {
        Command command;
        qint64 saw = 0;
        std::function<void()> then;
    };

    void carryOut(const Request& request, const Consequences& agreed);
    void tableChanged();
    void offerWayBack(const Seen& before);
    /// Has the table keep the notes of `next`, and only then shows it.
    bool adopt(Study next);
    /// Offers a way back to notes that nothing else keeps.
    void closeStudy();
    void boardChanged();

    SearchPool pool_;
    std::shared_ptr<LiveTable> live_;
    std::optional<Study> study_;
    bool studyStays_ = false; ///< Whether it goes on at the game's latest move.
    bool hasUnkeptNotes_ = false;
    bool movesNumbered_ = false;
    std::optional<Foul> foul_; ///< Shown until the board changes.
    Seen seen_;
    Coaching coaching_;
};

} // namespace gato::desktop
