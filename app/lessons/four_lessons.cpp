#include "lessons/course.h"

namespace gato {

std::vector<Lesson> fourLessons() {
    using enum Puzzle::Goal;
    using Name = Idea::Name;
    return {
        {"four-line",
         QT_TRANSLATE_NOOP("Lesson", "Four in a row"),
         Rules::four(),
         PuzzleTheme::of(Name::Line),
         {{"b1 c1 d1", "a1 b2 c2", Win, 1, "e1", Name::Line, "Xe1",
           QT_TRANSLATE_NOOP("Lesson", "Discs fall to the lowest free place. Make four in a row."),
           QT_TRANSLATE_NOOP("Lesson", "Four in a row!")},
          {"a1 b2 c3 d1 d3", "b1 c1 c2 d2 g1", Win, 1, "d4", Name::Line, nullptr,
           QT_TRANSLATE_NOOP("Lesson",
                             "Slanting lines are the easiest to miss. Look for steps going up."),
           QT_TRANSLATE_NOOP("Lesson", "Four in a row!")}}},
        {"four-block",
         QT_TRANSLATE_NOOP("Lesson", "Block a three"),
         Rules::four(),
         PuzzleTheme::of(Name::Block),
         {{"a1 a2 b1", "d1 d2 d3", Defend, 1, "d4", Name::MissedBlock, "Od4",
           QT_TRANSLATE_NOOP(
               "Lesson", "Yellow has three in a column. Put your disc where the fourth would go."),
           QT_TRANSLATE_NOOP("Lesson", "Blocked!")},
          {"c1 d1 d2 f1 e2", "b1 c2 d3 e1 e3", Defend, 1, "e4", Name::MissedBlock, nullptr,
           QT_TRANSLATE_NOOP("Lesson",
                             "Slanting threes are harder to see. Follow Yellow’s steps going up."),
           QT_TRANSLATE_NOOP("Lesson", "Blocked! Look for this before every move.")}}},
        {"centre",
         QT_TRANSLATE_NOOP("Lesson", "The centre"),
         Rules::four(),
         PuzzleTheme{},
         {{"", "", Keep, 1, "d1", std::nullopt, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson",
               "More lines go through the middle column than through any other. Start there."),
           QT_TRANSLATE_NOOP("Lesson",
                             "With perfect play, this is the only first move that wins.")},
          {"d1", "d2", Keep, 1, "d3", std::nullopt, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "They have played on top of you. Don’t give up the middle."),
           QT_TRANSLATE_NOOP("Lesson",
                             "Once more, the middle is the only move that keeps the win.")}}},
        {"open-ends",
         QT_TRANSLATE_NOOP("Lesson", "Open ends"),
         Rules::four(),
         PuzzleTheme::of(Name::StopsFork),
         {{"d1 e1", "d2 e2", Win, 2, "c1 f1", Name::Fork, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson",
               "Make three in a row with a free place at both ends. They can block only one."),
           QT_TRANSLATE_NOOP("Lesson", "Two threats at once are a fork.")},
          {"d1 e1", "d2", Defend, 1, "c1 f1", Name::AllowedFork, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Now you are Yellow. Red’s two discs have open ends. Close "
                                       "one, right next to them."),
           QT_TRANSLATE_NOOP("Lesson", "Stop two in a row on the floor, before they are three.")}}},
        {"under",
         QT_TRANSLATE_NOOP("Lesson", "Never play under a threat"),
         Rules::four(),
         PuzzleTheme::of(Name::PlayedUnder),
         {{"a1 a2 a4 b1 b2 b3 c3 d1 d3 d5 d6 e2 e4 e5 f2 f4 g2 g4 g6",
           "a3 b4 c1 c2 c4 c5 c6 d2 d4 e1 e3 e6 f1 f3 f5 f6 g1 g3 g5", Defend, 1, "a5",
           Name::PlayedUnder, "Ob6",
           QT_TRANSLATE_NOOP("Lesson",
                             "The hollow disc shows where Yellow would make a line. It waits until "
                             "the place under it is filled. Don’t be the one to fill it."),
           QT_TRANSLATE_NOOP("Lesson", "Yellow’s threat is still out of reach.")},
          {"a3 a5 b2 b5 d1 d2 d4 d5 e2 e5 e6 f1 f3 f4 f6 g1",
           "a1 a2 a4 a6 b1 b3 b4 b6 d3 d6 e1 e3 e4 f2 f5 g2", Defend, 1, "g3", Name::PlayedUnder,
           nullptr,
           QT_TRANSLATE_NOOP("Lesson", "Before you drop a disc, look at the place above where it "
                                       "lands. Would Yellow make a line there?"),
           QT_TRANSLATE_NOOP("Lesson", "Safe. Look one place higher before every move.")}}},
        {"stacked",
         QT_TRANSLATE_NOOP("Lesson", "Stacked threats"),
         Rules::four(),
         PuzzleTheme::of(Name::Stacked),
         {{"a2 b2 c2 a3 b3 c3 b1", "a1 c1 b4 a4 f1 g1 g2", Win, 2, "d1", Name::Stacked, "Xd3 Xd2",
           QT_TRANSLATE_NOOP("Lesson", "You have two threats, one on top of the other. Fill the "
                                       "place under them, and see what Yellow’s block does."),
           QT_TRANSLATE_NOOP("Lesson", "Blocking the lower threat opens the upper one.")},
          {"a2 b1 c2 c3 e2 e6 f1 f2 f3 g1 g2", "a1 a3 b2 c1 c4 e1 e3 e4 e5 f4 g3", Win, 2, "g4",
           Name::Stacked, nullptr,
           QT_TRANSLATE_NOOP("Lesson",
                             "You already have a threat in the middle column, one place up. Find a "
                             "move on the right that makes a slanting threat just under it."),
           QT_TRANSLATE_NOOP("Lesson", "Blocking the lower threat opens the upper one.")}}},
        {"seven",
         QT_TRANSLATE_NOOP("Lesson", "The seven"),
         Rules::four(),
         PuzzleTheme::of(Name::Stacked),
         {{"c1 d2 c3 d3 e1", "d1 c2 e2 f1 f2", Win, 2, "e3", Name::Stacked, nullptr,
           QT_TRANSLATE_NOOP("Lesson", "A row of three and a slanting three that meet look like a "
                                       "7. Put down the corner of the 7."),
           QT_TRANSLATE_NOOP(
               "Lesson",
               "The row and the slant end in one column, so a seven makes stacked threats.")}}},
        {"runs",
         QT_TRANSLATE_NOOP("Lesson", "Forcing runs"),
         Rules::four(),
         PuzzleTheme::of(Name::ForcingRun),
         {{"c1 e1 e2 e3 f2 f3 f4 g1", "b1 b2 c2 c3 e4 f1 f5 g2", Win, 3, "d1", Name::ForcingRun,
           nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson", "A threat leaves them only one move. Drop a disc in the middle column, "
                         "under your slanting three, and see what their block lets you do next."),
           QT_TRANSLATE_NOOP("Lesson", "You chose their move for them.")},
          {"c1 d1 e2 e3 f1 g1", "b1 b2 d2 e1 e4", Win, 4, "d3", Name::ForcingRun, nullptr,
           QT_TRANSLATE_NOOP(
               "Lesson", "You are Yellow. Keep threatening, and they never get a free move. Two "
                         "moves make a slanting three: choose the one in the middle column."),
           QT_TRANSLATE_NOOP("Lesson", "Threat, block, threat, block, and then one too many.")}}},
        {"zugzwang",
         QT_TRANSLATE_NOOP("Lesson", "Zugzwang"),
         Rules::four(),
         PuzzleTheme::of(Name::Zugzwang),
         {{"a1 a2 a4 a6 b2 b4 c1 c2 c5 d3 d5 d6 e3 e4 e5 f2 g1 g4 g6",
           "a3 a5 b1 b3 b5 c3 c4 c6 d1 d2 d4 e1 e2 e6 f1 f3 g2 g3 g5", Win, 2, "b6", Name::Zugzwang,
           "Xf5",
           QT_TRANSLATE_NOOP("Lesson", "Nobody may pass. Take the last safe place, and Yellow must "
                                       "play under your threat."),
           QT_TRANSLATE_NOOP("Lesson",
                             "Having to move, when every move loses, is called zugzwang.")},
          {"a2 a4 a6 b3 b4 b5 c1 c2 c3 c5 d3 d5 e1 e2 e6 f1 g1 g3 g4",
           "a1 a3 a5 b1 b2 b6 c4 c6 d1 d2 d4 d6 e3 e4 e5 f2 g2 g5", Win, 2, "g6", Name::Zugzwang,
           nullptr,
           QT_TRANSLATE_NOOP("Lesson",
                             "You are Yellow. Find your threat, and then wait somewhere else."),
           QT_TRANSLATE_NOOP("Lesson", "Red had nothing left but to play under it.")}}},
        {"odd-even",
         QT_TRANSLATE_NOOP("Lesson", "Odd and even threats"),
         Rules::four(),
         PuzzleTheme::of(Name::Zugzwang),
         {{"a2 b1 b5 c1 c3 c6 d1 d2 d4 d5 d6 e3 e5 f1 f2 f3 f5 g3",
           "a1 a3 b2 b3 b4 b6 c2 c4 c5 d3 e1 e2 e4 e6 f4 f6 g1 g2", Win, 3, "a4", Name::Zugzwang,
           "Xg5",
           QT_TRANSLATE_NOOP("Lesson",
                             "When the other columns are full, whoever started gets the odd rows "
                             "of the last one. You started, and g5 is on row 5. Don’t play under "
                             "it: wait on the left, and then play on top of Yellow’s disc."),
           QT_TRANSLATE_NOOP("Lesson", "Whoever starts wants a threat on an odd row.")},
          {"a2 a3 a6 b1 b3 b5 c1 d1 d2 d4 e4 e5 f1 f3 g1 g2 g4 g6",
           "a1 a4 a5 b2 b4 b6 d3 d5 d6 e1 e2 e3 e6 f2 f4 g3 g5", Win, 4, "c2", Name::Zugzwang,
           "Oc6",
           QT_TRANSLATE_NOOP(
               "Lesson",
               "You are Yellow, and played second, so the even rows come to you. Your c6 is on row "
               "6. Take row 2 of that column now, and the other even rows will follow."),
           QT_TRANSLATE_NOOP("Lesson", "Whoever plays second wants a threat on an even row.")}}},
        {"follow-up",
         QT_TRANSLATE_NOOP("Lesson", "Answer in the same column"),
         Rules::four(),
         PuzzleTheme::of(Name::Zugzwang),
         {{"b1 b2 b4 c1 c3 d3 f1 f2 f4 f5 f6", "b3 b5 b6 c2 d1 d2 d4 d5 d6 f3", Win, 6, "c4",
           Name::Zugzwang, "Oa4",
           QT_TRANSLATE_NOOP(
               "Lesson", "You are Yellow, with a threat on an even row. Red has just played c3. "
                         "Drop your disc on top of Red’s, now and after each of Red’s moves."),
           QT_TRANSLATE_NOOP("Lesson",
                             "Answering on top gives you the even rows, where your lines are.")}}},
    };
}

} // namespace gato
