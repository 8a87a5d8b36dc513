#pragma once

#include "coach/board_scene.h"
#include "coach/question.h"
#include "study/setting_up.h"
#include "study/study.h"
#include "study/study_action.h"

namespace gato {

/// What someone has asked for in a study. With the Study, it is all that a page's address holds.
struct StudyWishes {
    bool numbers = false;
    bool worth = true; ///< Of the rules, on an empty board.
    bool hint = false;
    bool hintsCell = false;
    bool threats = false;  ///< They follow the board.
    bool outcomes = false; ///< So do these.
    int outcomesRound = 0;
    bool analyse = false; ///< It follows the board too, in place of the outcomes.
    std::optional<Game> reviewed = std::nullopt; ///< It stays while other moves are tried.
    int reviewRound = 0;
    bool leadingMove = false;    ///< To go there, once the review is known.
    bool decidingMove = false;   ///< Or there.
    bool finding = false;        ///< A press tries to better the next move, which was a mistake.
    std::vector<Cell> line = {}; ///< The moves that Show me has added. None of them is kept.
    bool nextInLine = false;
    std::optional<SettingUp> settingUp = std::nullopt;
    std::optional<Markup> marking =
        std::nullopt; ///< What a press puts on a cell, in place of a move.
};

/// What a HelpGate allows, or why it doesn't.
struct Allowance {
    Refusable<> withRecord = {};
    Refusable<> withPosition = {};
};

/// Somebody's study, with the help that they have asked for in it. An action goes in, and out come
/// the next session, the question for the coach, and what to draw and say.
class StudySession {
public:
    explicit StudySession(Study study, StudyWishes wishes = {});

    /// A button that is not offered does nothing, unless there is a reason to give.
    [[nodiscard]] Refusable<StudySession> after(const StudyAction& action) const;
    [[nodiscard]] bool offers(StudyButton button) const;
    /// A session on `study`, with the same switches on.
    [[nodiscard]] StudySession anew(Study study) const;
    /// Takes up `study`, which is of the same record, and drops the help that no longer fits.
    void turnTo(Study study);
    /// Drops the help that is not allowed, and offers no more of it.
    void allow(const Allowance& allowance);
    /// For a switch that a view keeps between studies.
    void setWish(bool StudyWishes::* wish, bool isOn) { wishes_.*wish = isOn; }

    /// The most pressing one that has no answer yet.
    [[nodiscard]] std::optional<Question> question() const;
    void learn(const Answer& answer);
    /// Withdraws question(), which the coach refused.
    void giveUp();

    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const StudyWishes& wishes() const { return wishes_; }
    [[nodiscard]] const Allowance& allowance() const { return allowance_; }
    [[nodiscard]] BoardScene scene() const;
    /// What is on the board: a set-up, or the study's position with any line that is being shown.
    [[nodiscard]] Game position() const;
    /// As position(), and at the record's last move with its ending, such as a resignation.
    [[nodiscard]] Game positionWithEnding() const;
    [[nodiscard]] bool isShowingLine() const { return !wishes_.line.empty(); }
    [[nodiscard]] bool isThinkingAbout(Question::Kind kind) const;
    /// Whether the review, or the outcomes, are finished and more time might prove more.
    [[nodiscard]] bool canThinkLongerAbout(Question::Kind kind) const;

    [[nodiscard]] std::optional<Hint> hint() const;
    [[nodiscard]] bool showsThreats() const { return wishes_.threats && allowance_.withRecord; }
    /// Nothing unless the position on the board is to have them, and they are known.
    [[nodiscard]] std::optional<std::vector<Threat>> threats() const;
    /// Why the last move of the line was made; nothing for one that was only tried.
    [[nodiscard]] std::optional<Suggestion> reasonInLine() const;
    [[nodiscard]] bool showsOutcomes() const {
        return wishes_.outcomes && offers(StudyButton::Outcomes);
    }
    /// Nothing unless the position on the board is to have them.
    [[nodiscard]] std::optional<OutcomeSigns> outcomeSigns() const;
    [[nodiscard]] bool analyses() const { return wishes_.analyse && offers(StudyButton::Analyse); }
    /// Nothing unless the position on the board is being analysed.
    [[nodiscard]] std::optional<Examination> lines() const;
    /// Null until there is one.
    [[nodiscard]] const Answer* review() const;
    /// Whether the position on the board is one that the review has been through.
    [[nodiscard]] bool isReviewed() const;
    /// The review's word on the last move on the board.
    [[nodiscard]] const Judgement* judgement() const;
    /// Its word on the next move, while a better one is to be found.
    [[nodiscard]] const Judgement* toBeBettered() const;
    /// Whether the line that is being shown starts with such a move.
    [[nodiscard]] bool hasFoundBetter() const;
    /// The index of the move that the review leads with.
    [[nodiscard]] std::optional<std::size_t> leadingMove() const;
    /// The mistake that is being talked about; null if there is none.
    [[nodiscard]] const Mistake* mistake() const;
    /// The review's word on each move of the tree that has a better one, by its node.
    [[nodiscard]] std::map<int, Judgement> slips() const;
    [[nodiscard]] Value worth() const;

private:
    Refusable<> take(StudyButton button);
    Refusable<> take(const command::Play& press);
    Refusable<> take(study::GoTo goTo);
    Refusable<> take(study::ShowMoves moves);
    Refusable<> take(const study::PlayOut& line);
    Refusable<> take(const study::Comment& comment);
    Refusable<> take(study::TakeMarkup inHand);
    Refusable<> take(Praise praise);
    Refusable<> take(const Description& description);
    Refusable<> take(study::TakeInHand inHand);
    Refusable<> take(study::ChooseMover mover);
    Refusable<> take(const study::EmptyBoard& empty);
    Refusable<> takeSetUp(const Result<SettingUp>& next);

    void stepBack();
    void showMe();
    void thinkLonger();
    void finishSetUp();
    void endLine();
    /// Once the review is known, goes to the move that was asked for.
    void followReview();
    /// After the board has changed from `before`.
    void dropWhatNoLongerFits(const Game& before);

    [[nodiscard]] std::vector<Question> wanted() const;
    [[nodiscard]] bool hasRoomForSigns() const;
    [[nodiscard]] bool wantsOutcomesHere() const;
    [[nodiscard]] const Answer* answer(Question::Kind kind, const Game& game) const;
    /// The review's better move, while it is on the board.
    [[nodiscard]] std::optional<Suggestion> betterMove() const;

    Study study_;
    StudyWishes wishes_;
    Allowance allowance_;
    std::vector<Answer> answers_;
};

} // namespace gato
