#pragma once

#include "model/puzzle_maker.h"
#include "model/puzzle_progress.h"
#include "model/search_pool.h"
#include "model/table.h"

namespace gato::desktop {

class WindowStore;

/// One puzzle after another, and the progress that they make. It sends nothing to the table.
class PuzzleSession : public QObject {
    Q_OBJECT

public:
    /// The mistakes are those in the History of `table`.
    PuzzleSession(const Table& table, SearchPool& pool, WindowStore& store);
    ~PuzzleSession() override;

    [[nodiscard]] PuzzleSet set() const { return set_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const PuzzleProgress& progress() const { return progress_; }
    /// Nothing while one is being made, or if the set has none.
    [[nodiscard]] const std::optional<PuzzleAttempt>& attempt() const { return attempt_; }
    [[nodiscard]] bool isBusy() const { return isBusy_; }
    /// What the board shows: with a move that is still being answered.
    [[nodiscard]] Game position() const;

    void chooseSet(PuzzleSet set);
    void chooseRules(const Rules& rules);
    void chooseLength(int in);
    void next();

    Result<Cell> play(const command::Play& move);
    void askForHint();
    void retry();

signals:
    void changed();
    void solved();

private:
    /// A practice puzzle that is made before it is wanted.
    struct Reserve {
        std::optional<std::optional<Puzzle>> made;
        Search search;
    };

    void leavePuzzle();
    void present(const std::optional<Puzzle>& puzzle);
    void presentPractice();
    Reserve& reserveFor(int in);
    void change(const std::function<PuzzleAttempt(Engine&, const Limits&)>& work);
    void keepProgress();

    const Table& table_;
    SearchPool& pool_;
    WindowStore& store_;
    PuzzleProgress progress_;
    PuzzleSet set_ = PuzzleSet::Practice;
    Rules rules_;
    std::optional<PuzzleAttempt> attempt_;
    std::optional<Cell> pendingMove_;
    bool isBusy_ = false;
    QStringList skippedMistakes_;
    std::map<int, Reserve> reserves_; ///< By length.
    Search search_;
};

} // namespace gato::desktop
