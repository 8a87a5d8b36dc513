#include "lessons/course.h"

namespace gato {

std::vector<Lesson> gomokuLessons() {
    using enum Puzzle::Goal;
    using Name = Idea::Name;
    return {
        {"fours",
         QT_TRANSLATE_NOOP("Lesson", "Fours"),
         Rules::gomoku(),
         PuzzleTheme::of(Name::Block),
         {{"f8 g8 h8 i8", "e8 g9 h7 j10", Win, 1, "j8", Name::Line, "Xj8",
           QT_TRANSLATE_NOOP("Lesson", "Five in a row wins. Stones that lack only one more are "
                                       "called a four. Finish yours."),
           QT_TRANSLATE_NOOP("Lesson", "Five in a row!")},
          {"f6 g7 i9 j10", "h6 h7 f8 i8", Win, 1, "h8", Name::Line, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "A four can have a gap in it."),
           QT_TRANSLATE_NOOP("Lesson", "Five in a row!")},
          {"h5 g8 i7 j9", "h6 h7 h8 h9", Defend, 1, "h10", Name::MissedBlock, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "White has a four. A four must be blocked at once."),
           QT_TRANSLATE_NOOP("Lesson", "Blocked!")}}},
        {"open-threes",
         QT_TRANSLATE_NOOP("Lesson", "Open threes"),
         Rules::gomoku(),
         PuzzleTheme::of(Name::StopsFork),
         {{"g8 h8 i8", "g10 i6 j10", Win, 2, "f8 j8", Name::Fork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Your three has room at both ends: it is an open three. "
                                       "Make it a four with both ends free."),
           QT_TRANSLATE_NOOP("Lesson", "An open four can’t be stopped. So an open three must be.")},
          {"g10 i6 k11", "g8 h8 i8", Defend, 1, "f8 j8", Name::AllowedFork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Now White has the open three. Block right next to it."),
           QT_TRANSLATE_NOOP("Lesson",
                             "Closed at one end, it can only become a four that you can block.")},
          {"g10 i6 k11", "f8 g8 i8", Defend, 1, "e8 h8 j8", Name::AllowedFork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "A three with a gap is just as dangerous. Stop it."),
           QT_TRANSLATE_NOOP("Lesson", "The gap will do, and so will either end.")}}},
        {"four-three",
         QT_TRANSLATE_NOOP("Lesson", "Four-three"),
         Rules::gomoku(),
         PuzzleTheme::of(Name::FourThree),
         {{"f8 g8 h8 i9 i10", "e8 g10 h6 k11 f6", Win, 3, "i8", Name::FourThree, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Find the point where your row and your column cross. It "
                                       "makes a four and an open three at once."),
           QT_TRANSLATE_NOOP("Lesson",
                             "White had to block the four, and had no time for the three.")}}},
        {"double-three",
         QT_TRANSLATE_NOOP("Lesson", "Double three"),
         Rules::gomoku(),
         PuzzleTheme::of(Name::DoubleThree),
         {{"f8 g8 h9 h10", "e5 k11 j6 e11", Win, 3, "h8", Name::DoubleThree, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson", "You have two pairs. Find the point that makes both into open threes."),
           QT_TRANSLATE_NOOP("Lesson", "White can block only one of them.")}}},
        {"by-fours",
         QT_TRANSLATE_NOOP("Lesson", "Winning by fours"),
         Rules::gomoku(),
         PuzzleTheme::of(Name::ForcingRun),
         {{"f8 g8 h8 j9 j10 k7 l7", "e8 j11 c12 d12 e12 g5 m10", Win, 4, "j8", Name::ForcingRun,
           nullptr,
           QT_TRANSLATE_NOOP("Lesson",
                             "White has an open three, but each four of yours must be blocked "
                             "first. Make a four in row 8 that also adds to column j. Then make a "
                             "four in that column that also adds to row 7."),
           QT_TRANSLATE_NOOP("Lesson", "White never had a free move.")}}},
        {"counter",
         QT_TRANSLATE_NOOP("Lesson", "Defending with a threat"),
         Rules::gomoku(),
         PuzzleTheme::defence(),
         {{"i5 i6 i7 f10 e6 k11", "f8 g8 h8 h9 h10 i4", Defend, 1, "i8", Name::AllowedFork, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson",
               "White has two open threes, and one block can’t stop both. But a four must be "
               "answered. Make a four that blocks one three, and then block the other."),
           QT_TRANSLATE_NOOP("Lesson", "A four gave you two moves in a row.")}}},
        {"swap2",
         QT_TRANSLATE_NOOP("Lesson", "Swap2"),
         Rules::gomoku(),
         PuzzleTheme::of(Name::DoubleThree),
         {{"g8 h8 i8", "g10 i6", Defend, 1, "f8 j8", Name::AllowedFork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "In Swap2, one player puts down the first stones of both "
                                       "colours, and the other chooses a side. You chose White, "
                                       "but Black has an open three. You must defend at once."),
           QT_TRANSLATE_NOOP("Lesson",
                             "Before you choose a side, look at which stones work together.")},
          {"g8 h8 i9 i10", "b2 b14 n14 n2", Win, 3, "i8", Name::DoubleThree, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Here Black’s first stones were put together, and White’s "
                                       "far apart, so you chose Black. Show why."),
           QT_TRANSLATE_NOOP("Lesson", "When you put down the stones, make both sides equally "
                                       "good: the other player chooses.")}}},
        {"fouls",
         QT_TRANSLATE_NOOP("Lesson", "Renju’s fouls"),
         Rules::renju(),
         PuzzleTheme::of(Name::FourThree),
         {{"c8 d8 e8 g8 h8 k3 k4 k5 k6", "k2 d9 e7 g10 h6 i9 l4 j6 c11", Win, 1, "k7", Name::Line,
           nullptr,
           QT_TRANSLATE_NOOP("Lesson", "In renju, Black may not make six in a row. The sign shows "
                                       "where that would be. Win with exactly five."),
           QT_TRANSLATE_NOOP("Lesson", "Black needs exactly five.")},
          {"f10 g10 h11 h12 c3 d3 e3 f4 f5", "b3 c5 h2 d8 e12 j9 k13 l6 i6", Win, 3, "f3",
           Name::FourThree, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Nor may Black make two open threes, or two fours, with one "
                                       "stone. But a four and a three are allowed. Find them."),
           QT_TRANSLATE_NOOP("Lesson", "Four-three is how Black wins at renju.")}}},
        {"trap",
         QT_TRANSLATE_NOOP("Lesson", "Renju’s traps"),
         Rules::renju(),
         PuzzleTheme::of(Name::FoulTrap),
         {{"f8 g8 h9 h10 l4", "i7 j6 k5 c12", Win, 2, "g9", Name::FoulTrap, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "You are White, who has no fouls. Black may not play on the "
                                       "sign. Make a four with its gap exactly there."),
           QT_TRANSLATE_NOOP("Lesson", "Black may not block, even to save the game.")}}},
    };
}

} // namespace gato
