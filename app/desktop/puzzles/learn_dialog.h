#pragma once

#include "desktop/puzzles/puzzle_dialog.h"
#include "lessons/learning.h"

class QAbstractButton;

namespace gato::desktop {

/// The lessons of whoever is playing, the kinds of mistake in their reviews, and one next step.
class LearnDialog : public Dialog {
    Q_OBJECT

public:
    LearnDialog(QWidget& window, const Learning& learning);

signals:
    void chosen(const gato::desktop::PuzzleDialog::Start& start);

private:
    void addHabits(const Learning& learning);
    void addLessons(const Learning& learning, const Rules& game);
    void leadTo(QAbstractButton& button, const PuzzleDialog::Start& start);
};

PuzzleDialog::Start startOf(const Lesson& lesson);

} // namespace gato::desktop
