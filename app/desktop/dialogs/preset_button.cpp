#include "desktop/dialogs/preset_button.h"

#include "desktop/board/board_painter.h"
#include "desktop/look/controls.h"
#include "desktop/look/style.h"
#include "record/codes.h"
#include "wording/wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace gato::desktop {

namespace {

constexpr int pictureHeight = 84;
constexpr int padding = 10;

// A few moves round the middle, to show the pieces.
Game sampleOf(const Rules& rules) {
    constexpr std::array<Cell, 9> offsets{
        {{0, 0}, {1, 1}, {-1, 1}, {1, -1}, {0, 2}, {-2, 0}, {-1, 2}, {0, -2}, {2, 0}}};
    Game game{rules};
    for (const Cell offset : offsets) {
        const Cell cell{rules.width() / 2 + offset.column, rules.height() / 2 + offset.row};
        Game next = game;
        if (const auto target = game.target(cell); target && next.play(*target) && !next.isOver()) {
            game = next;
        }
    }
    return game;
}

} // namespace

PresetButton::PresetButton(const Rules& rules) : sample_(sampleOf(rules)) {
    setObjectName(presetCodeOf(rules));
    setText(Wording::system().title(rules));
    setToolTip(Wording::system().summary(rules));
    setFont(scaled(font(), 1, QFont::Bold));
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
}

QSize PresetButton::sizeHint() const {
    return {std::max(120, fontMetrics().horizontalAdvance(text()) + 2 * padding),
            pictureHeight + fontMetrics().height() + 3 * padding};
}

// Enter goes on to start the game, which must be this one.
void PresetButton::keyPressEvent(QKeyEvent* event) {
    if (!isChecked() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        click();
    }
    QAbstractButton::keyPressEvent(event);
}

void PresetButton::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(palette());
    QPainter painter{this};
    const bool keyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    paintBox(painter, rect(), theme.surface, underMouse() ? theme.muted : theme.rule);
    if (isChecked() || keyboard) {
        paintBox(painter, rect(), faded(theme.accent, isChecked() ? 0.14F : 0),
                 keyboard ? theme.ink : theme.accent, 2);
    }
    const QRect picture{padding, padding, width() - 2 * padding, pictureHeight};
    BoardPainter{{rules(), picture, false}, theme, devicePixelRatio()}.paint(painter, picture,
                                                                             {sample_});
    painter.setPen(theme.ink);
    painter.drawText(rect().adjusted(0, picture.bottom(), 0, 0), Qt::AlignCenter, text());
}

} // namespace gato::desktop
