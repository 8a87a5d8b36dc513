#include "desktop/panels/seat_chip.h"

#include "desktop/look/cat.h"
#include "desktop/look/controls.h"
#include "desktop/look/pieces.h"
#include "desktop/look/portrait.h"
#include "desktop/look/style.h"
#include "desktop/panels/seat_menu.h"
#include "desktop/presenter.h"
#include "record/codes.h"
#include "wording/wording.h"

#include <QPainter>

namespace gato::desktop {

SeatChip::SeatChip(Presenter& presenter, Mark mark) : presenter_(presenter), mark_(mark) {
    setObjectName(QStringLiteral("chip") + codeOf(mark));
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    connect(this, &QPushButton::clicked, this, &SeatChip::offerChanges);
}

QSize SeatChip::sizeHint() const {
    constexpr int manyPlayers = 5;
    return {160, fontMetrics().height() +
                     (presenter_.state().rules().players() < manyPlayers ? 26 : 14)};
}

bool SeatChip::isAtTable() const {
    return indexOf(mark_) < presenter_.state().rules().players();
}

void SeatChip::refresh() {
    setVisible(isAtTable());
    if (!isAtTable()) {
        return;
    }
    const TableState& state = presenter_.state();
    //: %1 is a side, %2 a name.
    const QString name =
        tr("%1: %2, %n win(s)", nullptr, state.score.of(mark_))
            .arg(Wording::system().mark(mark_, state.rules()),
                 Wording::system().player(state.lineup(), mark_, state.rules(), Sender::owner()));
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
    //: %1 is a side.
    setToolTip(tr("Change who plays %1").arg(Wording::system().mark(mark_, state.rules())));
    if (toolTip() != accessibleDescription()) {
        setAccessibleDescription(toolTip());
    }
    if (sizeHint().height() != height()) {
        updateGeometry();
    }
    update();
}

// A screen reader finds the time as the chip's help, and is not told of each tick.
void SeatChip::showClock(const std::optional<ClockReading>& clocks) {
    const bool hasClock = clocks && isAtTable();
    const QString face = hasClock ? faceOf(clocks->of(mark_)) : QString{};
    isShortOfTime_ = hasClock && clocks->isShort(mark_);
    if (std::exchange(clockFace_, face) != face) {
        setWhatsThis(face);
        update();
    }
}

void SeatChip::paintClock(QPainter& painter, QRect& room) const {
    if (clockFace_.isEmpty()) {
        return;
    }
    const Theme& theme = Theme::of(palette());
    painter.setFont(scaled(font(), 1.1, QFont::Bold));
    // Its width follows from the number of digits, so that nothing shifts as it ticks.
    const int width = painter.fontMetrics().horizontalAdvance(QString(clockFace_.size(), u'0')) + 6;
    const QRect box{room.right() + 16 - width, 6, width, height() - 12};
    paintBox(painter, box, isShortOfTime_ ? theme.bad : faded(theme.ink, 0.07F), Qt::transparent);
    painter.setPen(isShortOfTime_ ? theme.surface : theme.ink);
    painter.drawText(box, Qt::AlignCenter, clockFace_);
    room.setRight(box.left() - 22);
}

// The face says that it is the computer, so its level is what must be left.
QString SeatChip::nameWithin(int width) const {
    const TableState& state = presenter_.state();
    const Wording& words = Wording::system();
    QString name = words.player(state.lineup(), mark_, state.rules(), Sender::owner());
    if (const Player& player = state.player(mark_);
        player.isComputer() && fontMetrics().horizontalAdvance(name) > width) {
        name = words.level(player.level);
    }
    return fontMetrics().elidedText(name, Qt::ElideRight, width);
}

void SeatChip::paintEvent(QPaintEvent*) {
    const TableState& state = presenter_.state();
    const Theme& theme = Theme::of(palette());
    const bool active = state.record.actor() == mark_ || state.hasWon(mark_);
    QPainter painter{this};
    paintBox(painter, rect(), theme.surface, underMouse() ? theme.muted : theme.rule);
    if (active || hasFocus()) {
        paintBox(painter, rect(), faded(theme.accent, active ? 0.1F : 0),
                 hasFocus() ? theme.ink : theme.accent, 2);
    }
    const qreal side = std::min(26, height() - 8);
    paintBadge(painter, {23 - side / 2, (height() - side) / 2, side, side},
               {mark_, styleOf(state.rules())}, theme);

    QRect room = rect().adjusted(44, 0, -14, 0);
    if (const Player& player = state.player(mark_); player.isComputer()) {
        paintCat(painter, {42, (height() - side) / 2, side, side}, player.level,
                 moodOf(state, mark_));
        room.setLeft(room.left() + static_cast<int>(side) + 4);
    } else if (player.picture != Picture::None) {
        paintPortrait(painter, {42, (height() - side) / 2, side, side}, player.picture);
        room.setLeft(room.left() + static_cast<int>(side) + 4);
    }
    const QString score = QString::number(state.score.of(mark_));
    painter.setPen(theme.ink);
    painter.setFont(scaled(font(), 1.3, QFont::Bold));
    painter.drawText(room, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter, score);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(score) - 26);

    paintClock(painter, room);

    painter.setFont(font());
    painter.setPen(state.player(mark_).isOpen() ? theme.muted : theme.ink);
    shownName_ = nameWithin(room.width());
    painter.drawText(room, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter, shownName_);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme.muted, 1.5));
    painter.translate(room.left() + fontMetrics().horizontalAdvance(shownName_) + 12,
                      height() / 2.);
    painter.drawPolyline(QPolygonF{{{-3.5, -1}, {0, 2.5}, {3.5, -1}}});
}

void SeatChip::offerChanges() {
    (new SeatMenu{presenter_, mark_, this})->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace gato::desktop
