#pragma once

#include "desktop/panels/card.h"

class QLabel;

namespace gato::desktop {

class Actions;
class MoveGrid;
class MoveListModel;
class Presenter;

/// The moves so far, to step back and forth through. Until there is one, it says how to play.
class MoveList : public Card {
    Q_OBJECT

public:
    MoveList(Presenter& presenter, const Actions& actions);

private:
    void refresh();

    Presenter& presenter_;
    QLabel* heading_;
    QWidget* steps_;
    QLabel* help_;
    MoveGrid* grid_;
    MoveListModel* model_;
};

} // namespace gato::desktop
