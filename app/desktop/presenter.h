#pragma once

#include "desktop/board/board_scene.h"
#include "desktop/notice.h"
#include "model/consequences.h"
#include "model/live_table.h"
#include "model/review.h"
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
    [[nodiscard]] BoardScene scene() const;

    // The table
    [[nodiscard]] bool allows(const Command& command) const;
    /// Sends `command` and, if the table accepts it, calls `then`. If not, the player is told why.
    /// One that would cost somebody else a move, a result or a seat waits until the player agrees.
    void submit(const Command& command, const std::function<void()>& then = nullptr);
    /// For the command line, which has nobody to ask. It says whether the table accepted it.
    bool submitUnasked(const Command& command, std::optional<qint64> saw = std::nullopt);
    /// Makes a move in the game or, in a study, tries it.
    void play(const command::Play& move);
    void resumeLastUnfinished();
    void resumeGamePutOff();

    // What is on the board
    [[nodiscard]] const std::optional<Study>& study() const { return study_; }
    /// Whether the board shows a study of another record than the table's.
    [[nodiscard]] bool studiesAnotherGame() const;
    [[nodiscard]] const Record& shownRecord() const;
    /// The moves that can be stepped through, and how many of them are on the board.
    [[nodiscard]] const Game& shownLine() const;
    [[nodiscard]] std::size_t shownMoves() const;
    /// An earlier move of the table's game opens a study of it, and its latest ends that.
    void showMoves(std::size_t moves);
    void openStudy(const Record& record);
    void leaveStudy();
    void playFromHere();

    // Help
    void askForHint();
    /// Whether the owner's own hint is on show, or on its way.
    [[nodiscard]] bool wantsHint() const;
    [[nodiscard]] std::optional<Suggestion> hint() const;
    [[nodiscard]] const Review& review() const { return review_; }
    /// Reviews the record on show in a study, and then goes to the move that decided it.
    void askForReview();
    /// The review's word on the last move on the board.
    [[nodiscard]] const Judgement* judgement() const;
    /// Tries the move that the review prefers to the last one on the board.
    void tryBetterMove();
    [[nodiscard]] const Outcomes& outcomes() const { return outcomes_; }
    void setOutcomesWanted(bool wanted);
    /// Whether the record on show has outcomes, and the table lets them be seen.
    [[nodiscard]] bool offersOutcomes() const;
    [[nodiscard]] bool showsOutcomes() const { return outcomesWanted_ && offersOutcomes(); }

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
    void reviewChanged();
    void boardChanged();
    void askForOutcomes();
    bool check(const Refusable<>& result);

    SearchPool pool_;
    std::shared_ptr<LiveTable> live_;
    Review review_;
    Outcomes outcomes_;
    std::optional<Study> study_;
    bool outcomesWanted_ = false;
    Seen seen_;
};

} // namespace gato::desktop
