#pragma once

#include <QMenu>

namespace gato::desktop {

class Presenter;

/// Chooses what a press on the board puts on a cell.
QMenu* makeMarkupMenu(Presenter& presenter, QWidget& window);
/// Puts ! or ? on the last move on the board.
QMenu* makePraiseMenu(Presenter& presenter, QWidget& window);

} // namespace gato::desktop
