#pragma once

#include "model/search_pool.h"
#include "model/table.h"

#include <vector>

namespace gato {

/// Finds hints and reviews for a table, and forgets them when its game changes.
class Coach : public QObject {
    Q_OBJECT

public:
    Coach(Table& table, SearchPool& pool);

    /// Starts looking for the best move of the player to move, who must be `sender`, unless it is
    /// known or on its way. Guests are told that a hint was used.
    Refusable<> askForHint(const Sender& sender);
    [[nodiscard]] bool isFindingHint() const { return findingHint_; }
    [[nodiscard]] const std::optional<Suggestion>& hint() const { return hint_; }

    /// Starts judging every move of the game so far.
    void askForReview();
    [[nodiscard]] bool isReviewing() const { return reviewing_; }
    /// One judgement for each move; empty until a review is done.
    [[nodiscard]] const std::vector<Judgement>& review() const { return review_; }

signals:
    /// A hint was asked for, found or dropped.
    void hintChanged();
    /// A review was asked for, done or dropped.
    void reviewChanged();

private:
    void forgetWhatIsOutdated();

    Table& table_;
    SearchPool& pool_;
    qint64 positionVersion_;
    bool findingHint_ = false;
    bool reviewing_ = false;
    std::optional<Suggestion> hint_;
    std::vector<Judgement> review_;
    Search hintSearch_;
    Search reviewSearch_;
};

/// The index of the move that decided `game`: the last slip by someone who did not win.
std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review);

/// The time for each position of a review, so that a long game takes seconds and not minutes.
std::chrono::milliseconds reviewTimeFor(const Game& game);

} // namespace gato
