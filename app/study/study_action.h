#pragma once

#include "study/study.h"
#include "table/commands.h"

namespace gato {

/// The things that can be done in a study, and need nothing more said.
enum class StudyButton {
    First,
    Back, ///< In a line that is being shown, takes back its last move.
    Forward,
    Last,
    BackToGame, ///< To the last move of the record itself.
    DeleteVariation,
    MakeMainLine,
    Numbers,
    Hint, ///< Tells the idea and, at the next press, the cell.
    Threats,
    Outcomes,
    Analyse,
    Review,   ///< And then goes to the move to learn from, to have a better one found.
    TellMe,   ///< Gives up on finding it.
    Deciding, ///< Goes to the move that decided the game, for perfect players.
    ThinkLonger,
    TryBetter, ///< Tries the move that the review prefers to the last one on the board.
    ShowMe,    ///< Plays out the line behind the advice on the board, a move at each press.
    SetUp,
    Cancel, ///< Ends a set-up, and drops it.
    Done,   ///< Ends a line that is being shown, or a set-up.
};

template <>
inline constexpr auto codeTable<StudyButton> = codes<StudyButton>({
    {StudyButton::First, u"first"},
    {StudyButton::Back, u"back"},
    {StudyButton::Forward, u"forward"},
    {StudyButton::Last, u"last"},
    {StudyButton::BackToGame, u"back-to-game"},
    {StudyButton::DeleteVariation, u"delete"},
    {StudyButton::MakeMainLine, u"main-line"},
    {StudyButton::Numbers, u"numbers"},
    {StudyButton::Hint, u"hint"},
    {StudyButton::Threats, u"threats"},
    {StudyButton::Outcomes, u"outcomes"},
    {StudyButton::Analyse, u"analyse"},
    {StudyButton::Review, u"review"},
    {StudyButton::TellMe, u"tell-me"},
    {StudyButton::Deciding, u"deciding"},
    {StudyButton::ThinkLonger, u"longer"},
    {StudyButton::TryBetter, u"try-better"},
    {StudyButton::ShowMe, u"show-me"},
    {StudyButton::SetUp, u"set-up"},
    {StudyButton::Cancel, u"cancel"},
    {StudyButton::Done, u"done"},
});

namespace study {

/// Shows the position after a move of the tree.
struct GoTo {
    int node = MoveTree::root;
};
/// Shows so many moves of the line that is being stepped through.
struct ShowMoves {
    std::size_t count = 0;
};
/// Shows a line of the analysis, which is not kept.
struct PlayOut {
    std::vector<Cell> moves;
};

struct Comment {
    QString text;
};
/// From now on a press puts this on a cell; or makes a move again, if it was in hand already.
struct TakeMarkup {
    Markup markup = Markup::Label;
};

// In a set-up:
struct TakeInHand {
    Mark mark = Mark::X;
};
struct ChooseMover {
    Mark mark = Mark::X;
};
struct EmptyBoard {
    Rules rules;
};

} // namespace study

/// A command::Play is a press on the board, and a Praise is of the last move on it.
using StudyAction =
    std::variant<StudyButton, command::Play, study::GoTo, study::ShowMoves, study::PlayOut,
                 study::Comment, study::TakeMarkup, Praise, Description, study::TakeInHand,
                 study::ChooseMover, study::EmptyBoard>;

} // namespace gato
