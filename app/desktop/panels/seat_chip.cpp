#include "desktop/panels/seat_chip.h"

#include "desktop/look/controls.h"
#include "desktop/look/pieces.h"
#include "desktop/look/style.h"
#include "desktop/presenter.h"
#include "formats/codes.h"
#include "model/seating.h"
#include "wording/wording.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace gato::desktop {

SeatChip::SeatChip(Presenter& presenter, Mark mark) : presenter_(presenter), mark_(mark) {
    setObjectName(QStringLiteral("chip") + codeOf(mark));
    setAccessibleDescription(tr("Change who plays %1").arg(codeOf(mark)));
    setToolTip(accessibleDescription());
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    connect(this, &QPushButton::clicked, this, &SeatChip::offerChanges);
}

QSize SeatChip::sizeHint() const {
    constexpr int crowd = 5;
    return {160, fontMetrics().height() + (presenter_.state().rules().players() < crowd ? 26 : 14)};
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
    const QString name =
        tr("%1: %2, %n win(s)", nullptr, state.match.score().of(mark_))
            .arg(codeOf(mark_), Wording::system().player(state, mark_, Sender::owner()));
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
    if (sizeHint().height() != height()) {
        updateGeometry();
    }
    update();
}

void SeatChip::paintEvent(QPaintEvent*) {
    const TableState& state = presenter_.state();
    const Theme& theme = Theme::of(palette());
    const bool active = state.game().turn() == mark_ || state.game().winner() == mark_;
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
    const QString score = QString::number(state.match.score().of(mark_));
    painter.setPen(theme.ink);
    painter.setFont(scaled(font(), 1.3, QFont::Bold));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, score);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(score) - 26);

    painter.setFont(font());
    painter.setPen(state.seat(mark_).kind == Seat::Kind::Open ? theme.muted : theme.ink);
    const QString name = fontMetrics().elidedText(
        Wording::system().player(state, mark_, Sender::owner()), Qt::ElideRight, room.width());
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter, name);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme.muted, 1.5));
    painter.translate(room.left() + fontMetrics().horizontalAdvance(name) + 12, height() / 2.);
    painter.drawPolyline(QPolygonF{{{-3.5, -1}, {0, 2.5}, {3.5, -1}}});
}

void SeatChip::offerChanges() {
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* group = new QActionGroup{menu};
    for (const Seat& choice : seatKinds()) {
        QAction* action = menu->addAction(Wording::system().seatKind(choice), this, [this, choice] {
            if (Seats seats = presenter_.state().seats;
                isAtTable() && !isSameKind(seats[indexOf(mark_)], choice)) {
                seats[indexOf(mark_)] = choice;
                presenter_.submit(command::Reseat{seats});
            }
        });
        action->setObjectName(codeOf(choice));
        group->addAction(action)->setCheckable(true);
        action->setChecked(isSameKind(presenter_.state().seat(mark_), choice));
    }
    menu->addSeparator();
    if (presenter_.allows(command::Rename{mark_})) {
        menu->addAction(tr("Change the name…"), this, &SeatChip::askForName)
            ->setObjectName("rename");
    }
    if (presenter_.allows(command::Free{mark_})) {
        menu->addAction(tr("Free the seat"), this,
                        [this] { presenter_.submit(command::Free{mark_}); });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void SeatChip::askForName() {
    auto* dialog = new QInputDialog{window()};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Name"));
    dialog->setLabelText(tr("Name of %1").arg(codeOf(mark_)));
    dialog->setTextValue(presenter_.state().seat(mark_).name);
    dialog->findChild<QLineEdit*>()->setMaxLength(maxNameLength);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& name) { presenter_.submit(command::Rename{mark_, name}); });
    dialog->open();
}

} // namespace gato::desktop
