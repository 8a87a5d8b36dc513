#pragma once

#include "coach/live_table.h"
#include "desktop/board/board_scene.h"
#include "desktop/notebook.h"
#include "desktop/notice.h"
#include "desktop/window_store.h"
#include "lessons/lesson.h"
#include "study/study_session.h"
#include "table/consequences.h"

namespace gato::desktop {

/// Stands between the widgets and the table. It sends what the player wants as the table's owner,
/// and knows whether the board shows the table's game or a study.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// At the table of `store` that has `tableId` or, without one, at any that no window shows.
    Presenter(WindowStore& store, const QString& tableId);
    ~Presenter() override;

    [[nodiscard]] WindowStore& store() const { return store_; }

    [[nodiscard]] const std::shared_ptr<LiveTable>& live() const { return live_; }
    [[nodiscard]] const TableState& state() const { return live_->table.state(); }
    [[nodiscard]] BoardScene scene() const;
    /// For the switches of the View and Coach menus.
    void setWish(bool StudyWishes::* wish, bool isOn);
    /// Tells the player why `result` is a refusal, if it is one, and says whether it is not.
    bool check(const Refusable<>& result);
    /// Gives a notice about what is on the board, which goes when a study is opened or left.
    void tellOfBoard(const Notice& notice);

    // The table
    [[nodiscard]] bool allows(const Command& command) const;
    /// Sends `command` and, if the table accepts it, calls `then`. If not, the player is told why.
    /// One that would cost somebody else a move, a result or a seat waits until the player agrees.
    void submit(const Command& command, const std::function<void()>& then = nullptr);
    /// Calls `then` once the player has agreed to what `command` would cost, and doesn't send it.
    void askAbout(const Command& command, const std::function<void()>& then);
    /// For the command line, which has nobody to ask. It says whether the table accepted it.
    bool submitUnasked(const Command& command, std::optional<qint64> saw = std::nullopt);
    /// Makes a move in the game or, aside from it, presses the cell in the study.
    void play(const command::Play& move);
    void resumeLastUnfinished();

    // Who is playing

    /// This computer's people, and which of them is playing in this window.
    [[nodiscard]] Device device() const;
    /// Guests must reach the table for their clocks to run, and need a core to be served.
    void setShared(bool isShared);
    /// Rises whenever a study is opened, so that a view can tell whether it is still the same.
    [[nodiscard]] int studiesBegun() const { return studiesBegun_; }
    /// Has that one be playing on the computer, as when this window comes to the front.
    void claimDevice();
    /// Stores `device`, and seats whoever is playing now.
    void takeUp(const Device& device);

    // What is on the board
    /// Outside a study it follows the table's game, for the coach to help with.
    [[nodiscard]] const StudySession& session() const { return session_; }
    [[nodiscard]] const Study& study() const { return session_.study(); }
    [[nodiscard]] bool isStudying() const { return mode_ != Mode::Game; }
    /// Whether the board shows a study or a line of the coach's, and not the game itself.
    [[nodiscard]] bool isAside() const { return isStudying() || session_.isShowingLine(); }
    /// Whether the board shows a study of another record than the table's.
    [[nodiscard]] bool studiesAnotherGame() const {
        return study().record().id != state().record.id;
    }
    /// The game's or the study's, without a line of the coach's.
    [[nodiscard]] const Game& position() const {
        return isStudying() ? study().position() : state().game();
    }
    /// The one on the mistake that the coach is talking about; null if there is none.
    [[nodiscard]] const Lesson* lessonOnMistake() const;
    /// Carries out `action`, and says whether it was.
    bool act(const StudyAction& action);
    /// As act(), for a step through the moves. An earlier move of the table's game opens a study of
    /// it, and its latest ends that.
    void step(const StudyAction& action);

    // A study
    /// Studies the table's game, unless a study is on show. It lasts until it is left.
    void beginStudy();
    /// Its notes are those of `reader`, in whose list it is; or else of whoever is playing.
    void openStudy(const Record& record, const QString& reader = {});
    void leaveStudy();
    void playFromHere();
    void deleteVariation();

signals:
    /// Anything that a widget shows may have changed.
    void changed();
    void refused(const QString& why);
    /// A command waits for the player to take the offer.
    /// As refused(), of a press that was no mistake.
    void remarked(const QString& text);
    void asked(const gato::desktop::Notice& question);
    void noticed(const gato::desktop::Notice& notice);
    /// The player has moved on from the last notice.
    void noticeOutdated();
    void peopleChanged();
    /// The player wants a game that is on the board of another table.
    void wantsTable(const QString& id);

private:
    enum class Mode {
        Game,
        LookingBack, ///< A study that ends at the game's latest move.
        Study,
    };

    /// The table at one moment, to tell what a change did.
    struct Seen {
        explicit Seen(const TableState& state);

        qint64 recordId;
        qint64 positionVersion;
        qint64 personMovedAt;
        bool isUnfinished;
        QStringList ownPeople;
    };

    struct Request {
        Command command;
        qint64 saw = 0;
        std::function<void()> then;
    };

    void carryOut(const Request& request, const Consequences& agreed);
    void tableChanged();
    void offerWayBack(const Seen& before);
    /// Keeps the notes of `next`, and only then shows it.
    bool adopt(StudySession next);
    /// Has the session follow the table's game, unless it is on another.
    void followTable();
    void showDevice(Device device);
    void boardChanged();
    void dropNoticeOfBoard();
    void consultCoach();
    void limitHelp();
    /// It must be used at once.
    [[nodiscard]] HelpGate gate() const;

    int studiesBegun_ = 0;
    WindowStore& store_;
    Device device_; ///< As views were last told of it.
    SearchPool pool_;
    std::shared_ptr<LiveTable> live_;
    Notebook notebook_;

    Coach coach_;
    StudySession session_;
    Mode mode_ = Mode::Game;
    bool isNoticeOfBoard_ = false;

    std::optional<Foul> foul_; ///< Shown until the board changes.
    Seen seen_;
};

} // namespace gato::desktop
