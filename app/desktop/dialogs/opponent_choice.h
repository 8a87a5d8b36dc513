#pragma once

#include "record/player.h"

#include <QWidget>

#include <optional>

class QToolButton;

namespace gato::desktop {

/// A button for each kind of opponent: a friend here or by link, and each cat, with its face.
class OpponentChoice : public QWidget {
    Q_OBJECT

public:
    OpponentChoice();

    void setOpponent(const std::optional<Player>& opponent);

signals:
    void chosen(const gato::Player& opponent);

private:
    std::vector<QToolButton*> buttons_; ///< As playerKinds().
};

} // namespace gato::desktop
