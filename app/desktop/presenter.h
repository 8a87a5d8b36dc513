#pragma once

#include "desktop/board/board_scene.h"
#include "desktop/notice.h"
#include "model/live_table.h"

namespace gato::desktop {

/// Stands between the widgets and the table: it knows which position of the game is on show, and
/// sends what the player wants as the table's owner.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(TableState state, Table::Save save);

    [[nodiscard]] const std::shared_ptr<LiveTable>& live() const { return live_; }
    [[nodiscard]] const TableState& state() const { return live_->table.state(); }
    [[nodiscard]] const Coach& coach() const { return live_->coach; }
    [[nodiscard]] const Outcomes& outcomes() const { return outcomes_; }
    [[nodiscard]] BoardScene scene() const;

    [[nodiscard]] bool allows(const Command& command) const;
    /// Whether the table accepted it. If not, the player is told why.
    bool submit(const Command& command);
    /// Makes a move in the position on show, which may be an earlier one.
    void play(const command::Play& move);

    /// How many of the game's moves are on show.
    [[nodiscard]] std::size_t shownMoves() const;
    [[nodiscard]] bool isLookingBack() const { return lookingAt_.has_value(); }
    void showMoves(std::size_t moves);

    void askForHint();
    /// The owner's own hint; a guest's is not theirs to see.
    [[nodiscard]] bool wantsHint() const;
    /// Reviews the game, and then shows the move that decided it.
    void askForReview();
    /// The review's word on the last move on show.
    [[nodiscard]] const Judgement* judgement() const;
    /// Goes on from before the last move on show, with the move that the review prefers.
    void tryBetterMove();
    void setOutcomesWanted(bool wanted);
    [[nodiscard]] bool showsOutcomes() const {
        return outcomesWanted_ && Outcomes::covers(state().rules());
    }

signals:
    /// Anything that a widget shows may have changed.
    void changed();
    void refused(const QString& why);
    void noticed(const gato::desktop::Notice& notice);
    /// The player has moved on from the last notice.
    void noticeOutdated();

private:
    void tableChanged();
    void reviewChanged();
    void offerShelvedGame();
    void refresh();
    void playAfter(std::size_t moves, const command::Play& move);
    bool check(const Refusable<>& outcome);

    SearchPool pool_;
    std::shared_ptr<LiveTable> live_;
    Outcomes outcomes_;
    qint64 positionVersion_;
    std::optional<ShelvedGame> shelved_;
    std::optional<std::size_t> lookingAt_;
    bool outcomesWanted_ = false;
};

} // namespace gato::desktop
