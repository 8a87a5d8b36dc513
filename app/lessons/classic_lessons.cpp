#include "lessons/course.h"

namespace gato {

std::vector<Lesson> classicLessons() {
    using enum Puzzle::Goal;
    using Name = Idea::Name;
    return {
        {"line",
         QT_TRANSLATE_NOOP("Lesson", "Make a line"),
         Rules::classic(),
         PuzzleTheme::of(Name::Line),
         {{"a3 b3", "a2 c1", Win, 1, "c3", Name::Line, "Xc3",
           QT_TRANSLATE_NOOP("Lesson", "Three in a row wins. Press the small X."),
           QT_TRANSLATE_NOOP("Lesson", "Three in a row!")},
          {"b1 b3", "a1 c2", Win, 1, "b2", Name::Line, "Xb2",
           QT_TRANSLATE_NOOP("Lesson", "A line can go up and down too."),
           QT_TRANSLATE_NOOP("Lesson", "Yes! The gap was in the middle.")},
          {"a1 b2", "b1 a3", Win, 1, "c3", Name::Line, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "And it can go from corner to corner."),
           QT_TRANSLATE_NOOP("Lesson", "Yes! That is a line too.")}}},
        {"block",
         QT_TRANSLATE_NOOP("Lesson", "Block"),
         Rules::classic(),
         PuzzleTheme::of(Name::Block),
         {{"a1 c2", "a3 b3", Defend, 1, "c3", Name::MissedBlock, "Oc3",
           QT_TRANSLATE_NOOP("Lesson", "O wants the cell with the small O. Take it first!"),
           QT_TRANSLATE_NOOP("Lesson", "Blocked!")},
          {"a2 c3", "b1 b3", Defend, 1, "b2", Name::MissedBlock, "Ob2",
           QT_TRANSLATE_NOOP("Lesson", "O has two in a line. Find the third cell, and take it."),
           QT_TRANSLATE_NOOP("Lesson", "Blocked!")},
          {"b1 c2", "c1 b2", Defend, 1, "a3", Name::MissedBlock, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Look from corner to corner too."),
           QT_TRANSLATE_NOOP("Lesson", "Blocked! Look for this before every move.")}}},
        {"win-first",
         QT_TRANSLATE_NOOP("Lesson", "Win before you block"),
         Rules::classic(),
         PuzzleTheme::of(Name::Line),
         {{"a1 b1", "a3 b3", Win, 1, "c1", Name::Line, "Oc3 Xc1",
           QT_TRANSLATE_NOOP("Lesson", "You both have two in a line, but it is your turn. Win!"),
           QT_TRANSLATE_NOOP("Lesson", "Yes! If you can win, there is no need to block.")},
          {"b2 b3", "c1 c2", Win, 1, "b1", Name::Line, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "First ask: can I win? Only then: must I block?"),
           QT_TRANSLATE_NOOP("Lesson", "Yes! You were quicker.")}}},
        {"fork",
         QT_TRANSLATE_NOOP("Lesson", "The fork"),
         Rules::classic(),
         PuzzleTheme::of(Name::Fork),
         {{"a1 b2", "a2 c3", Win, 2, "b1 c1", Name::Fork, nullptr,
           QT_TRANSLATE_NOOP("Lesson",
                             "Two in a line, with the third cell free, is a threat. Make two "
                             "threats with one move. Then finish the one that O doesn’t block."),
           QT_TRANSLATE_NOOP("Lesson", "That is a fork: O can block only one threat.")},
          {"b1 a2", "b3 c2", Win, 2, "a1", Name::Fork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Find the free cell where two of your lines cross."),
           QT_TRANSLATE_NOOP("Lesson", "A fork is made where two lines cross.")}}},
        {"stop-fork",
         QT_TRANSLATE_NOOP("Lesson", "Stop a fork"),
         Rules::classic(),
         PuzzleTheme::of(Name::StopsFork),
         {{"b1 a2", "b3", Keep, 1, "a1 c1", std::nullopt, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Now you are O. X’s bottom row and left column cross in a "
                                       "corner. Don’t let X fork there."),
           QT_TRANSLATE_NOOP("Lesson", "No fork for X.")},
          {"a1 c3", "b2", Defend, 1, "b3 a2 c2 b1", Name::AllowedFork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "X could fork in either free corner, and you can’t take "
                                       "both. Make a threat whose block is no corner."),
           QT_TRANSLATE_NOOP("Lesson", "X must block, and has no time to fork.")}}},
        {"never-lose",
         QT_TRANSLATE_NOOP("Lesson", "Never lose again"),
         Rules::classic(),
         PuzzleTheme::defence(),
         {{"a1", "", Keep, 1, "b2", std::nullopt, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "You are O, and X has started in a corner. Only one cell is "
                                       "safe: the one that lies on the most lines."),
           QT_TRANSLATE_NOOP("Lesson", "Against a corner, take the centre.")},
          {"b2", "", Keep, 1, "a3 c3 a1 c1", std::nullopt, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson", "X has the centre. A corner lies on three lines, and a side on only two."),
           QT_TRANSLATE_NOOP("Lesson", "Against the centre, take a corner.")},
          {"b2 c3", "a1", Keep, 1, "a3 c1", std::nullopt, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson", "X is preparing a fork. Again, choose a cell that lies on many lines."),
           QT_TRANSLATE_NOOP("Lesson", "Now block every line, and the game is a draw.")}}},
    };
}

} // namespace gato
