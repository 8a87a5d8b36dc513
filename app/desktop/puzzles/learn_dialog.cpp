#include "desktop/puzzles/learn_dialog.h"

#include "desktop/board/thumbnail.h"
#include "desktop/look/controls.h"
#include "wording/learning_words.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

using namespace Qt::StringLiterals;

LearnDialog::LearnDialog(QWidget& window, const Learning& learning) : Dialog(window, tr("Learn")) {
    const auto [why, what] = nextStepWords(Wording::system(), learning);
    auto* next = new QPushButton{what};
    next->setObjectName("nextStep");
    leadTo(*next, [learning](const PuzzleRun& run) { return learning.nextIn(run); });
    column().addWidget(makeLabel(Tone::Body, why));
    column().addWidget(next, 0, Qt::AlignLeading);
    addHabits(learning);
    for (const Rules& game : courseGames()) {
        addLessons(learning, game);
    }
    QPushButton* puzzles = addAnswer(tr("Puzzles"));
    puzzles->setObjectName("toPuzzles");
    leadTo(*puzzles, &PuzzleRun::next);
    next->setDefault(true);
    next->setFocus();
}

void LearnDialog::addHabits(const Learning& learning) {
    const Wording& words = Wording::system();
    column().addWidget(makeLabel(Tone::Heading, tr("From your reviews")));
    if (learning.habits.empty()) {
        column().addWidget(makeLabel(
            Tone::Muted, tr("Review a game, and its kinds of mistake will be listed here.")));
    }
    for (const Learning::Habit& habit : learning.habits) {
        QLabel* said = makeLabel(Tone::Body, habitWords(words, habit));
        said->setObjectName("habit");
        auto* button = new QPushButton{lessonLink(words, *habit.lesson)};
        leadTo(*button, startOf(*habit.lesson));
        auto* row = new QHBoxLayout;
        row->addWidget(said, 1);
        row->addWidget(button);
        column().addLayout(row);
    }
}

void LearnDialog::addLessons(const Learning& learning, const Rules& game) {
    constexpr int columns = 2;
    constexpr QSize pictureSize{42, 36};
    column().addWidget(makeLabel(Tone::Heading, Wording::system().title(game)));
    auto* grid = new QGridLayout;
    for (const Lesson* lesson : lessonsOf(game)) {
        const QString title = lessonTitle(Wording::system(), *lesson);
        auto* button = new QPushButton{learning.hasFinished(*lesson) ? title + u" ✓"_s : title};
        button->setObjectName(u"lesson-"_s + lesson->id());
        button->setIcon(
            thumbnailOf(lesson->picture(), pictureSize, Theme::of(palette()), devicePixelRatio()));
        button->setIconSize(pictureSize);
        button->setLayoutDirection(Qt::LeftToRight); // Mirrored, Qt pushes the title to the edge.
        button->setAutoDefault(false);
        leadTo(*button, startOf(*lesson));
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    column().addLayout(grid);
}

void LearnDialog::leadTo(QAbstractButton& button, const PuzzleDialog::Start& start) {
    connect(&button, &QAbstractButton::clicked, this, [this, start] {
        accept();
        emit chosen(start);
    });
}

PuzzleDialog::Start startOf(const Lesson& lesson) {
    return [&lesson](const PuzzleRun& run) { return run.inSeries(lesson.series); };
}

} // namespace gato::desktop
