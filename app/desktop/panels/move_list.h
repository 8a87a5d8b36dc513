#pragma once

#include "desktop/panels/card.h"

class QLabel;
class QVBoxLayout;

namespace gato::desktop {

class Actions;
class CommentBox;
class MoveGrid;
class MoveListModel;
class MoveTreeView;
class Presenter;

/// The moves so far, to step back and forth through; in a study, with their variations and
/// comments. Until there is one, it says how to play.
class MoveList : public Card {
    Q_OBJECT

public:
    MoveList(Presenter& presenter, const Actions& actions);

private:
    void refresh();
    void refreshGrid();
    void addStudyParts();
    void refreshStudyParts(bool showsTree);

    Presenter& presenter_;
    QLabel* heading_;
    QWidget* steps_;
    QLabel* help_;
    MoveGrid* grid_;
    MoveListModel* model_;
    const Actions& actions_;
    QVBoxLayout* column_;
    // Made for the first study.
    MoveTreeView* tree_ = nullptr;

    CommentBox* comment_ = nullptr;
    QWidget* noteButtons_ = nullptr;
};

} // namespace gato::desktop
