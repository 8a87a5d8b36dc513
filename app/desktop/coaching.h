#pragma once

#include "model/board_notes.h"
#include "model/demonstration.h"
#include "model/review.h"

namespace gato::desktop {

class Presenter;

/// The help that the player has asked for with what is on the board, in the game or in a study.
class Coaching : public QObject {
    Q_OBJECT

public:
    Coaching(Presenter& presenter, SearchPool& pool);

    /// Drops what no longer fits the board, and asks for what is always wanted.
    void followBoard();
    [[nodiscard]] BoardNotes notes() const;

    [[nodiscard]] bool offersHint() const;
    void askForHint();
    /// Whether a hint is on show, or on its way.
    [[nodiscard]] bool wantsHint() const;
    [[nodiscard]] std::optional<Suggestion> hint() const;

    [[nodiscard]] bool offersReview() const;
    /// Reviews the line on show in a study, and then goes to the move that decided it.
    void askForReview();
    [[nodiscard]] Review& review() { return review_; }
    [[nodiscard]] const Review& review() const { return review_; }
    /// Whether the position on the board is one that the review has been through.
    [[nodiscard]] bool isReviewed() const;
    /// The review's word on the last move on the board.
    [[nodiscard]] const Judgement* judgement() const;
    /// Tries the move that the review prefers to the last one on the board.
    void tryBetterMove();

    [[nodiscard]] bool offersOutcomes() const;
    void setOutcomesWanted(bool wanted);
    [[nodiscard]] bool showsOutcomes() const { return outcomesWanted_ && offersOutcomes(); }
    [[nodiscard]] const Outcomes& outcomes() const { return outcomes_; }
    /// Nothing unless they are those of the position on the board.
    [[nodiscard]] std::optional<OutcomeSigns> outcomeSigns() const;

    /// Whether there is a hint or a better move whose line can be shown.
    [[nodiscard]] bool offersDemonstration() const;
    void showMe();
    [[nodiscard]] Demonstration& demonstration() { return demonstration_; }
    [[nodiscard]] const Demonstration& demonstration() const { return demonstration_; }

    /// In a study of an empty board, what it is worth to whoever starts.
    [[nodiscard]] Value valueOfRules() const;

signals:
    void changed();

private:
    [[nodiscard]] bool mayHelp() const;
    void reviewChanged();
    void askForOutcomes();

    Presenter& presenter_;
    Inquiry<Suggestion> hintInStudy_;
    Inquiry<Value> valueOfRules_;
    Review review_;
    bool goesToDecidingMove_ = false;
    Outcomes outcomes_;
    bool outcomesWanted_ = false;
    Demonstration demonstration_;
    Game demonstratedAt_; ///< What was on the board when it began.
};

} // namespace gato::desktop
