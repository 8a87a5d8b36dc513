#pragma once

#include "desktop/panels/card.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace gato::desktop {

class Actions;
class Presenter;
class QrCode;
class Sharing;

/// While the table is shared: how to join it, who has, and what to check if nobody can.
class SharePanel : public Card {
    Q_OBJECT

public:
    SharePanel(Presenter& presenter, const Actions& actions, Sharing& sharing);

    /// Without the code it is brief: the link, the guests and what they may do.
    void showCode(bool isShown);

private:
    void addLink(QVBoxLayout& column);
    void addButtons(QVBoxLayout& column, const Actions& actions);
    void addHintsSwitch(QVBoxLayout& column, const Actions& actions);
    void refresh();
    void showLink();
    void explainFailures();

    Sharing& sharing_;
    QLabel* trouble_;
    QrCode* code_;
    QLineEdit* link_;
    QPushButton* explain_ = nullptr;
    QComboBox* addresses_;
};

} // namespace gato::desktop
